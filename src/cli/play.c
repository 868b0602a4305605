/* `zertz play`: reads the flags, sets the table and runs the game. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

#include "cli/args.h"
#include "cli/commands.h"
#include "cli/play/table.h"

enum { DEFAULT_LEVEL = 3, DEFAULT_MOVETIME = 1000, MAX_MOVETIME = 3600 * 1000, KEEP_GOING = -1 };

static const char COMMAND[] = "play";

static const char HELP[] =
    "Usage: zertz play [OPTION]...\n"
    "Play ZÈRTZ in the terminal. During the game, `help` lists the commands.\n"
    "\n"
    "  --level N         The engine's strength, from 1 to 10 (default 3)\n"
    "  --side SIDE       Move first (default), second, or at random\n"
    "  --two-players     Two people at one keyboard\n"
    "  --board RINGS     37 (default), 48 or 61\n"
    "  --variant NAME    standard (default) or blitz\n"
    "  --isolation RULE  automatic (default) or optional\n"
    "  --position ZIP    Start from this position\n"
    "  --movetime MS     The engine's longest thought (default 1000)\n"
    "  --seed N          Fix the engine's choice among equal moves\n"
    "  --help            Show this text\n"
    "  --version         Show the version\n"
    "\n"
    "Colour is used on a terminal, unless NO_COLOR is set.";

static const struct option FLAGS[] = {
    COMMON_FLAGS,
    {"level", required_argument, NULL, 'l'},
    {"side", required_argument, NULL, 's'},
    {"two-players", no_argument, NULL, '2'},
    {"board", required_argument, NULL, 'b'},
    {"variant", required_argument, NULL, 'v'},
    {"isolation", required_argument, NULL, 'i'},
    {"position", required_argument, NULL, 'p'},
    {"movetime", required_argument, NULL, 't'},
    {"seed", required_argument, NULL, 'r'},
    {0},
};

/* What can be applied only when all flags are known. */
typedef struct {
    const char *side, *position;
    bool two_players;
    int64_t seed;
} Choices;

static bool read_rule(Table *table, ZertzRule rule) {
    if (zertz_game_set_rule(table->game, rule, optarg)) return true;
    usage_error(COMMAND, "%s", zertz_game_error(table->game));
    return false;
}

static bool read_option(const char *flag, ZertzOption option, int64_t *value) {
    int64_t initial, least, most;
    zertz_option_range(option, &initial, &least, &most);
    return flag_integer(COMMAND, flag, optarg, least, most, value);
}

static bool read_flag(Table *table, Choices *choices, int flag) {
    switch (flag) {
    case 'l': return read_option("--level", ZERTZ_OPTION_SKILL, &table->level);
    case 'r': return read_option("--seed", ZERTZ_OPTION_SEED, &choices->seed);
    case 't': return flag_integer(COMMAND, "--movetime", optarg, 1, MAX_MOVETIME, &table->movetime);
    case 'b': return read_rule(table, ZERTZ_RULE_BOARD);
    case 'v': return read_rule(table, ZERTZ_RULE_VARIANT);
    case 'i': return read_rule(table, ZERTZ_RULE_ISOLATION);
    case 's': choices->side = optarg; return true;
    case 'p': choices->position = optarg; return true;
    case '2': choices->two_players = true; return true;
    default: return false;
    }
}

static int seat_players(Table *table, const Choices *choices) {
    if (choices->two_players) {
        if (choices->side) return usage_error(COMMAND, "--side does not go with --two-players");
        table->is_person[ZERTZ_PLAYER1] = table->is_person[ZERTZ_PLAYER2] = true;
        return KEEP_GOING;
    }
    const char *side = choices->side ? choices->side : "first";
    if (strcasecmp(side, "random") == 0) side = choices->seed % 2 ? "second" : "first";
    bool second = strcasecmp(side, "second") == 0;
    if (!second && strcasecmp(side, "first") != 0)
        return usage_error(COMMAND, "--side takes first, second or random, not '%s'", side);
    table->is_person[zertz_game_turn(table->game) ^ second] = true;
    return KEEP_GOING;
}

static int64_t fresh_seed(void) {
    int64_t initial, least, most;
    zertz_option_range(ZERTZ_OPTION_SEED, &initial, &least, &most);
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return least + (now.tv_sec ^ now.tv_nsec / 1000) % (most - least);
}

static int set_table(Table *table, int argc, char **argv) {
    Choices choices = {.seed = fresh_seed()};
    optind = 0;
    for (int flag; (flag = next_flag(argc, argv, FLAGS)) != FLAG_END;) {
        if (flag == FLAG_HELP) return puts(HELP) < 0 ? STATUS_FAILURE : STATUS_OK;
        if (flag == FLAG_VERSION) return print_version();
        if (!read_flag(table, &choices, flag)) return STATUS_USAGE;
    }
    if (optind < argc) return usage_error(COMMAND, "unexpected argument '%s'", argv[optind]);
    if (choices.position && !zertz_game_set_position(table->game, choices.position))
        return usage_error(COMMAND, "%s", zertz_game_error(table->game));
    table->seed = choices.seed;
    return seat_players(table, &choices);
}

static bool wants_colour(void) {
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    if (no_colour && *no_colour) return false;
    return isatty(STDOUT_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
}

int play_main(int argc, char **argv) {
    Table table = {
        .game = zertz_game_new(),
        .engine = zertz_engine_new(),
        .level = DEFAULT_LEVEL,
        .movetime = DEFAULT_MOVETIME,
        .coloured = wants_colour(),
    };
    int status = table.game && table.engine ? set_table(&table, argc, argv)
                                            : command_failure(COMMAND, "out of memory");
    if (status == KEEP_GOING) status = table_run(&table) ? STATUS_OK : STATUS_FAILURE;
    if (table.engine) zertz_engine_free(table.engine);
    if (table.game) zertz_game_free(table.game);
    return status;
}
