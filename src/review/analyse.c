#include "review/analyse.h"

#include <stdlib.h>

#include "base/memory.h"
#include "review/inquiry.h"

/* Effort, in the analyst's units. */
static const double GLANCE = 0.15, LOOK = 0.5, SECOND_LOOK = 1.25;
static const double PROBE = 0.3, REFUTATION = 2, LONG_PROOF = 2, LONGEST_PROOF = 5;
static const double BUDGET_FOR_EACH_PLY = 1, BUDGET_BESIDES = 16;
/* The turning point leaves this much to the other mistakes. */
static const double RESERVE = 10;
/* Chances of winning. When the engine's own choice was played and proves worse by LETDOWN, it is
 * asked for another. */
static const double FAR_AHEAD = 0.8, LETDOWN = 0.05;
enum { MOST_SEARCHES = 3, MOST_SEARCHES_AT_TURNING_POINT = 8 };

static Stage *stage_at(const Inquiry *inquiry, int index) {
    return &inquiry->review->stages[index];
}

static bool has_choice(const Stage *stage) {
    return stage->result == ZERTZ_ONGOING && !stage->forced;
}

static bool can_afford(const Inquiry *inquiry, double units) {
    return analyst_budget_left(inquiry->analyst) >= units;
}

static bool is_upheld(const Inquiry *inquiry, int index) {
    const Opinion *value = &stage_at(inquiry, index)->value;
    return *value->line && opinion_starts_with(value, inquiry->notes[index].upheld.text);
}

/* A grade that rests on an estimate, and says mistake. */
static bool needs_second_look(const Inquiry *inquiry, int index) {
    const Stage *stage = stage_at(inquiry, index);
    if (stage->grade < GRADE_MISTAKE || (stage->value.proof && stage->played.proof)) return false;
    if (stage->value.proof) return !*stage->paired.line;
    return stage_has_alternative(stage) &&
           !opinion_starts_with(&stage->value, inquiry->notes[index].compared.text);
}

static void first_look(Inquiry *inquiry, int index) {
    Stage *stage = stage_at(inquiry, index);
    if (stage->value.proof == PROVEN_WIN) {
        inquiry_shorten(inquiry, index, GLANCE);
        return;
    }
    inquiry_look(inquiry, index, PROBE, LOOK);
    if (!stage->found.proof) inquiry_prove(inquiry, index, PROVEN_WIN, PROBE);
}

/* Each function from here to settle_a_doubt() returns whether it asked anything. */

/* Raises the effort spent on proving the player's win to `units`, at the first choice from that
 * stage on. */
static bool prove_for(Inquiry *inquiry, int index, ZertzOwner winner, double units) {
    while (stage_at(inquiry, index)->forced) index++;
    const Stage *stage = stage_at(inquiry, index);
    const Notes *notes = &inquiry->notes[index];
    bool wins = stage->player == winner;
    double more = units - (wins ? notes->win_effort : notes->loss_effort);
    if (!has_choice(stage) || stage->value.proof || more < GLANCE || !can_afford(inquiry, more))
        return false;
    inquiry_prove(inquiry, index, wins ? PROVEN_WIN : PROVEN_LOSS, more);
    return true;
}

static bool find_another(Inquiry *inquiry, int index, int most) {
    const Stage *stage = stage_at(inquiry, index);
    const Opinion *found = &stage->found;
    bool lets_down =
        opinion_starts_with(found, stage->node->move) &&
        (stage->loses || opinion_chance(found) - opinion_chance(&stage->played) > LETDOWN);
    if (stage->value.proof || (*found->line && !lets_down) ||
        inquiry->notes[index].searches >= most || !can_afford(inquiry, LOOK + REFUTATION))
        return false;
    inquiry_find_another(inquiry, index, LOOK);
    return true;
}

/* The estimate is at the effort that the move played has had, unless a closer one is to follow. */
static bool challenge(Inquiry *inquiry, int index) {
    const Stage *stage = stage_at(inquiry, index);
    TrialEffort effort = {.refutation = REFUTATION};
    if (!needs_second_look(inquiry, index))
        effort.estimate = *stage->paired.line ? SECOND_LOOK : LOOK;
    if (stage->value.proof || !stage_has_alternative(stage) || is_upheld(inquiry, index) ||
        !can_afford(inquiry, effort.refutation + effort.estimate))
        return false;
    inquiry_challenge(inquiry, index, effort);
    return true;
}

static bool look_again(Inquiry *inquiry, int index) {
    const Stage *stage = stage_at(inquiry, index);
    int estimates = !stage->value.proof + !stage->played.proof;
    if (!needs_second_look(inquiry, index) || !can_afford(inquiry, estimates * SECOND_LOOK))
        return false;
    inquiry->notes[index].seemed_mistake = true;
    inquiry_compare(inquiry, index, SECOND_LOOK);
    return true;
}

static bool shorten(Inquiry *inquiry, int index) {
    Notes *notes = &inquiry->notes[index];
    if (stage_at(inquiry, index)->value.proof != PROVEN_WIN || notes->shortened ||
        !has_choice(stage_at(inquiry, index)) || !can_afford(inquiry, LOOK))
        return false;
    notes->shortened = true;
    inquiry_shorten(inquiry, index, LOOK);
    return true;
}

