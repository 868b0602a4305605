/* What is known of a position, for the player to move: a proof or an estimate, and its line. */
#ifndef REVIEW_OPINION_H
#define REVIEW_OPINION_H

#include "zertz/game.h"

enum { OPINION_LINE_SIZE = 2048 };
/* The engine's estimate of a win that it expects, but has not verified. */
enum { EXPECTED_WIN = 5000 };

typedef enum { PROVEN_LOSS = -1, UNPROVEN, PROVEN_WIN } Proof;

typedef struct {
    Proof proof;
    int plies; /* of a proof: the game ends within so many */
    int score; /* of an estimate: a black marble is about 100 */
    /* Tokens with spaces between. It may be empty, and it is cut short where it does not fit. */
    char line[OPINION_LINE_SIZE];
} Opinion;

typedef struct {
    char text[ZERTZ_MOVE_SIZE];
} Token;

/* Takes the next token off a line. False at its end. */
bool line_next(const char **line, Token *token);

/* Empty if the line is. */
Token opinion_move(const Opinion *opinion);
bool opinion_starts_with(const Opinion *opinion, const char *move);

/* What `move` is worth to its player, given the opinion of the position after it. */
Opinion opinion_before(const char *move, const Opinion *after);
/* The reverse: the opponent's view after `move`. It has a line only if this one starts so. */
Opinion opinion_after(const char *move, const Opinion *before);

/* The chance of winning, from 0 to 1. */
double opinion_chance(const Opinion *opinion);
/* Of a proof: the winner's turns. */
int opinion_turns(const Opinion *opinion);
/* Would the player rather have `one` than `other`? */
bool opinion_beats(const Opinion *one, const Opinion *other);

#endif
