/* Hands out every placement, the most promising first, without ever listing them.
 *
 * A turn can have 4,000 placements, but only 180 ways to put a marble down and 30 rings to remove.
 * The two are scored and sorted apart, and paired on demand by the product of their ranks. */
#ifndef SEARCH_PICKER_H
#define SEARCH_PICKER_H

#include "search/worker.h"

typedef struct {
    int16_t score;
    uint8_t cell, colour;
    uint8_t paired; /* for a marble: how many of the rings it has been paired with */
} HalfMove;

typedef struct {
    const Position *position;
    HalfMove marbles[CELLS * COLOURS], rings[CELLS];
    int marble_count, ring_count;
    int at, product; /* the marble being paired, and the largest product of ranks in this round */
    Move last;
} Picker;

/* No jump may be due, and the side to move must have a marble to place. */
void picker_begin(Picker *picker, const Position *position, Evaluator *evaluator,
                  const MoveOrdering *ordering) PER_CPU(picker_begin);
bool picker_next(Picker *picker, Move *move) PER_CPU(picker_next);

/* The picker's moves, with the sacrifices after all calm ones. */
typedef struct {
    Picker calm, sacrifices;
} CalmFirst;

void calm_first_begin(CalmFirst *order, const Position *position, Evaluator *evaluator)
    PER_CPU(calm_first_begin);
bool calm_first_next(CalmFirst *order, Move *move) PER_CPU(calm_first_next);

#endif
