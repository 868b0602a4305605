/* The order of work. A sweep expands the best waiting node of each length of run, shortest first.
 * So the search is a beam that widens without doing anything twice. */
#include "search/run/parts.h"

#define FIRST_SWEEP_WITH_CHOICES P(22, 8)
#define SWEEPS_PER_CHOICE P(23, 2)
#define MOST_FAILURES P(24, 3)
#define SWEEPS_PER_JUMP P(25, 1)
enum { SEEN_BITS_FOR_ONE_SWEEP = 10 };

static RunNode root_node(const Position *root) {
    RunNode node = {.marbles = position_occupied(root),
                    .kind_bits = {root->marbles[GREY], root->marbles[BLACK]},
                    .rings = root->rings,
                    .parent = NO_NODE,
                    .choice = NO_NODE};
    node.where += NOT_PLACED;
    node.removed += ANY_RING;
    for (int colour = 0; colour < COLOURS; colour++)
        node.tally += tally_one(ATTACKER, colour) * root->owned[root->side][colour] +
                      tally_one(DEFENDER, colour) * root->owned[!root->side][colour];
    return node;
}

void run_begin(Run *run, RunSpace *space, Meter *meter, const Position *root, RunGoal goal) {
    run->space = space;
    run->meter = meter;
    run->root = root;
    run->goal = goal;
    run->goal.turns = min_int(goal.turns, MAX_TURNS);
    run->atlas = moat_atlas(&space->moats, root->rings);
    run->salt = random_next(&space->salt);
    int seen_bits = SEEN_BITS_FOR_ONE_SWEEP + bits_last((Bits)goal.width | 1);
    run->seen_mask = bit(min_int(seen_bits, space->seen_bits)) - 1;
    run->first_node = space->used;
    run->pool = position_total(root, POOL);
    run->sweep = run->turn = 0;
    run->expanded_any = false;
    run->waiting.value = NO_SCORE;
    run->needed_from[0] = 0;
    ledger_open(&run->ledger, root, goal.target, space->ledger);
    for (int turn = 0; turn < MAX_TURNS; turn++)
        for (int kind = 0; kind < QUEUES; kind++)
            run->queues[turn][kind].ranks = 0, run->queues[turn][kind].count = 0;
    RunNode node = root_node(root);
    expand_visit(run, &node);
}

void run_end(Run *run) { run->space->used = run->first_node; }

static bool discredited(const Run *run, const RunNode *node) {
    for (; node->choice != NO_NODE; node = &run->space->nodes[node->choice])
        if (run->space->nodes[node->choice].failures >= MOST_FAILURES) return true;
    return false;
}

/* The best node that is still worth expanding, or NO_NODE. */
static int32_t take_fresh(Run *run, QueueKind kind, int *rank) {
    for (int32_t index; (index = frontier_take(run, run->turn, kind, rank)) != NO_NODE;) {
        const RunNode *node = &run->space->nodes[index];
        if (node->plies + 3 <= run->goal.plies && !discredited(run, node) &&
            frontier_first_visit(run, node, 1 + (kind == TO_OFFER_CHOICE)))
            return index;
    }
    return NO_NODE;
}

static void expand_best(Run *run, QueueKind kind) {
    int rank;
    int32_t index = take_fresh(run, kind, &rank);
    if (index == NO_NODE) return;
    run->expanded_any = true;
    if (kind == TO_OFFER_CHOICE) {
        expand_choices(run, index);
        return;
    }
    expand_forcing(run, index);
    frontier_add(run, &run->space->nodes[index], TO_OFFER_CHOICE, rank);
}

static void sweep_on(Run *run) {
    for (; run->turn < run->goal.turns && !run_interrupted(run); run->turn++) {
        expand_best(run, TO_ISOLATE);
        if (!run_interrupted(run)) expand_best(run, TO_JUMP);
        bool choices_due =
            run->sweep >= FIRST_SWEEP_WITH_CHOICES && run->sweep % SWEEPS_PER_CHOICE == 0;
        if (choices_due && !run_interrupted(run)) expand_best(run, TO_OFFER_CHOICE);
    }
}

static bool exhausted(const Run *run) {
    for (int turn = 0; turn < run->goal.turns; turn++)
        for (int kind = 0; kind < QUEUES; kind++)
            if (run->queues[turn][kind].ranks) return false;
    return true;
}

/* A win is proposed at once, and a profit at the end of a sweep, in case a better one follows. */
const Proposal *run_next(Run *run) {
    run->atlas = moat_atlas(&run->space->moats, run->root->rings);
    while (run->waiting.value == NO_SCORE && run->sweep < run->goal.width && !run->meter->stopped) {
        sweep_on(run);
        if (run->turn < run->goal.turns) continue;
        run->sweep = run->expanded_any || !exhausted(run) ? run->sweep + 1 : run->goal.width;
        run->turn = 0;
        run->expanded_any = false;
    }
    if (run->waiting.value == NO_SCORE || run->meter->stopped) return NULL;
    run->offered = run->waiting;
    run->waiting.value = NO_SCORE;
    return &run->offered;
}

void run_reject(Run *run) {
    if (run->offered.choice == NO_NODE) return;
    RunNode *node = &run->space->nodes[run->offered.choice];
    node->failures = (uint8_t)min_int(node->failures + 1, MOST_FAILURES);
}

void run_raise(Run *run, int target, int plies) {
    if (target > run->ledger.target) ledger_aim(&run->ledger, target);
    run->goal.plies = min_int(run->goal.plies, plies);
}
