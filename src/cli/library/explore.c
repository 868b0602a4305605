/* zertz library explore */
#include <inttypes.h>
#include <string.h>

#include "cli/library/actions.h"
#include "library/explore.h"

enum { LATEST_IN_JSON = 10 };

static void print_row(const char *label, int width, const ResultCounts *counts, Verdict verdict) {
    printf("%-*s %7" PRId64 " %7" PRId64 " %7" PRId64 " %7" PRId64, width, label, counts->games,
           counts->wins, counts->draws, counts->losses);
    double score = counts_score(counts);
    if (score < 0)
        printf(" %6s", "-");
    else
        printf(" %5.0f%%", 100 * score);
    if (verdict) printf("  proven %s", explore_verdict_name(verdict));
    putchar('\n');
}

static void print_table(const Exploration *exploration) {
    const GameFilter *filter = &exploration->filter;
    if (filter->player) {
        fputs("Games of ", stdout);
        text_print(stdout, filter->player);
        printf(" as Player %d. ", filter->side);
    }
    printf("Results are for Player %d, who is to move.\n",
           1 + (int)zertz_game_turn(filter->position));
    int width = (int)strlen("Move");
    for (int i = 0; i < exploration->count; i++) {
        int length = (int)strlen(exploration->moves[i].token);
        if (length > width) width = length;
    }
    printf("%-*s   Games     Won   Drawn    Lost  Score\n", width, "Move");
    for (int i = 0; i < exploration->count; i++) {
        const ExploredMove *move = &exploration->moves[i];
        print_row(move->token, width, &move->counts, move->verdict);
    }
    print_row("All", width, &exploration->counts, exploration->verdict);
}

static void print_json(Library *library, const Exploration *exploration) {
#ifdef HAVE_CJSON
    json_print(stdout, exploration_json(library, exploration, LATEST_IN_JSON), false);
    putchar('\n');
#else
    (void)library, (void)exploration;
#endif
}

static void answer(const LibraryOptions *options, Library *library, const ZertzGame *game) {
    const GameFilter *filter = &options->filter;
    action_knows_player(options, library, filter->player);
    Exploration exploration = explore(library, game, filter->player, filter->side);
    if (!library->failed && options->json) print_json(library, &exploration);
    if (!library->failed && !options->json) print_table(&exploration);
    exploration_free(&exploration);
}

int explore_action(LibraryOptions *options) {
    Problem problem;
    int status = action_complete_filter(options);
    if (status != KEEP_GOING) return status;
    if (options->json && !json_available(&problem))
        return command_failure(options->command, "%s", problem.text);
    ZertzGame *game = action_position(options);
    if (!game) return STATUS_USAGE;
    Library library;
    if (library_open(&library, options->db)) answer(options, &library, game);
    zertz_game_free(game);
    return action_close(options, &library, STATUS_OK);
}
