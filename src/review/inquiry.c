#include "review/inquiry.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "review/choices.h"

/* When the engine's own choice was played and proves worse by this much of the chance of winning,
 * the engine is asked for another. */
static const double LETDOWN = 0.05;
/* Units. The rest of a longer challenge goes to the search for a refutation. */
static const double MOST_FOR_ESTIMATE = 1.5;

typedef Opinion Search(Analyst *analyst, const ZertzGame *game, const char *moves, double units);

/* A proof never gives way to an estimate. A jump that is like the one played is spelled so. */
static void note(Stage *stage, const ZertzGame *game, Opinion opinion) {
    if (!*opinion.line || (stage->found.proof && !opinion.proof)) return;
    Token move = opinion_move(&opinion);
    if (stage->node && choices_alike(game, move.text, stage->node->move)) {
        Opinion after = opinion_after(move.text, &opinion);
        opinion = opinion_before(stage->node->move, &after);
    }
    stage->found = opinion;
}

/* The move played and the refuted ones, for the caller to free. */
static char *spent_moves(const Stage *stage, const Notes *notes) {
    return formatted("%s %s", stage->node->move, notes->refuted ? notes->refuted : "");
}

static bool needs_another(const Stage *stage, const Notes *notes, const ZertzGame *game) {
    const Opinion *found = &stage->found;
    if (found->proof || !stage->node) return false;
    if (opinion_starts_with(found, stage->node->move))
        return stage->played.proof == PROVEN_LOSS ||
               opinion_chance(found) - opinion_chance(&stage->played) > LETDOWN;
    return notes->refuted && choices_include(game, notes->refuted, opinion_move(found).text);
}

/* All moves are searched first, since only that can prove a loss. */
static void find_best(Inquiry *inquiry, int index, const ZertzGame *game, Search *search,
                      double units) {
    Stage *stage = &inquiry->review->stages[index];
    note(stage, game, search(inquiry->analyst, game, NULL, units));
    if (!needs_another(stage, &inquiry->notes[index], game)) return;
    char *spent = spent_moves(stage, &inquiry->notes[index]), *rest = choices_except(game, spent);
    stage->found = (Opinion){0};
    if (*rest) note(stage, game, search(inquiry->analyst, game, rest, units));
    free(rest);
    free(spent);
}

void inquiry_look(Inquiry *inquiry, int index, double units) {
    Analyst *analyst = inquiry->analyst;
    Stage *stage = &inquiry->review->stages[index];
    ZertzGame *game = review_game_at(inquiry->review, index);
    Opinion win = stage->value;
    if (win.proof == PROVEN_WIN || analyst_find_win(analyst, game, ANY_LENGTH, units / 2, &win)) {
        analyst_shorten(analyst, game, units / 2, &win);
        note(stage, game, win);
    } else {
        find_best(inquiry, index, game, analyst_best, units / 2);
    }
    zertz_game_free(game);
}

static Opinion try_move(Analyst *analyst, ZertzGame *game, const char *move, double units) {
    Opinion reply = {0};
    double estimate = fmin(units / 2, MOST_FOR_ESTIMATE);
    zertz_game_play(game, move);
    if (zertz_game_result(game) == ZERTZ_ONGOING &&
        !analyst_find_win(analyst, game, ANY_LENGTH, units - estimate, &reply))
        reply = analyst_best(analyst, game, NULL, estimate);
    else if (zertz_game_result(game) == victory_of(opponent_of(zertz_game_turn(game))))
        reply.proof = PROVEN_LOSS;
    zertz_game_undo(game);
    return opinion_before(move, &reply);
}

static void note_refutation(Notes *notes, const Opinion *loss) {
    char *before = notes->refuted;
    notes->refuted = formatted("%s %s", opinion_move(loss).text, before ? before : "");
    free(before);
    if (loss->plies > notes->longest.plies) notes->longest = *loss;
}

static bool every_move_loses(const Stage *stage, const Notes *notes, const ZertzGame *game) {
    char *spent = spent_moves(stage, notes);
    bool all = stage->played.proof == PROVEN_LOSS && choices_exhausted(game, spent);
    free(spent);
    return all;
}

void inquiry_challenge(Inquiry *inquiry, int index, double units) {
    Stage *stage = &inquiry->review->stages[index];
    Notes *notes = &inquiry->notes[index];
    ZertzGame *game = review_game_at(inquiry->review, index);
    Token move = opinion_move(&stage->found);
    notes->challenges++;
    stage->found = try_move(inquiry->analyst, game, move.text, units);
    if (stage->found.proof == PROVEN_LOSS) {
        note_refutation(notes, &stage->found);
        stage->found = (Opinion){0};
        if (every_move_loses(stage, notes, game))
            stage->found =
                stage->played.plies > notes->longest.plies ? stage->played : notes->longest;
        else
            find_best(inquiry, index, game, analyst_defence, fmin(units / 4, MOST_FOR_ESTIMATE));
    } else {
        notes->upheld = move;
    }
    zertz_game_free(game);
}

void inquiry_recover(Inquiry *inquiry, int index, double units) {
    Stage *stage = &inquiry->review->stages[index];
    ZertzGame *game = review_game_at(inquiry->review, index);
    Opinion win;
    if (analyst_find_win(inquiry->analyst, game, stage[-1].value.plies - 1, units, &win))
        note(stage, game, win);
    zertz_game_free(game);
}
