/* The commands. Each gets the rest of its line, tidied, and may cut it up. */
#ifndef PROTOCOL_COMMANDS_H
#define PROTOCOL_COMMANDS_H

#include "protocol/session.h"

/* NULL if there is none. */
const UgiCommand *command_named(const char *name);

/* These refuse a line in its turn. Their argument is the text at fault. */
extern const UgiCommand UNKNOWN_COMMAND, OVERLONG_LINE, BINARY_LINE;

/* options.c */
void list_options(UgiSession *session);
void run_setoption(UgiSession *session, char *arguments);

/* position.c */
void run_newgame(UgiSession *session, char *arguments);
void run_position(UgiSession *session, char *arguments);
void run_moves(UgiSession *session, char *arguments);

/* query.c */
void run_query(UgiSession *session, char *arguments);
void run_movelist(UgiSession *session, char *arguments);
void run_diagram(UgiSession *session, char *arguments);

/* go.c */
void run_go(UgiSession *session, char *arguments);
void run_threat(UgiSession *session, char *arguments);
void run_eval(UgiSession *session, char *arguments);
void run_ponderhit(UgiSession *session, char *arguments);

/* perft.c */
void run_perft(UgiSession *session, char *arguments);
void run_split(UgiSession *session, char *arguments);

#endif
