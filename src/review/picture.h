/* A position as inline SVG, which report.css paints. */
#ifndef REVIEW_PICTURE_H
#define REVIEW_PICTURE_H

#include <stdio.h>

#include "review/combination.h"

/* Once a page, before any picture. */
void picture_define(FILE *out);
/* Draws the position, marks `move` on it, and plays that. `jump`, unless it is empty, is the answer
 * to the move, and is marked and played too. `step`, unless NULL, gives a target and a moat. */
void picture_draw(FILE *out, ZertzGame *game, const char *move, const char *jump,
                  const CombinationStep *step);

#endif
