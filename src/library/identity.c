#include "library/identity.h"

#include <stdlib.h>

#include "base/ascii.h"
#include "library/players.h"
#include "records/date.h"
#include "rules/mix.h"

static uint64_t add_bytes(uint64_t hash, const char *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) hash = mix_in(hash, (unsigned char)bytes[i]);
    return mix(hash + count + 1);
}

static uint64_t add_text(uint64_t hash, const char *text) {
    return add_bytes(hash, text, strlen(text));
}

/* A robot may lose the same game twice in a day. The rest of DateText is only a spelling. */
static uint64_t add_time_of_day(uint64_t hash, const char *date) {
    const char *time = date + strcspn(date, ":");
    while (*time && time > date && ascii_is_digit(time[-1])) time--;
    return add_bytes(hash, time, strspn(time, ASCII_DIGITS ":"));
}

int64_t identity_of(const Record *record) {
    static const char *const OCCASION[] = {"Date", "Event", "Round", "Game", "GameId"};
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(record->start, zip);
    uint64_t hash = add_text(add_text(0, zip), record_result_name(record->result));
    for (ZertzRule rule = ZERTZ_RULE_BOARD; rule <= ZERTZ_RULE_ISOLATION; rule++)
        hash = add_text(hash, zertz_game_rule(record->start, rule));
    for (int seat = 0; seat < 2; seat++) {
        char *name = players_fold(tags_get(&record->tags, PLAYER_TAGS[seat]));
        hash = add_text(hash, name);
        free(name);
    }
    for (size_t i = 0; i < sizeof OCCASION / sizeof *OCCASION; i++)
        hash = add_text(hash, tags_get(&record->tags, OCCASION[i]));
    hash = add_time_of_day(hash, tags_get(&record->tags, DATE_TEXT_TAG));
    for (const RecordNode *node = record->root->child; node; node = node->child)
        hash = add_text(hash, node->move);
    return (int64_t)hash;
}
