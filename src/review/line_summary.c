#include "review/line_summary.h"

#include "review/choices.h"
#include "review/review.h"

Marbles marbles_held(const ZertzGame *game, ZertzOwner owner) {
    Marbles marbles;
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++)
        marbles.of[colour] = zertz_game_marbles(game, owner, colour);
    return marbles;
}

int marbles_total(Marbles marbles) {
    return marbles.of[ZERTZ_WHITE] + marbles.of[ZERTZ_GREY] + marbles.of[ZERTZ_BLACK];
}

static int placed_from_captures(const ZertzGame *game, const char *move, ZertzColour colour) {
    return move[0] == "WGB"[colour] && !marbles_total(marbles_held(game, ZERTZ_POOL));
}

Marbles marbles_taken(ZertzGame *game, const char *move) {
    ZertzOwner player = zertz_game_turn(game);
    Marbles kept = marbles_held(game, player);
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++)
        kept.of[colour] -= placed_from_captures(game, move, colour);
    zertz_game_play(game, move);
    Marbles taken = marbles_held(game, player);
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++)
        taken.of[colour] -= kept.of[colour];
    return taken;
}

LineSummary summarise_line(ZertzGame *game, const char *line, ZertzOwner winner) {
    LineSummary summary = {0};
    for (Token move; line_next(&line, &move);) {
        bool defends = zertz_game_turn(game) != winner;
        summary.ends_in_jump = token_is_jump(move.text);
        summary.free_moves += defends && !summary.ends_in_jump;
        summary.choices += defends && summary.ends_in_jump && !choices_exhausted(game, move.text);
        summary.last_taken = marbles_taken(game, move.text);
        for (int colour = 0; defends && summary.ends_in_jump && colour <= ZERTZ_BLACK; colour++)
            summary.given.of[colour] += summary.last_taken.of[colour];
    }
    summary.complete = zertz_game_result(game) == victory_of(winner);
    return summary;
}
