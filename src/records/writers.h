/* Each format's writer. After a refusal, what it wrote is to be thrown away. */
#ifndef RECORDS_WRITERS_H
#define RECORDS_WRITERS_H

#include "records/record.h"

bool zen_write(FILE *out, const Record *record, Problem *problem);
bool sgf_write(FILE *out, const Record *record, Problem *problem);
/* One element of the document's array of games. */
bool json_write(FILE *out, const Record *record, Problem *problem);

enum { JSON_FORMAT_VERSION = 1 };

/* ZEN with exactly these tags, in this order. */
bool zen_write_with_tags(FILE *out, const Record *record, const Tags *tags, Problem *problem);

/* Refuses variations that are nested deeper than a reader would take. */
bool writers_check_depth(int depth, Problem *problem);

#endif
