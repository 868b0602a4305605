/* /api/v1/convert: `zertz convert` for the bytes of a file or of pasted text. */
#include <stdlib.h>

#include "base/json.h"
#include "base/memory.h"
#include "records/caveats.h"
#include "records/read.h"
#include "records/write.h"
#include "web/routes/upload.h"

enum { MAX_TEXT = 32 << 20 };

typedef struct {
    RecordUpload upload; /* comes first, as the visitor's context is both */
    RecordWriter writer;
    bool has_more;
} Conversion;

static bool on_game(Record *record, void *context) {
    Conversion *conversion = context;
    RecordWriter *writer = &conversion->writer;
    Problem problem;
    conversion->has_more = ftell(writer->out) > MAX_TEXT;
    if (!conversion->has_more && !record_writer_add(writer, record, &problem))
        upload_fault(problem.text, context);
    const char *caveat = record_caveat(record, writer->format);
    if (caveat) upload_warning(caveat, context);
    record_free(record);
    return !conversion->has_more;
}

Response route_convert(const Call *call) {
    Conversion conversion = {0};
    const char *to = call->parameter(call->transport, "to");
    if (!record_format_named(to ? to : "json", &conversion.writer.format))
        return response_error(HTTP_BAD_REQUEST, "'to' must be moves, zen, sgf, zip or json");
    Problem problem;
    RecordVisitor visitor;
    if (!upload_begin(&conversion.upload, call, &visitor, &problem))
        return response_error(HTTP_BAD_REQUEST, "%s", problem.text);
    char *text;
    size_t size;
    conversion.writer.out = allocated(open_memstream(&text, &size));
    visitor.on_game = on_game;
    upload_read(&conversion.upload, &visitor);
    record_writer_end(&conversion.writer);
    fclose(conversion.writer.out);
    cJSON_AddStringToObject(conversion.upload.answer, "text", text);
    cJSON_AddBoolToObject(conversion.upload.answer, "more", conversion.has_more);
    free(text);
    return upload_end(&conversion.upload);
}
