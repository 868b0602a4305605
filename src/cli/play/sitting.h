/* A game in the terminal: who sits where, what they have played, and what they have been told. */
#ifndef CLI_PLAY_SITTING_H
#define CLI_PLAY_SITTING_H

#include "cli/play/own_file.h"
#include "cli/play/prompt.h"
#include "cli/play/settings.h"
#include "zertz/zertz.h"

/* Where the game is on disk. */
typedef struct {
    OwnFile kept;  /* on the shelf */
    OwnFile saved; /* by the last `save` */
    bool begun;    /* a person has played, so there is something to lose */
    bool stale;    /* it has changed since it was last put on the shelf */
    bool at_risk;  /* no file has it as it stands */
    bool warned;   /* that the shelf fails */
} Copies;

typedef struct {
    ZertzTable *table;     /* without the table rules, its events are just legal moves */
    const ZertzGame *game; /* the table's */
    ZertzEngine *engine;
    Settings settings;
    Copies copies;
    Prompt prompt;
    bool coloured;
    bool needs_drawing;
    bool leaving, failed;
    char news[256];                   /* goes under the next diagram */
    char unfinished[sizeof "Wd4,a1"]; /* a placement that waits for its ring, or "" */
} Sitting;

/* Takes the table over, in place of the one that was there. */
void sitting_set_table(Sitting *sitting, ZertzTable *table);
/* To be called after each change to the table or the settings. */
void sitting_changed(Sitting *sitting);

/* Is this one move that the rules in force allow? If so, gives its token. */
bool sitting_check(const Sitting *sitting, const char *move, char token[ZERTZ_MOVE_SIZE],
                   Problem *problem);
/* The moves that they allow, jumps first. */
void sitting_moves(const Sitting *sitting, ZertzMoveVisitor *visit, void *context);

/* Plays an allowed move, and puts what it did in the news. */
void sitting_move(Sitting *sitting, const char *token);
/* These play the other events of the table rules, or say why they cannot. */
bool sitting_pick(Sitting *sitting, ZertzColour colour);
void sitting_demand(Sitting *sitting);
void sitting_accept(Sitting *sitting);

void sitting_add_news(Sitting *sitting, const char *format, ...) PRINTF_LIKE(2, 3);
/* A line from the person, tidied, until the next question. NULL if they are leaving. */
char *sitting_ask(Sitting *sitting, const char *question);
/* Enter gives the `usual` answer. False if they are leaving. */
bool sitting_confirm(Sitting *sitting, const char *question, bool usual);

const char *sitting_player(const Sitting *sitting, ZertzOwner player);
bool sitting_pool_is_empty(const Sitting *sitting);
bool sitting_is_over(const Sitting *sitting);
/* Has the last move ended the game, unless it is demanded back? */
bool sitting_hangs_on_demand(const Sitting *sitting);
/* Says so, and returns true, if the game is over. */
bool sitting_refuse_if_over(const Sitting *sitting);

/* Prints a line that has someone else's text in the middle. */
void print_with(const char *before, const char *text, const char *after);
/* Prints an error of the library's as a sentence. */
void print_refusal(const char *error);

#endif
