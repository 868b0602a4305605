/* One file being read, and the way from each format's reader to the visitor. */
#ifndef RECORDS_READING_H
#define RECORDS_READING_H

#include "base/input.h"
#include "records/read.h"

enum { MAX_FILE_MIB = 256 };

/* All that one call of records_read_path() or records_read_bytes() has met. */
typedef struct {
    const RecordVisitor *visitor;
    size_t games, faults;
    bool stopped; /* by the visitor */
    double *done; /* of a path: see records_read_path_measured() */
    double share; /* of the whole, that the file or folder in hand makes up */
} Visit;

typedef struct {
    Visit *visit;
    const char *name;
    Input *input;
    int archives; /* that it lies in */
} Reading;

/* Has the visitor not stopped? This asks its keep_going(), so long work should call it. */
bool visit_goes_on(Visit *visit);

/* `line` is 0 where the whole file is meant. */
void reading_fault(const Reading *reading, int line, const char *format, ...) PRINTF_LIKE(3, 4);
void reading_warn(const Reading *reading, int line, const char *format, ...) PRINTF_LIKE(3, 4);

/* Has a failure of the input ended its text? Then the game in hand may be only a part of one. */
bool reading_broke_off(const Reading *reading);

/* Hands a game over. `by_rules` is the result in the main line's last position. */
void reading_deliver(const Reading *reading, Record *record, int line, ZertzResult by_rules);

/* Each reads games until the input ends or the visitor stops. */
void zen_read(const Reading *reading); /* and plain lists of moves */
void sgf_read(const Reading *reading);
void json_read(const Reading *reading);
void puzzles_read_rows(const Reading *reading);
void archive_visit(const Reading *reading);

/* Is one of the first lines a row of `zertz puzzles`? */
bool puzzles_start(const char *text);

/* Opens the input, which `reading` lacks so far, and picks among those. `size` is the input's in
 * bytes, or negative if unknown. A `member` of a folder or an archive is skipped unless its name or
 * its start suggests a record. */
void reading_dispatch(Reading reading, InputSource *source, void *context, int64_t size,
                      bool member);
/* Is it a hidden file, such as .DS_Store? */
bool reading_ignores(const char *path);

#endif
