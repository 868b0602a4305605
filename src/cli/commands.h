/* The subcommands. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/command.h"

extern const Command GUI_COMMAND, PLAY_COMMAND, CONVERT_COMMAND, REVIEW_COMMAND, PUZZLES_COMMAND,
    PROVE_COMMAND, VERIFY_COMMAND, OPENINGS_COMMAND, MATCH_COMMAND, SUITE_COMMAND, SELFPLAY_COMMAND,
    BENCH_COMMAND, LIBRARY_COMMAND;

/* In the order of the help; NULL comes last. */
static const Command *const COMMANDS[] = {
#ifdef HAVE_TOOLS
    &GUI_COMMAND,      &PLAY_COMMAND,
    &CONVERT_COMMAND,  &REVIEW_COMMAND,
    &PUZZLES_COMMAND,  &LIBRARY_COMMAND,
    &PROVE_COMMAND,    &VERIFY_COMMAND,
    &OPENINGS_COMMAND, &MATCH_COMMAND,
    &SUITE_COMMAND,    &SELFPLAY_COMMAND,
#endif
    &BENCH_COMMAND,    NULL};

/* prove.c: for a command whose options start with a ProofJob. */
extern const Flag PROOF_JOB_FLAGS[];

/* What the program does with no subcommand. */
int ugi_main(void);

#endif
