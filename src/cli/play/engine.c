#include "cli/play/engine.h"

#include <stdlib.h>

#include "base/interrupt.h"
#include "base/memory.h"
#include "review/choices.h"

typedef struct {
    ZertzGame *game;
    char *all, *sound; /* the second leaves out those that the opening table has as lost */
} HeldMoves;

static bool list_move(const char *move, void *context) {
    HeldMoves *moves = context;
    append_text(&moves->all, " ", move);
    if (!zertz_game_play(moves->game, move)) return true;
    if (choices_in_table(moves->game) != PROVEN_WIN) append_text(&moves->sound, " ", move);
    return zertz_game_undo(moves->game);
}

/* NULL unless a marble has been picked up. The caller frees them. */
static char *moves_with_held_marble(const PlaySession *session, ZertzGame *game) {
    if (zertz_table_state(session->table) < ZERTZ_TABLE_HOLDS_WHITE) return NULL;
    HeldMoves moves = {.game = game};
    session_moves(session, list_move, &moves);
    if (!moves.sound) return moves.all;
    free(moves.all);
    return moves.sound;
}

static bool is_wanted(void *context) {
    (void)context;
    return !interrupt_requested();
}

static bool search(PlaySession *session, int64_t level, bool demanded, EngineChoice *choice) {
    ZertzEngine *engine = session->engine;
    ZertzGame *game = allocated(zertz_table_plain_game(session->table, demanded));
    char *moves = moves_with_held_marble(session, game);
    /* Cleared, or a low level would see all that the search for a hint has seen. */
    zertz_engine_clear(engine);
    zertz_engine_set(engine, ZERTZ_OPTION_SKILL, level);
    zertz_engine_set(engine, ZERTZ_OPTION_SEED, session->settings.seed);
    LocalQuery query = {
        .movetime = (double)session->settings.movetime, .moves = moves, .keep_going = is_wanted};
    *choice = (EngineChoice){.answer = local_search(engine, game, query)};
    free(moves);
    zertz_game_free(game);
    if (interrupt_requested()) {
        putchar('\n');
        session->leaving = true;
    }
    return !session->leaving;
}

bool engine_choose(PlaySession *session, int64_t level, EngineChoice *choice) {
    if (!search(session, level, false, choice)) return false;
    if (zertz_table_state(session->table) != ZERTZ_TABLE_MAY_DEMAND) return true;
    EngineChoice demanded;
    if (!search(session, level, true, &demanded)) return false;
    choice->demands =
        zertz_table_should_demand(session->table, choice->answer.mate, choice->answer.cp,
                                  demanded.answer.mate, demanded.answer.cp);
    return true;
}
