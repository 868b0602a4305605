/* One search, as all its threads share it. */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include <pthread.h>

#include "book/book.h"
#include "eval/net/network.h"
#include "rules/history.h"
#include "search/clock.h"
#include "search/counter.h"
#include "search/line.h"
#include "search/prover/proofs.h"
#include "search/skill.h"
#include "search/tree.h"
#include "search/tt.h"

enum { MAX_MULTIPV = 256 };

typedef struct {
    int rank; /* from 1 */
    int depth, seldepth;
    int score;     /* a mate only once it has been verified */
    bool is_drawn; /* the search has followed the line to a draw that neither side should avoid */
    Line line;
} Report;

typedef struct Search Search;
typedef void ReportCallback(const Search *search, const Report *report, void *context);

struct Search {
    const History *history; /* its last position is the root */
    Board board;
    bool ignores_book;
    const Move *allowed; /* the first moves to search; all of them if there is none */
    int allowed_count;
    Limits limits;
    SkillLimits skill;
    int multipv, threads;
    uint64_t seed;
    TranspositionTable *tt;
    Tree *tree;
    Proofs *proofs;
    const Network *network; /* NULL for the hand-written evaluation */
    ReportCallback *on_report;
    void *context;

    /* Set by search_prepare(). */
    int first_repeatable;
    /* The table's keys depend on what the skill level can see, and on the positions that have stood
     * twice: such a one is a draw when it comes again, which can void a stored proof. */
    uint64_t skill_salt, repetition_salt;
    BookAnswer book;
    TimeBudget budget;
    int64_t started;
    _Atomic int64_t clock_started; /* NO_LIMIT while pondering */
    StopConditions stopping;
    atomic_bool tree_is_closed; /* the helpers are to leave it */

    pthread_mutex_t lock;        /* guards the rest, and keeps reports one at a time */
    _Atomic int64_t last_report; /* when it was sent */
    int64_t reported_nodes;
    Report best; /* its line is empty until there is a report */
};

/* Call once the fields before `first_repeatable` are set. `overhead` is in microseconds. */
void search_prepare(Search *search, int64_t overhead);

/* Starts the clock, if it is not running yet. Any thread may call this. */
void search_start_clock(Search *search);

/* Has `percent` of the time aimed for gone? Never, without a running clock. */
bool search_time_spent(const Search *search, int percent);

/* How often the position has stood in the game so far. */
int search_times_seen(const Search *search, const Position *position);

/* Passes a report on, unless another thread has already done better. */
void search_report(Search *search, const Report *report);

/* Of the best report so far; NO_SCORE before the first. */
int search_best_score(Search *search);
/* A pass of this depth found nothing, so a shallower report no longer stands, unless it is a mate.
 */
void search_withdraw(Search *search, int depth);

/* Sends the best report again with the counts as they are now, unless they have not changed. */
void search_report_again(Search *search);

bool search_allows(const Search *search, Move first_move);

static inline void search_close_tree(Search *search) { search->tree_is_closed = true; }
static inline bool search_tree_is_open(const Search *search) { return !search->tree_is_closed; }

#endif
