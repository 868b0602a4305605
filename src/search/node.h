/* The alpha-beta search, whose moves are single placements and whole runs.
 *
 * Depth measures effort, not plies: one more is about twice the work. It sets how wide the run
 * search is, and from FULL_DEPTH on a player must make a real move rather than stand pat. */
#ifndef SEARCH_NODE_H
#define SEARCH_NODE_H

#include "search/worker.h"
#include <assert.h>

enum {
    FULL_DEPTH = 4,
    QUIESCENCE_DEPTH = -1, /* captures and known plans, but no search for new runs */
    STATIC_DEPTH = -3,     /* jumps alone */
    NOBODY = -1
};

/* The terms on which a position is searched. */
typedef struct {
    int alpha, beta, depth, ply;
    /* A player who has just given a marble away, and may not stand pat on it. Otherwise a sacrifice
     * would push any threat past the horizon. */
    int debtor;
} Frame;

typedef struct Widener Widener;

/* A position where no jump is due, while it is being searched. */
typedef struct {
    Worker *worker;
    const Position *position;
    Frame frame; /* its alpha rises with the best score */
    int stand;   /* the evaluation */
    int best;
    Plan plan;
    /* These are for a node of the upper tree, which keeps every good run and not only the best. */
    Widener *widener;
    bool varies;    /* the run search has random preferences */
    bool discounts; /* it counts the marbles given away at half their worth */
} Node;

static inline Frame frame_below(Frame frame, int depth) {
    return (Frame){-frame.beta, -frame.alpha, depth, frame.ply + 1, frame.debtor};
}

static inline bool node_done(const Node *node) {
    return node->frame.alpha >= node->frame.beta || node->worker->counter.stopped;
}

/* Counts the node and notes it on the path. True, with the score, if the game is over. */
static inline bool node_ends_game(Worker *worker, const Position *position, int ply, int *score) {
    assert(position->key == position_compute_key(position));
    counter_tick(&worker->counter);
    *score = position_lost(position) ? -score_of_win(ply) : 0;
    if (*score || ply >= MAX_PLY) return true;
    worker->seldepth = max_int(worker->seldepth, ply);
    worker->path[ply] = position->key;
    if (position_total(position, POOL) && (position_vacant(position) || !ply)) return false;
    for (int earlier = ply - 2; earlier >= 0; earlier -= 2)
        if (worker->path[earlier] == position->key) return true;
    return ply && search_times_seen(worker->search, position) >= 2;
}

/* The same, and true also if the search has stopped. */
static inline bool node_enter(Worker *worker, const Position *position, int ply, int *score) {
    return node_ends_game(worker, position, ply, score) || worker->counter.stopped;
}

/* alphabeta.c. Fail-soft; the score is void once the worker's counter has stopped. */
int alphabeta(Worker *worker, const Position *position, Frame frame) PER_CPU(alphabeta);

/* Takes in the score of a move, or of the plan that it starts. */
void node_consider(Node *node, Move move, const Plan *plan, int score) PER_CPU(node_consider);

/* placements.c. Tries every single move, as far as the depth allows. */
void placements_try_singles(Node *node) PER_CPU(placements_try_singles);
/* Searches a node whose player must make a real move. `hint` is what was best there before. */
void placements_try_all(Node *node, const Plan *hint) PER_CPU(placements_try_all);

/* runs.c: whole runs as moves. */
void runs_try_plan(Node *node, const Plan *plan) PER_CPU(runs_try_plan);
void runs_try_known(Node *node) PER_CPU(runs_try_known);
void runs_try_new(Node *node, int expansions) PER_CPU(runs_try_new);
/* What the run search may spend at a depth. */
int runs_expansions(const Worker *worker, int depth) PER_CPU(runs_expansions);

/* polish.c: the plan, with the colours and spare removals that the network likes best. */
Plan polish_plan(const Node *node, const Plan *plan) PER_CPU(polish_plan);

/* A win's colours suit one of the defender's choices. With one changed, it may win after each. */
Plan polish_win(const Node *node, const Plan *plan) PER_CPU(polish_win);

/* follow.c: plays a plan through, against every jump, and searches where it ends. The
 * score is for the plan's owner, and is NO_SCORE if the plan cannot be played. */
int follow_plan(Worker *worker, const Position *position, int owner, const Plan *plan, Frame frame)
    PER_CPU(follow_plan);

/* The same, but the owner may also leave the plan at its first step. */
int follow_or_search(Worker *worker, const Position *position, int owner, const Plan *plan,
                     Frame frame) PER_CPU(follow_or_search);

/* widen.c: takes a run in, and returns the score that the next one must beat. */
int widen_take_run(Widener *widener, Move move, const Plan *plan, int score)
    PER_CPU(widen_take_run);

#endif
