#include "web/routes/search_request.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "web/routes/fields.h"

enum {
    MAX_LISTED_MOVES = 10000,
    DAY_MS = 24 * 3600 * 1000,
    THREAT_MS = 1000,
    UNCAPPED = INT32_MAX
};

const SettingKind SETTING_KINDS[SETTINGS] = {
    [SETTING_SKILL] = {"skill", "Skill", ZERTZ_OPTION_SKILL, UNCAPPED},
    [SETTING_HASH] = {"hash", "Hash", ZERTZ_OPTION_HASH, 1024},
    [SETTING_THREADS] = {"threads", "Threads", ZERTZ_OPTION_THREADS, 16},
    [SETTING_MULTIPV] = {"multipv", "MultiPV", ZERTZ_OPTION_MULTIPV, 8},
    [SETTING_SEED] = {"seed", "Seed", ZERTZ_OPTION_SEED, UNCAPPED},
};

const LimitKind LIMIT_KINDS[SEARCH_LIMITS] = {
    [ZERTZ_LIMIT_MOVETIME] = {"movetime", 1, DAY_MS, ENDS_IN_TIME},
    [ZERTZ_LIMIT_DEPTH] = {"depth", 1, 100, ENDS_SEARCH},
    [ZERTZ_LIMIT_NODES] = {"nodes", 1, INT32_MAX, ENDS_SEARCH},
    [ZERTZ_LIMIT_MATE] = {"mate", 1, 100, ENDS_SEARCH},
    [ZERTZ_LIMIT_P1_TIME] = {"p1time", 0, DAY_MS, ENDS_IN_TIME},
    [ZERTZ_LIMIT_P2_TIME] = {"p2time", 0, DAY_MS, ENDS_IN_TIME},
    [ZERTZ_LIMIT_P1_INCREMENT] = {"p1inc", 0, DAY_MS, ENDS_NOTHING},
    [ZERTZ_LIMIT_P2_INCREMENT] = {"p2inc", 0, DAY_MS, ENDS_NOTHING},
};

/* A weak level must not inherit what a strong one has found. */
bool setup_keeps_table(const Setup *old, const Setup *new) {
    return old->board && !strcmp(old->board, new->board) && !strcmp(old->variant, new->variant) &&
           !strcmp(old->isolation, new->isolation) &&
           old->values[SETTING_SKILL] == new->values[SETTING_SKILL];
}

static bool read_setup(Setup *setup, const cJSON *request, const ZertzGame *game,
                       Problem *problem) {
    setup->board = zertz_game_rule(game, ZERTZ_RULE_BOARD);
    setup->variant = zertz_game_rule(game, ZERTZ_RULE_VARIANT);
    setup->isolation = zertz_game_rule(game, ZERTZ_RULE_ISOLATION);
    for (int i = 0; i < SETTINGS; i++) {
        int64_t least, most;
        zertz_option_range(SETTING_KINDS[i].option, &setup->values[i], &least, &most);
        if (most > SETTING_KINDS[i].cap) most = SETTING_KINDS[i].cap;
        if (!field_integer(request, SETTING_KINDS[i].key, least, most, &setup->values[i], problem))
            return false;
    }
    return true;
}

/* Respells the moves under `key`. `out` stays NULL if there is no such list. */
static bool read_moves(const cJSON *request, const char *key, ZertzGame *game, cJSON **out,
                       Problem *problem) {
    const cJSON *moves = NULL, *move;
    if (!field_texts(request, key, MAX_LISTED_MOVES, &moves, problem)) return false;
    if (!moves) return true;
    if (!moves->child) return problem_set(problem, "'%s' names no move", key);
    *out = allocated(cJSON_CreateArray());
    cJSON_ArrayForEach(move, moves) {
        char token[ZERTZ_MOVE_SIZE];
        if (!zertz_game_check(game, move->valuestring, ZERTZ_STYLE_TOKEN, token))
            return problem_set(problem, "%s", zertz_game_error(game));
        cJSON_AddItemToArray(*out, cJSON_CreateString(token));
    }
    return true;
}

static bool read_searchmoves(SearchRequest *search, const cJSON *request, Problem *problem) {
    cJSON *moves = NULL;
    bool valid = read_moves(request, "searchmoves", search->game, &moves, problem);
    if (valid && moves) search->moves = fields_join(moves);
    cJSON_Delete(moves);
    return valid;
}

static bool read_limits(SearchRequest *search, const cJSON *request, Problem *problem) {
    if (!field_flag(request, "threat", &search->threat, problem)) return false;
    bool ends = false;
    for (int i = 0; i < SEARCH_LIMITS; i++) {
        const LimitKind *kind = &LIMIT_KINDS[i];
        search->limits[i] = LIMIT_UNSET;
        if (!field_integer(request, kind->word, kind->least, kind->most, &search->limits[i],
                           problem))
            return false;
        ends |= search->limits[i] != LIMIT_UNSET && kind->effect != ENDS_NOTHING;
    }
    if (!ends && search->threat) search->limits[ZERTZ_LIMIT_MOVETIME] = THREAT_MS;
    search->infinite = !ends && !search->threat;
    return true;
}

/* The other side's clock alone would never end the search. */
static bool check_clocks(const SearchRequest *search, Problem *problem) {
    bool first_moves = (zertz_game_turn(search->game) == ZERTZ_PLAYER1) != (search->after != NULL);
    int own = first_moves ? ZERTZ_LIMIT_P1_TIME : ZERTZ_LIMIT_P2_TIME;
    int other = first_moves ? ZERTZ_LIMIT_P2_TIME : ZERTZ_LIMIT_P1_TIME;
    if (search->limits[other] == LIMIT_UNSET || zertz_game_result(search->game) != ZERTZ_ONGOING)
        return true;
    for (int i = 0; i < SEARCH_LIMITS; i++)
        if (i != other && search->limits[i] != LIMIT_UNSET && LIMIT_KINDS[i].effect != ENDS_NOTHING)
            return true;
    return problem_set(problem,
                       "'%s' is not the clock of the side to move: add '%s', or another limit",
                       LIMIT_KINDS[other].word, LIMIT_KINDS[own].word);
}

bool search_request_read(SearchRequest *search, const cJSON *request, Problem *problem) {
    ZertzGame *game = allocated(zertz_game_new());
    *search = (SearchRequest){.game = game};
    return fields_start(request, game, problem) && fields_moves(request, game, problem) &&
           read_setup(&search->setup, request, game, problem) &&
           read_limits(search, request, problem) && read_searchmoves(search, request, problem) &&
           read_moves(request, "after", game, &search->after, problem) &&
           check_clocks(search, problem);
}

void search_request_free(SearchRequest *search) {
    zertz_game_free(search->game);
    free(search->moves);
    cJSON_Delete(search->after);
}
