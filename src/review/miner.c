#include "review/miner.h"

#include <stdlib.h>

#include "base/memory.h"
#include "review/choices.h"
#include "review/line_summary.h"
#include "review/review.h"

/* Effort, in the analyst's units: for each position, and for grading a puzzle. */
static const double LOOK = 1, GRADING = 16;

/* The position as a reader of the suite will have it: from its board and ZIP alone. NULL if it is
 * no puzzle, or if those would be read under another variant. */
static ZertzGame *as_puzzle(const Review *review, int stage) {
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

/* Leaves each win in its stage's `found`. Backwards, so that each proof helps the one before. */
static void find_wins(Miner *miner, Review *review) {
    for (int i = review->plies; i >= 0; i--) {
        ZertzGame *game = as_puzzle(review, i);
        if (game)
            analyst_find_win(miner->analyst, game, ANY_LENGTH, LOOK, &review->stages[i].found);
        zertz_game_free(game);
    }
}

static bool wants(const Miner *miner, int turns) {
    return turns >= miner->least_turns && turns <= miner->most_turns &&
           (!miner->most_of_each || miner->found[turns] < miner->most_of_each);
}

static bool wants_up_to(const Miner *miner, int turns) {
    while (turns && !wants(miner, turns)) turns--;
    return turns;
}

/* Does the line touch a position that is used? With `claim`, its positions are from now on. */
static bool walk_line(Miner *miner, const ZertzGame *start, const char *line, bool claim) {
    ZertzGame *game = allocated(zertz_game_copy(start));
    bool touches = false;
    for (Token move; line_next(&line, &move); zertz_game_play(game, move.text)) {
        touches = touches || position_set_has(&miner->used, game);
        if (claim) position_set_add(&miner->used, game);
    }
    zertz_game_free(game);
    return touches;
}

static bool offer(Miner *miner, const ZertzGame *game, int stage, Opinion *win) {
    if (!wants_up_to(miner, opinion_turns(win)) || walk_line(miner, game, win->line, false))
        return false;
    analyst_shorten(miner->analyst, game, GRADING, win);
    ZertzGame *copy = allocated(zertz_game_copy(game));
    LineSummary summary = summarise_line(copy, win->line, zertz_game_turn(game));
    zertz_game_free(copy);
    if (analyst_cancelled(miner->analyst) || !wants(miner, opinion_turns(win)) ||
        !summary.complete || (miner->forcing_only && summary.free_moves) ||
        walk_line(miner, game, win->line, false))
        return false;
    walk_line(miner, game, win->line, true);
    miner->found[opinion_turns(win)]++;
    miner->on_puzzle(&(MinedPuzzle){game, stage, win, summary.free_moves > 0}, miner->context);
    return true;
}

/* A combination lasts until the opponent has had a free move, and no win was found after it. */
static bool ends_combination(const Stage *stage) {
    return stage->node && !stage->found.proof && !token_is_jump(stage->node->move) &&
           !token_is_jump(stage->node->parent->move);
}

/* Takes from each combination the earliest position that is wanted. */
static void pick_puzzles(Miner *miner, Review *review) {
    bool taken[2] = {false, false};
    for (int i = 0; i <= review->plies; i++) {
        Stage *stage = &review->stages[i];
        bool *is_taken = &taken[stage->player];
        if (*is_taken) *is_taken = !ends_combination(stage);
        if (*is_taken || !stage->found.proof) continue;
        ZertzGame *game = as_puzzle(review, i);
        *is_taken = offer(miner, game, i, &stage->found);
        zertz_game_free(game);
    }
}

void miner_dig(Miner *miner, const Record *record) {
    Review *review = review_new(record);
    analyst_begin(miner->analyst, LOOK * (review->plies + 1) + GRADING);
    find_wins(miner, review);
    pick_puzzles(miner, review);
    analyst_finish(miner->analyst);
    review_free(review);
}

bool miner_is_full(const Miner *miner) { return !wants_up_to(miner, MAX_PUZZLE_TURNS); }

void miner_clear(Miner *miner) { position_set_clear(&miner->used); }
