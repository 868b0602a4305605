/* What the property tests and the fuzzers hold every record to. */
#ifndef TESTS_RECORDS_COMPARE_H
#define TESTS_RECORDS_COMPARE_H

#include "records/write.h"

/* The record in that format, for the caller to free; NULL if the writer refuses it. */
char *written(const Record *record, RecordFormat format);

/* Writes the record and reads it back. False, with the first difference, unless all that the format
 * can hold has survived. */
bool survives(const Record *record, RecordFormat format, Problem *problem);

#endif
