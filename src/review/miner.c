#include "review/miner.h"

#include <stdlib.h>

#include "base/memory.h"
#include "review/choices.h"

/* Effort, in the analyst's units: for each position, and for grading a puzzle. */
static const double LOOK = 1, GRADING = 16;

/* Leaves each win in its stage's `found`. Backwards, so that each proof helps the one before. */
static void find_wins(Miner *miner, Review *review) {
    for (int i = review->plies; i >= 0; i--) {
        ZertzGame *game = puzzle_position(review, i);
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

/* A player has kept a win who had one at each later placement, and did not lose or draw. */
static bool was_missed(const Review *review, int index) {
    ZertzOwner player = review->stages[index].player;
    for (const Stage *stage = &review->stages[index]; stage->node; stage++)
        if (stage->player == player && !token_is_jump(stage->node->move) &&
            stage->value.proof != PROVEN_WIN)
            return true;
    const Stage *last = &review->stages[review->plies];
    if (review->record->result != ZERTZ_ONGOING)
        return review->record->result != victory_of(player);
    return last->player != player && last->value.proof == PROVEN_WIN;
}

static bool suits(const Miner *miner, const MinedPuzzle *puzzle) {
    return wants(miner, opinion_turns(puzzle->win)) && !(miner->forcing_only && puzzle->quiet) &&
           (puzzle->themes & miner->themes) == miner->themes;
}

static bool offer(Miner *miner, Review *review, int stage, const ZertzGame *game) {
    Opinion *win = &review->stages[stage].found;
    MinedPuzzle puzzle = {review, stage, game, win, .missed = was_missed(review, stage)};
    if (!wants_up_to(miner, opinion_turns(win)) || (miner->missed_only && !puzzle.missed) ||
        walk_line(miner, game, win->line, false))
        return false;
    analyst_shorten(miner->analyst, game, GRADING, win);
    if (analyst_cancelled(miner->analyst) || !puzzle_classify(&puzzle) || !suits(miner, &puzzle) ||
        walk_line(miner, game, win->line, false))
        return false;
    walk_line(miner, game, win->line, true);
    miner->found[opinion_turns(win)]++;
    miner->on_puzzle(&puzzle, miner->context);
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
        ZertzGame *game = puzzle_position(review, i);
        *is_taken = position_set_has(&miner->used, game) || offer(miner, review, i, game);
        zertz_game_free(game);
    }
}

void miner_dig(Miner *miner, const Record *record) {
    Review *review = review_new(record);
    analyst_begin(miner->analyst, LOOK * (review->plies + 1) + GRADING);
    find_wins(miner, review);
    review_grade(review);
    pick_puzzles(miner, review);
    analyst_finish(miner->analyst);
    review_free(review);
}

bool miner_is_full(const Miner *miner) { return !wants_up_to(miner, MAX_PUZZLE_TURNS); }

void miner_clear(Miner *miner) { position_set_clear(&miner->used); }
