#include "base/json.h"
#include "review/report.h"

#ifdef HAVE_CJSON

#include <math.h>

#include "review/findings.h"
#include "review/words.h"

static void add_score(cJSON *object, const char *key, const Opinion *opinion, ZertzOwner holder) {
    cJSON *score = cJSON_AddObjectToObject(object, key);
    bool is_first = holder == ZERTZ_PLAYER1;
    double chance = is_first ? opinion_chance(opinion) : 1 - opinion_chance(opinion);
    cJSON_AddBoolToObject(score, "proven", opinion->proof != UNPROVEN);
    if (opinion->proof) {
        cJSON_AddNumberToObject(score, "winner",
                                (opinion->proof == PROVEN_WIN) == is_first ? 1 : 2);
        cJSON_AddNumberToObject(score, "plies", opinion->plies);
    } else {
        cJSON_AddNumberToObject(score, "cp", is_first ? opinion->score : -opinion->score);
    }
    cJSON_AddNumberToObject(score, "chance", round(chance * 1000) / 1000);
}

static void add_line(cJSON *object, const char *key, const char *line) {
    cJSON *moves = cJSON_AddArrayToObject(object, key);
    for (Token move; line_next(&line, &move);)
        cJSON_AddItemToArray(moves, cJSON_CreateString(move.text));
}

static void add_alternative(cJSON *object, const char *key, const Stage *stage) {
    if (!stage_has_alternative(stage)) {
        cJSON_AddNullToObject(object, key);
        return;
    }
    cJSON *best = cJSON_AddObjectToObject(object, key);
    cJSON_AddStringToObject(best, "move", opinion_move(&stage->value).text);
    add_line(best, "line", stage->value.line);
    Opinion after = stage_after_alternative(stage);
    add_score(best, "score", &after, opponent_of(stage->player));
}

static void add_move(cJSON *moves, const Stage *stage) {
    cJSON *move = json_append_object(moves);
    cJSON_AddNumberToObject(move, "ply", stage->node->ply);
    cJSON_AddNumberToObject(move, "player", stage->player + 1);
    cJSON_AddStringToObject(move, "move", stage->node->move);
    cJSON_AddStringToObject(move, "grade", words_grade(stage->grade));
    cJSON_AddBoolToObject(move, "loses", stage->loses);
    cJSON_AddBoolToObject(move, "missed_win", stage->missed_win);
    add_score(move, "score", &stage[1].value, stage[1].player);
    add_line(move, "line", stage[1].value.line);
    add_alternative(move, "alternative", stage);
    if (stage->node->comment) cJSON_AddStringToObject(move, "comment", stage->node->comment);
}

static void add_ply(cJSON *object, const char *key, int stage) {
    cJSON_AddItemToObject(object, key,
                          stage == NO_STAGE ? cJSON_CreateNull() : cJSON_CreateNumber(stage + 1));
}

static void add_finding(cJSON *list, const Finding *finding) {
    static const char *const KINDS[] = {"turning_point", "costliest_move", "missed_win",
                                        "lost_from_start", "unplayed_win"};
    cJSON *object = json_append_object(list);
    cJSON_AddStringToObject(object, "kind", KINDS[finding->kind]);
    add_ply(object, "ply", finding->stage);
    cJSON_AddStringToObject(object, "title", finding->title);
    cJSON *points = cJSON_AddArrayToObject(object, "points");
    for (const Point *point = finding->points; point < finding->points + finding->count; point++) {
        cJSON *item = json_append_object(points);
        cJSON_AddBoolToObject(item, "proven", point->proven);
        cJSON_AddStringToObject(item, "text", point->text);
        add_ply(item, "ply", *point->line ? point->stage : NO_STAGE);
        add_line(item, "line", point->line);
    }
}

static void add_verdict(cJSON *game, const Review *review) {
    Findings findings = findings_of(review);
    cJSON_AddStringToObject(game, "headline", findings.headline);
    add_ply(game, "turning_point", review->turning_point);
    add_ply(game, "costliest_move", review->costliest);
    cJSON *list = cJSON_AddArrayToObject(game, "findings");
    for (int i = 0; i < findings.count; i++) add_finding(list, &findings.items[i]);
    findings_free(&findings);
}

cJSON *review_json(const Review *review) {
    const ZertzGame *start = review->record->start;
    cJSON *game = json_object();
    const char *names[] = {words_player(review, ZERTZ_PLAYER1),
                           words_player(review, ZERTZ_PLAYER2)};
    cJSON_AddItemToObject(game, "players", cJSON_CreateStringArray(names, 2));
    cJSON_AddStringToObject(game, "board", zertz_game_rule(start, ZERTZ_RULE_BOARD));
    cJSON_AddStringToObject(game, "variant", zertz_game_rule(start, ZERTZ_RULE_VARIANT));
    cJSON_AddStringToObject(game, "isolation", zertz_game_rule(start, ZERTZ_RULE_ISOLATION));
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(start, zip);
    cJSON_AddStringToObject(game, "start", zip);
    cJSON_AddStringToObject(game, "result", record_result_name(review->record->result));
    add_verdict(game, review);
    add_score(game, "start_score", &review->stages[0].value, review->stages[0].player);
    cJSON *moves = cJSON_AddArrayToObject(game, "moves");
    for (int i = 0; i < review->plies; i++) add_move(moves, &review->stages[i]);
    return game;
}

#endif

void review_write_json(FILE *out, const Review *review, int number) {
    json_before_game(out, REVIEW_JSON_FORMAT, (size_t)number - 1);
#ifdef HAVE_CJSON
    json_print(out, review_json(review), false);
#else
    (void)review;
#endif
}

void review_end_json(FILE *out) { json_after_games(out, REVIEW_JSON_FORMAT, 1); }
