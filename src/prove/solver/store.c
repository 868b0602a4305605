#include "prove/solver/store.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "os/os.h"
#include "rules/mix.h"
#include <assert.h>

/* The rest is left for the numbers that store_keep() is given. */
enum { BYTES_PER_RULE = sizeof(Rule) + 3 * sizeof(RuleId) };

static size_t index_size(const Store *store) { return 2 * (size_t)store->capacity; }

bool store_open(Store *store, size_t bytes) {
    size_t capacity = bytes / BYTES_PER_RULE;
    *store = (Store){.capacity = capacity < INT32_MAX ? (RuleId)capacity : INT32_MAX};
    store->rules = os_allocate(store->capacity * sizeof(Rule));
    store->count = 1;
    store->index = os_allocate(index_size(store) * sizeof *store->index);
    os_prefer_huge_pages((void *)store->index, index_size(store) * sizeof *store->index);
    pthread_mutex_init(&store->lock, NULL);
    return store->rules && store->index;
}

void store_close(Store *store) {
    os_release(store->rules, store->capacity * sizeof(Rule));
    os_release((void *)store->index, index_size(store) * sizeof *store->index);
    pthread_mutex_destroy(&store->lock);
}

static uint64_t hash_rule(const Rule *rule) {
    Move move = rule->move;
    uint64_t hash = mix_in(move.taken, (uint64_t)rule->next << 32 | rule->rest);
    return mix_in(hash, (uint64_t)(move.from << 24 | move.to << 16 | move.ring << 8 | move.colour));
}

/* Returns the rule's number, or else NO_RULE with `at` on the place where it belongs. */
static RuleId find(const Store *store, const Rule *rule, size_t *at) {
    for (;; *at = *at + 1 < index_size(store) ? *at + 1 : 0) {
        RuleId id = atomic_load_explicit(&store->index[*at], memory_order_acquire);
        const Rule *other = &store->rules[id];
        if (!id || (other->next == rule->next && other->rest == rule->rest &&
                    move_equal(other->move, rule->move)))
            return id;
    }
}

Result store_add(Store *store, Rule rule) {
    assert(is_proof(rule.next) && is_proof(rule.rest));
    size_t at = (hash_rule(&rule) >> 32) * index_size(store) >> 32;
    RuleId id = find(store, &rule, &at);
    if (id) return id;
    pthread_mutex_lock(&store->lock);
    id = find(store, &rule, &at);
    if (!id && store->count < store->capacity) {
        id = store->count++;
        store->rules[id] = rule;
        atomic_store_explicit(&store->index[at], id, memory_order_release);
    }
    pthread_mutex_unlock(&store->lock);
    if (!id) atomic_store(&store->full, true);
    return id ? id : OPEN;
}

Result store_play(Store *store, Move move, Result next) {
    return is_proof(next) ? store_add(store, rule_play(move, next)) : next;
}

Result store_answers(Store *store, const RuleId *answers, int count) {
    Result rest = NO_RULE;
    for (int end = count, start; end > 0 && is_proof(rest); end = start) {
        for (start = end - 1; start > 0 && answers[start - 1] == answers[start];) start--;
        if (end - start == count) return answers[0];
        rest = store_add(store, rule_answer((uint32_t)(end - start), answers[start], rest));
    }
    return rest;
}

static Strategy store_view(Store *store) {
    pthread_mutex_lock(&store->lock);
    Strategy strategy = {store->rules, store->count};
    pthread_mutex_unlock(&store->lock);
    return strategy;
}

static Rule renumbered(Rule rule, const RuleId *ids) {
    return (Rule){rule.move, ids[rule.next], ids[rule.rest]};
}

bool store_import(Store *store, const Strategy *strategy, RuleId *ids) {
    ids[NO_RULE] = NO_RULE;
    for (RuleId id = 1; id < strategy->count; id++) {
        ids[id] = store_add(store, renumbered(strategy->rules[id], ids));
        if (!is_proof(ids[id])) return false;
    }
    return true;
}

static RuleId strategy_mark(const Strategy *strategy, RuleId *ids) {
    RuleId marked = 0;
    for (RuleId id = strategy->count - 1; id > 0; id--) {
        if (!ids[id]) continue;
        ids[strategy->rules[id].next] = ids[strategy->rules[id].rest] = 1;
        marked++;
    }
    ids[NO_RULE] = NO_RULE;
    return marked;
}

RuleId store_mark(Store *store, RuleId *ids) {
    Strategy all = store_view(store);
    return strategy_mark(&all, ids);
}

Strategy store_extract(Store *store, RuleId *roots, size_t count) {
    Strategy all = store_view(store);
    RuleId *ids = allocated(calloc(all.count, sizeof *ids));
    for (size_t i = 0; i < count; i++) ids[roots[i]] = 1;
    Strategy part = {allocated(calloc(strategy_mark(&all, ids) + (size_t)1, sizeof(Rule))), 1};
    for (RuleId id = 1; id < all.count; id++) {
        if (!ids[id]) continue;
        part.rules[part.count] = renumbered(all.rules[id], ids);
        ids[id] = part.count++;
    }
    for (size_t i = 0; i < count; i++) roots[i] = ids[roots[i]];
    free(ids);
    return part;
}

void store_keep(Store *store, RuleId *ids) {
    RuleId count = store->count;
    memset((void *)store->index, 0, index_size(store) * sizeof *store->index);
    store->count = 1;
    atomic_store(&store->full, false);
    for (RuleId id = 1; id < count; id++)
        if (ids[id]) ids[id] = store_add(store, renumbered(store->rules[id], ids));
}
