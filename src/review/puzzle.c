#include "review/puzzle.h"

#include <string.h>

#include "review/choices.h"
#include "review/combination.h"
#include "review/words.h"

ZertzGame *puzzle_position(const Review *review, int stage) {
    ZertzGame *source = review_game_at(review, stage), *game = allocated(zertz_game_new());
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(source, zip);
    bool fits =
        zertz_game_set_rule(game, ZERTZ_RULE_BOARD, zertz_game_rule(source, ZERTZ_RULE_BOARD)) &&
        zertz_game_set_position(game, zip) &&
        zertz_game_goal_of_each(game) == zertz_game_goal_of_each(source) &&
        zertz_game_result(game) == ZERTZ_ONGOING && !choices_are_jumps(game);
    zertz_game_free(source);
    if (fits) return game;
    zertz_game_free(game);
    return NULL;
}

bool puzzle_classify(MinedPuzzle *puzzle) {
    Combination *combination = combination_new(puzzle->game, puzzle->win->line);
    if (!combination) return false;
    puzzle->themes = combination->themes;
    puzzle->quiet = combination->free_moves;
    combination_free(combination);
    return true;
}

/* The file names no isolation rule, and a proof under one does not hold under the other. */
void puzzles_of_review(const Review *review, PuzzleVisitor *visit, void *context) {
    if (strcmp(zertz_game_rule(review->record->start, ZERTZ_RULE_ISOLATION), "automatic") != 0)
        return;
    for (int i = 0; i < review->plies; i++) {
        ZertzGame *game = review->stages[i].missed_win ? puzzle_position(review, i) : NULL;
        MinedPuzzle puzzle = {review, i, game, &review->stages[i].value, .missed = true};
        if (game && puzzle_classify(&puzzle)) visit(&puzzle, context);
        zertz_game_free(game);
    }
}

void puzzle_write_heading(FILE *out) {
    fputs("# zertz puzzles, format 1\n"
          "# The side to move has a proven win within `turns` of its own turns; no shorter was "
          "found.\n"
          "# id\tboard\tposition\tturns\tline\tkind\tthemes\tgame\tplayer\tmissed\n",
          out);
}

/* A record's text is printable, so it holds no tab. */
void puzzle_write(FILE *out, const MinedPuzzle *puzzle, int game_number) {
    const Review *review = puzzle->review;
    const char *date = tags_get(&review->record->tags, "Date");
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(puzzle->game, zip);
    fprintf(out, "g%dp%d\t%s\t%s\t%d\t%s\t%s\t%s\t", game_number, puzzle->stage + 1,
            zertz_game_rule(puzzle->game, ZERTZ_RULE_BOARD), zip, opinion_turns(puzzle->win),
            puzzle->win->line, puzzle->quiet ? "quiet" : "forcing",
            themes_list(puzzle->themes, ",").text);
    fprintf(out, "%s against %s%s%s\t%s\t%s\n", words_player(review, ZERTZ_PLAYER1),
            words_player(review, ZERTZ_PLAYER2), *date ? ", " : "", date,
            words_player(review, review->stages[puzzle->stage].player),
            puzzle->missed ? "yes" : "no");
}
