/* `zertz prove --split`: a folder of independent jobs for Makeflow, and their results.
 *
 * A job is one `zertz prove` of an open position, and is named by its key. It leaves KEY.result,
 * which is a certificate, or else its checkpoint. That becomes KEY.start for its next round. */
#ifndef PROVE_WORKFLOW_H
#define PROVE_WORKFLOW_H

#include "prove/job.h"

typedef struct {
    const char *folder;
    const ProofJob *job;
    const Certificate *root; /* names the game */
    Position *jobs;          /* for the caller to free */
    int job_count, most_jobs;
} Workflow;

/* Takes in the results that have come, and joins them. A bad one is reported and passed over. */
bool workflow_merge(Workflow *workflow, Problem *problem);

/* Chooses the next round's jobs: none if the root is decided. */
void workflow_plan(Workflow *workflow);

/* Clears the last round away, and writes the next one. */
bool workflow_write(const Workflow *workflow, Problem *problem);

#endif
