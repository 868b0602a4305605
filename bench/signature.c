/* zertz bench: searches fixed positions to a fixed depth. The node count is the search's signature:
 * it changes with any change to the search, and with nothing else. */
#include <inttypes.h>
#include <stdio.h>

#include "cli/args.h"
#include "cli/commands.h"
#include "os/os.h"
#include "zertz/zertz.h"

enum { DEFAULT_DEPTH = 5, DEEPEST = 20, FLAG_DEPTH = 'd' };

/* From the engine's own games. */
static const struct {
    const char *board, *variant, *isolation, *zip;
} POSITIONS[] = {
    {"37", "standard", "automatic",
     "oooo/ooooo/oooooo/ooooooo/1oooooo/2ooooo/3oooo 6/8/10 0/0/0 0/0/0 1"},
    {"37", "standard", "automatic",
     "oooo/Woooo/1ooooo/ooWoooo/1oooooo/3oooo/3oooo 4/8/10 0/0/0 0/0/0 1"},
    {"37", "standard", "optional",
     "oo/ooooo/oGoooo/ooooGoB/1oooooo/2ooooo/5oo 6/6/8 0/0/1 0/0/0 2"},
    {"37", "standard", "automatic",
     "3o/ooooW/oooooo/ooooWoo/1oooooo/3ooBo/4ooo 3/8/8 1/0/0 0/0/1 2"},
    {"48", "blitz", "automatic",
     "1Bo1G/oooooo/ooooooo/oooooooo/1ooooooo/2oooooo/3ooooo/4oooo 5/6/8 0/0/0 0/0/0 1"},
    {"48", "standard", "automatic",
     "ooooW/oooooW/oooooo/oooooooo/1oooooo/2ooooo/3ooGo/4oooo 4/7/9 0/0/1 0/0/0 2"},
    {"48", "standard", "automatic",
     "oo2o/oBoooo/ooooooo/oooooooo/1ooooo1o/3ooo/4ooo/5ooo 2/7/6 1/1/1 3/0/2 1"},
    {"61", "standard", "automatic",
     "oooBo/ooooo/ooooooo/oooooooo/ooooooooB/1ooooooo/2ooooooo/3oooGoo/4ooo1o 6/7/8 0/0/0 0/0/0 2"},
    {"61", "blitz", "automatic",
     "1oooo/1ooooo/Woooooo/ooWooooo/oooooooB/1oooooooo/2ooooooo/3oooooo/4ooooo 3/7/8 0/0/0 0/0/0 "
     "2"},
    {"61", "standard", "automatic",
     "oBo1o/ooooGo/ooooooW/1oooooo/Woooooooo/1ooooooo/2ooooooW/3ooooB/4ooo1o 3/7/8 0/0/0 0/0/0 1"},
    {"61", "standard", "automatic",
     "3oo/o1oooo/1Wooooo/oooooooo/oooooooWo/1oooooooo/3ooBooo/4ooo1o/4oo 0/7/6 3/0/1 1/1/2 2"},
};
enum { POSITION_COUNT = sizeof POSITIONS / sizeof *POSITIONS };

static int print_help(void) {
    printf(
        "Usage: zertz bench [--depth N]\n"
        "Searches fixed positions with one thread, and prints the node signature and the speed.\n"
        "\n"
        "  --depth N  (default: %d)\n"
        "  --help, --version\n",
        DEFAULT_DEPTH);
    return STATUS_OK;
}

static void note_nodes(const ZertzInfo *info, void *context) {
    *(int64_t *)context = zertz_info_get(info, ZERTZ_INFO_NODES);
}

static bool set_up(ZertzGame *game, int index) {
    return zertz_game_set_rule(game, ZERTZ_RULE_BOARD, POSITIONS[index].board) &&
           zertz_game_set_rule(game, ZERTZ_RULE_VARIANT, POSITIONS[index].variant) &&
           zertz_game_set_rule(game, ZERTZ_RULE_ISOLATION, POSITIONS[index].isolation) &&
           zertz_game_set_position(game, POSITIONS[index].zip);
}

static int search_all(ZertzEngine *engine, ZertzGame *game, const ZertzLimits *limits) {
    int64_t total = 0;
    int64_t start = os_microseconds();
    for (int i = 0; i < POSITION_COUNT; i++) {
        int64_t nodes = 0;
        if (!set_up(game, i)) return command_failure("bench", "%s", zertz_game_error(game));
        if (!zertz_engine_clear(engine) ||
            !zertz_engine_start(engine, game, limits, note_nodes, NULL, &nodes))
            return command_failure("bench", "%s", zertz_engine_error(engine));
        zertz_engine_wait(engine);
        total += nodes;
    }
    double seconds = (double)(os_microseconds() - start) / 1e6;
    printf("Kernels: %s\nTime: %.0f ms\n", zertz_kernels(), 1000 * seconds);
    printf("%" PRId64 " nodes %.0f nps\n", total, (double)total / seconds);
    return STATUS_OK;
}

static int run(int64_t depth) {
    ZertzEngine *engine = zertz_engine_new();
    ZertzGame *game = zertz_game_new();
    ZertzLimits *limits = zertz_limits_new();
    if (limits) zertz_limits_set(limits, ZERTZ_LIMIT_DEPTH, (double)depth);
    int status = engine && game && limits ? search_all(engine, game, limits)
                                          : command_failure("bench", "out of memory");
    zertz_limits_free(limits);
    zertz_game_free(game);
    zertz_engine_free(engine);
    return status;
}

int bench_main(int argc, char **argv) {
    static const struct option FLAGS[] = {
        COMMON_FLAGS, {"depth", required_argument, NULL, FLAG_DEPTH}, {0}};
    int64_t depth = DEFAULT_DEPTH;
    optind = 0;
    for (int flag; (flag = next_flag(argc, argv, FLAGS)) != FLAG_END;) {
        if (flag == FLAG_HELP) return print_help();
        if (flag == FLAG_VERSION) return print_version();
        if (flag != FLAG_DEPTH || !flag_integer("bench", "--depth", optarg, 1, DEEPEST, &depth))
            return STATUS_USAGE;
    }
    if (optind < argc) return usage_error("bench", "unexpected argument '%s'", argv[optind]);
    return run(depth);
}
