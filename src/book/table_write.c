/* Saves the table. The engine only reads it. */
#include <inttypes.h>

#include "base/replace.h"
#include "book/table.h"
#include "notation/game_rules.h"

static const char COLUMNS[] = "variant\tmove\tresult\tnodes\tunrefuted\testimate\tlines";

static void write_sample(FILE *out, const char *format, double value) {
    if (value < 0)
        fputs("-\t", out);
    else
        fprintf(out, format, value);
}

bool openings_write(const Openings *openings, const char *path, Problem *problem) {
    Replacement file;
    if (!replacement_begin(&file, path, problem)) return false;
    fprintf(file.out, "%s\n%s\n", OPENINGS_HEADING, COLUMNS);
    for (const Opening *row = openings->rows; row < openings->rows + openings->count; row++) {
        fprintf(file.out, "%s\t%s\t%s\t%" PRId64 "\t", game_rule_name(RULE_VARIANT, row->variant),
                row->move, OPENING_RESULTS[row->verdict], row->nodes);
        write_sample(file.out, "%.0f\t", (double)row->unrefuted);
        write_sample(file.out, "%.0e\t", row->estimate);
        fprintf(file.out, "%s\n", row->lines ? row->lines : "-");
    }
    return replacement_commit(&file, problem);
}
