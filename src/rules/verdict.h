/* What is proven of a position, for the side to move. */
#ifndef RULES_VERDICT_H
#define RULES_VERDICT_H

typedef enum { VERDICT_UNKNOWN, VERDICT_WIN, VERDICT_LOSS, VERDICTS } Verdict;

#endif
