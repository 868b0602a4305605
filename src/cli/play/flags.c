#include "cli/play/flags.h"

#include <limits.h>
#include <strings.h>

#include "cli/args.h"
#include "cli/inputs.h"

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
    "  --table           Table rules: the touched marble, and overlooked jumps\n"
    "  --position ZIP    Start from this position\n"
    "  --resume          Go on with the last unfinished game\n"
    "  --load FILE       Go on with a game in any format that `zertz convert` reads\n"
    "  --game N          With --load: the file's Nth game (default: ask)\n"
    "  --ply N           With --load: keep only the first N moves\n"
    "  --movetime MS     The engine's longest thought (default 1000)\n"
    "  --seed N          Fix the engine's choice among equal moves\n"
    "  --help            Show this text\n"
    "  --version         Show the version\n"
    "\n"
    "Every game is kept, move by move, in $XDG_STATE_HOME/zertz/games (by default\n"
    "under ~/.local/state). Colour is used on a terminal, unless NO_COLOR is set.";

static const struct option FLAGS[] = {
    COMMON_FLAGS,
    {"level", required_argument, NULL, 'l'},
    {"side", required_argument, NULL, 's'},
    {"two-players", no_argument, NULL, '2'},
    {"board", required_argument, NULL, 'b'},
    {"variant", required_argument, NULL, 'v'},
    {"isolation", required_argument, NULL, 'i'},
    {"table", no_argument, NULL, 'T'},
    {"position", required_argument, NULL, 'p'},
    {"resume", no_argument, NULL, 'R'},
    {"load", required_argument, NULL, 'L'},
    {"game", required_argument, NULL, 'g'},
    {"ply", required_argument, NULL, 'P'},
    {"movetime", required_argument, NULL, 't'},
    {"seed", required_argument, NULL, 'r'},
    {0},
};

static bool read_number(const char *flag, Range range, int64_t *value) {
    return flag_integer(COMMAND, flag, optarg, range.least, range.most, value);
}

static bool read_side(Side *side) {
    static const char *const NAMES[] = {[SIDE_FIRST] = "first", "second", "random"};
    for (*side = SIDE_FIRST; *side <= SIDE_RANDOM; ++*side)
        if (strcasecmp(optarg, NAMES[*side]) == 0) return true;
    usage_error(COMMAND, "--side takes first, second or random, not '%s'", optarg);
    return false;
}

static bool read_flag(PlayFlags *flags, int flag) {
    switch (flag) {
    case 'l': return read_number("--level", option_range(ZERTZ_OPTION_SKILL), &flags->level);
    case 'r': return read_number("--seed", option_range(ZERTZ_OPTION_SEED), &flags->seed);
    case 't': return read_number("--movetime", (Range){1, MAX_MOVETIME}, &flags->movetime);
    case 'g': return read_number("--game", (Range){1, INT_MAX}, &flags->game);
    case 'P': return read_number("--ply", (Range){0, INT_MAX}, &flags->ply);
    case 'b': return flag_rule(COMMAND, ZERTZ_RULE_BOARD, optarg, &flags->rules);
    case 'v': return flag_rule(COMMAND, ZERTZ_RULE_VARIANT, optarg, &flags->rules);
    case 'i': return flag_rule(COMMAND, ZERTZ_RULE_ISOLATION, optarg, &flags->rules);
    case 's': return read_side(&flags->side);
    case 'p': flags->position = optarg; return true;
    case 'L': flags->load = optarg; return true;
    case '2': flags->two_players = true; return true;
    case 'T': flags->table_rules = true; return true;
    case 'R': flags->resume = true; return true;
    default: return false;
    }
}

static const char *find_conflict(const PlayFlags *flags) {
    const AssumedRules *rules = &flags->rules;
    if (flags->side && flags->two_players) return "--side does not go with --two-players";
    if (!!flags->position + !!flags->load + flags->resume > 1)
        return "give only one of --position, --load and --resume";
    if (!flags->load && (flags->game != NOT_GIVEN || flags->ply != NOT_GIVEN))
        return "--game and --ply need --load";
    if (flags->resume && (rules->board || rules->variant || rules->isolation))
        return "--resume keeps the game's own board, variant and isolation rule";
    return NULL;
}

int play_flags_read(PlayFlags *flags, int argc, char **argv) {
    *flags = (PlayFlags){0};
    flags->game = flags->ply = flags->level = flags->movetime = flags->seed = NOT_GIVEN;
    optind = 0;
    for (int flag; (flag = next_flag(argc, argv, FLAGS)) != FLAG_END;) {
        if (flag == FLAG_HELP) return puts(HELP) < 0 ? STATUS_FAILURE : STATUS_OK;
        if (flag == FLAG_VERSION) return print_version();
        if (!read_flag(flags, flag)) return STATUS_USAGE;
    }
    if (optind < argc)
        return usage_error(COMMAND, "unexpected argument '%s'; a file goes after --load",
                           argv[optind]);
    const char *conflict = find_conflict(flags);
    return conflict ? usage_error(COMMAND, "%s", conflict) : KEEP_GOING;
}
