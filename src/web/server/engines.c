#include "web/server/engines.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "web/server/ugi_search.h"

enum { MAX_RUNNING_ENGINES = 4, PATIENCE = 20 * SECOND, BUSY_WAIT = 2 * SECOND };

struct Engine {
    Remote remote;
    bool lent;
    Setup setup; /* without a board until it has had one */
};

struct Engines {
    EngineSpec spec;
    pthread_mutex_t lock;
    pthread_cond_t returned;
    Engine slots[MAX_RUNNING_ENGINES];
};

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

/* With no setup the engine will stand unused, so one that is not running is best. */
static int fitness(const Engine *slot, const Setup *setup) {
    if (!setup) return !slot->remote.process;
    if (!slot->remote.process) return 0;
    if (!setup_keeps_table(&slot->setup, setup)) return 1;
    return memcmp(slot->setup.values, setup->values, sizeof setup->values) ? 2 : 3;
}

static Engine *fittest_idle(Engines *engines, const Setup *setup) {
    Engine *best = NULL;
    for (Engine *slot = engines->slots; slot < engines->slots + MAX_RUNNING_ENGINES; slot++)
        if (!slot->lent && (!best || fitness(slot, setup) > fitness(best, setup))) best = slot;
    return best;
}

/* Waits a little, since a search that the page has dropped may still be stopping. */
static Engine *reserve(Engines *engines, const Setup *setup, Problem *problem) {
    struct timespec deadline = os_deadline_in(BUSY_WAIT);
    pthread_mutex_lock(&engines->lock);
    Engine *slot;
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

Engine *engines_reserve(Engines *engines, Problem *problem) {
    return reserve(engines, NULL, problem);
}

static Fault send_changed_options(Engine *slot, const Setup *setup) {
    char *options[SETTINGS + 2] = {NULL}, **next = options;
    if (!setup_keeps_table(&slot->setup, setup))
        *next++ = formatted("Isolation=%s", setup->isolation);
    for (int i = 0; i < SETTINGS; i++)
        if (!slot->setup.board || slot->setup.values[i] != setup->values[i])
            *next++ = formatted("%s=%" PRId64, SETTING_KINDS[i].name, setup->values[i]);
    Fault fault = remote_suggest_options(&slot->remote, options);
    while (next > options) free(*--next);
    return fault;
}

static bool prepare(Engine *slot, const Setup *setup) {
    if (!slot->remote.process) slot->setup = (Setup){0};
    if (!setup_keeps_table(&slot->setup, setup) &&
        remote_new_game(&slot->remote, setup->board, setup->variant) != FAULT_NONE)
        return false;
    if (send_changed_options(slot, setup) != FAULT_NONE) return false;
    slot->setup = *setup;
    return true;
}

Engine *engines_take(Engines *engines, const Setup *setup, Problem *problem) {
    Engine *slot = reserve(engines, setup, problem);
    if (!slot) return NULL;
    /* An engine that died while it was idle shows only now, and gets a fresh start. */
    for (int attempts = slot->remote.process ? 2 : 1; attempts > 0; attempts--)
        if (prepare(slot, setup)) return slot;
    blame(&slot->remote, problem);
    engines_give_back(engines, slot);
    return NULL;
}

void engines_give_back(Engines *engines, Engine *engine) {
    pthread_mutex_lock(&engines->lock);
    engine->lent = false;
    pthread_cond_signal(&engines->returned);
    pthread_mutex_unlock(&engines->lock);
}

bool engine_search(Engine *engine, const SearchRequest *search, SearchListener *listener,
                   Problem *problem) {
    if (ugi_search(&engine->remote, search, listener, problem)) return true;
    /* Its state is unknown, so the next search gets a fresh one. */
    remote_kill(&engine->remote);
    return false;
}
