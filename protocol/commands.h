/* The commands. Each gets the rest of its line, tidied, and may cut it up. */
#ifndef PROTOCOL_COMMANDS_H
#define PROTOCOL_COMMANDS_H

#include "protocol/session.h"

/* NULL if there is none. */
const Command *command_named(const char *name);

/* These refuse a line in its turn. Their argument is the text at fault. */
extern const Command UNKNOWN_COMMAND, OVERLONG_LINE, BINARY_LINE;

/* options.c */
void list_options(Session *session);
void run_setoption(Session *session, char *arguments);

/* position.c */
void run_newgame(Session *session, char *arguments);
void run_position(Session *session, char *arguments);
void run_moves(Session *session, char *arguments);

/* query.c */
void run_query(Session *session, char *arguments);
void run_movelist(Session *session, char *arguments);
void run_diagram(Session *session, char *arguments);

/* go.c */
void run_go(Session *session, char *arguments);
void run_threat(Session *session, char *arguments);
void run_ponderhit(Session *session, char *arguments);

/* perft.c */
void run_perft(Session *session, char *arguments);
void run_split(Session *session, char *arguments);

#endif
