/* zertz selfplay: writes positions to train the evaluation on. */
#include <inttypes.h>

#include "base/interrupt.h"
#include "base/message.h"
#include "base/progress.h"
#include "cli/commands.h"
#include "train/datafile.h"
#include "train/datagen.h"

static const char COMMAND[] = "selfplay";

typedef struct {
    const char *out, *network;
    int64_t games, nodes, seed, shard[2]; /* K of N */
} SelfPlayOptions;

static const Flag FLAGS[] = {
    {"out", "FILE", "Where the positions go", read_text, .offset = offsetof(SelfPlayOptions, out)},
    {"games", "N", "Over all shards (default: 1000)", read_integer,
     .offset = offsetof(SelfPlayOptions, games), .least = 1, .most = INT32_MAX},
    {"nodes", "N", "For each search (default: 4000)", read_integer,
     .offset = offsetof(SelfPlayOptions, nodes), .least = 1, .most = INT32_MAX},
    {"seed", "N", "For the random moves (default: 1)", read_integer,
     .offset = offsetof(SelfPlayOptions, seed), .most = INT64_MAX},
    {"shard", "K/N", "Play every Nth game, from the Kth on", read_shard,
     .offset = offsetof(SelfPlayOptions, shard)},
    {"eval", "FILE", "A network (default: the built-in one), or none for the hand-written terms",
     read_text, .offset = offsetof(SelfPlayOptions, network)},
    {0},
};

static bool play_games(const SelfPlayOptions *options, const Datagen *datagen, DataFile *data,
                       Problem *problem) {
    int64_t number = options->shard[0] + data->games * options->shard[1], games = 0, positions = 0;
    bool written = true;
    for (; written && number <= options->games && !interrupt_requested();
         number += options->shard[1]) {
        progress_show("Game %" PRId64 " of %" PRId64, number, options->games);
        positions += datagen_play(datagen, number, data->log.entry);
        written = datafile_end_game(data, problem);
        games++;
    }
    progress_clear();
    if (!written) return false;
    printf("Added %" PRId64 " games with %" PRId64 " positions.\n", games, positions);
    return number > options->games || problem_set(problem, "interrupted; run it again to carry on");
}

static bool run(const SelfPlayOptions *options, const Datagen *datagen, Problem *problem) {
    char heading[160];
    snprintf(heading, sizeof heading,
             "# zertz selfplay 1 seed %" PRId64 " nodes %" PRId64 " shard %" PRId64 "/%" PRId64
             "\n",
             options->seed, options->nodes, options->shard[0], options->shard[1]);
    DataFile data;
    interrupt_catch();
    bool good = datafile_open(&data, options->out, heading, problem) &&
                play_games(options, datagen, &data, problem);
    append_file_close(&data.log);
    return good;
}

static int selfplay_main(int argc, char **argv) {
    SelfPlayOptions options = {.games = 1000, .nodes = 4000, .seed = 1, .shard = {1, 1}};
    Arguments arguments;
    int status = command_parse(&SELFPLAY_COMMAND, argc, argv, &options, &arguments);
    if (status != KEEP_GOING) return status;
    if (arguments.operand_count)
        return usage_error(COMMAND, "unexpected argument '%s'", arguments.operands[0]);
    if (!options.out) return usage_error(COMMAND, "give a file with --out");
    Problem problem;
    Datagen datagen = {labeller_new(options.network, &problem), options.nodes,
                       (uint64_t)options.seed};
    status = datagen.labeller && run(&options, &datagen, &problem)
                 ? STATUS_OK
                 : command_failure(COMMAND, "%s", problem.text);
    labeller_free(datagen.labeller);
    return status;
}

const Command SELFPLAY_COMMAND = {
    .name = COMMAND,
    .summary = "Write positions to train the evaluation on",
    .usages = {"--out FILE [OPTION]..."},
    .about =
        "Plays the engine against itself, on all boards and in both variants, and writes training "
        "positions. The same command carries on after an interruption, or with more --games.",
    .flags = {FLAGS},
    .run = selfplay_main,
};
