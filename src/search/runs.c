/* Whole runs as single moves of the alpha-beta: those that worked elsewhere, and new ones. */
#include "search/experience.h"
#include "search/node.h"

#define RUN_COST P(33, 2)
#define GLANCE_PLANS P(34, 4)
#define TARGET_MARGIN P(35, -60)
#define MOST_LOSS P(36, 100)
#define TARGET_STEP P(37, 30)

static int expansions_for(const Node *node) {
    int depth = node->frame.depth;
    if (depth < 0) return 0;
    int quarters = min_int(depth * 4 + P(39, 21), 96),
        usual = (1 << quarters / 4) * (4 + quarters % 4) / 4;
    return node->effort                        ? usual * node->effort
           : depth == node->worker->lead_depth ? usual / 4 * node->worker->lead_effort
                                               : usual;
}

static int follow_at(const Node *node, const Plan *plan, int depth, int alpha) {
    Frame frame = {alpha, node->frame.beta, depth, node->frame.ply, NOBODY};
    return follow_plan(node->worker, node->position, node->position->side, plan, frame);
}

static bool may_start(const Node *node, const Plan *plan, Move *first) {
    return plan->length <= node->worker->search->sight.turns &&
           plan_move(plan, 0, node->position, first) &&
           (!node->root || root_allows(node->root, *first));
}

/* Only the hunt for a mate needs runs that gain less than alpha: they may lead to one. */
static bool hunts_quiet_win(const Node *node) {
    return score_wins(node->frame.alpha) &&
           node->frame.depth - (node->frame.depth == node->worker->lead_depth ? 0 : RUN_COST) >=
               FULL_DEPTH;
}

/* Returns whether the plan raised alpha. A plan that is `trusted` is searched even if a plain
 * replay shows no gain. */
static bool try_plan(Node *node, const Plan *plan, int depth, bool trusted) {
    Move first;
    if (!may_start(node, plan, &first)) return false;
    int alpha = node->frame.alpha, score = follow_at(node, plan, STATIC, alpha);
    if (!score_wins(score) && (trusted || score > alpha) && depth > STATIC) {
        int glance = min_int(depth, score > alpha ? GLANCE : 0);
        if (!score_wins(alpha)) score = follow_at(node, plan, glance, alpha);
        if (score_wins(alpha) || (score > alpha && !score_wins(score) && depth > glance))
            score = follow_at(node, plan, depth, alpha);
    }
    if (score <= alpha || node->worker->meter.stopped) return false;
    node_consider(node, first, plan, score);
    experience_add_plan(&node->worker->experience[node->position->side], *plan);
    return true;
}

static int depth_after_run(const Node *node, int rank) {
    int depth = node->frame.depth;
    return depth < 0 ? depth - 1 : max_int(depth - RUN_COST - bits_last((Bits)rank), GLANCE);
}

void runs_try_plan(Node *node, const Plan *plan) {
    try_plan(node, plan, depth_after_run(node, 1), true);
}

void runs_try_known(Node *node) {
    const Experience *experience = &node->worker->experience[node->position->side];
    int depth = node->frame.depth;
    int most = depth < GLANCE ? 1 : depth == GLANCE ? GLANCE_PLANS : GLANCE_PLANS * 2 * (depth + 1);
    for (int i = 0; i < min_int(most, experience->plan_count) && !node_done(node); i++) {
        Plan plan = experience->plans[i];
        try_plan(node, &plan, depth_after_run(node, 1), false);
    }
}

/* A marble with few vacant neighbours, or a vacant ring with at most one. */
static bool capture_in_sight(const Position *position) {
    Bits vacant = position_vacant(position), one = 0, two = 0, three = 0;
#pragma GCC unroll 6
    for (int d = 0; d < DIRECTIONS; d++) {
        Bits has = bits_facing(vacant, d);
        three |= two & has, two |= one & has, one |= has;
    }
    return (position->rings & ~two) | (position_occupied(position) & ~three);
}

static int run_target(const Node *node) {
    int alpha = node->frame.alpha;
    if (hunts_quiet_win(node)) return node->stand + P(26, 0);
    if (alpha > UNPROVEN_MATE / 2) return MATE_BOUND;
    return max_int(alpha - TARGET_MARGIN, node->stand - MOST_LOSS);
}

static int run_plies(const Node *node) {
    int alpha = node->frame.alpha;
    return (score_wins(alpha) ? score_plies(alpha) - 1 : MAX_PLY) - node->frame.ply;
}

void runs_try_new(Node *node) {
    Worker *worker = node->worker;
    int turns = worker->search->sight.turns, width = expansions_for(node);
    if (node_done(node) || !turns || (!width && !capture_in_sight(node->position))) return;
    /* A wide search that failed once is better tried another way, and so is one on another thread.
     */
    uint64_t variety =
        node->frame.depth > P(96, 3) || (worker->index && node->frame.depth == worker->lead_depth)
            ? random_next(&worker->runs.salt)
            : 0;
    Run run;
    run_begin(&run, &worker->runs, &worker->meter, node->position,
              (RunGoal){run_target(node), width, width ? turns : 1, run_plies(node),
                        hunts_quiet_win(node) ? P(25, 2) : P(9, 4), variety});
    int offers = 0;
    for (const Proposal *proposal; !node_done(node) && (proposal = run_next(&run));) {
        bool claims_win = proposal->value == MATE;
        int depth = depth_after_run(node, claims_win ? P(40, 2) : ++offers);
        if (!claims_win && hunts_quiet_win(node))
            depth = max_int(node->frame.depth - RUN_COST - bits_last((Bits)offers) * P(27, 2) / 4,
                            offers < P(28, 4) << min_int(node->frame.depth - FULL_DEPTH, 20)
                                ? FULL_DEPTH
                                : GLANCE);
        if (claims_win && proposal->choice == NO_NODE) depth = min_int(depth, GLANCE);
        if (!try_plan(node, &proposal->plan, depth, true)) run_reject(&run);
        /* After a failure ask for a little more, or near copies of it would follow without end. */
        int bar = claims_win ? NO_SCORE
                  : hunts_quiet_win(node)
                      ? proposal->value - P(29, 100)
                      : min_int(proposal->value, run.ledger.target + TARGET_STEP);
        run_raise(&run, max_int(bar, run_target(node)), run_plies(node));
    }
    run_end(&run);
}
