/* From the engine's words to values, grades and the turning point. It never asks the engine. */
#include "review/review.h"

#include <math.h>
#include <stdlib.h>

/* Chances of winning. A move is graded by how much of it the move gives up. */
static const double INACCURACY = 0.1, MISTAKE = 0.2, BLUNDER = 0.3;
static const double HOPELESS = 0.1, IN_TROUBLE = 0.25, LEVEL = 0.45;
enum { AS_GOOD_AS_BEST = 15 }; /* a difference in score */

static bool goes_on(const Stage *stage) { return stage->node && stage->result == ZERTZ_ONGOING; }

static Opinion final_value(const Stage *stage) {
    if (stage->result == ZERTZ_ONGOING) return stage->found;
    if (stage->result == ZERTZ_DRAW) return (Opinion){0};
    return (Opinion){.proof =
                         stage->result == victory_of(stage->player) ? PROVEN_WIN : PROVEN_LOSS};
}

/* One winning move proves a win, but a losing move proves a loss only if it was forced. */
static Opinion best_known(const Stage *stage) {
    const Opinion *found = &stage->found, *played = &stage->played;
    if (found->proof == PROVEN_LOSS)
        return played->proof == PROVEN_LOSS && played->plies == found->plies ? *played : *found;
    if (stage->forced) return *played;
    /* Of two estimates for one move, the one from the position after it has looked further. */
    bool is_other = *found->line && !opinion_starts_with(found, stage->node->move);
    if ((is_other || found->proof) && opinion_beats(found, played)) return *found;
    return played->proof == PROVEN_LOSS ? (Opinion){.score = -EXPECTED_WIN} : *played;
}

/* An estimate at the effort of its rival replaces the next stage's, but nothing surer. */
static void take_played(Stage *stage) {
    const Opinion *next = &stage[1].value;
    bool is_sure =
        next->proof || abs(next->score) >= EXPECTED_WIN || stage[1].result != ZERTZ_ONGOING;
    stage->after =
        *stage->paired.line && !is_sure ? opinion_after(stage->node->move, &stage->paired) : *next;
    stage->played = opinion_before(stage->node->move, &stage->after);
}

static void back_up(Review *review) {
    for (int i = review->plies; i >= 0; i--) {
        Stage *stage = &review->stages[i];
        if (stage->node) take_played(stage);
        stage->value = goes_on(stage) ? best_known(stage) : final_value(stage);
        if (stage->table && !stage->value.proof) stage->value.score = stage->table * EXPECTED_WIN;
    }
}

/* A proof holds after any move of the loser, and after the winner's move that it names. */
static void carry_forward(Stage *stage) {
    const char *move = stage->node->move;
    const Opinion *value = &stage->value;
    bool named = stage->forced || opinion_starts_with(value, move);
    if (!value->proof || (value->proof == PROVEN_WIN && !named)) return;
    Opinion next = opinion_after(move, value), *known = &stage[1].value;
    if (known->proof && (!*next.line || next.plies >= known->plies)) return;
    *known = next;
    take_played(stage);
}

static Grade grade_by_cost(const Stage *stage) {
    const Opinion *value = &stage->value, *played = &stage->played;
    double cost = stage_cost(stage);
    if (cost >= MISTAKE && !stage->hasty) return cost >= BLUNDER ? GRADE_BLUNDER : GRADE_MISTAKE;
    if (cost >= INACCURACY || stage->loses || stage->missed_win) return GRADE_INACCURACY;
    if (value->proof) return opinion_beats(value, played) ? GRADE_GOOD : GRADE_BEST;
    return value->score - played->score > AS_GOOD_AS_BEST ? GRADE_GOOD : GRADE_BEST;
}

double stage_graded_cost(const Stage *stage) {
    Grade grade = stage->grade;
    double least = grade >= GRADE_MISTAKE ? MISTAKE : grade == GRADE_INACCURACY ? INACCURACY : 0;
    return fmin(fmax(stage_cost(stage), least), grade < GRADE_MISTAKE ? MISTAKE : 1);
}

static void grade(Stage *stage) {
    const Opinion *value = &stage->value, *played = &stage->played;
    bool keeps_win = played->proof == PROVEN_WIN || played->score >= EXPECTED_WIN;
    stage->loses = played->proof == PROVEN_LOSS && value->proof != PROVEN_LOSS;
    stage->missed_win = value->proof == PROVEN_WIN && !keeps_win;
    bool is_lost = value->proof == PROVEN_LOSS || (stage->table == PROVEN_LOSS && !value->proof);
    stage->loses &= !is_lost;
    stage->grade = stage->forced ? GRADE_FORCED : is_lost ? GRADE_LOST : grade_by_cost(stage);
    /* Where even the best move seems hopeless, the game may have been lost before. */
    bool lacks_escape =
        !stage_has_alternative(stage) || (stage->loses && opinion_chance(value) < HOPELESS);
    stage->uncertain =
        stage->hasty || stage->disputed || (stage->grade >= GRADE_INACCURACY && lacks_escape);
}

static bool provably_lost(const Stage *stage, ZertzOwner player) {
    return stage->value.proof == (stage->player == player ? PROVEN_LOSS : PROVEN_WIN);
}

static void find_loser(Review *review) {
    ZertzResult result = review->record->result;
    review->has_loser = false;
    for (ZertzOwner player = ZERTZ_PLAYER1; player <= ZERTZ_PLAYER2; player++) {
        if (result == ZERTZ_ONGOING ? !provably_lost(&review->stages[review->plies], player)
                                    : result != victory_of(opponent_of(player)))
            continue;
        review->has_loser = true;
        review->loser = player;
    }
}

/* The winner may wander off the proof for a while. That moves the turning point only if it gave the
 * loser a real chance. */
static void find_turning_point(Review *review) {
    for (int i = review->plies; i >= 0; i--) {
        const Stage *stage = &review->stages[i];
        if (stage->player == review->loser && (stage->loses || stage_loses_by_table(stage)))
            review->turning_point = i;
        if (stage_chance(stage, review->loser) > HOPELESS) break;
        review->lost_from_start = i == 0 && provably_lost(stage, review->loser);
    }
    if (review->lost_from_start) review->turning_point = NO_STAGE;
    if (review->turning_point == NO_STAGE) return;
    Stage *turning = &review->stages[review->turning_point];
    if (turning->grade < GRADE_MISTAKE) turning->grade = GRADE_MISTAKE;
}

/* Looks back as far as the last time that the game was level. */
static void find_costliest(Review *review) {
    bool turned = review->turning_point != NO_STAGE;
    int end = turned ? review->turning_point : review->plies;
    if (review->lost_from_start || stage_chance(&review->stages[end], review->loser) > IN_TROUBLE)
        return;
    double most = INACCURACY;
    for (int i = end - 1; i >= 0; i--) {
        const Stage *stage = &review->stages[i];
        if (stage->player != review->loser || !goes_on(stage)) continue;
        if (stage_cost(stage) >= most) {
            most = stage_cost(stage);
            review->costliest = i;
        }
        if (opinion_chance(&stage->value) >= LEVEL) break;
    }
}

void review_grade(Review *review) {
    back_up(review);
    for (Stage *stage = review->stages; stage->node; stage++) {
        if (!goes_on(stage)) continue;
        carry_forward(stage);
        grade(stage);
    }
    review->lost_from_start = false;
    review->turning_point = review->costliest = NO_STAGE;
    find_loser(review);
    if (!review->has_loser) return;
    find_turning_point(review);
    find_costliest(review);
}
