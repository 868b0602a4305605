/* A game in the terminal: its settings, its moves, its files and the pending message. */
#ifndef CLI_PLAY_SESSION_H
#define CLI_PLAY_SESSION_H

#include "cli/play/own_file.h"
#include "cli/play/prompt.h"
#include "cli/play/settings.h"
#include "zertz/zertz.h"

/* Where the game is on disk. */
typedef struct {
    OwnFile kept;  /* the autosave */
    OwnFile saved; /* by the last `save` */
    bool begun;    /* a person has played, so there is something to lose */
    bool stale;    /* it has changed since it was last autosaved */
    bool at_risk;  /* no file has it as it stands */
    bool warned;   /* that autosaving fails */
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
    char news[256];                   /* a message for under the next diagram */
    char unfinished[sizeof "Wd4,a1"]; /* a placement that waits for its ring, or "" */
} PlaySession;

/* Takes the table over, in place of the one that was there. */
void session_set_table(PlaySession *session, ZertzTable *table);
/* To be called after each change to the table or the settings. */
void session_changed(PlaySession *session);

/* Is this one move that the rules in force allow? If so, gives its token. */
bool session_check(const PlaySession *session, const char *move, char token[ZERTZ_MOVE_SIZE],
                   Problem *problem);
/* The moves that they allow, jumps first. */
void session_moves(const PlaySession *session, ZertzMoveVisitor *visit, void *context);

/* Plays an allowed move, and puts what it did in the news. */
void session_move(PlaySession *session, const char *token);
/* These play the other events of the table rules, or say why they cannot. */
bool session_pick(PlaySession *session, ZertzColour colour);
void session_demand(PlaySession *session);
void session_accept(PlaySession *session);

void session_add_news(PlaySession *session, const char *format, ...) PRINTF_LIKE(2, 3);
/* A line from the person, tidied, until the next question. NULL if they are leaving. */
char *session_ask(PlaySession *session, const char *question);
/* Enter gives the `usual` answer. False if they are leaving. */
bool session_confirm(PlaySession *session, const char *question, bool usual);

const char *session_player(const PlaySession *session, ZertzOwner player);
bool session_pool_is_empty(const PlaySession *session);
bool session_is_over(const PlaySession *session);
/* Has the last move ended the game, unless it is demanded back? */
bool session_hangs_on_demand(const PlaySession *session);
/* Says so, and returns true, if the game is over. */
bool session_refuse_if_over(const PlaySession *session);

/* Prints a line that has someone else's text in the middle. */
void print_with(const char *before, const char *text, const char *after);
/* Prints an error of the library's as a sentence. */
void print_refusal(const char *error);

#endif
