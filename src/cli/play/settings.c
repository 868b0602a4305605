#include "cli/play/settings.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

static const char VERSION_TAG[] = "ZertzPlay", VERSION[] = "1";
static const char ENGINE_TAG[] = "EngineSide", LEVEL_TAG[] = "EngineLevel",
                  MOVETIME_TAG[] = "EngineMoveTime", SEED_TAG[] = "EngineSeed";

Range option_range(ZertzOption option) {
    Range range;
    zertz_option_range(option, &(int64_t){0}, &range.least, &range.most);
    return range;
}

bool settings_have_engine(const Settings *settings) {
    return !settings->is_person[ZERTZ_PLAYER1] || !settings->is_person[ZERTZ_PLAYER2];
}

void settings_seat_person(Settings *settings, ZertzOwner player) {
    settings->is_person[player] = true;
    settings->is_person[!player] = false;
}

static void write_number(Tags *tags, const char *name, int64_t value) {
    tags_give(tags, name, formatted("%" PRId64, value));
}

void settings_write(const Settings *settings, Tags *tags) {
    int engine_side = 0;
    for (ZertzOwner player = ZERTZ_PLAYER1; player <= ZERTZ_PLAYER2; player++) {
        if (settings->is_person[player]) continue;
        engine_side = (int)player + 1;
        tags_give(tags, PLAYER_TAGS[player], formatted("Zertz level %" PRId64, settings->level));
    }
    tags_set(tags, VERSION_TAG, VERSION);
    write_number(tags, ENGINE_TAG, engine_side);
    write_number(tags, LEVEL_TAG, settings->level);
    write_number(tags, MOVETIME_TAG, settings->movetime);
    write_number(tags, SEED_TAG, settings->seed);
}

bool settings_are_in(const Tags *tags) { return *tags_get(tags, VERSION_TAG); }

static bool read_number(const Tags *tags, const char *name, Range range, int64_t *value,
                        Problem *problem) {
    const char *text = tags_get(tags, name);
    return !*text || parse_integer(text, range.least, range.most, value) ||
           problem_set(problem,
                       "the tag %s takes a number from %" PRId64 " to %" PRId64 ", not '%s'", name,
                       range.least, range.most, text_excerpt(text).text);
}

bool settings_read(Settings *settings, const Tags *tags, Problem *problem) {
    if (!settings_are_in(tags)) return true;
    if (strcmp(tags_get(tags, VERSION_TAG), VERSION) != 0)
        return problem_set(problem, "its tag %s is '%s', and this version of zertz reads only %s",
                           VERSION_TAG, text_excerpt(tags_get(tags, VERSION_TAG)).text, VERSION);
    int64_t engine_side = 0;
    if (!read_number(tags, ENGINE_TAG, (Range){0, 2}, &engine_side, problem)) return false;
    settings->is_person[ZERTZ_PLAYER1] = engine_side != 1;
    settings->is_person[ZERTZ_PLAYER2] = engine_side != 2;
    return read_number(tags, LEVEL_TAG, option_range(ZERTZ_OPTION_SKILL), &settings->level,
                       problem) &&
           read_number(tags, MOVETIME_TAG, (Range){1, MAX_MOVETIME}, &settings->movetime,
                       problem) &&
           read_number(tags, SEED_TAG, option_range(ZERTZ_OPTION_SEED), &settings->seed, problem);
}
