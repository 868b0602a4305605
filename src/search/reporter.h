/* One thread's view of a search: its passes over the root, and what it reports of them. */
#ifndef SEARCH_REPORTER_H
#define SEARCH_REPORTER_H

#include "search/root.h"

typedef struct {
    Worker *worker;
    Search *search;
    Root root;
    int depth;         /* as reported */
    Candidate best;    /* of the last pass that found one */
    Candidate defence; /* the best calm move, once the best move has been found to stall */
    Report last;       /* on the best candidate */
    int proven_claim;  /* the candidate's score, if that report is a verified mate; else 0 */
} RootReporter;

/* Is the root's one candidate a sacrifice that only puts the loss off? */
bool reporter_is_stalling(const RootReporter *reporter) PER_CPU(reporter_is_stalling);

/* Reports the root's candidates after a whole pass. A mate is verified first. */
void reporter_report(RootReporter *reporter) PER_CPU(reporter_report);

/* A pass that was cut short still counts if it changed the best move, or refuted it. */
void reporter_report_partial(RootReporter *reporter) PER_CPU(reporter_report_partial);

/* Reports some move, for a search that ended before it had any. */
void reporter_report_anything(RootReporter *reporter) PER_CPU(reporter_report_anything);

#endif
