/* Ranks a node by the best trail of marbles that one more marble, well placed, could jump. */
#include "search/run/rank.h"

#define PER_MISSING_HOP P(15, 12)
#define TRAIL_BASE P(16, 24)
#define JUMPER_FAR P(60, 2)
#define JUMPER_REMOTE P(62, 7)
enum { MOST_TRAILS = 64 };

typedef struct {
    const Ledger *ledger;
    const RunNode *node;
    int most_hops, best, trails_left;
    Tally board;
    int floor; /* no trail's outlook is better than this */
} Trails;

/* The rank of a trail that marbles of one kind, at most `available`, are to complete. */
static int rank_filled(const Trails *trails, Tally gain, int hops, int kind, int available) {
    for (int missing = 1; missing <= min_int(available, trails->most_hops - hops); missing++) {
        int cost = (kind == BLANK ? PER_MISSING_HOP : P(17, 10)) * missing - P(63, 2);
        if (trails->floor + cost >= trails->best) break;
        gain += tally_one(ATTACKER, kind);
        int distance = ledger_outlook(trails->ledger, trails->node->tally, gain).distance;
        if (distance < HOPELESS) return distance + cost;
    }
    return HOPELESS;
}

/* What a trail is worth before its jumper is looked for. A marble that it lacks can be placed, or
 * brought from elsewhere on the board. */
static int rank_of_gain(const Trails *trails, Tally gain, int hops) {
    Outlook outlook = ledger_outlook(trails->ledger, trails->node->tally, gain);
    if (outlook.reaches || (P(64, 0) && outlook.distance < HOPELESS)) return outlook.distance;
    int rank = min_int(outlook.distance, rank_filled(trails, gain, hops, BLANK, LARGEST_GAIN));
    for (int colour = 0; colour < COLOURS && (rank == HOPELESS || P(65, 1)); colour++)
        rank = min_int(rank, rank_filled(trails, gain, hops, colour, tally_count(trails->board - gain, ATTACKER, colour)));
    return rank;
}

/* A sacrifice moves a marble two cells, and one that is not on the trail must get to its start. */
static void weigh(Trails *trails, int rank, int start, Bits others) {
    int journey = others & WITHIN[2][start]   ? 0
                  : others & WITHIN[4][start] ? JUMPER_FAR
                                              : JUMPER_REMOTE;
    trails->best = min_int(trails->best, rank + journey);
}

static void follow(Trails *trails, int start, int at, Bits marbles, Tally gain, int hops) {
    bool ends = true;
    FOR_EACH_CELL (over, hops < trails->most_hops ? AROUND[at] & marbles : 0) {
        int to = BEYOND[at][over];
        if (!bits_has(trails->node->rings & ~marbles, to) || trails->trails_left-- <= 0) continue;
        follow(trails, start, to, marbles & ~bit(over),
               gain + tally_one(ATTACKER, node_kind_at(trails->node, over)), hops + 1);
        ends = false;
    }
    if (ends) weigh(trails, rank_of_gain(trails, gain, hops), start, marbles);
}

static void weigh_single_hops(Trails *trails, Bits jumpable) {
    const RunNode *node = trails->node;
    Bits low = node->kind_bits[0], high = node->kind_bits[1];
    const Bits of_kind[KINDS] = {~low & ~high, low & ~high, high & ~low, low & high};
    for (int kind = 0; kind < KINDS; kind++) {
        if (!(jumpable & of_kind[kind])) continue;
        int rank = rank_of_gain(trails, tally_one(ATTACKER, kind), 1);
        if (rank >= trails->best) continue;
        FOR_EACH_CELL (cell, jumpable & of_kind[kind])
            weigh(trails, rank, cell, node->marbles & ~bit(cell));
    }
}

int rank_trails(const Run *run, const RunNode *node, int bar) {
    /* Unspent removals can block the defender's other jumps. One marble does the jumping. */
    int base = TRAIL_BASE + rank_offset(run, node) - node->unspent * P(18, 4) / 4;
    Trails trails = {&run->ledger, node, min_int(bits_count(node->marbles) - 1, LARGEST_GAIN),
                     bar - base, MOST_TRAILS, tally_of_board(node), 0};
    trails.floor = ledger_outlook(&run->ledger, node->tally, trails.board).distance;
    if (trails.most_hops < 1 || trails.floor >= min_int(trails.best, HOPELESS)) return bar;
    Bits vacant = node_vacant(node), starts = 0, bends = 0;
#pragma GCC unroll 6
    for (int d = 0; d < DIRECTIONS; d++) {
        Bits here = vacant & bits_facing(node->marbles & bits_facing(vacant, d), d);
        bends |= starts & here;
        starts |= here;
    }
    FOR_EACH_CELL (cell, bits_in_line(node->marbles, bends) & vacant & ~bends)
        follow(&trails, cell, cell, node->marbles, 0, 0);
    weigh_single_hops(&trails, node->marbles & bits_near(starts));
    if (trails.best == bar - base) weigh(&trails, rank_of_gain(&trails, 0, 0), NO_CELL, 0);
    return clamp_int(base + trails.best, 0, bar);
}
