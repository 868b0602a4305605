/* The network's inputs. Each is on or off, and a position turns on about a hundred.
 *
 * The cells change by a few from one position to the next, and are kept up incrementally. The
 * others say what the cells mean, in terms that no symmetry of the board changes. */
#ifndef EVAL_NET_INPUTS_H
#define EVAL_NET_INPUTS_H

#include <stddef.h>

#include "eval/eval.h"

enum { PLANES = 1 + COLOURS }; /* the rings, then the marbles of each colour */
enum { MOST_DESCRIBED = 7 };   /* marbles; a board with more is decided by their number */
enum { URGENCIES = 6, DEPTHS = 4, SPACINGS = 6 };
enum { MOST_CORNERS = 14, MOST_SHARP = 4 }; /* a corner has at most three vacant neighbours */

/* Only its layout matters: an input's number is its offset. */
typedef struct {
    char cell[PLANES][CELLS];
    char term[WEIGHT_COUNT];          /* those of the hand-written evaluation */
    char route[ROLES][ROUTES][10][5]; /* marbles needed, and those of them on the board */
    char room[ROLES][COLOURS][6];     /* what can be given of each colour */
    char corners[3][8];               /* vacant rings with up to one, two or three neighbours */
    char trails[4][4];                /* where a jump could turn; where such a one could start */
    char surround[URGENCIES][19];     /* a marble: the rings within two steps */
    char far_surround[DEPTHS][19];    /* and within three, in pairs */
    char grip[7][2][4];               /* its neighbours, whether it is on the rim, its levers */
    char reach[2][URGENCIES][5];      /* its distance to a sharp corner, and to a blunt one */
    char pair[SPACINGS][DEPTHS][DEPTHS][3]; /* two marbles, and the turning points between them */
    char pair_urgency[SPACINGS][URGENCIES][URGENCIES];
    /* A network of format 2 ends here. */
    char holding[ROLES][HOLDINGS][4]; /* by the marbles on the board */
    char rim[16][32];                 /* its length, by the rings */
    /* For each corner, by its vacant neighbours. */
    char corner[4][5][6];     /* the rings two steps away, in a line and not */
    char flanks[4][4][4];     /* neighbours that are corners too, and those behind the rim */
    char approach[4][5][8];   /* its distance to a marble, and the rings two steps away */
    char sharp_pair[OFFSETS]; /* two with at most two neighbours */
} Inputs;

enum {
    INPUT_COUNT = sizeof(Inputs),
    MAX_INPUTS = MAX_TERMS + 23 + MOST_DESCRIBED * (4 + MOST_DESCRIBED) + 3 * MOST_CORNERS +
                 MOST_SHARP * (MOST_SHARP - 1) / 2
};

#define INPUT(element) ((uint16_t)offsetof(Inputs, element))

static inline Bits inputs_plane(const Position *position, int plane) {
    return plane ? position->marbles[plane - 1] : position->rings;
}

/* Lists all inputs that are on but the cells, and returns how many. */
int inputs_list(const Position *position, uint16_t inputs[MAX_INPUTS]) PER_CPU(inputs_list);

#endif
