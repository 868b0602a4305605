/* A game under the table rules as a record, and back: docs/play.md lists the tags.
 *
 * Every reader must find a record's moves legal. So they start after the last overlooked jump that
 * stands, and tags hold what came before, and any event since the last move. */
#ifndef RECORDS_TABLE_RECORD_H
#define RECORDS_TABLE_RECORD_H

#include "records/record.h"
#include "zertz/table.h"

Record *table_to_record(const ZertzTable *table);
/* Takes any record, and plays its main line. NULL if its tags are wrong. */
ZertzTable *table_from_record(const Record *record, Problem *problem);
bool record_has_table_rules(const Record *record);

#endif
