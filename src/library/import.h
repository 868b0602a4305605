/* Adds games to a library, in batches that are each stored whole or not at all. */
#ifndef LIBRARY_IMPORT_H
#define LIBRARY_IMPORT_H

#include "library/library.h"
#include "records/read.h"

/* Set the fields above the gap, and the rest to zero. */
typedef struct {
    Library *library;
    RecordVisitor listener; /* its `on_game` is not used, and it needs all the rest */

    int64_t added; /* and committed */
    int64_t known; /* games that were there already */
    int64_t faults;
    int64_t pending, batch_size, first_pending;
} Import;

/* To read records with. It stops the reading if the library fails. */
RecordVisitor import_visitor(Import *import);
/* Stores the last batch. False if the library has failed, now or before. */
bool import_commit(Import *import);

#endif
