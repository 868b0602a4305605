/* What a line of words may say in a list of moves. Each text ends at a line feed or a NUL. */
#ifndef RECORDS_LIST_WORDS_H
#define RECORDS_LIST_WORDS_H

#include "records/read.h"

/* Does it name a cell, so that it may be a mistyped move? A remark after # or % never does. */
bool list_words_name_cell(const char *line);

/* Reads a line that names only a board, a variant or both, such as "37 Blitz". It sets just those
 * in `rules`, and nothing if it returns false. */
bool list_words_name_rules(const char *line, AssumedRules *rules);

/* The name in "# Player 1: Ann", or NULL. `player` becomes 0 or 1. */
const char *list_words_name_player(const char *line, int *player);

#endif
