/* The guide: a small network that gives the odds that a run reaches its target from a node. It has
 * learned them from the run search's own successes (docs/training.md). */
#ifndef SEARCH_RUN_GUIDE_H
#define SEARCH_RUN_GUIDE_H

#include "search/run/parts.h"
#include "search/run/pattern.h"

enum { MOST_GUIDED = 12, MOST_PAIRED = 6 }; /* marbles; beyond the second, only near pairs count */
enum { MOATS = 16, MARGINS = 20, SPARES = 14, WEIGHED_GROUPS = 3 };

/* Only its layout matters: an input's number is its offset. None depends on where the board lies or
 * which way it is turned. A margin is the removals that a moat takes, less all that can be had. */
typedef struct {
    char need[8][5][2];    /* marbles to capture; those on the board beyond that; for a win */
    char spare[SPARES][5]; /* sacrifices that are left; marbles to recolour */
    char unspent[16][4];
    char least[SPARES][6];
    char more[16][6]; /* by the blanks on the board */
    char stale[MOST_VISITS + 1][MOST_VISITS + 1];
    char length[MAX_TURNS + 1][4];          /* by the defender's choices */
    char last_turn[4][2][11];               /* cells left empty; the placed one is not; rings */
    char pocket[8][6];                      /* the cheapest moat of a vacant ring */
    char alone[MARGINS][3];                 /* to cut only the last marble placed off, there */
    char group[WEIGHED_GROUPS][MARGINS][4]; /* the cheapest one, two and three marbles */
    char all[MARGINS][5];                   /* every marble */
    /* For each marble. */
    char lines[LINE_PATTERNS];
    char flanks[FLANK_PATTERNS];
    char moat[USES][MOATS][3]; /* by its rings that could not have gone sooner */
    /* For each pair, by how deep inside the two lie, and how many have a wanted colour. */
    char pair[OFFSETS][6][3];
} GuideInputs;

enum {
    GUIDE_INPUTS = sizeof(GuideInputs),
    MOST_GUIDE_INPUTS = 14 + MOST_GUIDED * (5 + MOST_GUIDED) / 2
};

/* Its outputs: by any of the node's children, and by those that leave the defender a choice. */
enum { BY_ANY_CHILD, BY_CHOICE, GUIDE_OUTPUTS };

/* One rectified layer, in 64ths, with a cache line for each input. A row has the first half of the
 * units in its even bytes, and the second half in its odd ones, each with GUIDE_ZERO added. The
 * outputs' weights are in 1024ths, and give the logarithm of the odds. */
enum { GUIDE_WIDTH = 64, GUIDE_ZERO = 128, GUIDE_SHIFT = 16 };
typedef struct {
    _Alignas(64) uint8_t rows[GUIDE_INPUTS][GUIDE_WIDTH];
    int16_t bias[GUIDE_WIDTH];
    int16_t output[GUIDE_OUTPUTS][GUIDE_WIDTH];
    int32_t output_bias[GUIDE_OUTPUTS];
} Guide;

/* Returns how many are on, or 0 if the marbles cannot reach the target. `trodden` is the cells that
 * they have stood on in the last few turns. */
int guide_inputs(Run *run, const RunNode *node, Bits trodden, uint16_t inputs[MOST_GUIDE_INPUTS])
    PER_CPU(guide_inputs);

enum { TURNS_TRODDEN = 4 };

typedef struct {
    int forcing, choice; /* below RANKS, the lowest the best; or UNRANKED */
} Ranks;

Ranks guide_ranks(Run *run, const RunNode *node) PER_CPU(guide_ranks);

#endif
