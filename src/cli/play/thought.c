#include "cli/play/thought.h"

#include <semaphore.h>
#include <stdlib.h>

#include "cli/args.h"
#include "cli/play/interrupt.h"

typedef struct {
    Thought *thought;
    sem_t done; /* unlike zertz_engine_wait(), a wait for it ends at Ctrl-C */
} Wait;

static void on_info(const ZertzInfo *info, void *context) {
    Thought *thought = ((Wait *)context)->thought;
    thought->mate = zertz_info_get(info, ZERTZ_INFO_MATE);
    thought->cp = zertz_info_get(info, ZERTZ_INFO_CP);
}

static void on_done(const char *best, const char *reply, void *context) {
    (void)reply;
    Wait *wait = context;
    snprintf(wait->thought->move, sizeof wait->thought->move, "%s", best ? best : "");
    sem_post(&wait->done);
}

static bool write_move(const char *move, void *context) {
    return fprintf(context, "%s ", move) > 0;
}

static ZertzLimits *make_limits(const Sitting *sitting) {
    ZertzLimits *limits = allocated(zertz_limits_new());
    zertz_limits_set(limits, ZERTZ_LIMIT_MOVETIME, (double)sitting->settings.movetime);
    if (zertz_table_state(sitting->table) < ZERTZ_TABLE_HOLDS_WHITE) return limits;
    char *moves = NULL;
    FILE *list = allocated(open_memstream(&moves, &(size_t){0}));
    sitting_moves(sitting, write_move, list);
    fclose(list);
    bool restricted = moves && zertz_limits_set_moves(limits, moves);
    free(moves);
    return allocated(restricted ? limits : NULL);
}

static bool search(Sitting *sitting, int64_t level, bool demanded, Thought *thought) {
    *thought = (Thought){0};
    ZertzEngine *engine = sitting->engine;
    ZertzGame *game = allocated(zertz_table_plain_game(sitting->table, demanded));
    ZertzLimits *limits = make_limits(sitting);
    Wait wait = {.thought = thought};
    sem_init(&wait.done, 0, 0);
    /* Cleared, or a low level would see all that the search for a hint has seen. */
    if (zertz_engine_clear(engine) && zertz_engine_set(engine, ZERTZ_OPTION_SKILL, level) &&
        zertz_engine_set(engine, ZERTZ_OPTION_SEED, sitting->settings.seed) &&
        zertz_engine_start(engine, game, limits, on_info, on_done, &wait)) {
        while (!interrupt_came() && sem_wait(&wait.done) != 0) continue;
        zertz_engine_stop(engine);
        zertz_engine_wait(engine);
    } else {
        command_failure("play", "%s", zertz_engine_error(engine));
        sitting->failed = true;
    }
    sem_destroy(&wait.done);
    zertz_limits_free(limits);
    zertz_game_free(game);
    if (interrupt_came()) {
        putchar('\n');
        sitting->leaving = true;
    }
    return !sitting->failed && !sitting->leaving;
}

bool think(Sitting *sitting, int64_t level, Thought *thought) {
    if (!search(sitting, level, false, thought)) return false;
    if (zertz_table_state(sitting->table) != ZERTZ_TABLE_MAY_DEMAND) return true;
    Thought demanded;
    if (!search(sitting, level, true, &demanded)) return false;
    thought->demands = zertz_table_should_demand(sitting->table, thought->mate, thought->cp,
                                                 demanded.mate, demanded.cp);
    return true;
}
