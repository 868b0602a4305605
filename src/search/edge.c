#include "search/edge.h"

Place edge_root(Worker *worker) {
    const Position *root = history_now(worker->search->history);
    worker->path[0] = root->key;
    return (Place){
        .position = *root, .rest = worker->planned_run, .owner = root->side, .debtor = NOBODY};
}

/* Only an edge that starts with a placement goes on with its plan. After a jump the plan is only a
 * suggestion, so that the loss of such an edge is a loss of the jump. */
static bool find_forced_move(Place *place, bool follows_plan, Move *move) {
    ChainWalk walk;
    Move second;
    chain_begin_at(&walk, &place->position);
    if (walk.starts) return chain_next(&walk, move) && !chain_next(&walk, &second);
    if (place->position.side != place->owner) place->rest.length = 0;
    if (!follows_plan || !plan_move(&place->rest, 0, &place->position, move)) return false;
    place->rest = plan_rest(&place->rest, 1);
    return true;
}

Place edge_play(Worker *worker, const Place *from, Move move, const Plan *plan) {
    Place place = *from;
    bool places = move.kind == MOVE_PLACE;
    if (places) {
        place.owner = from->position.side;
        place.rest = plan_rest(plan, 1);
        place.debtor =
            !plan->keep && position_is_sacrifice(&from->position, move) ? place.owner : NOBODY;
    }
    const History *history = worker->search->history;
    bool passes_again = !from->ply && move.kind == MOVE_PASS &&
                        history->turns[history->count - 1].move.kind == MOVE_PASS;
    do {
        worker->line.moves[place.ply++] = move;
        position_play(&place.position, move);
        place.is_over =
            node_ends_game(worker, &place.position, place.ply, &place.result) || passes_again;
    } while (!place.is_over && find_forced_move(&place, places, &move));
    worker->line.length = place.ply;
    return place;
}

/* For the player to move. */
static int greedy_score(Worker *worker, const Position *position) {
    enum { MOST_CHAINS = 32 };
    if (position_lost(position)) return -MAX_EVAL;
    ChainWalk walk;
    Move longest = move_none(), move;
    chain_begin_at(&walk, position);
    for (int i = 0; i < MOST_CHAINS && chain_next(&walk, &move); i++)
        if (bits_count(move.taken) > bits_count(longest.taken)) longest = move;
    if (!longest.kind) return worker_eval(worker, position, STATIC_DEPTH);
    Position next = position_after(position, longest);
    return -greedy_score(worker, &next);
}

static int search_for(Worker *worker, const Place *place, int player, int alpha, int depth) {
    int viewer = place->rest.length ? place->owner : place->position.side;
    Frame frame = {alpha, MATE_BOUND, depth, place->ply, place->debtor};
    if (viewer != player) frame.alpha = -MATE_BOUND, frame.beta = -alpha;
    int score = place->rest.length
                    ? follow_or_search(worker, &place->position, viewer, &place->rest, frame)
                    : alphabeta(worker, &place->position, frame);
    return viewer == player ? score : -score;
}

bool edge_search(Worker *worker, const Place *place, int player, int alpha, int depth,
                 int64_t nodes, int *score) {
    int sign = place->position.side == player ? 1 : -1;
    *score = sign * place->result;
    if (place->is_over) return true;
    worker->leaf_ply = place->ply;
    counter_limit(&worker->counter, nodes);
    *score = search_for(worker, place, player, max_int(alpha, -MATE_BOUND), depth);
    bool finished = !worker->counter.stopped;
    counter_limit(&worker->counter, NO_NODE_LIMIT);
    if (!finished) *score = sign * greedy_score(worker, &place->position);
    return finished;
}

void edge_keep_win(Worker *worker, const Place *from, const TreeNode *node) {
    Position position = from->position;
    int end = edge_play(worker, from, node->move, &node->plan).ply, step = 0;
    for (int ply = from->ply; ply < end; ply++) {
        Move move = worker->line.moves[ply];
        Plan rest = plan_rest(&node->plan, step += move.kind == MOVE_PLACE);
        if (position.side == from->position.side)
            tt_store(worker->search->tt, worker_key(worker, &position), ply,
                     entry_of_win(&position, move, &rest, node->score, FULL_DEPTH));
        position_play(&position, move);
    }
}
