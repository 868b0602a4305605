/* Plain exhaustive search, to hold the solver to. */
#ifndef TESTS_PROVE_EXHAUST_H
#define TESTS_PROVE_EXHAUST_H

#include "prove/certificate/certificate.h"

/* Lists every position that can be reached, and works back from the ends of the game. What that
 * never decides is a draw, and VERDICT_UNKNOWN. False if there are more than `most` positions. */
bool exhaust(const Position *root, int most, Verdict *verdict);

#endif
