#include "search/widen.h"

#include "rules/symmetry.h"
#include "search/picker.h"

enum { GUESS_NODES = 2048, JUMPS_PER_HALVING = 4, MOST_AT_ONCE = 32, MOST_LISTED_AT_ONCE = 256 };
enum { MOST_EXPANSIONS = 16384, ORDERING_NODES = 100 };

struct Widener {
    Worker *worker;
    const Place *place;
    TreeNode *node;
};

/* False if the node had that child already. */
static bool add_child(const Widener *widener, Move move, const Plan *plan, const Place *end,
                      int score, int64_t nodes) {
    Tree *tree = widener->worker->search->tree;
    TreeNode guess = {.move = move,
                      .plan = *plan,
                      .key = end->position.key,
                      .work = (float)nodes,
                      .marbles = (uint8_t)bits_count(position_occupied(&end->position)),
                      .state = end->is_over ? NODE_SOLVED : NODE_GUESSED,
                      .changes_side = end->position.side != widener->place->position.side};
    pthread_mutex_lock(&tree->lock);
    bool is_new = tree_add(tree, widener->node, &guess, score);
    if (score_is_mate(score)) tree_back_up(tree, widener->node);
    pthread_mutex_unlock(&tree->lock);
    return is_new;
}

/* A quiescence search, which replays the runs that refuted the move's siblings. */
static int guess_move(const Widener *widener, Move move, int alpha, int64_t nodes) {
    Worker *worker = widener->worker;
    int64_t before = counter_nodes(&worker->counter);
    int player = widener->place->position.side, score;
    Plan plan = plan_of(move);
    Place end = edge_play(worker, widener->place, move, &plan), unpaid = end;
    /* Most sacrifices fail even if their player may stand pat afterwards, which is quicker to see.
     */
    unpaid.debtor = NOBODY;
    edge_search(worker, &unpaid, player, alpha, QUIESCENCE_DEPTH, nodes, &score);
    if (end.debtor != NOBODY && score > alpha && !score_is_mate(score))
        edge_search(worker, &end, player, alpha, QUIESCENCE_DEPTH, nodes, &score);
    add_child(widener, move, &plan, &end, score, counter_nodes(&worker->counter) - before);
    return score;
}

/* Every jump, or the pass. Among very many jumps, the later ones get ever shorter looks. */
static Widening list_forced_moves(const Widener *widener) {
    const Place *place = widener->place;
    MoveWalk walk;
    int count = 0;
    moves_begin(&walk, &place->position);
    for (Move move; moves_next(&walk, &move);) {
        if (!place->ply && !search_allows(widener->worker->search, move)) continue;
        if (place->ply && widener->worker->counter.stopped) return (Widening){0};
        int64_t nodes = GUESS_NODES >> min_int(count++ / JUMPS_PER_HALVING, 31);
        if (score_wins(guess_move(widener, move, NO_SCORE, nodes)) &&
            widener->worker->search->multipv == 1)
            break;
    }
    return (Widening){.moves_listed = count, .all_listed = true};
}

/* Symmetry may not be used where the history, or a list of first moves, tells twins apart. The seed
 * chooses which of the twins is played. */
static void find_usable_symmetries(const Search *search, const Place *place,
                                   Symmetries *symmetries) {
    symmetries->count = 0;
    if (!place->ply && !search->allowed_count &&
        search->first_repeatable == search->history->count - 1)
        symmetry_find(&place->position, symmetries);
}

static Move seeded_twin(const Search *search, const Symmetries *symmetries, Move move) {
    int which = (int)(mix(search->seed) % (uint64_t)(symmetries->count + 1));
    Move twin = which ? symmetry_move(symmetries->image[which - 1], move) : move;
    twin.unclaimed = move.unclaimed;
    return twin;
}

/* A weak level takes sacrifices as they come, since its run search is too short to find a simple
 * exchange. */
static bool next_move(const Search *search, CalmFirst *order, Move *move) {
    return search->skill.learned ? calm_first_next(order, move) : picker_next(&order->calm, move);
}

