#include "records/reading.h"

#include "base/memory.h"
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

typedef void Listener(const char *message, void *context);

static char *printable_copy(const char *text) {
    size_t size = strlen(text) * strlen("\\xNN") + 1;
    char *copy = allocated(malloc(size));
    text_escape(copy, size, text);
    return copy;
}

bool visit_goes_on(Visit *visit) {
    const RecordVisitor *visitor = visit->visitor;
    if (!visit->stopped && visitor->keep_going)
        visit->stopped = !visitor->keep_going(visitor->context);
    return !visit->stopped;
}

PRINTF_LIKE(4, 0)
static void tell(const Reading *reading, Listener *listener, int line, const char *format,
                 va_list values) {
    if (!listener || reading->visit->stopped) return;
    Problem problem;
    vsnprintf(problem.text, sizeof problem.text, format, values);
    char *raw = line ? formatted("%s:%d: %s", reading->name, line, problem.text)
                     : formatted("%s: %s", reading->name, problem.text);
    char *message = printable_copy(raw);
    listener(message, reading->visit->visitor->context);
    free(message);
    free(raw);
}

void reading_fault(const Reading *reading, int line, const char *format, ...) {
    reading->visit->faults += visit_goes_on(reading->visit);
    va_list values;
    va_start(values, format);
    tell(reading, reading->visit->visitor->on_fault, line, format, values);
    va_end(values);
}

void reading_warn(const Reading *reading, int line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    tell(reading, reading->visit->visitor->on_warning, line, format, values);
    va_end(values);
}

bool reading_broke_off(const Reading *reading) {
    return !input_peek(reading->input) && reading->input->failed;
}

/* A draw by the rules yields to a stated result, since play may go on after a repetition. */
static void settle_result(const Reading *reading, Record *record, ZertzResult by_rules) {
    bool stated = record->result != ZERTZ_ONGOING;
    if (by_rules == ZERTZ_ONGOING || (stated && by_rules == ZERTZ_DRAW)) return;
    if (stated && record->result != by_rules)
        reading_warn(reading, record->line, "the result is %s by the rules, not %s",
                     record_result_name(by_rules), record_result_name(record->result));
    record->result = by_rules;
}

void reading_deliver(const Reading *reading, Record *record, int line, ZertzResult by_rules) {
    Visit *visit = reading->visit;
    if (!visit_goes_on(visit)) {
        record_free(record);
        return;
    }
    record->source = printable_copy(reading->name);
    record->line = line;
    settle_result(reading, record, by_rules);
    visit->games++;
    visit->stopped = !visit->visitor->on_game(record, visit->visitor->context);
}
