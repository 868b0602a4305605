/* A bucket queue for each length of run. A queue keeps no more nodes than the width will reach. */
#include "search/run/parts.h"

bool frontier_first_visit(Run *run, const RunNode *node, int purpose) {
    uint64_t hash = mix_in(run->salt + (uint64_t)purpose, node->marbles);
    hash = mix_in(hash, node->kind_bits[0] + 3 * node->kind_bits[1]);
    hash = mix_in(hash, node->rings);
    if (P(4, 0)) hash = mix_in(hash, node->busy);
    hash = mix_in(hash, (uint64_t)node->tally << 16 | (uint64_t)node->handicap << 8 | node->turns);
    uint32_t *slot = &run->space->seen[hash & run->seen_mask], check = (uint32_t)(hash >> 32);
    if (*slot == check) return false;
    *slot = check;
    return true;
}

int frontier_bar(const Run *run, int turn, QueueKind kind) {
    const Queue *queue = &run->queues[turn][kind];
    if (queue->count < run->goal.width - run->sweep) return UNRANKED;
    return queue->ranks ? bits_last(queue->ranks) : 0;
}

static int32_t unlink_first(Run *run, Queue *queue, int rank) {
    int32_t index = queue->first[rank];
    queue->first[rank] = run->space->nodes[index].next;
    if (queue->first[rank] == NO_NODE) queue->ranks &= ~bit(rank);
    queue->count--;
    return index;
}

void frontier_add(Run *run, const RunNode *node, QueueKind kind, int rank) {
    Queue *queue = &run->queues[node->turns][kind];
    RunSpace *space = run->space;
    int32_t index;
    if (queue->count < run->goal.width - run->sweep && space->used < space->capacity)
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
}

int32_t frontier_take(Run *run, int turn, QueueKind kind, int *rank) {
    Queue *queue = &run->queues[turn][kind];
    if (!queue->ranks) return NO_NODE;
    *rank = bits_first(queue->ranks);
    return unlink_first(run, queue, *rank);
}
