/* A claim about a game, with the strategy that proves it. */
#ifndef PROVE_CERTIFICATE_CERTIFICATE_H
#define PROVE_CERTIFICATE_CERTIFICATE_H

#include "base/problem.h"
#include "notation/game_rules.h"
#include "prove/certificate/strategy.h"
#include "rules/history.h"
#include "rules/verdict.h"

static const char *const VERDICT_NAMES[VERDICTS] = {"unknown", "win", "loss"};

enum { CERTIFICATE_VERSION = 1 };

typedef struct {
    Board board;     /* names the cells */
    History history; /* the claim is about its last position */
    Verdict verdict;
    Strategy strategy; /* play starts with its last rule */
} Certificate;

/* A certificate without a claim yet, about a copy of that game. */
Certificate certificate_about(const History *history, Board board);
/* One of the rules of its game, by name. */
const char *certificate_rule(const Certificate *certificate, GameRule rule);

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
