#include "records/abstract_play.h"

#include "base/ascii.h"
#include "records/record.h"
#include "records/zen_scan.h"

#ifdef HAVE_CJSON

static const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static void add_tag(Draft *draft, const char *name, const cJSON *value) {
    if (cJSON_IsString(value) && *value->valuestring)
        draft_add_tag(draft, draft->line, name, value->valuestring);
}

/* A record has a variant's identifier or its name, which starts alike. */
static void add_variant(Draft *draft, const char *name) {
    static const struct {
        const char *start, *tag, *value;
    } VARIANTS[] = {{"tournament", "Board", "48"},
                    {"oversize", "Board", "61"},
                    {"#board", "Board", "37"},
                    {"hexhex 4", "Board", "37"},
                    {"blitz", "Variant", "blitz"}};
    for (size_t i = 0; i < sizeof VARIANTS / sizeof *VARIANTS; i++) {
        if (!ascii_starts_with(name, VARIANTS[i].start)) continue;
        draft_add_tag(draft, draft->line, VARIANTS[i].tag, VARIANTS[i].value);
        return;
    }
    draft_add_fault(draft, draft->line,
                    "unknown variant '%s': expected tournament, oversize or blitz",
                    text_excerpt(name).text);
}

static void add_rules(Draft *draft, const cJSON *game) {
    const char *name = cJSON_GetStringValue(member(game, "name"));
    if (name && !ascii_equal(name, "zertz") && !ascii_equal(name, "zèrtz") &&
        !ascii_equal(name, "zÈrtz"))
        draft_add_fault(draft, draft->line, "'%s' is another game", text_excerpt(name).text);
    draft_add_tag(draft, draft->line, "Board", "37");
    draft_add_tag(draft, draft->line, "Variant", "standard");
    const cJSON *variants = member(game, "variants");
    if (cJSON_IsString(variants)) add_variant(draft, variants->valuestring);
    for (const cJSON *item = variants ? variants->child : NULL; item; item = item->next)
        add_variant(draft, cJSON_IsString(item) ? item->valuestring : "");
}

/* Both players of a draw count as winners, and neither of an abandoned game does. */
static void add_players(Draft *draft, const cJSON *players) {
    const cJSON *points[2];
    for (int i = 0; i < 2; i++) {
        add_tag(draft, PLAYER_TAGS[i], member(cJSON_GetArrayItem(players, i), "name"));
        points[i] = member(cJSON_GetArrayItem(players, i), "result");
    }
    if (!cJSON_IsNumber(points[0]) || !cJSON_IsNumber(points[1])) return;
    double one = points[0]->valuedouble, two = points[1]->valuedouble;
    ZertzResult result = one != two ? record_win_for(two > one)
                         : one > 0  ? ZERTZ_DRAW
                                    : ZERTZ_ONGOING;
    draft_add_tag(draft, draft->line, "Outcome", record_result_name(result));
}

/* A player who did not move in a round has null there. */
static void add_move(Draft *draft, const cJSON *item) {
    const char *move = cJSON_GetStringValue(cJSON_IsObject(item) ? member(item, "move") : item);
    if (move && *move)
        draft_add(draft, zen_kind_of_ending(move), draft->line, move);
    else if (!move && !cJSON_IsNull(item))
        draft_add_fault(draft, draft->line,
                        "a move is written \"wd4,a1\" or {\"move\":\"wd4,a1\"}");
}

void abstract_play_draft(Draft *draft, const cJSON *header, const cJSON *moves) {
    if (!cJSON_IsObject(header) || !cJSON_IsArray(moves)) {
        draft_add_fault(draft, draft->line,
                        "a record of Abstract Play's needs a well-formed \"header\" and \"moves\"");
        return;
    }
    add_players(draft, member(header, "players"));
    add_rules(draft, member(header, "game"));
    add_tag(draft, "ZIP", member(header, "startingPosition"));
    add_tag(draft, "Site", member(member(header, "site"), "name"));
    add_tag(draft, "GameId", member(member(header, "site"), "gameid"));
    add_tag(draft, "Event", member(header, "event"));
    add_tag(draft, "Round", member(header, "round"));
    add_tag(draft, "Date", member(header, "date-end"));
    add_tag(draft, "Date", member(header, "date-start"));
    for (const cJSON *round = moves->child; round; round = round->next) {
        if (!cJSON_IsArray(round)) add_move(draft, round);
        for (const cJSON *item = cJSON_IsArray(round) ? round->child : NULL; item;
             item = item->next)
            add_move(draft, item);
    }
}

#endif
