/* The host's side of UGI: an engine in another process, which is trusted in nothing.
 *
 * After a fault `problem` says what happened. Unless the engine was only late, its process is gone,
 * and the next game starts a fresh one. */
#ifndef CLIENT_REMOTE_H
#define CLIENT_REMOTE_H

#include "client/spec.h"
#include "client/ugi_line.h"
#include "zertz/game.h"

typedef enum {
    FAULT_NONE,
    FAULT_ILLEGAL, /* only a referee can tell */
    FAULT_CRASH,
    FAULT_HANG,
    FAULT_LATE,   /* it answered, but after its time */
    FAULT_SETUP,  /* it does not start, or refuses what it is told: no result would be fair */
    FAULT_HALTED, /* the host is ending */
    FAULTS
} Fault;

typedef struct {
    const EngineSpec *spec;
    Process *process;
    Problem problem;
    bool offers[MAX_WORDS]; /* for each of the spec's options, whether the engine listed it */
} Remote;

typedef struct {
    const char *position; /* the words after `position` */
    const char *go;       /* words for `go`, besides the spec's movetime, nodes and depth */
    Microseconds allowed; /* with the margin; 0 if the search is not timed */
    bool stop_at_mate;
} GoRequest;

typedef struct {
    char move[ZERTZ_MOVE_SIZE];
    Microseconds elapsed;
    enum { SCORE_NONE, SCORE_CP, SCORE_MATE } score_kind; /* of the last report on the best line */
    int64_t score, depth;
    int64_t shortest_mate; /* of all the wins that it announced; 0 if none */
    Microseconds first_mate_after;
} Answer;

/* Starts the engine ahead of its first game, and warns of options that it does not offer. */
Fault remote_introduce(Remote *remote, const char *command);
Fault remote_new_game(Remote *remote, const char *board, const char *variant);
/* Sets options, as NAME=VALUE words that end with NULL. The engine need not have them, so only a
 * refusal for lack of memory is a fault. */
Fault remote_suggest_options(Remote *remote, char *const *options);

/* A search in steps: start it, read until its answer, or else stop it. `go` is a whole command. */
Fault remote_start_search(Remote *remote, const char *position, const char *go);
IoStatus remote_read(Remote *remote, Microseconds deadline, UgiLine *line);
/* An engine that does not answer `stop` is ended. */
void remote_stop_search(Remote *remote);
void remote_kill(Remote *remote);

/* A whole search. `answer` holds what the engine had reported, even after a fault. */
Fault remote_search(Remote *remote, const GoRequest *request, Answer *answer);
void remote_quit(Remote *remote);

/* Is the fault one after which the host cannot go on? If so, `problem` says why. */
bool remote_ends_run(const Remote *remote, Fault fault, Problem *problem);

#endif
