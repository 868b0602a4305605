#include "review/inquiry.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "review/choices.h"

/* After so many refutations, the placements on the cells that failed are all passed over. */
enum { REFUTATIONS_OF_ONE_IDEA = 2 };

/* A proof gives way only to a shorter one. A jump that is like the one played is spelled so. */
static void note(Stage *stage, const ZertzGame *game, Opinion opinion) {
    const Opinion *known = &stage->found;
    if (!*opinion.line || (known->proof && (!opinion.proof || opinion.plies > known->plies)))
        return;
    Token move = opinion_move(&opinion);
    if (stage->node && choices_alike(game, move.text, stage->node->move)) {
        Opinion after = opinion_after(move.text, &opinion);
        opinion = opinion_before(stage->node->move, &after);
    }
    stage->found = opinion;
}

void inquiry_look(Inquiry *inquiry, int index, double for_win, double for_move) {
    ZertzGame *game = review_game_at(inquiry->review, index);
    Opinion best;
    if (!analyst_find_win(inquiry->analyst, game, ANY_LENGTH, for_win, &best))
        best = analyst_best(inquiry->analyst, game, NULL, for_move);
    note(&inquiry->review->stages[index], game, best);
    zertz_game_free(game);
}

/* The move played and the refuted ones, for the caller to free. */
static char *spent_moves(const Stage *stage, const Notes *notes) {
    return formatted("%s %s", stage->node->move, notes->refuted ? notes->refuted : "");
}

static bool places_like_any(const char *move, const char *others) {
    for (Token other; line_next(&others, &other);)
        if (!token_is_jump(move) && strncmp(move + 1, other.text + 1, 2) == 0) return true;
    return false;
}

/* Leaves the list alone if that would empty it. */
static void drop_placements_like(char *moves, const char *others) {
    char *kept = moves;
    const char *rest = moves;
    for (Token move; line_next(&rest, &move);) {
        if (places_like_any(move.text, others)) continue;
        if (kept > moves) *kept++ = ' ';
        kept = mempcpy(kept, move.text, strlen(move.text));
    }
    if (kept > moves) *kept = '\0';
}

void inquiry_find_another(Inquiry *inquiry, int index, double units) {
    Stage *stage = &inquiry->review->stages[index];
    Notes *notes = &inquiry->notes[index];
    ZertzGame *game = review_game_at(inquiry->review, index);
    char *spent = spent_moves(stage, notes), *rest = choices_except(game, spent);
    if (notes->refutations >= REFUTATIONS_OF_ONE_IDEA) drop_placements_like(rest, spent);
    notes->searches++;
    if (*rest) note(stage, game, analyst_defence(inquiry->analyst, game, rest, units));
    free(rest);
    free(spent);
    zertz_game_free(game);
}

void inquiry_prove(Inquiry *inquiry, int index, Proof aim, double units) {
    Notes *notes = &inquiry->notes[index];
    ZertzGame *game = review_game_at(inquiry->review, index);
    Opinion proof;
    *(aim == PROVEN_WIN ? &notes->win_effort : &notes->loss_effort) += units;
    double for_engine = aim == PROVEN_WIN && units >= 1 ? units / 2 : 0;
    if (analyst_find_win(inquiry->analyst, game, ANY_LENGTH, for_engine, &proof) ||
        analyst_prove(inquiry->analyst, game, aim, units - for_engine, &proof))
        note(&inquiry->review->stages[index], game, proof);
    zertz_game_free(game);
}

void inquiry_shorten(Inquiry *inquiry, int index, double units) {
    Stage *stage = &inquiry->review->stages[index];
    ZertzGame *game = review_game_at(inquiry->review, index);
    Opinion win = stage->value;
    analyst_shorten(inquiry->analyst, game, units, &win);
    note(stage, game, win);
    zertz_game_free(game);
}

void inquiry_recover(Inquiry *inquiry, int index, double units) {
    Stage *stage = &inquiry->review->stages[index];
    ZertzGame *game = review_game_at(inquiry->review, index);
    Opinion win;
    if (analyst_prove(inquiry->analyst, game, PROVEN_WIN, units / 2, &win)) note(stage, game, win);
    if ((!stage->found.proof || stage->found.plies >= stage[-1].value.plies) &&
        analyst_find_win(inquiry->analyst, game, stage[-1].value.plies - 1, units / 2, &win))
        note(stage, game, win);
    zertz_game_free(game);
}

static void note_refutation(Stage *stage, Notes *notes, const ZertzGame *game,
                            const Opinion *loss) {
    append_text(&notes->refuted, " ", opinion_move(loss).text);
    notes->refutations++;
    notes->unverified |= !loss->proof;
    if (loss->plies > notes->longest.plies) notes->longest = *loss;
    stage->found = (Opinion){0};
    char *spent = spent_moves(stage, notes);
    if (stage->played.proof == PROVEN_LOSS && !notes->unverified && choices_exhausted(game, spent))
        stage->found = stage->played.plies > notes->longest.plies ? stage->played : notes->longest;
    free(spent);
}

void inquiry_challenge(Inquiry *inquiry, int index, TrialEffort effort) {
    Stage *stage = &inquiry->review->stages[index];
    Notes *notes = &inquiry->notes[index];
    ZertzGame *game = review_game_at(inquiry->review, index);
    Token move = opinion_move(&stage->found);
    Opinion verdict = trial_of(inquiry->analyst, game, move.text, effort);
    bool falls = verdict.proof == PROVEN_LOSS || verdict.score <= -EXPECTED_WIN;
    if (falls)
        note_refutation(stage, notes, game, &verdict);
    else if (verdict.proof || effort.estimate > 0)
        note(stage, game, verdict);
    if (!falls && effort.refutation > 0) notes->upheld = move;
    zertz_game_free(game);
}

void inquiry_compare(Inquiry *inquiry, int index, double units) {
    Stage *stage = &inquiry->review->stages[index];
    TrialEffort effort = {.estimate = units};
    inquiry->notes[index].compared = opinion_move(&stage->value);
    if (!stage->value.proof) inquiry_challenge(inquiry, index, effort);
    if (stage->played.proof || *stage->paired.line) return;
    ZertzGame *game = review_game_at(inquiry->review, index);
    Opinion played = trial_of(inquiry->analyst, game, stage->node->move, effort);
    zertz_game_free(game);
    if (!played.proof) {
        stage->paired = played;
        return;
    }
    /* A proof belongs to the first stage after the move that has a choice. */
    for (played = opinion_after(stage->node->move, &played); (++stage)->forced;) {
        Token jump = opinion_move(&played);
        played = opinion_after(jump.text, &played);
    }
    game = review_game_at(inquiry->review, (int)(stage - inquiry->review->stages));
    note(stage, game, played);
    zertz_game_free(game);
}
