/* Runs each engine on each position. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/progress.h"
#include "bench/suite/results.h"
#include "client/remote.h"

enum { DEFAULT_MARGIN = 2 * MILLISECOND };

static Fault try_puzzle(int64_t mate_plies, Remote *remote, const Puzzle *puzzle,
                        SuiteAttempt *attempt) {
    const EngineSpec *spec = remote->spec;
    char position[ZERTZ_POSITION_SIZE + 8], go[32] = "";
    snprintf(position, sizeof position, "fen %s", puzzle->zip);
    if (mate_plies) snprintf(go, sizeof go, "mate %" PRId64, mate_plies);
    GoRequest request = {.position = position, .go = go, .stop_at_mate = true};
    if (spec->limits.movetime)
        request.allowed =
            spec->limits.movetime + (spec->has_margin ? spec->margin : DEFAULT_MARGIN);

    Answer answer = {0};
    Fault fault = remote_new_game(remote, puzzle->board, puzzle->variant);
    if (!fault) fault = remote_search(remote, &request, &answer);
    bool in_time = !request.allowed || answer.first_mate_after <= request.allowed;
    *attempt = (SuiteAttempt){.mate = in_time ? answer.shortest_mate : 0,
                              .time = answer.first_mate_after ? answer.first_mate_after : 1,
                              .fault = fault == FAULT_CRASH || fault == FAULT_HANG};
    return fault;
}

/* The engines take turns at each position, so that a change in the machine's load hits all. */
static bool try_all(int64_t mate_plies, Remote remotes[], SuiteResults *results, Problem *problem) {
    const Puzzles *puzzles = results->puzzles;
    int engines = results->roster->count;
    for (int i = 0; i < engines; i++) {
        remotes[i].spec = &results->roster->engines[i];
        if (remote_ends_run(&remotes[i], remote_introduce(&remotes[i], "suite"), problem))
            return false;
    }
    for (; results->count < puzzles->count; results->count++) {
        progress_show("Position %d of %d", results->count + 1, puzzles->count);
        for (int i = 0; i < engines; i++) {
            Fault fault = try_puzzle(mate_plies, &remotes[i], &puzzles->items[results->count],
                                     &results->attempts[results->count][i]);
            if (remote_ends_run(&remotes[i], fault, problem)) return false;
        }
    }
    return true;
}

bool suite_run(SuiteResults *results, int64_t mate_plies, Problem *problem) {
    results->attempts =
        allocated(calloc((size_t)results->puzzles->count, sizeof *results->attempts));
    Remote remotes[MAX_ENGINES] = {0};
    bool good = try_all(mate_plies, remotes, results, problem);
    for (int i = 0; i < results->roster->count; i++) remote_quit(&remotes[i]);
    progress_clear();
    return good;
}
