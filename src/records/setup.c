#include "records/setup.h"

#include "base/ascii.h"
#include "base/memory.h"

static const char *const RULE_TAGS[] = {[ZERTZ_RULE_BOARD] = "Board",
                                        [ZERTZ_RULE_VARIANT] = "Variant",
                                        [ZERTZ_RULE_ISOLATION] = "Isolation"};

bool setup_owns_tag(const char *name) {
    static const char *const NAMES[] = {"ZIP",    "Board",   "Variant", "Isolation",
                                        "Result", "Outcome", FORMAT_TAG};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        if (ascii_equal(name, NAMES[i])) return true;
    return false;
}

/* Zertz writes every column of the board, even those that have lost their rings. */
static const char *board_of_position(const char *zip) {
    int columns = 1;
    for (zip = ascii_skip_spaces(zip); *zip && !ascii_is_space(*zip); zip++) columns += *zip == '/';
    return columns <= 7 ? "37" : columns == 8 ? "48" : "61";
}

static bool set_start(ZertzGame *game, const Tags *tags, const AssumedRules *assumed) {
    const char *zip = tags_get(tags, "ZIP");
    const char *fallbacks[] = {*zip ? board_of_position(zip) : assumed->board, assumed->variant,
                               assumed->isolation};
    for (ZertzRule rule = ZERTZ_RULE_BOARD; rule <= ZERTZ_RULE_ISOLATION; rule++) {
        const char *value = tags_get(tags, RULE_TAGS[rule]);
        if (!*value) value = fallbacks[rule];
        if (value && !zertz_game_set_rule(game, rule, value)) return false;
    }
    return !*zip || zertz_game_set_position(game, zip);
}

static void adopt_tags(Record *record, const Tags *tags) {
    record->result = ZERTZ_ONGOING;
    if (!setup_parse_result(tags_get(tags, "Outcome"), &record->result))
        setup_parse_result(tags_get(tags, "Result"), &record->result);
    for (int i = 0; i < tags->count; i++)
        if (!setup_owns_tag(tags->items[i].name))
            tags_set(&record->tags, tags->items[i].name, tags->items[i].value);
}

Record *setup_record(const Tags *tags, const AssumedRules *assumed, Problem *problem) {
    const char *version = tags_get(tags, FORMAT_TAG);
    if (*version && strcmp(version, FORMAT_VERSION) != 0) {
        problem_set(problem, "this game is in format %s, and this version reads format %s",
                    text_excerpt(version).text, FORMAT_VERSION);
        return NULL;
    }
    ZertzGame *game = allocated(zertz_game_new());
    Record *record = set_start(game, tags, assumed) ? record_new(game) : NULL;
    if (record)
        adopt_tags(record, tags);
    else
        problem_set(problem, "%s", zertz_game_error(game));
    zertz_game_free(game);
    return record;
}

Tags setup_tags(const Record *record) {
    Tags tags = {0};
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(record->start, zip);
    tags_set(&tags, "ZIP", zip);
    for (int i = 0; i < record->tags.count; i++)
        if (!setup_owns_tag(record->tags.items[i].name))
            tags_set(&tags, record->tags.items[i].name, record->tags.items[i].value);
    for (ZertzRule rule = ZERTZ_RULE_BOARD; rule <= ZERTZ_RULE_ISOLATION; rule++)
        tags_set(&tags, RULE_TAGS[rule], zertz_game_rule(record->start, rule));
    /* Not "Result": a reader may hold that tag to ZEN's results, which lack the draw. */
    if (record->result != ZERTZ_ONGOING)
        tags_set(&tags, "Outcome", record_result_name(record->result));
    tags_set(&tags, FORMAT_TAG, FORMAT_VERSION);
    return tags;
}

bool setup_is_usual(const Record *record) {
    char zip[ZERTZ_POSITION_SIZE], usual[ZERTZ_POSITION_SIZE];
    ZertzGame *game = allocated(zertz_game_new());
    for (ZertzRule rule = ZERTZ_RULE_BOARD; rule <= ZERTZ_RULE_VARIANT; rule++)
        zertz_game_set_rule(game, rule, zertz_game_rule(record->start, rule));
    zertz_game_position(game, usual);
    zertz_game_position(record->start, zip);
    zertz_game_free(game);
    return !strcmp(zip, usual);
}

bool setup_parse_result(const char *text, ZertzResult *result) {
    if (!strcmp(text, "½-½")) text = record_result_name(ZERTZ_DRAW);
    for (ZertzResult candidate = ZERTZ_ONGOING; candidate <= ZERTZ_DRAW; candidate++) {
        if (strcmp(text, record_result_name(candidate)) != 0) continue;
        *result = candidate;
        return true;
    }
    return false;
}
