/* Spends a node's removals. A ring can go on a turn whose removal is unspent, once nothing lands on
 * it any more, and while it is free. Each takes the earliest such turn: that leaves the later
 * turns, which suit more rings, to whatever is wanted next. */
#include "search/run/parts.h"

typedef struct {
    const Run *run;
    RunNode *node;
    int tries;
} Digging;

static bool assign_turns(const Run *run, RunNode *node, Bits going) {
    TurnBytes removed = node->removed;
    Bits rings = run->root->rings, left = going;
    for (int turn = 0; turn < node->turns && left; turn++) {
        if (removed[turn] == ANY_RING) {
            Bits ready = left & ~run->needed_from[turn];
            if (!ready || !(ready &= bits_exposed(rings))) continue;
            removed[turn] = (uint8_t)bits_first(ready);
            left &= ~bit(removed[turn]);
        }
        rings &= ~bit(removed[turn]);
    }
    if (left) return false;
    node->removed = removed;
    node->rings &= ~going;
    node->unspent = (uint8_t)(node->unspent - bits_count(going));
    return true;
}

/* `rings` is what the rings already dug leave. A support that failed is kept in its siblings.
 * Most of the time goes to bits_exposed(), so a support that is known to be loose goes at once. */
static bool dig(Digging *digging, Bits rings, Bits wanted, Bits keep, int supports) {
    Bits stuck = wanted, exposed = 0;
    while (stuck && (exposed = bits_exposed(rings)) & stuck)
        rings &= ~(exposed & stuck), stuck &= ~exposed;
    if (!stuck) return assign_turns(digging->run, digging->node, digging->node->rings & ~rings);
    if (supports <= 0 || digging->tries-- <= 0) return false;
    /* The last support must be loose, and must free a ring by itself. */
    Bits options = supports > 1 ? moat_supports(rings, stuck, keep)
                                : bits_holding(stuck, rings) & exposed & ~keep;
    Bits loose = options & exposed;
    const Bits in_order[] = {loose, options & ~loose};
    for (int i = 0; i < 2; i++)
        for (Bits rest = in_order[i]; rest;) {
            int cell =
                run_varies(digging->run, VARY_SUPPORTS) & 1 ? bits_last(rest) : bits_first(rest);
            rest &= ~bit(cell);
            if (dig(digging, rings & ~(bit(cell) & loose), stuck | (bit(cell) & ~loose), keep,
                    supports - 1))
                return true;
            keep |= bit(cell);
        }
    return false;
}

bool schedule_removals(const Run *run, RunNode *node, Bits wanted, int tries) {
    if (!wanted) return true;
    int spare = node->unspent - bits_count(wanted);
    Digging digging = {.run = run, .node = node, .tries = tries};
    return dig(&digging, node->rings, wanted, node->busy, min_int(tries, spare));
}
