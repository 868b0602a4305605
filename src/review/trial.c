#include "review/trial.h"

#include "review/choices.h"

/* Of a refutation's effort. The engine's search for a mate comes first, since it succeeds early or
 * hardly at all, and finds other wins than the solver does. */
static const double ENGINE_SHARE = 0.2;

static Opinion reply_to(Analyst *analyst, const ZertzGame *game, TrialEffort effort) {
    Opinion reply = {0};
    ZertzResult result = zertz_game_result(game);
    if (result != ZERTZ_ONGOING)
        return (Opinion){.proof = result == ZERTZ_DRAW ? UNPROVEN : PROVEN_LOSS};
    if (analyst_find_win(analyst, game, ANY_LENGTH, ENGINE_SHARE * effort.refutation, &reply))
        return reply;
    if (effort.estimate > 0) reply = analyst_best(analyst, game, NULL, effort.estimate);
    if (reply.proof ||
        analyst_prove(analyst, game, PROVEN_WIN, (1 - ENGINE_SHARE) * effort.refutation, &reply) ||
        analyst_prove(analyst, game, PROVEN_LOSS, effort.win, &reply))
        return reply;
    Proof table = choices_in_table(game);
    if (table) reply.score = table * EXPECTED_WIN;
    return reply;
}

Opinion trial_of(Analyst *analyst, ZertzGame *game, const char *move, TrialEffort effort) {
    zertz_game_play(game, move);
    Opinion reply = reply_to(analyst, game, effort);
    zertz_game_undo(game);
    return opinion_before(move, &reply);
}
