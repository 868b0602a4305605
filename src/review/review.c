#include "review/review.h"

#include <stdlib.h>

#include "base/memory.h"
#include "review/choices.h"
#include "review/combination.h"

Review *review_new(const Record *record) {
    Review *review = allocated(calloc(1, sizeof *review));
    review->record = record;
    review->plies = record_last(record)->ply;
    review->stages = allocated(calloc((size_t)review->plies + 1, sizeof *review->stages));
    ZertzGame *game = allocated(zertz_game_copy(record->start));
    const RecordNode *node = record->root->child;
    for (Stage *stage = review->stages;; stage++, node = node->child) {
        stage->player = zertz_game_turn(game);
        stage->result = zertz_game_result(game);
        stage->table = choices_in_table(game);
        stage->node = node;
        if (!node) break;
        stage->forced = stage->result == ZERTZ_ONGOING && choices_exhausted(game, node->move);
        zertz_game_play(game, node->move);
    }
    zertz_game_free(game);
    review_grade(review);
    return review;
}

void review_free(Review *review) {
    if (review) free(review->stages);
    free(review);
}

ZertzGame *review_game_at(const Review *review, int stage) {
    return record_game_at(review->record,
                          stage ? review->stages[stage - 1].node : review->record->root);
}

Themes review_themes(const Review *review, int stage) {
    const Opinion *value = &review->stages[stage].value;
    if (!value->proof) return 0;
    ZertzGame *game = review_game_at(review, stage);
    Themes themes = combination_themes(game, value->line);
    zertz_game_free(game);
    return themes;
}

bool stage_has_alternative(const Stage *stage) {
    return stage->node && *stage->value.line && (stage->value.proof || !stage->untested) &&
           !opinion_starts_with(&stage->value, stage->node->move);
}

Opinion stage_after_alternative(const Stage *stage) {
    return opinion_after(opinion_move(&stage->value).text, &stage->value);
}

bool stage_loses_by_table(const Stage *stage) {
    return stage->grade >= GRADE_BEST && stage[1].table == PROVEN_WIN;
}

double stage_cost(const Stage *stage) {
    return opinion_chance(&stage->value) - opinion_chance(&stage->played);
}

double stage_chance(const Stage *stage, ZertzOwner player) {
    double chance = opinion_chance(&stage->value);
    return player == stage->player ? chance : 1 - chance;
}