/* The picker's next moves. It starts afresh each time, and passes over those listed before. */
static Widening list_placements(const Widener *widener, int alpha) {
    Worker *worker = widener->worker;
    const Place *place = widener->place;
    Symmetries symmetries;
    find_usable_symmetries(worker->search, place, &symmetries);
    CalmFirst order;
    calm_first_begin(&order, &place->position, &worker->evaluator);
    counter_charge(&worker->counter, ORDERING_NODES);
    int before = widener->node->moves_listed, listed = 0, guessed = 0;
    int wanted = min_int(max_int(MOVES_BASE, before / 2), MOST_AT_ONCE) +
                 (place->ply ? 0 : worker->search->multipv - 1);
    for (Move move; next_move(worker->search, &order, &move);) {
        if (!symmetry_is_first(&symmetries, move.to, move.ring) ||
            (!place->ply && !search_allows(worker->search, move)) || listed++ < before)
            continue;
        int score =
            guess_move(widener, seeded_twin(worker->search, &symmetries, move), alpha, GUESS_NODES);
        guessed += !score_loses(score) && score > alpha;
        if (guessed >= wanted || (score_wins(score) && worker->search->multipv == 1) ||
            listed - before >= clamp_int(before, MOST_AT_ONCE, MOST_LISTED_AT_ONCE) + wanted ||
            worker->counter.stopped)
            return (Widening){.moves_listed = listed};
    }
    return (Widening){.moves_listed = listed, .all_listed = true};
}

static Node run_node(Widener *widener, int alpha, int depth) {
    const Position *position = &widener->place->position;
    return (Node){.worker = widener->worker,
                  .position = position,
                  .frame = {alpha, MATE_BOUND, depth, widener->place->ply, NOBODY},
                  .stand = worker_eval(widener->worker, position, FULL_DEPTH),
                  .best = NO_SCORE,
                  .widener = widener};
}

/* The run that is under way, and what was best when the node was searched as a leaf. */
static void try_known_runs(Widener *widener) {
    Worker *worker = widener->worker;
    const Place *place = widener->place;
    Node runs = run_node(widener, -MAX_EVAL, RUN_DEPTH);
    TTEntry entry;
    if (tt_find(worker->search->tt, worker_key(worker, &place->position), place->ply, &entry) &&
        entry.plan.length)
        runs_try_plan(&runs, &entry.plan);
    runs.frame.alpha = -MAX_EVAL;
    if (place->rest.length) runs_try_plan(&runs, &place->rest);
}

Widening widen_by_moves(Worker *worker, const Place *place, TreeNode *node, int best_score) {
    Widener widener = {worker, place, node};
    if (!moves_are_placements(&place->position)) return list_forced_moves(&widener);
    if (!node->moves_listed) try_known_runs(&widener);
    return list_placements(&widener, best_score == NO_SCORE ? NO_SCORE : best_score - LEAF_MARGIN);
}

void widen_by_win(Worker *worker, const Place *place, TreeNode *node, const Candidate *win) {
    Place end = edge_play(worker, place, win->move, &win->plan);
    add_child(&(Widener){worker, place, node}, win->move, &win->plan, &end, win->score, 0);
}

int widen_take_run(Widener *widener, Move move, const Plan *plan, int score) {
    Place end = edge_play(widener->worker, widener->place, move, plan);
    if (!add_child(widener, move, plan, &end, score, 0)) return NO_SCORE;
    return score_wins(score) ? score : score - RUN_MARGIN;
}

/* Each search is as large as all before it together, up to a limit, and has other random
 * preferences. */
Widening widen_by_runs(Worker *worker, const Place *place, TreeNode *node, int best_score) {
    Widener widener = {worker, place, node};
    int expansions = node->expansions < MOST_EXPANSIONS
                         ? max_int((int)node->expansions, 2 * EXPANSIONS)
                         : MOST_EXPANSIONS;
    int depth = RUN_DEPTH + bits_last((Bits)(expansions / (2 * EXPANSIONS))) * RUN_DEEPENING / 100;
    Node runs =
        run_node(&widener, (best_score == NO_SCORE ? -MAX_EVAL : best_score) - RUN_MARGIN, depth);
    runs.varies = node->run_searches;
    runs.discounts = node->run_searches % DISCOUNT_EVERY == DISCOUNT_EVERY / 2;
    runs_try_known(&runs);
    /* Profits distract from an outright win, so that is also looked for alone. */
    Node wins = runs;
    wins.frame.alpha = MATE_BOUND - 1;
    wins.discounts = false;
    if (!node_done(&runs)) runs_try_new(&wins, expansions * WIN_SHARE / 100 + 1);
    if (!node_done(&wins)) runs_try_new(&runs, expansions * (100 - WIN_SHARE) / 100 + 1);
    return (Widening){node->moves_listed, expansions, node->all_listed};
}
