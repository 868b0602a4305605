/* A bucket queue for each length of run. A queue keeps no more nodes than the width will reach. */
#include "search/run/parts.h"

bool frontier_first_visit(Run *run, const RunNode *node, int purpose) {
    uint64_t hash = mix_in(run->salt + (uint64_t)purpose, node->marbles);
    hash = mix_in(hash, node->kind_bits[0] + 3 * node->kind_bits[1]);
    hash = mix_in(hash, node->rings);
    if (run->goal.variety & 1 & P(4, 1)) hash = mix_in(hash, node->busy);
    hash = mix_in(hash, (uint64_t)node->tally << 16 | (uint64_t)node->handicap << 8 | node->turns);
    uint32_t *slot = &run->space->seen[hash & run->seen_mask], check = (uint32_t)(hash >> 32);
    if (*slot == check) return false;
    *slot = check;
    return true;
}

static uint32_t count_visit(Run *run, uint64_t hash) {
    enum { COUNT_MASK = 15 };
    uint32_t *slot = &run->space->seen[hash & run->seen_mask];
    uint32_t check = (uint32_t)(hash >> 32) & ~(uint32_t)COUNT_MASK;
    uint32_t count = (*slot ^ check) <= COUNT_MASK ? *slot & COUNT_MASK : 0;
    *slot = check | (count + (count < COUNT_MASK));
    return count;
}

int frontier_staleness(Run *run, const RunNode *node) {
    uint64_t hash = mix_in(~run->salt, node->marbles);
    int same = (int)count_visit(run, mix_in(hash, node->turns));
    int any = (int)count_visit(run, mix_in(hash, 77));
    return (min_int(same * P(70, 4), P(71, 16)) + min_int(any * P(72, 4), P(73, 16)) +
            (run->goal.variety ? (int)(mix(hash) >> 60) * P(74, 4) / 4 : 0)) /
           4;
}

static bool is_full(const Run *run, const Queue *queue) {
    return queue->count > min_int(run->expansions_left / P(76, 4), run->space->capacity / 48);
}

int frontier_bar(const Run *run, int turn, QueueKind kind) {
    const Queue *queue = &run->queues[turn * QUEUES + (int)kind];
    return is_full(run, queue) ? bits_last(queue->ranks) : UNRANKED;
}

/* The logarithm in quarters, near enough. */
static int quarter_log(int number) {
    int whole = bits_last((Bits)number);
    return 4 * whole + (int)((int64_t)number << 2 >> whole & 3);
}

static void update_urgency(Run *run, int index) {
    const Queue *queue = &run->queues[index];
    int kind = index % QUEUES;
    if (!queue->ranks) {
        run->urgency[index] = UINT16_MAX;
        return;
    }
    int claim = bits_first(queue->ranks) * (kind == TO_JUMP ? P(77, 5) : P(89, 3)) +
                index / QUEUES * (kind == TO_JUMP ? P(90, 15) : P(78, 11)) +
                quarter_log(queue->taken + 1) * P(79, 10) / 4 +
                (kind == TO_JUMP ? P(80, -70) + (int8_t)(run->goal.variety >> 8) * P(97, 8) / 32
                 : kind == TO_OFFER_CHOICE ? P(81, 130) - (int)(run->goal.variety >> 16 & 255) * P(84, 128) / 256
                                           : 0);
    run->urgency[index] = (uint16_t)(clamp_int(claim + 200, 0, 1000) << 6 | index);
}

void frontier_clear(Run *run) {
    memset(run->urgency, UINT8_MAX, sizeof run->urgency);
    for (int i = 0; i < run->goal.turns * QUEUES; i++)
        run->queues[i].ranks = 0, run->queues[i].count = run->queues[i].taken = 0;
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
    update_urgency(run, (int)(queue - run->queues));
}

bool frontier_take(Run *run, Taken *taken) {
    uint16_t least = UINT16_MAX;
    for (int i = 0; i < QUEUE_SLOTS; i++) least = run->urgency[i] < least ? run->urgency[i] : least;
    if (least == UINT16_MAX) return false;
    int index = least & 63;
    Queue *queue = &run->queues[index];
    taken->kind = (QueueKind)(index % QUEUES);
    taken->rank = bits_first(queue->ranks);
    taken->node = unlink_first(run, queue, taken->rank);
    queue->taken++;
    update_urgency(run, index);
    return true;
}
