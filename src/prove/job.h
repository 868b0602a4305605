/* What `zertz prove` and `zertz openings` share: their limits, progress and checkpoints. */
#ifndef PROVE_JOB_H
#define PROVE_JOB_H

#include "prove/solver/solver.h"

typedef struct {
    const char *command;
    int64_t threads, mebibytes, seed;
    int64_t nodes;  /* 0 for no limit */
    double seconds; /* likewise */
    double save_every;

    /* Set by job_begin() and job_start_clock(). */
    Solver *solver;
    char *checkpoint;
    int64_t started, first_node, saved;
} ProofJob;

ProofJob job_default(const char *command);

/* Makes the solver, and resumes from `stem`.checkpoint if that exists. Call job_end() whatever
 * this returns. */
bool job_begin(ProofJob *job, const char *stem, Problem *problem);
void job_end(ProofJob *job);

/* The limits count from here. */
void job_start_clock(ProofJob *job);
/* Has a limit been reached, or Ctrl-C pressed? */
bool job_is_spent(const ProofJob *job);

/* Works on the solver's root, for at most `nodes` and within the limits. */
void job_spend(ProofJob *job, int64_t nodes);

/* Checks the solver's proof of the certificate's game, if it has one, and writes it to `path`. */
bool job_certify(ProofJob *job, Certificate *certificate, const char *path, Problem *problem);

#endif
