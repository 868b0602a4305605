#include "bench/match/tally.h"

#include <stdlib.h>

#include "base/memory.h"
#include "bench/match/schedule.h"

MatchTally *tally_new(int engines) {
    MatchTally *tally = allocated(calloc(1, sizeof *tally));
    tally->engines = engines;
    /* Only the pages in use take memory. */
    tally->half_points = allocated(calloc((size_t)schedule_pairings(engines), MAX_GAMES));
    return tally;
}

bool tally_has(const MatchTally *tally, int64_t game) { return tally->half_points[game]; }

/* `twin` is the half points of the pair's other game, or -1. */
static void add_to_score(Score *score, int half_points, int twin) {
    score->wins += half_points == 2;
    score->draws += half_points == 1;
    score->losses += half_points == 0;
    if (twin >= 0) score->pairs.count[half_points + twin]++;
}

void tally_add(MatchTally *tally, const GameOutcome *outcome) {
    Fixture fixture = schedule_fixture(tally->engines, outcome->game);
    int half_points = 1;
    if (outcome->result != ZERTZ_DRAW) {
        int loser = fixture.players[outcome->result == ZERTZ_PLAYER1_WINS];
        tally->conduct[loser].losses[outcome->ending]++;
        half_points = loser == fixture.engines[0] ? 0 : 2;
    }
    for (int side = 0; side < 2; side++)
        tally->conduct[fixture.players[side]].broken_mates += outcome->broke_mate[side];
    int twin = tally->half_points[outcome->game ^ 1] - 1;
    add_to_score(&tally->scores[fixture.pairing][outcome->board], half_points, twin);
    add_to_score(&tally->scores[fixture.pairing][ALL_BOARDS], half_points, twin);
    tally->half_points[outcome->game] = (unsigned char)(half_points + 1);
    tally->games++;
}

void tally_free(MatchTally *tally) {
    if (tally) free(tally->half_points);
    free(tally);
}

int64_t score_games(const Score *score) { return score->wins + score->draws + score->losses; }
