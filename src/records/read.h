/* Reads games in any format, which it tells from the content: docs/records.md. */
#ifndef RECORDS_READ_H
#define RECORDS_READ_H

#include "records/record.h"

/* The rules of games that do not state their own, as zertz_game_set_rule() takes them. Any may be
 * NULL. The board yields to moves that fit only another. */
typedef struct {
    const char *board, *variant, *isolation;
} AssumedRules;

typedef struct {
    /* Takes each good game, and owns it. Returning false ends the reading. */
    bool (*on_game)(Record *record, void *context);
    /* Hears of each bad game or file, as one printable line that starts with the file's name and
     * the line's number. The reading goes on. */
    void (*on_fault)(const char *message, void *context);
    void *context;
    AssumedRules rules;
    /* Hears likewise of a guess, or of something left out, before the game. It may be NULL. */
    void (*on_warning)(const char *message, void *context);
    /* Asked for each block of input and each game. False ends the reading, with no fault and no
     * further game. It may be NULL. */
    bool (*keep_going)(void *context);
} RecordVisitor;

/* Both return false if there was a fault. Input with no game at all is one. */

/* `path` is a file, a folder, an archive, or "-" for standard input. */
bool records_read_path(const char *path, const RecordVisitor *visitor);
/* Likewise, and keeps `*done` at the share that has been read, from 0 to 1, for the visitor to
 * show. A pipe's share stays 0 until its end. */
bool records_read_path_measured(const char *path, const RecordVisitor *visitor, double *done);
/* The bytes of a file or of pasted text, in any encoding, with `name` for messages. */
bool records_read_bytes(const char *name, const char *bytes, size_t size,
                        const RecordVisitor *visitor);

/* The game at `index` (from 0, bad games included) of `path`. NULL if it is bad or missing. `rules`
 * may be NULL. */
Record *record_load(const char *path, int index, const AssumedRules *rules, Problem *problem);

#endif
