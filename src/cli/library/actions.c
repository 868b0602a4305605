#include "cli/library/actions.h"

#include <stdlib.h>
#include <string.h>

#include "library/day.h"
#include "library/players.h"

enum { SUGGESTIONS = 8 };

ZertzGame *action_position(const LibraryOptions *options) {
    const char *rules[] = {[ZERTZ_RULE_BOARD] = options->rules.board,
                           [ZERTZ_RULE_VARIANT] = options->rules.variant,
                           [ZERTZ_RULE_ISOLATION] = options->rules.isolation};
    ZertzGame *game = allocated(zertz_game_new());
    for (ZertzRule rule = ZERTZ_RULE_BOARD; rule <= ZERTZ_RULE_ISOLATION; rule++)
        if (rules[rule]) zertz_game_set_rule(game, rule, rules[rule]);
    if ((!options->fen || zertz_game_set_position(game, options->fen)) &&
        (!options->moves || zertz_game_play(game, options->moves)))
        return game;
    usage_error(options->command, "%s", zertz_game_error(game));
    zertz_game_free(game);
    return NULL;
}

int action_complete_filter(LibraryOptions *options) {
    GameFilter *filter = &options->filter;
    Problem problem;
    filter->board = options->rules.board;
    bool good =
        (!options->since || day_read_limit(options->since, false, &filter->since, &problem)) &&
        (!options->until || day_read_limit(options->until, true, &filter->until, &problem)) &&
        find_check(filter, &problem);
    return good ? KEEP_GOING : usage_error(options->command, "%s", problem.text);
}

static void add_name(const char *name, void *names) { append_text(names, ", ", name); }

bool action_knows_player(const LibraryOptions *options, Library *library, const char *name) {
    if (!name || players_find(library, name) || library->failed) return true;
    char *similar = NULL;
    players_complete(library, name, SUGGESTIONS, add_name, (void *)&similar);
    command_failure(options->command, "the library has no player '%s'%s%s", name,
                    similar ? ", but it has " : "", similar ? similar : "");
    free(similar);
    return false;
}

bool action_begin_file(const LibraryOptions *options, const Library *library, const char *path,
                       Replacement *replacement) {
    Problem problem;
    if (replacement_is_among((char *const[]){library->path, NULL}, path)) {
        problem_set(&problem, "%s is the library itself: name another file", path);
    } else if (replacement_begin(replacement, path, &problem)) {
        replacement_guard(replacement);
        return true;
    }
    command_failure(options->command, "%s", problem.text);
    return false;
}

int action_end_file(const LibraryOptions *options, const Library *library,
                    Replacement *replacement) {
    Problem problem;
    if (library->failed)
        replacement_abandon(replacement);
    else if (!replacement_commit(replacement, &problem))
        return command_failure(options->command, "%s", problem.text);
    return STATUS_OK;
}

int action_close(const LibraryOptions *options, Library *library, int status) {
    library_close(library);
    return library->failed ? command_failure(options->command, "%s", library->problem.text)
                           : status;
}
