/* A moat is the rings that must go to cut a group of cells off: its border, and the rings that hold
 * the border in place. Moats depend on the rings alone, so they are cached across searches. */
#ifndef SEARCH_RUN_MOAT_H
#define SEARCH_RUN_MOAT_H

#include "rules/bits.h"
#include "rules/cpu.h"

enum { ATLASES = 64, MOAT_MEMO = 4096 };

/* The moat of each single cell, on one set of rings. */
typedef struct {
    Bits rings;
    Bits known; /* the cells whose moat has been worked out */
    Bits cheap; /* the cells with the smallest moats */
    Bits moats[CELLS];
} Atlas;

typedef struct {
    Atlas atlases[ATLASES];
    struct {
        uint64_t key;
        Bits moat;
    } groups[MOAT_MEMO];
} MoatCache;

/* Takes from `rings` each member of `wanted` that is exposed, or becomes so. Returns the others. */
static inline Bits moat_peel(Bits *rings, Bits wanted) {
    for (Bits loose; wanted && (loose = bits_exposed(*rings) & wanted);) {
        *rings &= ~loose;
        wanted &= ~loose;
    }
    return wanted;
}

/* The rings that are worth taking next when none of `stuck` is exposed. */
static inline Bits moat_supports(Bits rings, Bits stuck, Bits keep) {
    Bits allowed = rings & ~keep & ~stuck, supports = bits_holding(stuck, rings) & allowed;
    return supports ? supports : bits_near(stuck) & allowed & bits_near(bits_exposed(rings));
}

/* A small moat, though not always the smallest. All the rings if there is none. */
Bits moat_dig(Bits rings, Bits group) PER_CPU(moat_dig);
Bits moat_of_group(MoatCache *cache, Bits rings, Bits group) PER_CPU(moat_of_group);

/* The atlas lasts until the next call. */
Atlas *moat_atlas(MoatCache *cache, Bits rings) PER_CPU(moat_atlas);

/* Makes sure that the moats of `cells` are known. */
static inline void moat_chart(Atlas *atlas, Bits cells) {
    FOR_EACH_CELL (cell, cells & ~atlas->known)
        atlas->moats[cell] = moat_dig(atlas->rings, bit(cell));
    atlas->known |= cells;
}

#endif
