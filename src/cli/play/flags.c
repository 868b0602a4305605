#include "cli/play/flags.h"

#include <limits.h>
#include <strings.h>

#include "base/message.h"
#include "cli/commands.h"

static const char COMMAND[] = "play";

static bool read_side(const Flag *flag, const char *const *words, void *target, Problem *problem) {
    static const char *const NAMES[] = {[SIDE_FIRST] = "first", "second", "random"};
    Side *side = target;
    for (*side = SIDE_FIRST; *side <= SIDE_RANDOM; ++*side)
        if (strcasecmp(words[0], NAMES[*side]) == 0) return true;
    return problem_set(problem, "--%s takes first, second or random, not '%s'", flag->name,
                       words[0]);
}

const Flag PLAY_FLAGS[] = {
    {"level", "N", "The engine's strength, from 1 to 10 (default 3)", read_engine_option,
     .offset = offsetof(PlayFlags, level), .least = ZERTZ_OPTION_SKILL},
    {"side", "SIDE", "Move first (default), second, or at random", read_side,
     .offset = offsetof(PlayFlags, side), .choices = "first second random"},
    {"two-players", NULL, "Two people at one keyboard", read_switch,
     .offset = offsetof(PlayFlags, two_players)},
    RULE_FLAGS(offsetof(PlayFlags, rules), "37 (default), 48 or 61", "standard (default) or blitz",
               "automatic (default) or optional"),
    {"table", NULL, "Table rules: the touched marble, and overlooked jumps", read_switch,
     .offset = offsetof(PlayFlags, table_rules)},
    {"position", "ZIP", "Start from this position", read_text,
     .offset = offsetof(PlayFlags, position)},
    {"resume", NULL, "Go on with the last unfinished game", read_switch,
     .offset = offsetof(PlayFlags, resume)},
    {"load", "FILE", "Go on with a game in any format that `zertz convert` reads", read_text,
     .offset = offsetof(PlayFlags, load)},
    {"game", "N", "With --load: the file's Nth game (default: ask)", read_integer,
     .offset = offsetof(PlayFlags, game), .least = 1, .most = INT_MAX},
    {"ply", "N", "With --load: keep only the first N moves", read_integer,
     .offset = offsetof(PlayFlags, ply), .most = INT_MAX},
    {"movetime", "MS", "The engine's longest thought (default 1000)", read_integer,
     .offset = offsetof(PlayFlags, movetime), .least = 1, .most = MAX_MOVETIME},
    {"seed", "N", "Fix the engine's choice among equal moves", read_engine_option,
     .offset = offsetof(PlayFlags, seed), .least = ZERTZ_OPTION_SEED},
    {0},
};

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
    Arguments arguments;
    int status = command_parse(&PLAY_COMMAND, argc, argv, flags, &arguments);
    if (status != KEEP_GOING) return status;
    if (arguments.operand_count)
        return usage_error(COMMAND, "unexpected argument '%s'; a file goes after --load",
                           arguments.operands[0]);
    const char *conflict = find_conflict(flags);
    return conflict ? usage_error(COMMAND, "%s", conflict) : KEEP_GOING;
}
