/* The guide: a small network that gives the odds that a run reaches its target from a node. It has
 * learned them from the run search's own successes (docs/training.md). */
#ifndef SEARCH_RUN_GUIDE_H
#define SEARCH_RUN_GUIDE_H

#include "eval/evaluator.h"
#include "search/run/parts.h"

enum { MOST_GUIDED = 12, MOST_PAIRED = 6 }; /* marbles; beyond the second, only near pairs count */
enum { MOATS = 16, MARGINS = 20, SPARES = 14, WEIGHED_GROUPS = 3 };

/* Only its layout matters: an input's number is its offset. None depends on where the board lies or
 * which way it is turned. A margin is the removals that a moat takes, less all that can be had. */
typedef struct {
    char need[8][5];       /* marbles to capture; those on the board beyond that */
    char spare[SPARES][5]; /* sacrifices that are left; marbles to recolour */
    char unspent[16][4];
    char removals[18][6]; /* those in hand and those still to be earned, by the need */
    char least[SPARES][6];
    char handicap[4][2];
    char stale[MOST_VISITS + 1][MOST_VISITS + 1];
    char terrain[8][4];  /* placements that force a single jump, by the marbles */
    char leads[4][4][4]; /* where a long jump could turn, and where it could start */
    char pocket[8][6];   /* the cheapest moat of a vacant ring */
    char size[11];
    char all[MARGINS][5];                   /* to cut every marble off */
    char group[WEIGHED_GROUPS][MARGINS][4]; /* the cheapest one, two and three of them */
    char alone[MARGINS][3];                 /* only the last one placed */
    /* For each marble. */
    char shape[USES][7][4];
    char moat[USES][MOATS];
    char surround[19][4];
    char to_corner[USES][STAGES + 1];
    char trodden[5][5]; /* rings of its moat that could not have gone sooner */
    /* For each pair of marbles. */
    char offset[OFFSETS][6]; /* by how deep inside the two lie */
    char joint[24][3];       /* their moat, by how many of them have a wanted colour */
    char meeting[STAGES + 1][STAGES + 1][3];
    char between[4][3][3];
} GuideInputs;

enum {
    GUIDE_INPUTS = sizeof(GuideInputs),
    MOST_GUIDE_INPUTS = 14 + MOST_GUIDED * (5 + 2 * MOST_GUIDED)
};

/* Its outputs: by any of the node's children, and by those that leave the defender a choice. */
enum { BY_ANY_CHILD, BY_CHOICE };

typedef struct {
    _Alignas(64) int16_t rows[GUIDE_INPUTS][WIDTH];
    Layers layers;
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
