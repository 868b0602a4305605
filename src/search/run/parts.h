/* What the files of the run search call in each other. */
#ifndef SEARCH_RUN_PARTS_H
#define SEARCH_RUN_PARTS_H

#include "search/run/run.h"
#include "search/score.h"

enum { UNRANKED = 96 }; /* the target is out of reach */

/* The kinds of marble that the attacker can place next, a bit for each. */
static inline unsigned run_supply(const Run *run, const RunNode *node) {
    if (node->turns < run->pool) return 1U << BLANK;
    unsigned kinds = 0;
    for (int colour = 0; colour < COLOURS; colour++)
        kinds |= (unsigned)(tally_count(node->tally, ATTACKER, colour) > 0) << colour;
    return kinds;
}

static inline bool run_interrupted(const Run *run) {
    return run->waiting.value == MATE || run->counter->stopped;
}

/* What the goal's random bits decide: each has a byte of them. */
typedef enum { VARY_MERGING, VARY_SUPPORTS, VARY_CHOICES, VARY_SLACK } Variation;

static inline uint8_t run_varies(const Run *run, Variation variation) {
    return (uint8_t)(run->goal.variety >> 8 * variation);
}

/* Four times the binary logarithm, near enough. */
static inline int quarter_log(int number) {
    int whole = bits_last((Bits)number);
    return 4 * whole + (int)((int64_t)number << 2 >> whole & 3);
}

/* frontier.c: the nodes that wait to be expanded. */
typedef enum { TO_RANK, TO_EXPAND, TO_EXPAND_CHOICES } Purpose;
void frontier_prefetch(const Run *run, const RunNode *node) PER_CPU(frontier_prefetch);
bool frontier_first_visit(Run *run, const RunNode *node, Purpose purpose)
    PER_CPU(frontier_first_visit);
/* How often marbles have stood on the same cells before: at this turn, and at any. Each count stops
 * at MOST_VISITS, and the two are the digits of one number. */
enum { MOST_VISITS = 4 };
int frontier_count_visit(Run *run, const RunNode *node) PER_CPU(frontier_count_visit);
void frontier_add(Run *run, const RunNode *node, QueueKind kind, int rank) PER_CPU(frontier_add);
void frontier_clear(Run *run) PER_CPU(frontier_clear);
typedef struct {
    int32_t node;
    QueueKind kind;
    int rank;
} Taken;
bool frontier_take(Run *run, Taken *taken) PER_CPU(frontier_take);

/* expand.c: a node's children, each with the attacker to place again. */
void expand_visit(Run *run, const RunNode *node) PER_CPU(expand_visit);
void expand_forcing(Run *run, int32_t index) PER_CPU(expand_forcing);
void expand_choices(Run *run, int32_t index) PER_CPU(expand_choices);

/* A quick test that spares most failures their copy of the node: they are to block a cell deep
 * inside the board, with too few removals for that. */
static inline bool schedule_may_fit(const RunNode *node, Bits wanted) {
    enum { SUPPORTS_FOR_DEEP_CELL = 5 };
    if (!wanted) return true;
    int spare = node->unspent - bits_count(wanted);
    if (spare < 0 || wanted & node->busy) return false;
    if (spare >= SUPPORTS_FOR_DEEP_CELL) return true;
    Bits exposed = bits_exposed(node->rings);
    return (wanted & exposed) || (spare && bits_near(wanted) & exposed);
}

/* schedule.c: spends removals so that `wanted` is gone by now, and other rings that hold it in
 * place. False if so many `tries` of those find no way, and then the node is unchanged. */
bool schedule_removals(const Run *run, RunNode *node, Bits wanted, int tries)
    PER_CPU(schedule_removals);

/* groups.c: proposes the runs that end at this node, by one more placement or by the attacker's
 * jump that led to it. */
void groups_finish_by_placing(Run *run, const RunNode *node) PER_CPU(groups_finish_by_placing);
void groups_finish_after_jump(Run *run, const RunNode *node) PER_CPU(groups_finish_after_jump);

/* finish.c: turns a node into a proposal, if `group` can be cut off. `last` is the node's child
 * where the run ends with one more placement, and else the node itself. */
void finish_run(Run *run, const RunNode *node, const RunNode *last, Bits group) PER_CPU(finish_run);

#endif
