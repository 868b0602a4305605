/* The engine: searches a game on its own threads, and reports through callbacks.
 *
 * A function that returns false has changed nothing, and zertz_engine_error() says why. */
#ifndef ZERTZ_ENGINE_H
#define ZERTZ_ENGINE_H

#include <stdbool.h>
#include <stdint.h>

#include "zertz/game.h"
#include "zertz/limits.h"

typedef struct ZertzEngine ZertzEngine;
typedef struct ZertzInfo ZertzInfo;

typedef enum {
    ZERTZ_OPTION_HASH, /* MiB, for all tables together */
    ZERTZ_OPTION_THREADS,
    ZERTZ_OPTION_MULTIPV,
    ZERTZ_OPTION_MOVE_OVERHEAD,  /* milliseconds a move that the host loses from the clock */
    ZERTZ_OPTION_SKILL,          /* 1 for a beginner's opponent, 10 for full strength */
    ZERTZ_OPTION_SEED,           /* varies the choice among equally good moves */
    ZERTZ_OPTION_LIMIT_STRENGTH, /* 1 to play at ZERTZ_OPTION_ELO, whatever the skill */
    ZERTZ_OPTION_ELO
} ZertzOption;

typedef enum {
    ZERTZ_INFO_DEPTH,
    ZERTZ_INFO_SELDEPTH,
    ZERTZ_INFO_MULTIPV, /* the line's rank, from 1 */
    ZERTZ_INFO_CP,      /* an estimate for the side to move; a black marble is about 100 */
    ZERTZ_INFO_MATE,    /* 0, or a proof: the side to move wins (> 0) or loses within these plies */
    ZERTZ_INFO_NODES,
    ZERTZ_INFO_MICROSECONDS,
    ZERTZ_INFO_HASHFULL, /* permille */
    ZERTZ_INFO_WIN,      /* the chances of the side to move, in permille; they add up to 1000 */
    ZERTZ_INFO_DRAW,
    ZERTZ_INFO_LOSS
} ZertzInfoField;

/* An info lasts for the length of the callback. Its line is tokens with spaces between. */
ZERTZ_API int64_t zertz_info_get(const ZertzInfo *info, ZertzInfoField field);
ZERTZ_API const char *zertz_info_line(const ZertzInfo *info);

/* Callbacks run one at a time, on a thread of the search's. Of the engine's functions they may
 * call only zertz_engine_stop(). `best` is NULL in a finished game, or where there is no threat;
 * `reply`, the answer that the engine expects, is NULL where it knows none. */
typedef void ZertzInfoCallback(const ZertzInfo *info, void *context);
typedef void ZertzDoneCallback(const char *best, const char *reply, void *context);

/* NULL if memory runs out. Freeing stops a running search. */
ZERTZ_API ZertzEngine *zertz_engine_new(void);
ZERTZ_API void zertz_engine_free(ZertzEngine *engine);
ZERTZ_API const char *zertz_engine_error(const ZertzEngine *engine);

ZERTZ_API void zertz_option_range(ZertzOption option, int64_t *initial, int64_t *least,
                                  int64_t *most);
/* Refused during a search, out of range, or when the memory cannot be had. */
ZERTZ_API bool zertz_engine_set(ZertzEngine *engine, ZertzOption option, int64_t value);
/* Judges by the network in a file; for NULL by the built-in one, as a new engine does; for "none"
 * by hand-written terms. Forgets earlier searches. Refused during a search, or for an unsound file.
 */
ZERTZ_API bool zertz_engine_set_evaluation(ZertzEngine *engine, const char *path);
/* Forgets all that earlier searches learned. Refused during a search. */
ZERTZ_API bool zertz_engine_clear(ZertzEngine *engine);

/* Judges the position without a search, and calls `on_info` once with the score and the chances.
 * Refused during a search, in a finished game, and where a jump is due. */
ZERTZ_API bool zertz_engine_evaluate(ZertzEngine *engine, const ZertzGame *game,
                                     ZertzInfoCallback *on_info, void *context);

/* Starts a search and returns at once; `game` and `limits` are copied. `on_done` is called exactly
 * once, last, and the search counts as over from that call on. Either callback may be NULL.
 * Refused during a search, or if the limits name an illegal move. */
ZERTZ_API bool zertz_engine_start(ZertzEngine *engine, const ZertzGame *game,
                                  const ZertzLimits *limits, ZertzInfoCallback *on_info,
                                  ZertzDoneCallback *on_done, void *context);

/* The same, but the caller's thread does the searching, within zertz_engine_wait(). That saves
 * waking a thread, which takes as long as a short proof. It needs a stack of ZERTZ_STACK_SIZE. */
enum { ZERTZ_STACK_SIZE = 8 << 20 };
ZERTZ_API bool zertz_engine_prepare(ZertzEngine *engine, const ZertzGame *game,
                                    const ZertzLimits *limits, ZertzInfoCallback *on_info,
                                    ZertzDoneCallback *on_done, void *context);

/* Both may be called from any thread, return at once, and do nothing unless a search is running. */
ZERTZ_API void zertz_engine_stop(ZertzEngine *engine);
ZERTZ_API void zertz_engine_ponderhit(ZertzEngine *engine);

/* Returns when `on_done` has returned. */
ZERTZ_API void zertz_engine_wait(ZertzEngine *engine);

/* The kernels that this process uses: "avx2" or "portable". ZERTZ_KERNELS=portable in the
 * environment forces the latter. */
ZERTZ_API const char *zertz_kernels(void);

#endif
