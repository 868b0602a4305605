/* Writes games in any format: docs/records.md. */
#ifndef RECORDS_WRITE_H
#define RECORDS_WRITE_H

#include "records/record.h"

typedef enum {
    FORMAT_MOVES, /* the main line, as canonical tokens on one line */
    FORMAT_ZEN,
    FORMAT_SGF,
    FORMAT_ZIP, /* the last position of the main line */
    FORMAT_JSON
} RecordFormat;

/* By its name, such as "zen", in any letter case. */
bool record_format_named(const char *name, RecordFormat *format);
/* False if the program was built without a library that the format needs. */
bool record_format_available(RecordFormat format, Problem *problem);

/* A file of several games. Set `out` and `format`, and the rest to zero. */
typedef struct {
    FILE *out;
    RecordFormat format;
    size_t games;
} RecordWriter;

/* False, with nothing written, if its variations nest too deep to be read back. The stream's
 * errors are left for the caller to find. */
bool record_writer_add(RecordWriter *writer, const Record *record, Problem *problem);
void record_writer_end(RecordWriter *writer);

/* A file of one game, likewise. */
bool record_write(FILE *out, RecordFormat format, const Record *record, Problem *problem);
/* The same as the file at `path`, which it replaces atomically: see base/replace.h. */
bool record_save(const char *path, RecordFormat format, const Record *record, Problem *problem);

#endif
