#include "search/prover/store.h"

#include <assert.h>
#include <string.h>

#include "rules/mix.h"

enum { BYTES_PER_RULE = sizeof(Rule) + 3 * sizeof(RuleId) + sizeof(uint8_t) };

static size_t index_size(const Store *store) { return 2 * (size_t)store->capacity; }

void store_init(Store *store, void *memory, size_t size) {
    size_t capacity = size / BYTES_PER_RULE;
    *store = (Store){.rules = memory, .count = 1};
    store->capacity = store->most = capacity < INT32_MAX ? (RuleId)capacity : INT32_MAX;
    store->index = (void *)(store->rules + store->capacity);
    store->marks = (RuleId *)(store->index + index_size(store));
    store->turns = (uint8_t *)(store->marks + store->capacity);
    pthread_mutex_init(&store->lock, NULL);
}

void store_clear(Store *store) {
    if (store->count > 1) memset((void *)store->index, 0, index_size(store) * sizeof *store->index);
    store->count = 1;
    atomic_store(&store->full, false);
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
        int turns = max_int(store->turns[rule.next], store->turns[rule.rest]);
        store->turns[id] = (uint8_t)min_int(turns + !rule_answers(&rule), UINT8_MAX);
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

Strategy store_view(Store *store) {
    pthread_mutex_lock(&store->lock);
    Strategy strategy = {store->rules, store->count};
    pthread_mutex_unlock(&store->lock);
    return strategy;
}

void store_resize(Store *store, int part) {
    RuleId count = store->count;
    store_clear(store);
    store->capacity = store->most / (RuleId)part;
    for (RuleId id = 1; id < count; id++) store_add(store, store->rules[id]);
}

void store_keep_marked(Store *store) {
    RuleId count = store->count, *ids = store->marks;
    store_clear(store);
    for (RuleId id = 1; id < count; id++)
        if (ids[id]) ids[id] = store_add(store, rule_renumbered(store->rules[id], ids));
}
