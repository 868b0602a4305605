#include "search/run/moat.h"

#include "rules/mix.h"

enum { CHEAP_CELLS = 4 };

/* Prefers a ring that can go at once, and then one that touches more of what is stuck. */
static int best_support(Bits rings, Bits stuck, Bits supports) {
    Bits exposed = bits_exposed(rings), loose = supports & exposed;
    int best = NO_CELL, best_rank = -1;
    FOR_EACH_CELL (cell, loose ? loose : supports) {
        int rank = 4 * bits_count(AROUND[cell] & stuck) + bits_count(AROUND[cell] & exposed) +
                   DIRECTIONS - bits_count(AROUND[cell] & rings);
        if (rank > best_rank) best = cell, best_rank = rank;
    }
    return best;
}

Bits moat_dig(Bits rings, Bits group) {
    Bits left = rings, stuck = moat_peel(&left, bits_near(group) & rings & ~group);
    while (stuck) {
        Bits supports = moat_supports(left, stuck, group);
        if (!supports) return rings;
        stuck = moat_peel(&left, stuck | bit(best_support(left, stuck, supports)));
    }
    return rings & ~left;
}

Bits moat_of_group(MoatCache *cache, Bits rings, Bits group) {
    uint64_t key = mix_in(mix_in(0, rings), group);
    uint64_t index = key % MOAT_MEMO;
    if (cache->groups[index].key != key) {
        cache->groups[index].key = key;
        cache->groups[index].moat = moat_dig(rings, group);
    }
    return cache->groups[index].moat;
}

static Bits find_cheap_cells(Atlas *atlas) {
    enum { MOST_NEIGHBOURS = 3, COSTS = 8 };
    Bits by_cost[COSTS] = {0}, cheap = 0;
    FOR_EACH_CELL (cell, atlas->rings) {
        if (bits_count(AROUND[cell] & atlas->rings) > MOST_NEIGHBOURS) continue;
        moat_chart(atlas, bit(cell));
        by_cost[min_int(bits_count(atlas->moats[cell]), COSTS - 1)] |= bit(cell);
    }
    for (int cost = 0; cost < COSTS && bits_count(cheap) < CHEAP_CELLS; cost++)
        cheap |= by_cost[cost];
    return cheap;
}

Atlas *moat_atlas(MoatCache *cache, Bits rings) {
    Atlas *atlas = &cache->atlases[mix(rings) % ATLASES];
    if (atlas->rings != rings) {
        atlas->rings = rings;
        atlas->known = 0;
        atlas->cheap = find_cheap_cells(atlas);
    }
    return atlas;
}
