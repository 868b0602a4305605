/* Single moves in the alpha-beta: how deeply each is searched, and in what order. */
#include "search/node.h"
#include "search/ordering.h"
#include "search/picker.h"

enum {
    MOVES_AT_FULL_DEPTH = 48, /* twice as many with each further depth */
    DEBTOR_MOVES = 24,
    LIKELY_LOSS = 800,
    HISTORY_BONUS = 24,
    HISTORY_MALUS = 4
};

/* The network's first choice is right more often, and so is worth a closer look. */
static int first_move_depth(const Node *node) {
    return max_int(node->frame.depth - (worker_has_network(node->worker) ? 1 : 2),
                   QUIESCENCE_DEPTH);
}

/* Late move reduction: the nth move loses log2(n) of depth. In a hunt for mate the order means
 * less, so it loses half of that. */
static int placements_reduced_depth(const Node *node, int rank) {
    int halvings = bits_last((Bits)rank);
    return max_int(first_move_depth(node) -
                       (score_wins(node->frame.alpha) ? halvings / 2 : halvings),
                   QUIESCENCE_DEPTH);
}

static int placements_search(const Node *node, Move move, int rank) {
    Position next = position_after(node->position, move);
    bool sacrifice = move.kind == MOVE_PLACE && position_jumpers(&next);
    /* A debtor has paid for its sacrifice already. Were its next move looked at less closely than
     * one made at once, sacrifices would hide long refutations. */
    bool costs_nothing =
        move.kind == MOVE_JUMP || (node->frame.debtor == node->position->side && !sacrifice);
    Frame full =
        frame_below(node->frame, costs_nothing ? node->frame.depth : first_move_depth(node));
    full.debtor = sacrifice ? node->position->side : NOBODY;
    if (rank > 1 || sacrifice) {
        Frame reduced = {full.beta - 1, full.beta, full.depth, full.ply, NOBODY};
        if (move.kind != MOVE_JUMP)
            reduced.depth =
                max_int(placements_reduced_depth(node, rank) - sacrifice, QUIESCENCE_DEPTH);
        int score = -alphabeta(node->worker, &next, reduced);
        if (score <= node->frame.alpha || node->worker->counter.stopped) return score;
        if (reduced.depth == full.depth && !sacrifice && full.alpha == reduced.alpha) return score;
    }
    return -alphabeta(node->worker, &next, full);
}

static void try_move(Node *node, Move move, int rank) {
    MoveOrdering *ordering = &node->worker->ordering[node->position->side];
    int score = placements_search(node, move, rank);
    if (node->worker->counter.stopped) return;
    if (score > node->frame.alpha) {
        ordering_add_move(ordering, move);
        ordering_rate_move(ordering, move, HISTORY_BONUS);
    } else if (score_loses(score)) {
        ordering_rate_move(ordering, move, -HISTORY_MALUS);
    }
    Plan plan = plan_of(move);
    node_consider(node, move, &plan, score);
}

/* The moves that are tried before the picker is set up. */
typedef struct {
    Step steps[KILLER_MOVES + 1];
    int count;
} Early;

static bool was_tried(const Early *early, Move move) {
    for (int i = 0; i < early->count; i++)
        if (early->steps[i] == step_of(move)) return true;
    return false;
}

static void try_early(Node *node, Early *early, Step step) {
    Plan plan = {.steps = {step}, .length = 1};
    Move move;
    if (node_done(node) || !plan_move(&plan, 0, node->position, &move) || was_tried(early, move))
        return;
    early->steps[early->count++] = step_of(move);
    try_move(node, move, early->count);
}

/* A node that leaves a move out must not claim to be lost. */
static void skip_move(Node *node) {
    node->best = max_int(node->best, min_int(node->stand, 0) - LIKELY_LOSS);
}

/* No move is left out while all lose, except by a debtor below FULL_DEPTH, who tries a few calm
 * ones. */
static void try_remaining_moves(Node *node, const Early *early) {
    if (node_done(node)) return;
    int above_full = node->frame.depth - FULL_DEPTH, rank = early->count;
    bool is_root = !node->frame.ply, tries_few = above_full < 0 && !is_root;
    int most = is_root     ? INT32_MAX
               : tries_few ? DEBTOR_MOVES
                           : MOVES_AT_FULL_DEPTH << min_int(above_full, 10);
    Picker picker;
    /* A debtor's few moves are not worth the network's two hundred judgements. */
    Evaluator by_hand = evaluator_with(NULL);
    picker_begin(&picker, node->position, tries_few ? &by_hand : &node->worker->evaluator,
                 &node->worker->ordering[node->position->side]);
    for (Move move; !node_done(node) && picker_next(&picker, &move);) {
        if (was_tried(early, move) || (is_root && !search_allows(node->worker->search, move)))
            continue;
        if (rank >= most && (tries_few || !score_loses(node->best))) {
            skip_move(node);
            return;
        }
        if (tries_few && position_is_sacrifice(node->position, move))
            skip_move(node);
        else
            try_move(node, move, ++rank);
    }
}

void placements_try_singles(Node *node) { try_remaining_moves(node, &(Early){.count = 0}); }

void placements_try_all(Node *node, const Plan *hint) {
    MoveOrdering *ordering = &node->worker->ordering[node->position->side];
    Early early = {.count = 0};
    bool single = hint->length == 1 && !hint->keep;
    if (single) try_early(node, &early, hint->steps[0]);
    if (hint->length && !single) runs_try_plan(node, hint);
    runs_try_known(node);
    Step killers[KILLER_MOVES];
    int killer_count = ordering->move_count;
    memcpy(killers, ordering->moves, sizeof killers);
    for (int i = 0; i < killer_count; i++) try_early(node, &early, killers[i]);
    runs_try_new(node, runs_expansions(node->worker, node->frame.depth));
    try_remaining_moves(node, &early);
}
