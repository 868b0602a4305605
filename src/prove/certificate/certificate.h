/* A claim about a game, with the strategy that proves it. */
#ifndef PROVE_CERTIFICATE_CERTIFICATE_H
#define PROVE_CERTIFICATE_CERTIFICATE_H

#include "api/game.h"
#include "bench/host/problem.h"
#include "prove/certificate/strategy.h"

/* For the side to move. */
typedef enum { VERDICT_UNKNOWN, VERDICT_WIN, VERDICT_LOSS, VERDICTS } Verdict;
static const char *const VERDICT_NAMES[VERDICTS] = {"unknown", "win", "loss"};

enum { CERTIFICATE_VERSION = 1 };

typedef struct {
    ZertzGame *game;
    Verdict verdict;
    Strategy strategy; /* play starts with its last rule */
} Certificate;

/* read.c. Call certificate_free() whatever these return. */
bool certificate_read(Certificate *certificate, const char *path, Problem *problem);
/* Reads it, and checks it. */
bool certificate_verify(Certificate *certificate, const char *path, uint64_t *positions,
                        Problem *problem);
void certificate_free(Certificate *certificate);

/* write.c. */
bool certificate_write(const Certificate *certificate, const char *path, Problem *problem);

/* check.c. True if the claim is proven. `positions` gets the number that were looked at. */
bool certificate_check(const Certificate *certificate, uint64_t *positions, Problem *problem);

#endif
