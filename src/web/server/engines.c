#include "web/server/engines.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "web/server/fields.h"
#include "zertz/engine.h"

enum { PATIENCE = 20 * SECOND, BUSY_WAIT = 2 * SECOND, UNCAPPED = INT32_MAX };

static const struct {
    const char *key, *name;
    ZertzOption option;
    int64_t cap;
} OPTIONS[SETTINGS] = {
    [SETTING_SKILL] = {"skill", "Skill", ZERTZ_OPTION_SKILL, UNCAPPED},
    [SETTING_HASH] = {"hash", "Hash", ZERTZ_OPTION_HASH, 1024},
    [SETTING_THREADS] = {"threads", "Threads", ZERTZ_OPTION_THREADS, 16},
    [SETTING_MULTIPV] = {"multipv", "MultiPV", ZERTZ_OPTION_MULTIPV, 8},
    [SETTING_SEED] = {"seed", "Seed", ZERTZ_OPTION_SEED, UNCAPPED},
};

typedef struct {
    Remote remote; /* first, so that a lent engine leads back here */
    bool lent;
    Setup setup; /* without a board until it has had one */
} EngineSlot;

struct Engines {
    EngineSpec spec;
    pthread_mutex_t lock;
    pthread_cond_t returned;
    EngineSlot slots[MAX_RUNNING_ENGINES];
};

bool setup_read(Setup *setup, const cJSON *request, const ZertzGame *game, Problem *problem) {
    setup->board = zertz_game_rule(game, ZERTZ_RULE_BOARD);
    setup->variant = zertz_game_rule(game, ZERTZ_RULE_VARIANT);
    setup->isolation = zertz_game_rule(game, ZERTZ_RULE_ISOLATION);
    for (int i = 0; i < SETTINGS; i++) {
        int64_t least, most;
        zertz_option_range(OPTIONS[i].option, &setup->values[i], &least, &most);
        if (most > OPTIONS[i].cap) most = OPTIONS[i].cap;
        if (!field_integer(request, OPTIONS[i].key, least, most, &setup->values[i], problem))
            return false;
    }
    return true;
}

static bool blame(const Remote *engine, Problem *problem) {
    return problem_set(problem, "the engine %s: %s", engine->spec->name, engine->problem.text);
}

Engines *engines_new(const char *program, Problem *problem) {
    Engines *engines = allocated(calloc(1, sizeof *engines));
    engines->spec = (EngineSpec){.name = formatted("'%s'", program ? program : "zertz"),
                                 .command = program,
                                 .in_background = true, /* or the page would wait for a core */
                                 .timeout = PATIENCE};
    pthread_mutex_init(&engines->lock, NULL);
    pthread_cond_init(&engines->returned, NULL);
    for (int i = 0; i < MAX_RUNNING_ENGINES; i++) engines->slots[i].remote.spec = &engines->spec;
    if (remote_introduce(&engines->slots[0].remote, "gui") == FAULT_NONE) return engines;
    blame(&engines->slots[0].remote, problem);
    engines_free(engines);
    return NULL;
}

void engines_free(Engines *engines) {
    for (int i = 0; i < MAX_RUNNING_ENGINES; i++) remote_quit(&engines->slots[i].remote);
    pthread_cond_destroy(&engines->returned);
    pthread_mutex_destroy(&engines->lock);
    free(engines->spec.name);
    free(engines);
}

/* A weak level must not inherit what a strong one has found. */
static bool keeps_its_table(const Setup *old, const Setup *new) {
    return old->board && !strcmp(old->board, new->board) && !strcmp(old->variant, new->variant) &&
           !strcmp(old->isolation, new->isolation) &&
           old->values[SETTING_SKILL] == new->values[SETTING_SKILL];
}

/* With no setup the engine will stand unused, so one that is not running is best. */
static int fitness(const EngineSlot *slot, const Setup *setup) {
    if (!setup) return !slot->remote.process;
    if (!slot->remote.process) return 0;
    if (!keeps_its_table(&slot->setup, setup)) return 1;
    return memcmp(slot->setup.values, setup->values, sizeof setup->values) ? 2 : 3;
}

static EngineSlot *fittest_idle(Engines *engines, const Setup *setup) {
    EngineSlot *best = NULL;
    for (EngineSlot *slot = engines->slots; slot < engines->slots + MAX_RUNNING_ENGINES; slot++)
        if (!slot->lent && (!best || fitness(slot, setup) > fitness(best, setup))) best = slot;
    return best;
}

/* Waits a little, since a search that the page has dropped may still be stopping. */
static EngineSlot *reserve(Engines *engines, const Setup *setup, Problem *problem) {
    struct timespec deadline = os_deadline_in(BUSY_WAIT);
    pthread_mutex_lock(&engines->lock);
    EngineSlot *slot;
    while (!(slot = fittest_idle(engines, setup)) &&
           pthread_cond_timedwait(&engines->returned, &engines->lock, &deadline) == 0)
        continue;
    if (slot) slot->lent = true;
    pthread_mutex_unlock(&engines->lock);
    if (!slot)
        problem_set(problem, "all %d engines are busy: close a tab that is analysing",
                    MAX_RUNNING_ENGINES);
    return slot;
}

Remote *engines_reserve(Engines *engines, Problem *problem) {
    EngineSlot *slot = reserve(engines, NULL, problem);
    return slot ? &slot->remote : NULL;
}

static Fault send_changed_options(EngineSlot *slot, const Setup *setup) {
    char *options[SETTINGS + 2] = {NULL}, **next = options;
    if (!keeps_its_table(&slot->setup, setup))
        *next++ = formatted("Isolation=%s", setup->isolation);
    for (int i = 0; i < SETTINGS; i++)
        if (!slot->setup.board || slot->setup.values[i] != setup->values[i])
            *next++ = formatted("%s=%" PRId64, OPTIONS[i].name, setup->values[i]);
    Fault fault = remote_suggest_options(&slot->remote, options);
    while (next > options) free(*--next);
    return fault;
}

static bool prepare(EngineSlot *slot, const Setup *setup) {
    if (!slot->remote.process) slot->setup = (Setup){0};
    if (!keeps_its_table(&slot->setup, setup) &&
        remote_new_game(&slot->remote, setup->board, setup->variant) != FAULT_NONE)
        return false;
    if (send_changed_options(slot, setup) != FAULT_NONE) return false;
    slot->setup = *setup;
    return true;
}

Remote *engines_take(Engines *engines, const Setup *setup, Problem *problem) {
    EngineSlot *slot = reserve(engines, setup, problem);
    if (!slot) return NULL;
    /* An engine that died while it was idle shows only now, and gets a fresh start. */
    for (int attempts = slot->remote.process ? 2 : 1; attempts > 0; attempts--)
        if (prepare(slot, setup)) return &slot->remote;
    blame(&slot->remote, problem);
    engines_give_back(engines, &slot->remote);
    return NULL;
}

void engines_give_back(Engines *engines, Remote *engine) {
    pthread_mutex_lock(&engines->lock);
    ((EngineSlot *)engine)->lent = false;
    pthread_cond_signal(&engines->returned);
    pthread_mutex_unlock(&engines->lock);
}
