/* Who plays which game. Pairs go round the pairings, and each round has one opening. A game's
 * number alone says all that, which is what lets a match be split, resumed and lengthened. */
#ifndef BENCH_MATCH_SCHEDULE_H
#define BENCH_MATCH_SCHEDULE_H

#include <stdint.h>

enum { MAX_GAMES = 1000000 }; /* for each pairing */

typedef struct {
    int64_t round;
    int pairing;
    int engines[2]; /* the pairing's, in the order of the command line */
    int players[2]; /* the same two, as Player 1 and Player 2 */
} Fixture;

int schedule_pairings(int engines);
/* Games count from 0 here, and from 1 in records. Games 2n and 2n + 1 are a pair. */
Fixture schedule_fixture(int engines, int64_t game);

#endif
