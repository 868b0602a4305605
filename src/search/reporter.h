/* Reports a search's lines. A mate is verified first, and without that it is a mere estimate. */
#ifndef SEARCH_REPORTER_H
#define SEARCH_REPORTER_H

#include "search/worker.h"

/* Of a child of the root. Only the network's scores have been calibrated. */
static inline int reported_score(const Worker *worker, const TreeNode *node) {
    return worker_has_network(worker) ? tree_calibrated_score(node) : tree_score(node);
}

/* Reports one move, unless the search has reported a better proof. Returns the score reported. */
int report_candidate(Worker *worker, const Candidate *candidate, int depth)
    PER_CPU(report_candidate);

/* From a child of the root down the best children, and then as the table says. */
Line principal_line(Worker *worker, const TreeNode *first) PER_CPU(principal_line);

/* The lines that were reported last, so that a mate among them is verified only once. */
typedef struct {
    int count;
    Report lines[MAX_MULTIPV];
} TreeReports;

/* Reports the tree's best lines. Returns the first one's score. */
int report_tree(Worker *worker, TreeReports *reports, int depth) PER_CPU(report_tree);

#endif
