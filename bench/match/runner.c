#include "bench/match/runner.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/interrupt.h"
#include "base/memory.h"
#include "base/message.h"
#include "base/progress.h"
#include "bench/match/referee.h"
#include "bench/match/schedule.h"

static const char COMMAND[] = "match";

typedef struct {
    const MatchOptions *options;
    const Book *book;
    int64_t pairs; /* in the whole match, over all shards */

    pthread_mutex_t lock; /* guards the rest */
    MatchResults *results;
    MatchStats *stats;
    Problem *problem;
    int64_t next_pair;
    bool decided, failed;
} Runner;

bool runner_try_engines(const Roster *roster, Problem *problem) {
    for (int i = 0; i < roster->count; i++) {
        Remote remote = {.spec = &roster->engines[i]};
        Fault fault = remote_introduce(&remote, COMMAND);
        remote_quit(&remote);
        if (remote_ends_run(&remote, fault, problem)) return false;
    }
    return true;
}

static int64_t games_in_shard(const Runner *runner) {
    const MatchOptions *options = runner->options;
    return (runner->pairs + options->shard[1] - options->shard[0]) / options->shard[1] * 2;
}

static void show_progress(const Runner *runner, const char *sprt) {
    const MatchTally *tally = runner->results->tally;
    const Score *score = &tally->scores[0][ALL_BOARDS];
    char count[64], standing[96] = "", elo[64] = "";
    if (runner->options->games == MAX_GAMES)
        snprintf(count, sizeof count, "%" PRId64, tally->games);
    else
        snprintf(count, sizeof count, "%" PRId64 "/%" PRId64, tally->games, games_in_shard(runner));
    if (tally->engines == 2)
        snprintf(standing, sizeof standing, "  +%" PRId64 " =%" PRId64 " -%" PRId64, score->wins,
                 score->draws, score->losses);
    if (tally->engines == 2 && stats_pairs(&score->pairs)) {
        Estimate estimate = stats_estimate(&score->pairs);
        snprintf(elo, sizeof elo, "  Elo %+.0f [%+.0f, %+.0f]", estimate.elo, estimate.low,
                 estimate.high);
    }
    progress_show("Games %s%s%s%s", count, standing, elo, sprt);
}

/* One shard's games are not the test's sample, so a shard plays on. */
static void take_stock(Runner *runner) {
    const MatchOptions *options = runner->options;
    char text[64] = "";
    if (options->sprt.model != SPRT_OFF) {
        SprtState state =
            stats_sprt(&options->sprt, &runner->results->tally->scores[0][ALL_BOARDS].pairs);
        snprintf(text, sizeof text, "  LLR %.2f (%.2f, %.2f)", state.llr, state.lower, state.upper);
        runner->decided = state.verdict != SPRT_UNDECIDED && options->shard[1] == 1;
        if (runner->decided) interrupt_request();
    }
    show_progress(runner, text);
}

/* A failure after an interruption is caused by it, and is not reported. */
static void give_up(Runner *runner, const Problem *problem) {
    pthread_mutex_lock(&runner->lock);
    if (!interrupt_requested()) {
        *runner->problem = *problem;
        runner->failed = true;
        interrupt_request();
    }
    pthread_mutex_unlock(&runner->lock);
}

static void warn_of_conduct(const Played *played, Remote *const players[2]) {
    const GameOutcome *outcome = &played->outcome;
    progress_clear();
    if (outcome->ending != END_NORMAL)
        command_failure(COMMAND, "game %" PRId64 ": %s by %s", outcome->game + 1,
                        ENDING_NAMES[outcome->ending], played->fault.text);
    for (int side = 0; side < 2; side++)
        if (outcome->broke_mate[side])
            command_failure(COMMAND, "game %" PRId64 ": broken mate claim by %s", outcome->game + 1,
                            players[side]->spec->name);
}

static void count_game(Runner *runner, const Played *played, Remote *const players[2],
                       const ZertzGame *opening) {
    if (!results_add(runner->results, &played->outcome, opening, played->record, runner->problem)) {
        runner->failed = true;
        interrupt_request();
        return;
    }
    runner->stats->games++;
    runner->stats->moves += played->moves;
    warn_of_conduct(played, players);
    take_stock(runner);
}

