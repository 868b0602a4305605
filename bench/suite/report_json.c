/* A suite's results, as JSON. cJSON writes NaN as null. */
#include "base/json.h"
#include "bench/suite/results.h"

#include <math.h>

enum { REPORT_FORMAT = 1 };

static void add_summary(cJSON *object, Summary summary) {
    cJSON_AddNumberToObject(object, "positions", summary.positions);
    cJSON_AddNumberToObject(object, "solved", summary.solved);
    cJSON_AddNumberToObject(object, "faults", summary.faults);
    cJSON_AddNumberToObject(object, "median_ms", summary.median_ms);
    cJSON_AddNumberToObject(object, "geometric_mean_ms", summary.geometric_mean_ms);
}

static void add_groups(cJSON *array, const SuiteResults *results, int engine, Grouping by) {
    for (const char *label = NULL; (label = suite_next_label(results, by, label));) {
        cJSON *object = json_append_object(array);
        json_add_text(object, by == BY_BOARD ? "board" : "group", label);
        add_summary(object, suite_summarise(results, engine, by, label));
    }
}

static void add_attempts(cJSON *array, const SuiteResults *results, int engine) {
    for (int i = 0; i < results->count; i++) {
        const SuiteAttempt *attempt = &results->attempts[i][engine];
        cJSON *object = json_append_object(array);
        json_add_text(object, "id", results->puzzles->items[i].id);
        cJSON_AddNumberToObject(object, "mate", attempt->mate ? (double)attempt->mate : NAN);
        cJSON_AddNumberToObject(object, "ms",
                                attempt->mate ? (double)attempt->time / MILLISECOND : NAN);
    }
}

static void add_engine(cJSON *object, const SuiteResults *results, int engine) {
    json_add_text(object, "name", results->roster->engines[engine].name);
    add_summary(object, suite_summarise(results, engine, BY_BOARD, NULL));
    if (engine) {
        Comparison comparison = suite_compare(results, engine);
        cJSON_AddNumberToObject(object, "time_ratio", comparison.ratio);
        cJSON_AddNumberToObject(object, "solved_by_both", comparison.positions);
    }
    add_groups(cJSON_AddArrayToObject(object, "boards"), results, engine, BY_BOARD);
    add_groups(cJSON_AddArrayToObject(object, "groups"), results, engine, BY_GROUP);
    add_attempts(cJSON_AddArrayToObject(object, "attempts"), results, engine);
}

void suite_print_json(const SuiteResults *results) {
    cJSON *document = json_document(REPORT_FORMAT);
    cJSON *engines = cJSON_AddArrayToObject(document, "engines");
    for (int engine = 0; engine < results->roster->count; engine++)
        add_engine(json_append_object(engines), results, engine);
    json_print(stdout, document, true);
}
