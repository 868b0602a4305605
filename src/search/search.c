#include "search/search.h"

#include "os/os.h"
#include "rules/mix.h"
#include "search/params.h"

enum { LONGEST_SILENCE = 800000 }; /* microseconds */

/* 0 while no position has stood twice. */
static uint64_t repetition_salt(const Search *search) {
    const History *history = search->history;
    uint64_t salt = 0;
    for (int i = search->first_repeatable; i < history->count; i++) {
        const Position *position = &history->turns[i].position;
        if (search_times_seen(search, position) >= 2) salt += position->key;
    }
    return salt;
}

/* That there is no mate can hardly ever be shown, so a search for one needs an end of its own. */
static int64_t node_limit(const Search *search) {
    enum { UNTIMED_MATE_NODES = 30000000 };
    const Limits *limits = &search->limits;
    if (limits->nodes != NO_LIMIT) return limits->nodes;
    bool ends = limits->depth != NO_LIMIT || search->budget.most != NO_LIMIT || limits->infinite;
    return limits->mate != NO_LIMIT && !ends ? UNTIMED_MATE_NODES : INT64_MAX;
}

/* A weak level goes without the tablebase, and so does a search that is to compare moves. */
static void consult_book(Search *search) {
    BookAnswer *book = &search->book;
    book->verdict = VERDICT_UNKNOWN;
    if (search->ignores_book || !search->skill.learned || search->limits.threat ||
        search->limits.mate != NO_LIMIT)
        return;
    book_probe(history_now(search->history), search->board, search->seed, book);
    if (search->allowed_count || book->count < search->multipv) {
        /* Which of these moves keep a win is not known. */
        if (book->verdict == VERDICT_WIN) book->verdict = VERDICT_UNKNOWN;
        return;
    }
    search->allowed = book->moves;
    search->allowed_count = book->count;
}

static bool is_first_move(const History *history) {
    const Position *root = history_now(history);
    return !position_occupied(root) && !position_total(root, 0) && !position_total(root, 1);
}

/* It does no search, so that the clock cannot change a search that is limited by nodes. */
static void break_silence(void *context) {
    Search *search = context;
    if (os_microseconds() - atomic_load(&search->last_report) >= LONGEST_SILENCE)
        search_report_again(search);
}

void search_prepare(Search *search, int64_t overhead) {
    search->last_report = search->started = os_microseconds();
    consult_book(search);
    search->first_repeatable = history_first_repeatable(search->history);
    search->skill_salt = mix((uint64_t)(MAX_STEPS - search->skill.turns));
    search->repetition_salt = repetition_salt(search);
    search->budget = clock_budget(&search->limits, history_now(search->history)->side, overhead);
    if (is_first_move(search->history)) search->budget = clock_first_move(search->budget);
    search->best.depth = search->best.score = search->best.line.length = 0;
    tree_clear(search->tree, search->multipv);
    search->tree_is_closed = false;
    search->tt->age++;
    search->stopping.node_limit = node_limit(search);
    search->stopping.on_long_work = break_silence;
    search->stopping.context = search;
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

static void send(Search *search, const Report *report) {
    search->last_report = os_microseconds();
    search->reported_nodes = atomic_load(&search->stopping.nodes);
    search->on_report(search, report, search->context);
}

void search_report(Search *search, const Report *report) {
    pthread_mutex_lock(&search->lock);
    /* Several lines come from one thread, and each round of them replaces the last. */
    if (search->multipv > 1 || supersedes(report, &search->best)) {
        if (report->rank == 1) search->best = *report;
        send(search, report);
    }
    pthread_mutex_unlock(&search->lock);
}

int search_best_score(Search *search) {
    pthread_mutex_lock(&search->lock);
    int score = search->best.line.length ? search->best.score : NO_SCORE;
    pthread_mutex_unlock(&search->lock);
    return score;
}

void search_withdraw(Search *search, int depth) {
    pthread_mutex_lock(&search->lock);
    if (depth > search->best.depth && !score_is_mate(search->best.score))
        search->best.line.length = 0;
    pthread_mutex_unlock(&search->lock);
}

void search_report_again(Search *search) {
    pthread_mutex_lock(&search->lock);
    if (search->best.line.length && search->reported_nodes != atomic_load(&search->stopping.nodes))
        send(search, &search->best);
    pthread_mutex_unlock(&search->lock);
}

bool search_allows(const Search *search, Move first_move) {
    for (int i = 0; i < search->allowed_count; i++)
        if (move_equal(search->allowed[i], first_move)) return true;
    return !search->allowed_count;
}

#ifdef TUNING
#define DEFINE_PARAM(name, value, least, most) int name = value;
SEARCH_PARAMS(DEFINE_PARAM)
#endif
