/* SGF's syntax: nodes, properties and variations, whatever they mean. */
#ifndef RECORDS_SGF_SCAN_H
#define RECORDS_SGF_SCAN_H

#include "base/input.h"
#include "records/draft.h"

/* Is `text` a "(;" with a property after it? */
bool sgf_starts_tree(const char *text);

/* Fills an empty draft with the next game, less its outer brackets; false if there is none. */
bool sgf_scan_game(Input *input, Draft *draft);

/* The value of a property's item if it has this name, else NULL. */
const char *sgf_value(const char *item, const char *name);

#endif
