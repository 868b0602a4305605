/* Whole runs as single moves of the alpha-beta: those that worked elsewhere, and new ones. */
#include "search/node.h"
#include "search/ordering.h"

enum {
    RUN_COST = 2, /* the depth that the first run of a node gives up */
    DEEPEST_DOUBLING = 18,
    LEAD_EFFORT = 12,   /* times the usual expansions, at the root of a search for mate */
    POLISHED_PLANS = 3, /* of the known ones, from POLISH_DEPTH on */
    POLISH_DEPTH = 2,
    CHOICE_DEPTH = 1 /* for the defender's other jumps, in a run that wins */
};

/* Without a network to polish them, runs that promise little over alpha rarely survive their
 * search. And after each profit a little more is asked for, or near copies of it would follow
 * without end. */
enum { LEAST_GAIN = 60, TARGET_STEP = 30 };

enum { MOST_HALVINGS = 2, MOST_DOUBLINGS = 2 }; /* of the effort, by the odds of a winning run */

int runs_expansions(const Worker *worker, int depth) {
    if (depth < 0) return 0;
    int usual = EXPANSIONS << min_int(depth, DEEPEST_DOUBLING);
    return depth == worker->lead_depth ? usual * LEAD_EFFORT : usual;
}

static int follow_at(const Node *node, const Plan *plan, int depth, int alpha) {
    Frame frame = {alpha, node->frame.beta, depth, node->frame.ply, NOBODY};
    return follow_plan(node->worker, node->position, node->position->side, plan, frame);
}

static bool may_start(const Node *node, const Plan *plan, Move *first) {
    return plan->length <= node->worker->search->skill.turns &&
           plan_move(plan, 0, node->position, first) &&
           (node->frame.ply || search_allows(node->worker->search, *first));
}

/* What is expected of a plan: nothing, since it was made for another position; a profit; a win. */
typedef enum { BORROWED, PROFITABLE, WINNING } Promise;

/* A plan must beat alpha in a plain replay, and then in a shallow search, before it gets the whole
 * depth. One with a promise may fail the first, and a win may fail both: they do not see how it
 * goes on after the defender's other jumps. */
static int search_plan(const Node *node, const Plan *plan, int depth, Promise promise) {
    int alpha = node->frame.alpha, score = follow_at(node, plan, STATIC_DEPTH, alpha);
    if (score_wins(score) || (promise == BORROWED && score <= alpha) || depth <= STATIC_DEPTH)
        return score;
    if (promise != WINNING && !score_wins(alpha)) {
        int shallow = min_int(depth, score > alpha ? QUIESCENCE_DEPTH : 0);
        score = follow_at(node, plan, shallow, alpha);
        if (score <= alpha || score_wins(score) || shallow == depth) return score;
    }
    return follow_at(node, plan, depth, alpha);
}

/* Returns whether the plan raised alpha. */
static bool try_plan(Node *node, const Plan *plan, int depth, Promise promise) {
    Move first;
    if (!may_start(node, plan, &first)) return false;
    int score = search_plan(node, plan, depth, promise);
    if (score <= node->frame.alpha || node->worker->counter.stopped) return false;
    node_consider(node, first, plan, score);
    ordering_add_plan(&node->worker->ordering[node->position->side],
                      position_occupied(node->position), *plan);
    return true;
}

static int depth_after_run(const Node *node, int rank) {
    int depth = node->frame.depth;
    return depth < 0 ? depth - 1
                     : max_int(depth - RUN_COST - bits_last((Bits)rank), QUIESCENCE_DEPTH);
}

void runs_try_plan(Node *node, const Plan *plan) {
    Plan polished = node->frame.depth > POLISH_DEPTH ? polish_plan(node, plan) : *plan;
    try_plan(node, &polished, depth_after_run(node, 1), PROFITABLE);
}

