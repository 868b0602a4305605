#include "bench/match/terms.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "bench/match/sprt_text.h"

static const char ENGINES_TAG[] = "MatchEngines";
static const char SPRT_TAG[] = "MatchSprt";

typedef struct {
    char name[32], setup[32];
} EngineTags;

static EngineTags tags_of_engine(int engine) {
    EngineTags tags;
    snprintf(tags.name, sizeof tags.name, "MatchName%d", engine + 1);
    snprintf(tags.setup, sizeof tags.setup, "MatchEngine%d", engine + 1);
    return tags;
}

static void add_engine(Terms *terms, const char *name, const char *setup) {
    EngineTags tags = tags_of_engine(terms->engines);
    tags_set(&terms->tags, tags.name, name);
    tags_set(&terms->tags, tags.setup, setup);
    terms->names[terms->engines++] = tags_get(&terms->tags, tags.name);
}

void terms_make(Terms *terms, const Roster *roster, const char *openings, const Sprt *sprt) {
    *terms = (Terms){.sprt = *sprt};
    tags_give(&terms->tags, ENGINES_TAG, formatted("%d", roster->count));
    for (int i = 0; i < roster->count; i++) {
        char *setup = spec_describe(&roster->engines[i]);
        add_engine(terms, roster->engines[i].name, setup);
        free(setup);
    }
    tags_set(&terms->tags, OPENINGS_TAG, openings);
    tags_give(&terms->tags, SPRT_TAG, sprt_describe(sprt));
}

bool terms_read(Terms *terms, const Tags *record, Problem *problem) {
    int64_t engines;
    if (!parse_integer(tags_get(record, ENGINES_TAG), 2, MAX_ENGINES, &engines))
        return problem_set(problem, "tag %s is not a number from 2 to %d", ENGINES_TAG,
                           MAX_ENGINES);
    tags_set(&terms->tags, ENGINES_TAG, tags_get(record, ENGINES_TAG));
    for (int i = 0; i < engines; i++) {
        EngineTags tags = tags_of_engine(i);
        if (!*tags_get(record, tags.name))
            return problem_set(problem, "tag %s is missing", tags.name);
        add_engine(terms, tags_get(record, tags.name), tags_get(record, tags.setup));
    }
    tags_set(&terms->tags, OPENINGS_TAG, tags_get(record, OPENINGS_TAG));
    tags_set(&terms->tags, SPRT_TAG, tags_get(record, SPRT_TAG));
    return sprt_parse(&terms->sprt, tags_get(record, SPRT_TAG), problem);
}

bool terms_check(const Terms *terms, const Tags *record, Problem *problem) {
    for (int i = 0; i < terms->tags.count; i++) {
        const char *name = terms->tags.items[i].name, *wanted = terms->tags.items[i].value;
        if (strcmp(tags_get(record, name), wanted) != 0)
            return problem_set(problem, "this game had other settings: its %s is '%s', not '%s'",
                               name, tags_get(record, name), wanted);
    }
    return true;
}

void terms_free(Terms *terms) { tags_clear(&terms->tags); }
