#include "search/search.h"

#include "os/os.h"
#include "rules/mix.h"

/* A position that has stood twice is a draw when it comes again, which can void a stored proof. So
 * the table's keys depend on the set of such positions, and on what the skill level can see. */
static uint64_t key_salt(const Search *search) {
    const History *history = search->history;
    uint64_t salt = (uint64_t)(MAX_STEPS - search->sight.turns);
    for (int i = search->first_repeatable; i < history->count; i++) {
        const Position *position = &history->turns[i].position;
        if (search_times_seen(search, position) >= 2) salt += position->key;
    }
    return mix(salt);
}

void search_prepare(Search *search, int64_t overhead) {
    search->started = os_microseconds();
    search->first_repeatable = history_first_repeatable(search->history);
    search->key_salt = key_salt(search);
    search->allowance =
        clock_allowance(&search->limits, history_now(search->history)->side, overhead);
    search->best.depth = search->best.score = search->best.line.length = 0;
    search->table->age++;
    search->brake.node_limit = search->limits.nodes == NO_LIMIT ? INT64_MAX : search->limits.nodes;
    atomic_store(&search->brake.stop, false);
    atomic_store(&search->brake.nodes, 0);
    atomic_store(&search->brake.deadline, INT64_MAX);
    atomic_store(&search->clock_started, NO_LIMIT);
    if (!search->limits.ponder) search_start_clock(search);
}

void search_start_clock(Search *search) {
    if (search->allowance.most == NO_LIMIT || search->limits.infinite ||
        atomic_load(&search->clock_started) != NO_LIMIT)
        return;
    int64_t now = os_microseconds();
    atomic_store(&search->clock_started, now);
    atomic_store(&search->brake.deadline, now + search->allowance.most);
}

bool search_time_spent(const Search *search, int percent) {
    int64_t since = atomic_load(&search->clock_started);
    return since != NO_LIMIT && os_microseconds() - since >= search->allowance.aim / 100 * percent;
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
    bool is_best = report->rank == 1 && supersedes(report, &search->best);
    if (is_best) search->best = *report;
    /* Each round of several lines starts with the best, even if that is an old one. */
    if (is_best || search->multipv > 1)
        search->on_report(search, report->rank == 1 ? &search->best : report, search->context);
    pthread_mutex_unlock(&search->lock);
}

int search_proven_win(Search *search) {
    pthread_mutex_lock(&search->lock);
    int score = search->best.score;
    pthread_mutex_unlock(&search->lock);
    return score_wins(score) ? score_plies(score) : 0;
}