void runs_try_known(Node *node) {
    const MoveOrdering *ordering = &node->worker->ordering[node->position->side];
    int depth = node->frame.depth;
    int most = depth < QUIESCENCE_DEPTH    ? 1
               : depth == QUIESCENCE_DEPTH ? QUIESCENCE_PLANS
                                           : QUIESCENCE_PLANS * 2 * (depth + 1);
    LayoutPlans alike = ordering_layout_plans(ordering, position_occupied(node->position));
    if (depth < QUIESCENCE_DEPTH) alike.count = 0;
    for (int i = 0; i < alike.count && !node_done(node); i++)
        try_plan(node, &alike.plans[i], depth_after_run(node, 1), BORROWED);
    for (int i = 0; i < min_int(most, ordering->plan_count) && !node_done(node); i++) {
        Plan plan = ordering->plans[i];
        if (plan_find(alike.plans, alike.count, &plan) < alike.count) continue;
        if (depth >= POLISH_DEPTH && i < POLISHED_PLANS) plan = polish_plan(node, &plan);
        try_plan(node, &plan, depth_after_run(node, 1), BORROWED);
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

/* The run search counts captured marbles. The network's scores have a wider scale, and it may like
 * a poorer run for the position that it leaves. */
static int run_target(const Node *node) {
    int alpha = node->frame.alpha, least = node->stand - RUN_MOST_LOSS;
    if (alpha > UNPROVEN_MATE / 2) return MATE_BOUND;
    if (!worker_has_network(node->worker)) return max_int(alpha + LEAST_GAIN, least);
    return max_int(alpha, least) * TARGET_SCALE / 100 - TARGET_SLACK;
}

static int run_plies(const Node *node) {
    int alpha = node->frame.alpha;
    return (score_wins(alpha) ? score_plies(alpha) - 1 : MAX_PLY) - node->frame.ply;
}

static RunGoal run_goal(const Node *node, int expansions) {
    Worker *worker = node->worker;
    /* A wide search that failed once is better tried another way, as is one on another thread. */
    bool varies = node->varies || node->frame.depth >= FULL_DEPTH ||
                  (worker->index && node->frame.depth == worker->lead_depth);
    return (RunGoal){.target = run_target(node),
                     .expansions = expansions,
                     .turns = expansions ? worker->search->skill.turns : 1,
                     .plies = run_plies(node),
                     /* What is given away matters little if the next run wins. */
                     .quarters = node->discounts ? 2 : 4,
                     .variety = varies ? random_next(&worker->runs.salt) : 0};
}

/* `rank` counts the profits proposed so far. */
static int depth_for_proposal(const Node *node, const Proposal *proposal, int rank) {
    int depth = node->frame.depth;
    if (proposal->value == MATE && proposal->choice == NO_NODE)
        return min_int(depth_after_run(node, 2), QUIESCENCE_DEPTH);
    /* The jump that looked hardest to beat has lost, so the others deserve a real search. */
    if (proposal->value == MATE)
        return max_int(min_int(depth, CHOICE_DEPTH), depth_after_run(node, 2));
    return depth_after_run(node, rank);
}

static int target_after(const Node *node, const Run *run, const Proposal *proposal) {
    if (proposal->value == MATE) return NO_SCORE;
    if (worker_has_network(node->worker)) return NO_SCORE;
    return min_int(proposal->value, run->material.target + TARGET_STEP);
}

static Plan polished_proposal(const Node *node, const Proposal *proposal) {
    if (proposal->value != MATE) return polish_plan(node, &proposal->plan);
    return proposal->choice == NO_NODE ? proposal->plan : polish_win(node, &proposal->plan);
}

/* Nearly all wins are found in the few positions where the network expects one. */
static int guided_expansions(const Node *node, int usual) {
    if (!usual || !worker_has_network(node->worker)) return usual;
    int odds = evaluate_winning_run(&node->worker->evaluator, node->position);
    int doublings =
        clamp_int((odds - USUAL_ODDS) / ODDS_PER_DOUBLING, -MOST_HALVINGS, MOST_DOUBLINGS);
    return doublings < 0 ? usual >> -doublings : usual << doublings;
}

void runs_try_new(Node *node, int expansions) {
    if (node_done(node) || !node->worker->search->skill.turns ||
        (!expansions && !capture_in_sight(node->position)))
        return;
    Run run;
    run_begin(&run, &node->worker->runs, &node->worker->counter, node->position,
              run_goal(node, guided_expansions(node, expansions)));
    int profits = 0;
    for (const Proposal *proposal; !node_done(node) && (proposal = run_next(&run));) {
        profits += proposal->value != MATE;
        Plan plan = polished_proposal(node, proposal);
        if (!try_plan(node, &plan, depth_for_proposal(node, proposal, profits),
                      proposal->value == MATE ? WINNING : PROFITABLE))
            run_reject(&run);
        run_raise(&run, max_int(target_after(node, &run, proposal), run_target(node)),
                  run_plies(node));
    }
    run_end(&run);
}
