#include "review/marbles.h"

Marbles marbles_held(const ZertzGame *game, ZertzOwner owner) {
    Marbles marbles;
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++)
        marbles.of[colour] = zertz_game_marbles(game, owner, colour);
    return marbles;
}

int marbles_total(Marbles marbles) {
    return marbles.of[ZERTZ_WHITE] + marbles.of[ZERTZ_GREY] + marbles.of[ZERTZ_BLACK];
}

static int shortfall(int held, int goal) { return held < goal ? goal - held : 0; }

Marbles marbles_lacking(const ZertzGame *game, ZertzOwner player) {
    Marbles held = marbles_held(game, player), fewest;
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++)
        fewest.of[colour] = shortfall(held.of[colour], zertz_game_goal_of_each(game));
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++) {
        Marbles alone = {0};
        alone.of[colour] = shortfall(held.of[colour], zertz_game_goal(game, colour));
        if (marbles_total(alone) <= marbles_total(fewest)) fewest = alone;
    }
    return fewest;
}
