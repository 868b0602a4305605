/* /api/v1/review: reviews a record, and streams the progress. */
#include "records/read.h"
#include "review/analyse.h"
#include "review/report.h"
#include "web/routes/analyst_job.h"

static void review_game(Analyst *analyst, void *record, cJSON *done) {
    Review *review = review_record(analyst, record);
    if (review) cJSON_AddItemToObject(done, "review", review_json(review));
    review_free(review);
}

static void free_record(void *record) { record_free(record); }

typedef struct {
    const Call *call;
    Record *record;
    Problem problem;
    bool called_off;
} FirstGame;

static bool on_game(Record *record, void *context) {
    ((FirstGame *)context)->record = record;
    return false;
}

static void on_fault(const char *message, void *context) {
    problem_set(&((FirstGame *)context)->problem, "%s", message);
}

static bool keep_reading(void *context) {
    FirstGame *first = context;
    first->called_off |= !first->call->is_wanted(first->call->transport);
    return !first->called_off;
}

Response route_review(const Call *call) {
    FirstGame first = {.call = call};
    RecordVisitor visitor = {
        .on_game = on_game, .on_fault = on_fault, .keep_going = keep_reading, .context = &first};
    records_read_bytes("the record", call->body, call->size, &visitor);
    if (!first.record)
        return first.called_off ? response_called_off()
                                : response_error(HTTP_BAD_REQUEST, "%s", first.problem.text);
    return analyst_job_start(
        call,
        (AnalystWork){.work = review_game, .free_subject = free_record, .subject = first.record});
}
