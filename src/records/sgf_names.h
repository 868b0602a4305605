/* How SGF's properties and a record's tags and marks answer to each other, both ways. */
#ifndef RECORDS_SGF_NAMES_H
#define RECORDS_SGF_NAMES_H

#include "records/record.h"

/* Zertz's own properties: a tag that Boardspace has no place for, as ZT[Name value]; and the ~ of
 * optional isolation. */
#define SGF_TAG "ZT"
#define SGF_LEAVE "ZL"

/* "P1" where ZERTZ_PLAYER1 is Boardspace's P1. */
#define SEAT_TAG "Player1Seat"
/* An RE that does not say who won. */
#define RESULT_TEXT_TAG "ResultText"

typedef struct {
    const char *sgf, *ours;
} SgfName;

/* Each ends with a row of NULLs. */
extern const SgfName SGF_BOARDS[];      /* values of SU, and boards */
extern const SgfName SGF_GAME_TAGS[];   /* properties, and tags */
extern const SgfName SGF_PLAYER_TAGS[]; /* words after P0[, and tags less their player's number */
extern const SgfName SGF_MARKS[];       /* properties with their values, and marks */

/* NULL, with the reason, for a board that Zertz does not have. */
const char *sgf_board(const char *name, Problem *problem);

/* What RE says, in any language: the winner is the player whose name it holds. */
ZertzResult sgf_result(const char *text, const Tags *tags);
/* The RE for the record's result, for the caller to free. NULL if sgf_result() would misread it. */
char *sgf_result_text(const Record *record);

/* "Resign" or "WinOnTime", if that is how the game was won. Otherwise NULL. */
const char *sgf_ending_step(const Record *record);

/* A reader trims a value, so one with spaces around it is left for a property of Zertz's own. */
bool sgf_is_plain(const char *value);

#endif
