#include "review/analyse.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "review/inquiry.h"

/* Effort, in the analyst's units. A game's budget covers the first look at each choice, and the
 * rest goes to second looks. Only the turning point may touch the reserve. */
static const double FIRST_LOOK = 1, LONG_LOOK = 3, CLOSE_CHALLENGE = 10;
static const double BUDGET_FOR_EACH_CHOICE = 1.25, BUDGET_BESIDES = 26, RESERVE = 6;
/* With this chance of winning, a forced win is likely enough to look for again. */
static const double FAR_AHEAD = 0.85;
enum { MOST_CHALLENGES = 6 };

static bool has_choice(const Stage *stage) {
    return stage->result == ZERTZ_ONGOING && !stage->forced;
}

static bool can_afford(const Inquiry *inquiry, double units) {
    return analyst_budget_left(inquiry->analyst) >= units;
}

/* Each function from here to second_look() returns whether it asked the engine anything. */

static bool challenge(Inquiry *inquiry, int index, double units, double reserve) {
    if (index == NO_STAGE) return false;
    const Stage *stage = &inquiry->review->stages[index];
    const Notes *notes = &inquiry->notes[index];
    if (stage->value.proof || !stage_has_alternative(stage) ||
        opinion_starts_with(&stage->found, notes->upheld.text) ||
        notes->challenges >= MOST_CHALLENGES ||
        !can_afford(inquiry, INQUIRY_COST * units + reserve))
        return false;
    inquiry_challenge(inquiry, index, units);
    return true;
}

/* Takes a long look at the first choice from that stage on. */
static bool deepen(Inquiry *inquiry, int index) {
    const Stage *stages = inquiry->review->stages;
    while (stages[index].forced) index++;
    Notes *notes = &inquiry->notes[index];
    if (!has_choice(&stages[index]) || stages[index].value.proof == PROVEN_LOSS ||
        notes->deepened || !can_afford(inquiry, INQUIRY_COST * LONG_LOOK + RESERVE))
        return false;
    notes->deepened = true;
    notes->upheld = (Token){0};
    inquiry_look(inquiry, index, LONG_LOOK);
    return true;
}

static bool recover_lines(Inquiry *inquiry) {
    for (int i = 1; i <= inquiry->review->plies && can_afford(inquiry, FIRST_LOOK); i++) {
        const Stage *stage = &inquiry->review->stages[i];
        const Opinion *loss = &stage[-1].value, *win = &stage->value;
        if (loss->proof != PROVEN_LOSS || (*win->line && win->plies < loss->plies) ||
            !has_choice(stage) || inquiry->notes[i].recovered)
            continue;
        inquiry->notes[i].recovered = true;
        inquiry_recover(inquiry, i, FIRST_LOOK);
        return true;
    }
    return false;
}

/* Was the game lost even earlier? Does the alternative hold? Is there a shorter punishment? */
static bool examine_turning_point(Inquiry *inquiry) {
    int index = inquiry->review->turning_point;
    if (index == NO_STAGE) return false;
    /* A cheap challenge often refutes every alternative to a jump, and moves the turning point. */
    if (!inquiry->notes[index].challenges && challenge(inquiry, index, FIRST_LOOK, 0)) return true;
    if (deepen(inquiry, index)) return true;
    /* Half is kept back for the next alternative, in case this one falls. */
    double units =
        fmax(fmin(analyst_budget_left(inquiry->analyst) / 2, CLOSE_CHALLENGE), FIRST_LOOK);
    return challenge(inquiry, index, units, 0) || deepen(inquiry, index + 1);
}

/* Did the move played win after all? */
static bool examine_missed_wins(Inquiry *inquiry) {
    for (int i = inquiry->review->plies - 1; i >= 0; i--) {
        const Stage *stage = &inquiry->review->stages[i];
        if (stage->missed_win && !stage->played.proof && deepen(inquiry, i + 1)) return true;
    }
    return false;
}

static bool examine_mistakes(Inquiry *inquiry) {
    const Review *review = inquiry->review;
    if (challenge(inquiry, review->costliest, LONG_LOOK, RESERVE)) return true;
    for (Grade grade = GRADE_BLUNDER; grade >= GRADE_INACCURACY; grade--)
        for (int i = review->plies - 1; i >= 0; i--)
            if (review->stages[i].grade == grade && challenge(inquiry, i, FIRST_LOOK, RESERVE))
                return true;
    return false;
}

static bool examine_leads(Inquiry *inquiry) {
    for (int i = inquiry->review->plies; i >= 0; i--) {
        const Opinion *value = &inquiry->review->stages[i].value;
        bool may_be_proven = opinion_chance(value) >= FAR_AHEAD || value->score <= -EXPECTED_WIN;
        if (!value->proof && may_be_proven && deepen(inquiry, i)) return true;
    }
    return false;
}

/* Settles the doubt that matters most to a reader. */
static bool second_look(Inquiry *inquiry) {
    return recover_lines(inquiry) || examine_turning_point(inquiry) ||
           examine_missed_wins(inquiry) || examine_mistakes(inquiry) || examine_leads(inquiry);
}

static double budget_for(const Review *review) {
    int choices = 0;
    for (int i = 0; i <= review->plies; i++) choices += has_choice(&review->stages[i]);
    return BUDGET_FOR_EACH_CHOICE * choices + BUDGET_BESIDES;
}

Review *review_record(Analyst *analyst, const Record *record) {
    Review *review = review_new(record);
    Inquiry inquiry = {analyst, review,
                       allocated(calloc((size_t)review->plies + 1, sizeof *inquiry.notes))};
    analyst_begin(analyst, budget_for(review));
    for (int i = review->plies; i >= 0 && !analyst_cancelled(analyst); i--) {
        if (!has_choice(&review->stages[i])) continue;
        inquiry_look(&inquiry, i, FIRST_LOOK);
        review_grade(review);
    }
    while (second_look(&inquiry)) review_grade(review);

    for (int i = 0; i <= review->plies; i++) free(inquiry.notes[i].refuted);
    free(inquiry.notes);
    if (analyst_finish(analyst)) return review;
    review_free(review);
    return NULL;
}