static void play_game(Runner *runner, Remote remotes[], int64_t game, const ZertzGame *opening) {
    Fixture fixture = schedule_fixture(runner->options->roster.count, game);
    Remote *const players[] = {&remotes[fixture.players[0]], &remotes[fixture.players[1]]};
    Played played;
    if (referee_play(players, opening, runner->options->stop_at_mate, &played)) {
        played.outcome.game = game;
        pthread_mutex_lock(&runner->lock);
        /* A game that ends after the SPRT's verdict is dropped, or it could undo the verdict. */
        if (!runner->decided && !runner->failed) count_game(runner, &played, players, opening);
        pthread_mutex_unlock(&runner->lock);
    } else {
        give_up(runner, &played.fault);
    }
    record_free(played.record);
}

typedef struct {
    int64_t pair;
    bool wanted[2];
} PairTask;

static bool take_task(Runner *runner, PairTask *task) {
    bool found = false;
    pthread_mutex_lock(&runner->lock);
    for (; !found && runner->next_pair < runner->pairs;
         runner->next_pair += runner->options->shard[1]) {
        task->pair = runner->next_pair;
        for (int i = 0; i < 2; i++)
            task->wanted[i] = !tally_has(runner->results->tally, 2 * task->pair + i);
        found = task->wanted[0] || task->wanted[1];
    }
    pthread_mutex_unlock(&runner->lock);
    return found;
}

static void play_pair(Runner *runner, Remote remotes[], const PairTask *task) {
    int engines = runner->options->roster.count;
    Fixture fixture = schedule_fixture(engines, 2 * task->pair);
    /* Idle engines would hold on to their tables, and to descriptors. */
    for (int i = 0; i < engines; i++)
        if (i != fixture.engines[0] && i != fixture.engines[1]) remote_quit(&remotes[i]);
    Problem problem;
    ZertzGame *opening = results_opening(runner->results, task->pair);
    if (!opening) opening = match_book_opening(runner->book, fixture.round, &problem);
    if (!opening) give_up(runner, &problem);
    for (int i = 0; i < 2 && !interrupt_requested(); i++)
        if (task->wanted[i]) play_game(runner, remotes, 2 * task->pair + i, opening);
    zertz_game_free(opening);
}

static void *work(void *context) {
    Runner *runner = context;
    const Roster *roster = &runner->options->roster;
    Remote remotes[MAX_ENGINES] = {0};
    for (int i = 0; i < roster->count; i++) remotes[i].spec = &roster->engines[i];
    for (PairTask task; !interrupt_requested() && take_task(runner, &task);)
        play_pair(runner, remotes, &task);
    for (int i = 0; i < roster->count; i++) remote_quit(&remotes[i]);
    return NULL;
}

static void run_workers(Runner *runner) {
    pthread_t *threads = allocated(calloc((size_t)runner->options->concurrency, sizeof *threads));
    int started = 0, error = 0;
    while (started < runner->options->concurrency && !error) {
        error = pthread_create(&threads[started], NULL, work, runner);
        started += !error;
    }
    if (error) {
        Problem problem;
        problem_set(&problem, "cannot start a thread: %s", strerror(error));
        give_up(runner, &problem);
    }
    for (int i = 0; i < started; i++) pthread_join(threads[i], NULL);
    free(threads);
}

bool runner_play(const MatchOptions *options, const Book *book, MatchResults *results,
                 MatchStats *stats, Problem *problem) {
    Runner runner = {.options = options,
                     .book = book,
                     .pairs = options->games / 2 * schedule_pairings(options->roster.count),
                     .lock = PTHREAD_MUTEX_INITIALIZER,
                     .results = results,
                     .stats = stats,
                     .problem = problem,
                     .next_pair = options->shard[0] - 1};
    Microseconds started = os_microseconds();
    take_stock(&runner);
    run_workers(&runner);
    stats->time = os_microseconds() - started;
    progress_clear();
    if (runner.failed) return false;
    if (runner.decided || !interrupt_requested()) return true;
    return problem_set(problem, "interrupted%s", options->out ? ": add --resume to go on" : "");
}
