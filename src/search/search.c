#include "search/search.h"

#include "os/os.h"
#include "rules/mix.h"

/* A position that has stood twice is a draw when it comes again, which can void a stored proof. So
 * the table's keys depend on the set of such positions, and on what the skill level can see. */
static uint64_t key_salt(const Search *search) {
    const History *history = search->history;
    uint64_t salt = (uint64_t)(MAX_STEPS - search->skill.turns);
    for (int i = search->first_repeatable; i < history->count; i++) {
        const Position *position = &history->turns[i].position;
        if (search_times_seen(search, position) >= 2) salt += position->key;
    }
    return mix(salt);
}

/* That there is no mate can hardly ever be shown, so a search for one needs an end of its own. */
static int64_t node_limit(const Search *search) {
    enum { UNTIMED_MATE_NODES = 30000000 };
    const Limits *limits = &search->limits;
    if (limits->nodes != NO_LIMIT) return limits->nodes;
    bool ends = limits->depth != NO_LIMIT || search->budget.most != NO_LIMIT || limits->infinite;
    return limits->mate != NO_LIMIT && !ends ? UNTIMED_MATE_NODES : INT64_MAX;
}

void search_prepare(Search *search, int64_t overhead) {
    search->started = os_microseconds();
    search->first_repeatable = history_first_repeatable(search->history);
    search->key_salt = key_salt(search);
    search->budget = clock_budget(&search->limits, history_now(search->history)->side, overhead);
    search->best.depth = search->best.score = search->best.line.length = 0;
    search->shared_run.length = 0;
    search->tt->age++;
    search->stopping.node_limit = node_limit(search);
    atomic_store(&search->stopping.stop, false);
    atomic_store(&search->stopping.nodes, 0);
    atomic_store(&search->stopping.deadline, INT64_MAX);
    atomic_store(&search->clock_started, NO_LIMIT);
    if (!search->limits.ponder) search_start_clock(search);
}

void search_start_clock(Search *search) {
    if (search->budget.most == NO_LIMIT || search->limits.infinite ||
        atomic_load(&search->clock_started) != NO_LIMIT)
        return;
    int64_t now = os_microseconds();
    atomic_store(&search->clock_started, now);
    atomic_store(&search->stopping.deadline, now + search->budget.most);
}

bool search_time_spent(const Search *search, int percent) {
    int64_t since = atomic_load(&search->clock_started);
    return since != NO_LIMIT && os_microseconds() - since >= search->budget.aim / 100 * percent;
}

int search_times_seen(const Search *search, const Position *position) {
    int times = 0;
    for (int i = search->first_repeatable; i < search->history->count; i++)
        times += search->history->turns[i].position.key == position->key;
    return times;
}

static bool supersedes(const Report *report, const Report *best) {
    if (score_wins(report->score) || score_wins(best->score)) return report->score >= best->score;
    if (score_loses(report->score) != score_loses(best->score)) return score_loses(report->score);
    return report->depth >= best->depth;
}

void search_report(Search *search, const Report *report) {
    pthread_mutex_lock(&search->lock);
    /* Several lines come from one thread, and each round of them replaces the last. */
    if (search->multipv > 1 || supersedes(report, &search->best)) {
        if (report->rank == 1) search->best = *report;
        search->on_report(search, report, search->context);
    }
    pthread_mutex_unlock(&search->lock);
}

BestSoFar search_best_so_far(Search *search) {
    pthread_mutex_lock(&search->lock);
    BestSoFar standing = {search->best.line.length ? search->best.score : NO_SCORE,
                          search->best.depth, search->shared_run};
    pthread_mutex_unlock(&search->lock);
    return standing;
}

void search_withdraw(Search *search, int depth) {
    pthread_mutex_lock(&search->lock);
    if (depth > search->best.depth && !score_is_mate(search->best.score))
        search->best.line.length = 0;
    pthread_mutex_unlock(&search->lock);
}

void search_share_run(Search *search, const Plan *run) {
    pthread_mutex_lock(&search->lock);
    search->shared_run = *run;
    pthread_mutex_unlock(&search->lock);
}
