#include "client/roster.h"

#include "base/memory.h"
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { DEFAULT_TIMEOUT = 60 * SECOND };

bool roster_read_engine(Roster *roster, const char *const *words, Problem *problem) {
    if (roster->count == MAX_ENGINES)
        return problem_set(problem, "at most %d engines", MAX_ENGINES);
    return spec_read_words(&roster->engines[roster->count++], words, problem);
}

static bool has_limit(const EngineLimits *limits) {
    return limits->clock || limits->movetime || limits->nodes || limits->depth;
}

static bool has_option(const EngineSpec *spec, const char *setting) {
    size_t name_and_equals = strcspn(setting, "=") + 1;
    for (char *const *word = spec->options.words; *word; word++)
        if (!strncasecmp(*word, setting, name_and_equals)) return true;
    return false;
}

static bool inherit(EngineSpec *spec, const EngineSpec *each, Problem *problem) {
    if (!spec->command) spec->command = each->command;
    if (!spec->directory) spec->directory = each->directory;
    if (!spec->error_file) spec->error_file = each->error_file;
    if (!spec->timeout) spec->timeout = each->timeout ? each->timeout : DEFAULT_TIMEOUT;
    if (!has_limit(&spec->limits)) spec->limits = each->limits;
    if (!spec->has_margin) {
        spec->has_margin = each->has_margin;
        spec->margin = each->margin;
    }
    if (!spec->arguments.count)
        for (char *const *word = each->arguments.words; *word; word++)
            words_add(&spec->arguments, allocated(strdup(*word)), problem);
    for (char *const *word = each->options.words; *word; word++)
        if (!has_option(spec, *word) &&
            !words_add(&spec->options, allocated(strdup(*word)), problem))
            return false;
    return true;
}

static int count_named(const Roster *roster, const char *name) {
    int count = 0;
    for (int i = 0; i < roster->count; i++)
        count += roster->engines[i].name && !strcmp(roster->engines[i].name, name);
    return count;
}

static char *default_name(const Roster *roster, const EngineSpec *spec) {
    char stem[MAX_NAME + 1];
    text_escape(stem, sizeof stem, spec->command ? basename(spec->command) : "zertz");
    char *name = allocated(strdup(stem));
    for (int number = 2; count_named(roster, name); number++) {
        free(name);
        name = formatted("%s#%d", stem, number);
    }
    return name;
}

bool roster_complete(Roster *roster, Problem *problem) {
    if (roster->each.name) return problem_set(problem, "name= belongs to --engine, not to --each");
    for (EngineSpec *spec = roster->engines; spec < roster->engines + roster->count; spec++) {
        if (!inherit(spec, &roster->each, problem)) return false;
        if (!spec->name)
            spec->name = default_name(roster, spec);
        else if (count_named(roster, spec->name) > 1)
            return problem_set(problem, "two engines are named '%s'", spec->name);
        if (!has_limit(&spec->limits))
            return problem_set(problem, "'%s' has no limit: give one, such as --movetime 100",
                               spec->name);
        if (spec->limits.clock && spec->limits.movetime)
            return problem_set(problem, "'%s' has both tc and movetime: give one", spec->name);
    }
    return true;
}

void roster_free(Roster *roster) {
    spec_free(&roster->each);
    for (int i = 0; i < roster->count; i++) spec_free(&roster->engines[i]);
}
