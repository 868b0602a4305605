/* What zertz.app cannot read in ZEN, or Boardspace in SGF. Zertz itself reads it all back. */
#ifndef RECORDS_CAVEATS_H
#define RECORDS_CAVEATS_H

#include "records/write.h"

/* The first such thing that the record has, as a warning; NULL if there is none. */
const char *record_caveat(const Record *record, RecordFormat format);

#endif
