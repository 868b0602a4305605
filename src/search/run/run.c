/* Starts a run search, and spends its expansions. */
#include "search/params.h"
#include "search/run/parts.h"

enum { MOST_FAILURES = 3, LEAST_EXPANSIONS = 8 };
enum { FIRST_SEEN_BITS = 12, SEEN_PER_EXPANSION = 48 };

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

void run_begin(Run *run, RunSpace *space, NodeCounter *counter, const Position *root,
               RunGoal goal) {
    run->space = space;
    run->counter = counter;
    run->root = root;
    run->goal = goal;
    run->goal.turns = min_int(goal.turns, MAX_TURNS);
    run->atlas = moat_atlas(&space->moats, root->rings);
    run->salt = random_next(&space->salt);
    run->seen_mask = bit(min_int(FIRST_SEEN_BITS, space->seen_bits)) - 1;
    run->first_node = space->used;
    run->pool = position_total(root, POOL);
    run->expansions_left = goal.expansions;
    run->mean_rank = 0;
    run->waiting.value = NO_SCORE;
    run->needed_from[0] = 0;
    material_open(&run->material, root, goal.target, goal.quarters, space->material);
    frontier_clear(run);
    RunNode node = root_node(root);
    expand_visit(run, &node);
}

void run_end(Run *run) {
    run->space->used = run->first_node;
    run->space->widest_mask |= run->seen_mask;
}

static bool discredited(const Run *run, const RunNode *node) {
    for (; node->choice != NO_NODE; node = &run->space->nodes[node->choice])
        if (run->space->nodes[node->choice].failures >= MOST_FAILURES) return true;
    return false;
}

static int expanded(const Run *run) { return run->goal.expansions - run->expansions_left; }

/* The mean is mostly of the last third of the expansions, and leaves the root's out. */
static void note_rank(Run *run, int rank) {
    run->mean_rank += (rank * RANK_UNIT - run->mean_rank) * 3 / max_int(expanded(run) + 1, 3);
}

/* The odds that the next expansion succeeds fall in proportion to those so far, and by a fixed
 * factor with each rank. A search gives up at the odds where one with good ranks would end. */
static bool is_worth_more(const Run *run) {
    if (run->expansions_left <= 0) return false;
    if (run->goal.persists || expanded(run) < LEAST_EXPANSIONS) return true;
    bool wins = score_wins(run->material.target);
    int behind = run->mean_rank - (wins ? GOOD_WIN_RANK : GOOD_PROFIT_RANK) * RANK_UNIT;
    int quarters = behind * (wins ? WIN_RANK_COST : PROFIT_RANK_COST) / (25 * RANK_UNIT);
    return quarter_log(expanded(run)) + quarters <= quarter_log(run->goal.expansions);
}

static void expand(Run *run, Taken taken) {
    const RunNode *node = &run->space->nodes[taken.node];
    bool choices = taken.kind == TO_OFFER_CHOICE;
    if (node->plies + 3 > run->goal.plies || discredited(run, node) ||
        !frontier_first_visit(run, node, choices ? TO_EXPAND_CHOICES : TO_EXPAND))
        return;
    run->expansions_left--;
    if (choices) {
        expand_choices(run, taken.node);
        return;
    }
    note_rank(run, taken.rank);
    expand_forcing(run, taken.node);
    RunNode again = *node;
    again.choice_rank = UNRANKED;
    frontier_add(run, &again, TO_OFFER_CHOICE, node->choice_rank);
}

/* The table of nodes seen starts small enough for the CPU's cache, and grows with the run. Growing
 * forgets half of them, which costs only a few nodes twice. */
static void fit_seen(Run *run) {
    if ((uint64_t)expanded(run) * SEEN_PER_EXPANSION > run->seen_mask)
        run->seen_mask = (run->seen_mask << 2 | 3) & (bit(run->space->seen_bits) - 1);
}

/* Only the richest run of each expansion is proposed. */
const Proposal *run_next(Run *run) {
    run->atlas = moat_atlas(&run->space->moats, run->root->rings);
    for (Taken taken; run->waiting.value == NO_SCORE && !run->counter->stopped &&
                      is_worth_more(run) && frontier_take(run, &taken);) {
        expand(run, taken);
        fit_seen(run);
    }
    if (run->waiting.value == NO_SCORE || run->counter->stopped) return NULL;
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
    if (target > run->material.target) material_aim(&run->material, target);
    run->goal.plies = min_int(run->goal.plies, plies);
}
