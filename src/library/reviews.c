#include "library/reviews.h"

#include <math.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "library/sql.h"
#include "os/os.h"
#include "review/analyse.h"
#include "review/scorecard.h"
#include "zertz/engine.h"

enum { POLL_MS = 100, NODES_A_MILLISECOND = 1000 };

typedef struct {
    pthread_mutex_t lock; /* for the library, and for `taken` */
    Library *library;
    int64_t effort, *due;
    int count, taken;
    atomic_int done, working;
    atomic_bool stopped;
} ReviewQueue;

typedef struct {
    ReviewQueue *queue;
    Analyst *analyst;
    pthread_t thread;
} ReviewThread;

static void store_lapse(Library *library, int64_t game, const Review *review, int ply,
                        bool missed) {
    int winning = ply + !missed;
    const Opinion *win = &review->stages[winning].value;
    ThemeList themes = themes_list(review_themes(review, winning), ",");
    sql_run(library, "INSERT INTO lapses VALUES (?, ?, ?, ?, ?, ?, ?)",
            VALUES(NUMBER(game), NUMBER(review->stages[ply].player), NUMBER(missed), NUMBER(ply),
                   TEXT(themes.text), NUMBER(win->plies), TEXT(win->line)));
}

static void store_review(Library *library, int64_t game, int64_t effort, const Review *review) {
    sql_script(library, "BEGIN IMMEDIATE");
    for (ZertzOwner seat = ZERTZ_PLAYER1; seat <= ZERTZ_PLAYER2; seat++) {
        Scorecard card = scorecard_of(review, seat);
        sql_run(library, "REPLACE INTO scorecards VALUES (?, ?, ?, ?, ?, ?)",
                VALUES(NUMBER(game), NUMBER(seat), NUMBER(effort), NUMBER(card.choices),
                       NUMBER(llround(card.accuracy_sum * ACCURACY_UNIT)),
                       NUMBER(card.grades[GRADE_MISTAKE] + card.grades[GRADE_BLUNDER])));
    }
    sql_run(library, "DELETE FROM lapses WHERE game = ?", VALUES(NUMBER(game)));
    for (int ply = 0; ply < review->plies; ply++) {
        const Stage *stage = &review->stages[ply];
        if (stage->grade < GRADE_BEST) continue;
        if (stage->missed_win) store_lapse(library, game, review, ply, true);
        if (stage->loses) store_lapse(library, game, review, ply, false);
    }
    sql_script(library, "COMMIT");
}

/* NULL when there is nothing more to do. */
static Record *take_game(ReviewQueue *queue, int64_t *game) {
    Record *record = NULL;
    pthread_mutex_lock(&queue->lock);
    if (queue->taken < queue->count && !queue->stopped)
        record = find_record(queue->library, *game = queue->due[queue->taken++]);
    if (queue->library->failed) queue->stopped = true;
    pthread_mutex_unlock(&queue->lock);
    return record;
}

static void *review_games(void *context) {
    ReviewThread *self = context;
    ReviewQueue *queue = self->queue;
    int64_t game = 0;
    for (Record *record; (record = take_game(queue, &game)); record_free(record)) {
        Review *review = review_record(self->analyst, record);
        if (!review) continue;
        pthread_mutex_lock(&queue->lock);
        store_review(queue->library, game, queue->effort, review);
        pthread_mutex_unlock(&queue->lock);
        review_free(review);
        queue->done++;
    }
    queue->working--;
    return NULL;
}

static bool is_not_stopped(double done, void *queue) {
    (void)done;
    return !((ReviewQueue *)queue)->stopped;
}

static bool start_thread(ReviewThread *thread, ReviewQueue *queue, const ReviewPlan *plan,
                         Problem *problem) {
    AnalystSettings settings = {.movetime = plan->movetime,
                                .nodes = plan->nodes,
                                .on_progress = is_not_stopped,
                                .context = queue};
    *thread = (ReviewThread){.queue = queue, .analyst = analyst_new(&settings, problem)};
    if (!thread->analyst) return false;
    queue->working++;
    if (os_start_thread(&thread->thread, ZERTZ_STACK_SIZE, review_games, thread)) return true;
    queue->working--;
    analyst_free(thread->analyst);
    return problem_set(problem, "there is not enough memory for a thread");
}

/* If memory runs short, fewer threads do the work. */
static void work_through(ReviewQueue *queue, const ReviewPlan *plan) {
    int wanted = plan->threads < queue->count ? (int)plan->threads : queue->count, started = 0;
    ReviewThread *threads = allocated(calloc((size_t)wanted, sizeof *threads));
    Problem problem;
    while (started < wanted && start_thread(&threads[started], queue, plan, &problem)) started++;
    if (!started) library_fail(queue->library, "%s", problem.text);
    for (; queue->working; poll(NULL, 0, POLL_MS))
        if (!plan->on_progress(queue->done, queue->count, plan->context)) queue->stopped = true;
    for (int i = 0; i < started; i++) {
        pthread_join(threads[i].thread, NULL);
        analyst_free(threads[i].analyst);
    }
    free(threads);
}

void reviews_complete(Library *library, const Selection *selection, const ReviewPlan *plan) {
    ReviewQueue queue = {.lock = PTHREAD_MUTEX_INITIALIZER,
                         .library = library,
                         .effort = plan->nodes ? plan->nodes
                                               : llround(plan->movetime * NODES_A_MILLISECOND),
                         .due = allocated(calloc((size_t)selection->count + 1, sizeof *queue.due))};
    for (int i = 0; i < selection->count; i++) {
        int64_t game = selection->games[i].id;
        if (sql_number(library, "SELECT effort FROM scorecards WHERE game = ?",
                       VALUES(NUMBER(game))) < queue.effort)
            queue.due[queue.count++] = game;
    }
    if (queue.count) work_through(&queue, plan);
    free(queue.due);
}
