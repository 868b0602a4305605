/* libzertz: the rules of ZÈRTZ, and an engine that plays it.
 *
 * The library has no mutable globals, prints nothing and never exits. Moves and positions cross
 * the API as text (docs/notation.md). One object serves one thread at a time, unless a function
 * says otherwise. */
#ifndef ZERTZ_ZERTZ_H
#define ZERTZ_ZERTZ_H

#include "zertz/engine.h"
#include "zertz/game.h"
#include "zertz/limits.h"
#include "zertz/table.h"

/* The library's version, such as "0.1.0". */
ZERTZ_API const char *zertz_version(void);

#endif
