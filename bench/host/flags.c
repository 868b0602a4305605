#include "bench/host/flags.h"

#include <string.h>

#include "bench/host/json.h"
#include "zertz/game.h"

static bool set_variant(CommonOptions *options, const char *name, Problem *problem) {
    ZertzGame *game = allocated(zertz_game_new());
    bool known = zertz_game_set_rule(game, ZERTZ_RULE_VARIANT, name) ||
                 problem_set(problem, "%s", zertz_game_error(game));
    options->variant =
        strcmp(zertz_game_rule(game, ZERTZ_RULE_VARIANT), "blitz") ? "standard" : "blitz";
    zertz_game_free(game);
    return known;
}

static bool set_value(CommonOptions *options, int flag, int argc, char **argv, Problem *problem) {
    EngineSpec *each = &options->roster.each;
    switch (flag) {
    case FLAG_ENGINE: return roster_read_engine(&options->roster, argc, argv, problem);
    case FLAG_EACH: return spec_read_words(each, argc, argv, problem);
    case FLAG_TC: return spec_set(each, "tc", optarg, problem);
    case FLAG_MOVETIME: return spec_set(each, "movetime", optarg, problem);
    case FLAG_NODES: return spec_set(each, "nodes", optarg, problem);
    case FLAG_DEPTH: return spec_set(each, "depth", optarg, problem);
    case FLAG_TIMEMARGIN: return spec_set(each, "timemargin", optarg, problem);
    default: return set_variant(options, optarg, problem);
    }
}

int common_flag(CommonOptions *options, int flag, int argc, char **argv, const char *help) {
    Problem problem;
    switch (flag) {
    case FLAG_WRONG: return STATUS_USAGE;
    case FLAG_VERSION: return print_version();
    case FLAG_HELP: printf("%s  --help, --version\n\n%s", help, SPEC_HELP); return STATUS_OK;
    case FLAG_JSON:
        options->json = true;
        return json_available(&problem) ? KEEP_GOING : command_failure(argv[0], "%s", problem.text);
    default:
        if (set_value(options, flag, argc, argv, &problem)) return KEEP_GOING;
        return usage_error(argv[0], "%s", problem.text);
    }
}
