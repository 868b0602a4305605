/* The table names one of each family of positions. This turns it any way round. */
#ifndef PROVE_OPENINGS_IMAGES_H
#define PROVE_OPENINGS_IMAGES_H

#include "rules/move.h"
#include "rules/symmetry.h"

/* Those of the empty board of 37 rings, with the identity last. */
void images_find(Symmetries *symmetries);

bool is_image(const Position *position, const Position *original, const uint8_t *image);
Move move_image(Move move, const uint8_t *image);

#endif
