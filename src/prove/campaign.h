/* Works on the open first moves in a table, and writes down what is proven. */
#ifndef PROVE_CAMPAIGN_H
#define PROVE_CAMPAIGN_H

#include "book/table.h"
#include "prove/job.h"

typedef struct {
    ProofJob job;
    const char *table, *folder;  /* the folder is for certificates and the checkpoint */
    const char *variant, *moves; /* only these rows; each may be NULL */
    bool estimates;              /* sample the costs, and prove nothing */
    Openings openings;           /* while it runs */
} Campaign;

/* Call job_end() whatever this returns. */
bool campaign_run(Campaign *campaign, Problem *problem);

#endif
