#include "bench/match/schedule.h"

int schedule_pairings(int engines) { return engines * (engines - 1) / 2; }

Fixture schedule_fixture(int engines, int64_t game) {
    int64_t pair = game / 2;
    int pairings = schedule_pairings(engines), pairing = (int)(pair % pairings);
    int first = 0, second = pairing + 1;
    while (second >= engines) {
        first++;
        second -= engines - first - 1;
    }
    int swapped = (int)(game % 2);
    return (Fixture){.round = pair / pairings,
                     .pairing = pairing,
                     .engines = {first, second},
                     .players = {swapped ? second : first, swapped ? first : second}};
}
