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
    if (*version && strcmp(version, FORMAT_VERSION) != 0 && strcmp(version, "1") != 0) {
        problem_set(problem, "this game is in format %s, and this version reads formats 1 and %s",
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

/* Both return the text after it, or NULL. Points are counted in halves. */
static const char *scan_points(const char *text, int *halves) {
    static const struct {
        const char *text;
        int halves;
    } POINTS[] = {{"1/2", 1}, {"½", 1}, {"0.5", 1}, {"0", 0}, {"1", 2}};
    for (size_t i = 0; i < sizeof POINTS / sizeof *POINTS; i++) {
        if (!ascii_starts_with(text, POINTS[i].text)) continue;
        *halves = POINTS[i].halves;
        return text + strlen(POINTS[i].text);
    }
    return NULL;
}

static const char *scan_dash(const char *text) {
    text += *text == ' ';
    size_t length = ascii_is_among(*text, "-:")    ? 1
                    : ascii_starts_with(text, "–") ? strlen("–")
                                                   : 0;
    return length ? text + length + (text[length] == ' ') : NULL;
}

const char *setup_scan_result(const char *text, ZertzResult *result) {
    *result = ZERTZ_ONGOING;
    if (*text == '*') return text + 1;
    int one = 0, two = 0;
    text = scan_points(text, &one);
    if (text) text = scan_dash(text);
    if (text) text = scan_points(text, &two);
    if (!text || one + two != 2) return NULL;
    *result = one == two ? ZERTZ_DRAW : record_win_for(two > one);
    return text;
}

bool setup_parse_result(const char *text, ZertzResult *result) {
    ZertzResult scanned;
    const char *rest = setup_scan_result(text, &scanned);
    if (!rest || *rest) return false;
    *result = scanned;
    return true;
}
