/* A call whose body is a file of records, and whose answer lists what was wrong with them. */
#ifndef WEB_ROUTES_UPLOAD_H
#define WEB_ROUTES_UPLOAD_H

#include "records/read.h"
#include "web/routes/routes.h"

typedef struct {
    const Call *call;
    cJSON *answer, *faults, *warnings;
    bool called_off;
} RecordUpload;

/* Fills in all of the visitor but `on_game`, with `upload` as its context. Unless the call is
 * refused, end with upload_end(). */
bool upload_begin(RecordUpload *upload, const Call *call, RecordVisitor *visitor, Problem *problem);
void upload_read(const RecordUpload *upload, const RecordVisitor *visitor);
Response upload_end(RecordUpload *upload);

/* The context is the RecordUpload. */
void upload_fault(const char *message, void *context);
void upload_warning(const char *message, void *context);

#endif
