/* The tags of ZEN and its relatives, which differ by the program that wrote them. */
#ifndef RECORDS_ZEN_TAGS_H
#define RECORDS_ZEN_TAGS_H

#include "records/draft.h"

/* As one line that zertz.app reads. */
void zen_tag_write(FILE *out, const Tag *tag);

/* Undoes the escapes in a game's tags, as zen_scan() gave them. It takes all of them at once, since
 * the last may be the one that tells the format. */
void zen_tags_unescape(Tags *tags);

/* Likewise, and also gives PGN's tags their ZEN names. Returns how the game names its cells. */
Dialect zen_tags_interpret(Tags *tags);

#endif
