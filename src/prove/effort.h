/* What `zertz prove` and `zertz openings` share: their limits, progress and checkpoints. */
#ifndef PROVE_EFFORT_H
#define PROVE_EFFORT_H

#include "cli/args.h"
#include "prove/solver/solver.h"

typedef struct {
    const char *command;
    int64_t threads, mebibytes, seed;
    int64_t nodes;  /* 0 for no limit */
    double seconds; /* likewise */
    double save_every;

    /* Set by effort_begin() and effort_start_clock(). */
    Solver *solver;
    char *checkpoint;
    int64_t started, first_node, saved;
} Effort;

// clang-format off
#define EFFORT_FLAGS COMMON_FLAGS, \
    {"time", required_argument, NULL, 'T'}, {"nodes", required_argument, NULL, 'N'}, \
    {"threads", required_argument, NULL, 'J'}, {"memory", required_argument, NULL, 'M'}, \
    {"save-every", required_argument, NULL, 'S'}, {"seed", required_argument, NULL, 'R'}
// clang-format on

Effort effort_default(const char *command);

/* Takes one of EFFORT_FLAGS. Returns KEEP_GOING, or the exit status. */
int effort_flag(Effort *effort, int flag, const char *help);

/* Makes the solver, and resumes from `stem`.checkpoint if that exists. Call effort_end() whatever
 * this returns. */
bool effort_begin(Effort *effort, const char *stem, Problem *problem);
void effort_end(Effort *effort);

/* The limits count from here. */
void effort_start_clock(Effort *effort);
/* Has a limit been reached, or Ctrl-C pressed? */
bool effort_is_spent(const Effort *effort);

/* Works on the solver's root, for at most `nodes` and within the limits. */
void effort_spend(Effort *effort, int64_t nodes);

/* Checks the solver's proof of the certificate's game, if it has one, and writes it to `path`. */
bool effort_certify(Effort *effort, Certificate *certificate, const char *path, Problem *problem);

#endif