static bool recover_lines(Inquiry *inquiry) {
    for (int i = 1; i <= inquiry->review->plies; i++) {
        const Stage *stage = stage_at(inquiry, i);
        const Opinion *loss = &stage[-1].value, *win = &stage->value;
        if (loss->proof != PROVEN_LOSS || (*win->line && win->plies < loss->plies) ||
            !has_choice(stage) || inquiry->notes[i].recovered)
            continue;
        inquiry->notes[i].recovered = true;
        inquiry_recover(inquiry, i, LOOK);
        return true;
    }
    return false;
}

/* Does an alternative hold? The more of them fall, the harder it tries to prove that all do. */
static bool examine_turning_point(Inquiry *inquiry) {
    int index = inquiry->review->turning_point;
    if (index == NO_STAGE) return false;
    const Stage *stage = stage_at(inquiry, index);
    int fallen = inquiry->notes[index].refutations;
    bool is_doubtful = fallen || opinion_chance(&stage->value) < 1 - FAR_AHEAD;
    double proof = fallen > MOST_SEARCHES ? LONGEST_PROOF : fallen > 1 ? LONG_PROOF : LOOK;
    return (is_doubtful && can_afford(inquiry, RESERVE) &&
            prove_for(inquiry, index, opponent_of(stage->player), proof)) ||
           find_another(inquiry, index,
                        can_afford(inquiry, RESERVE) ? MOST_SEARCHES_AT_TURNING_POINT
                                                     : MOST_SEARCHES) ||
           challenge(inquiry, index) || look_again(inquiry, index) || shorten(inquiry, index + 1);
}

/* Did a move that seems to miss a win keep it? Does the alternative hold, and is it that much
 * better? */
static bool examine_move(Inquiry *inquiry, int index) {
    const Stage *stage = stage_at(inquiry, index);
    bool may_keep_win = stage->missed_win && opinion_chance(&stage->played) > 0.5;
    return (may_keep_win && prove_for(inquiry, index + 1, stage->player, REFUTATION)) ||
           find_another(inquiry, index, MOST_SEARCHES) || challenge(inquiry, index) ||
           look_again(inquiry, index) || (stage->missed_win && shorten(inquiry, index));
}

/* A move with nothing to set beside it may be of any grade, so it comes with the inaccuracies. */
static bool examine_moves(Inquiry *inquiry, Grade least) {
    for (Grade grade = GRADE_BLUNDER; grade >= least; grade--)
        for (int i = inquiry->review->plies - 1; i >= 0; i--) {
            Grade own = stage_at(inquiry, i)->grade;
            if ((own == grade && examine_move(inquiry, i)) ||
                (grade == GRADE_INACCURACY && own >= GRADE_BEST &&
                 find_another(inquiry, i, MOST_SEARCHES)))
                return true;
        }
    return false;
}

/* Can a win be proven for the side to move, where it has at least that chance? */
static bool examine_leads(Inquiry *inquiry, double least_chance) {
    for (int i = inquiry->review->plies; i >= 0; i--) {
        const Stage *stage = stage_at(inquiry, i);
        if (has_choice(stage) && opinion_chance(&stage->value) >= least_chance &&
            prove_for(inquiry, i, stage->player, LONG_PROOF))
            return true;
    }
    return false;
}

/* With no alternative left, the turning point gets half of what remains beyond `kept`, again and
 * again. */
static bool prove_turning_point_lost(Inquiry *inquiry, double kept) {
    int index = inquiry->review->turning_point;
    double units = (analyst_budget_left(inquiry->analyst) - kept) / 2;
    if (index == NO_STAGE || is_upheld(inquiry, index) || units < LONG_PROOF) return false;
    return prove_for(inquiry, index, opponent_of(stage_at(inquiry, index)->player),
                     inquiry->notes[index].loss_effort + units);
}

/* Takes the one that matters most to a reader. */
static bool settle_a_doubt(Inquiry *inquiry) {
    return recover_lines(inquiry) || examine_turning_point(inquiry) ||
           examine_moves(inquiry, GRADE_MISTAKE) || prove_turning_point_lost(inquiry, RESERVE) ||
           examine_moves(inquiry, GRADE_INACCURACY) || prove_turning_point_lost(inquiry, 0) ||
           examine_leads(inquiry, FAR_AHEAD) || examine_moves(inquiry, GRADE_GOOD) ||
           examine_leads(inquiry, 0);
}

static void mark_doubts(Inquiry *inquiry) {
    for (int i = 0; i < inquiry->review->plies; i++) {
        Stage *stage = stage_at(inquiry, i);
        stage->hasty = needs_second_look(inquiry, i);
        stage->disputed = inquiry->notes[i].seemed_mistake && !stage->played.proof &&
                          stage->grade >= GRADE_BEST && stage->grade <= GRADE_GOOD;
        stage->untested = !is_upheld(inquiry, i);
    }
    review_grade(inquiry->review);
}

Review *review_record(Analyst *analyst, const Record *record) {
    Review *review = review_new(record);
    Inquiry inquiry = {analyst, review,
                       allocated(calloc((size_t)review->plies + 1, sizeof *inquiry.notes))};
    analyst_begin(analyst, BUDGET_FOR_EACH_PLY * review->plies + BUDGET_BESIDES);
    for (int i = review->plies; i >= 0 && !analyst_cancelled(analyst); i--) {
        if (!has_choice(&review->stages[i])) continue;
        first_look(&inquiry, i);
        review_grade(review);
    }
    while (settle_a_doubt(&inquiry)) review_grade(review);
    mark_doubts(&inquiry);

    for (int i = 0; i <= review->plies; i++) free(inquiry.notes[i].refuted);
    free(inquiry.notes);
    if (analyst_finish(analyst)) return review;
    review_free(review);
    return NULL;
}
