#include "train/labeller.h"

#include <stdlib.h>

#include "base/memory.h"
#include "search/kernels.h"
#include "search/reporter.h"
#include "search/thread_pool.h"

enum { MEMORY = 4 << 20 };

struct Labeller {
    ThreadPool *pool;
    Network *network;
    const Kernels *kernels;
    History history;
    Search search;
    Label label;
};

static bool has_choice_of_jumps(const Position *position) {
    ChainWalk walk;
    Move move;
    chain_begin_at(&walk, position);
    if (!chain_next(&walk, &move)) return false;
    return chain_next(&walk, &move);
}

static Continuation follow(Worker *worker, const TreeNode *child) {
    const Position *root = history_now(worker->search->history);
    Continuation continuation = {.end = *root, .score = tree_score(child)};
    Line line = principal_line(worker, child);
    Position *end = &continuation.end;
    int plies = 0;
    for (bool strayed = false; plies < line.length; position_play(end, line.moves[plies++])) {
        if (moves_are_placements(end) && (end->side != root->side || strayed)) break;
        strayed |= end->side != root->side && has_choice_of_jumps(end);
    }
    continuation.is_calm = plies == 1;
    return continuation;
}

static void think_and_label(Worker *worker, void *context) {
    Labeller *labeller = context;
    const Search *search = worker->search;
    Label *label = &labeller->label;
    const TreeNode *best[MOST_CONTINUATIONS];
    worker->planned_run = (Plan){0};
    labeller->kernels->think(worker);
    label->best = search->best.line.moves[0];
    /* The best move's own score is the noisier estimate. */
    bool is_decided = abs(search->best.score) >= UNPROVEN_MATE;
    label->score = is_decided ? search->best.score : tree_score_of(search->tree->nodes->value);
    label->count = tree_best_children(search->tree->nodes, best, MOST_CONTINUATIONS);
    for (int i = 0; i < label->count; i++) label->continuations[i] = follow(worker, best[i]);
}

static void stop_at_proof(const Search *search, const Report *report, void *context) {
    (void)search;
    if (score_is_mate(report->score)) ((Labeller *)context)->search.stopping.stop = true;
}

static void do_nothing(void *context) { (void)context; }

Labeller *labeller_new(const char *network, Problem *problem) {
    Network *loaded;
    if (!network_choose(network, &loaded, problem)) return NULL;
    Labeller *labeller = allocated(calloc(1, sizeof *labeller));
    labeller->network = loaded;
    labeller->kernels = kernels_choose();
    labeller->pool =
        allocated(thread_pool_new(1, MEMORY, (PoolJob){think_and_label, do_nothing, labeller}));
    labeller->search =
        (Search){.history = &labeller->history,
                 .ignores_book = true, /* which has only the winner's side of each line */
                 .limits = limits_none(),
                 .skill = skill_limits(MAX_SKILL),
                 .multipv = 1,
                 .threads = 1,
                 .network = loaded,
                 .on_report = stop_at_proof,
                 .context = labeller};
    thread_pool_lend_tables(labeller->pool, &labeller->search);
    pthread_mutex_init(&labeller->search.lock, NULL);
    return labeller;
}

void labeller_free(Labeller *labeller) {
    if (!labeller) return;
    thread_pool_free(labeller->pool);
    network_free(labeller->network);
    history_free(&labeller->history);
    pthread_mutex_destroy(&labeller->search.lock);
    free(labeller);
}

void labeller_clear(Labeller *labeller) { thread_pool_clear(labeller->pool); }

Label labeller_search(Labeller *labeller, const Position *position, int64_t nodes) {
    labeller->search.limits.nodes = nodes;
    history_truncate(&labeller->history, 0);
    if (!history_push(&labeller->history, &(Turn){.position = *position})) allocated(NULL);
    labeller->label.position = *position;
    search_prepare(&labeller->search, 0);
    thread_pool_prepare(labeller->pool, &labeller->search);
    thread_pool_wait(labeller->pool);
    return labeller->label;
}
