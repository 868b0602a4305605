#include "cli/play/engine.h"

#include <stdlib.h>

#include "base/interrupt.h"
#include "base/memory.h"

static bool write_move(const char *move, void *list) { return fprintf(list, "%s ", move) > 0; }

/* NULL unless a marble has been picked up. The caller frees them. */
static char *moves_with_held_marble(const PlaySession *session) {
    if (zertz_table_state(session->table) < ZERTZ_TABLE_HOLDS_WHITE) return NULL;
    char *moves = NULL;
    size_t size;
    FILE *list = allocated(open_memstream(&moves, &size));
    session_moves(session, write_move, list);
    fclose(list);
    return allocated(moves);
}

static bool is_wanted(void *context) {
    (void)context;
    return !interrupt_requested();
}

static bool search(PlaySession *session, int64_t level, bool demanded, EngineChoice *choice) {
    ZertzEngine *engine = session->engine;
    ZertzGame *game = allocated(zertz_table_plain_game(session->table, demanded));
    char *moves = moves_with_held_marble(session);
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
