/* The nodes that wait to be expanded, in a bucket queue for each length of run and kind of move.
 * The next comes from the queue with the best mix of a good node and little effort so far. So the
 * search dives where the ranks are good, and widens like a beam where they are not. */
#include "search/params.h"
#include "search/run/parts.h"

enum { INDEX_BITS = 6 };

/* Counts a visit to what the hash stands for, and returns the visits before it. */
static int count_visit(Run *run, uint64_t hash) {
    enum { COUNT_MASK = 7 };
    uint32_t *slot = &run->space->seen[hash & run->seen_mask];
    uint32_t check = (uint32_t)(hash >> 32) & ~(uint32_t)COUNT_MASK;
    uint32_t count = (*slot ^ check) <= COUNT_MASK ? *slot & COUNT_MASK : 0;
    *slot = check | (count + (count < MOST_VISITS));
    return (int)count;
}

/* All the counts for one set of cells lie in one cache line. */
static uint64_t cells_hash(const Run *run, const RunNode *node) {
    return mix(node->marbles - run->salt);
}

/* Likewise for the purposes of one node. */
static inline uint64_t node_hash(const Run *run, const RunNode *node) {
    uint64_t hash = mix_in(run->salt, node->marbles);
    hash = mix_in(hash, node->kind_bits[0] + 3 * node->kind_bits[1]);
    hash = mix_in(hash, node->rings);
    /* Nodes whose rings were last used at different times are nearly alike, but not quite. */
    if (run_varies(run, VARY_MERGING) & 1) hash = mix_in(hash, node->busy);
    return mix_in(hash, (uint64_t)node->tally << 16 | (uint64_t)node->choices << 8 | node->turns);
}

void frontier_prefetch(const Run *run, const RunNode *node) {
    __builtin_prefetch(&run->space->seen[node_hash(run, node) & run->seen_mask]);
    __builtin_prefetch(&run->space->seen[cells_hash(run, node) & run->seen_mask]);
}

bool frontier_first_visit(Run *run, const RunNode *node, Purpose purpose) {
    return !count_visit(run, node_hash(run, node) ^ purpose);
}

int frontier_count_visit(Run *run, const RunNode *node) {
    uint64_t hash = cells_hash(run, node);
    return count_visit(run, hash ^ node->turns) * (MOST_VISITS + 1) +
           count_visit(run, hash ^ MAX_TURNS);
}

/* No queue gets more than about a quarter of the expansions. */
static bool is_full(const Run *run, const Queue *queue) {
    return queue->count > min_int(run->expansions_left / 4, run->space->capacity / QUEUE_SLOTS);
}

/* A queue's claim to go next, where lower is sooner. */
static void update_claim(Run *run, int index) {
    const Queue *queue = &run->queues[index];
    run->claims[index] = UINT16_MAX;
    if (!queue->ranks) return;
    int claim = CLAIM_PER_RANK * bits_first(queue->ranks) +
                CLAIM_PER_EFFORT * quarter_log(queue->taken + 1);
    if (index % QUEUES == TO_OFFER_CHOICE)
        claim += CHOICE_CLAIM + CHOICE_PER_TURN * (index / QUEUES) -
                 run_varies(run, VARY_CHOICES) * CHOICE_VARIETY / 256;
    run->claims[index] =
        (uint16_t)(clamp_int(claim, 0, (UINT16_MAX >> INDEX_BITS) - 1) << INDEX_BITS | index);
}

void frontier_clear(Run *run) {
    memset(run->claims, UINT8_MAX, sizeof run->claims);
    for (int i = 0; i < run->goal.turns * QUEUES; i++) {
        run->queues[i].ranks = 0;
        run->queues[i].count = run->queues[i].taken = 0;
    }
}

static int32_t unlink_first(Run *run, Queue *queue, int rank) {
    int32_t index = queue->first[rank];
    queue->first[rank] = run->space->nodes[index].next;
    if (queue->first[rank] == NO_NODE) queue->ranks &= ~bit(rank);
    queue->count--;
    return index;
}

void frontier_add(Run *run, const RunNode *node, QueueKind kind, int rank) {
    Queue *queue = &run->queues[node->turns * QUEUES + (int)kind];
    RunSpace *space = run->space;
    int32_t index;
    rank = min_int(rank, RANKS - 1);
    if (!is_full(run, queue) && space->used < space->capacity)
        index = space->used++;
    else if (queue->ranks && rank < bits_last(queue->ranks))
        index = unlink_first(run, queue, bits_last(queue->ranks));
    else
        return;
    space->nodes[index] = *node;
    space->nodes[index].next = bits_has(queue->ranks, rank) ? queue->first[rank] : NO_NODE;
    queue->first[rank] = index;
    queue->ranks |= bit(rank);
    queue->count++;
    update_claim(run, (int)(queue - run->queues));
}

bool frontier_take(Run *run, Taken *taken) {
    uint16_t least = UINT16_MAX;
    for (int i = 0; i < QUEUE_SLOTS; i++) least = run->claims[i] < least ? run->claims[i] : least;
    if (least == UINT16_MAX) return false;
    int index = least % (1 << INDEX_BITS);
    Queue *queue = &run->queues[index];
    taken->kind = (QueueKind)(index % QUEUES);
    taken->rank = bits_first(queue->ranks);
    taken->node = unlink_first(run, queue, taken->rank);
    queue->taken++;
    update_claim(run, index);
    return true;
}
