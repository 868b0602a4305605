#include "base/json.h"
#include "review/report.h"

#ifdef HAVE_CJSON

#include <math.h>

#include "review/explain.h"
#include "review/findings.h"
#include "review/puzzle.h"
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

cJSON *review_json_of_move(const Opinion *opinion, ZertzOwner player) {
    cJSON *object = json_object();
    Token move = opinion_move(opinion);
    Opinion after = opinion_after(move.text, opinion);
    cJSON_AddStringToObject(object, "move", move.text);
    add_line(object, "line", opinion->line);
    add_score(object, "score", &after, opponent_of(player));
    return object;
}

static void add_move(cJSON *moves, const Review *review, int index) {
    const Stage *stage = &review->stages[index];
    cJSON *move = json_append_object(moves);
    cJSON_AddNumberToObject(move, "ply", stage->node->ply);
    cJSON_AddNumberToObject(move, "player", stage->player + 1);
    cJSON_AddStringToObject(move, "move", stage->node->move);
    cJSON_AddStringToObject(move, "grade", words_grade(stage->grade));
    cJSON_AddBoolToObject(move, "uncertain", stage->uncertain);
    cJSON_AddBoolToObject(move, "loses_by_table", stage_loses_by_table(stage));
    cJSON_AddBoolToObject(move, "loses", stage->loses);
    cJSON_AddBoolToObject(move, "missed_win", stage->missed_win);
    cJSON_AddItemToObject(move, "missed_themes",
                          themes_json(stage->missed_win ? review_themes(review, index) : 0));
    cJSON_AddItemToObject(move, "allowed_themes",
                          themes_json(stage->loses ? review_themes(review, index + 1) : 0));
    add_score(move, "score", &stage->after, stage[1].player);
    add_line(move, "line", stage->after.line);
    cJSON_AddItemToObject(move, "alternative",
                          stage_has_alternative(stage)
                              ? review_json_of_move(&stage->value, stage->player)
                              : cJSON_CreateNull());
    if (stage->node->comment) cJSON_AddStringToObject(move, "comment", stage->node->comment);
}

static void add_ply(cJSON *object, const char *key, int stage) {
    cJSON_AddItemToObject(object, key,
                          stage == NO_STAGE ? cJSON_CreateNull() : cJSON_CreateNumber(stage + 1));
}

static void add_finding(cJSON *list, const Finding *finding, const char *const names[2]) {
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
        if (point->combination)
            cJSON_AddItemToObject(item, "combination", explain_json(point->combination, names));
    }
}

static void add_verdict(cJSON *game, const Review *review, const char *const names[2]) {
    Findings findings = findings_of(review);
    cJSON_AddStringToObject(game, "headline", findings.headline);
    add_ply(game, "turning_point", review->turning_point);
    add_ply(game, "costliest_move", review->costliest);
    cJSON *list = cJSON_AddArrayToObject(game, "findings");
    for (int i = 0; i < findings.count; i++) add_finding(list, &findings.items[i], names);
    findings_free(&findings);
}

static void add_theme_counts(cJSON *object, const char *key, const int counts[THEMES]) {
    cJSON *themes = cJSON_AddObjectToObject(object, key);
    for (Theme theme = 0; theme < THEMES; theme++)
        if (counts[theme]) cJSON_AddNumberToObject(themes, theme_name(theme), counts[theme]);
}

static void add_scorecard(cJSON *list, const char *name, const Scorecard *card) {
    cJSON *object = json_append_object(list);
    cJSON_AddStringToObject(object, "name", name);
    cJSON_AddNumberToObject(object, "games", card->games);
    cJSON_AddNumberToObject(object, "wins", card->wins);
    cJSON_AddNumberToObject(object, "choices", card->choices);
    cJSON_AddItemToObject(object, "accuracy",
                          card->choices
                              ? cJSON_CreateNumber(round(scorecard_accuracy(card) * 10) / 10)
                              : cJSON_CreateNull());
    cJSON *grades = cJSON_AddObjectToObject(object, "grades");
    for (Grade grade = GRADE_BEST; grade < GRADES; grade++)
        cJSON_AddNumberToObject(grades, words_grade(grade), card->grades[grade]);
    cJSON_AddNumberToObject(object, "missed_wins", card->missed_wins);
    cJSON_AddNumberToObject(object, "allowed_wins", card->allowed_wins);
    add_theme_counts(object, "missed_themes", card->missed_themes);
    add_theme_counts(object, "allowed_themes", card->allowed_themes);
}

static void add_scorecards(cJSON *game, const Review *review) {
    cJSON *list = cJSON_AddArrayToObject(game, "scorecards");
    for (ZertzOwner player = ZERTZ_PLAYER1; player <= ZERTZ_PLAYER2; player++) {
        Scorecard card = scorecard_of(review, player);
        add_scorecard(list, words_player(review, player), &card);
    }
}

static void add_puzzle(const MinedPuzzle *puzzle, void *list) {
    cJSON *object = json_append_object(list);
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(puzzle->game, zip);
    add_ply(object, "ply", puzzle->stage);
    cJSON_AddNumberToObject(object, "player", zertz_game_turn(puzzle->game) + 1);
    cJSON_AddStringToObject(object, "position", zip);
    cJSON_AddNumberToObject(object, "turns", opinion_turns(puzzle->win));
    add_line(object, "line", puzzle->win->line);
    cJSON_AddStringToObject(object, "kind", puzzle->quiet ? "quiet" : "forcing");
    cJSON_AddItemToObject(object, "themes", themes_json(puzzle->themes));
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
    add_verdict(game, review, names);
    add_scorecards(game, review);
    puzzles_of_review(review, add_puzzle, cJSON_AddArrayToObject(game, "puzzles"));
    add_score(game, "start_score", &review->stages[0].value, review->stages[0].player);
    cJSON *moves = cJSON_AddArrayToObject(game, "moves");
    for (int i = 0; i < review->plies; i++) add_move(moves, review, i);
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

void review_end_json(FILE *out, const ReviewSummary *summary) {
#ifdef HAVE_CJSON
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < summary->count; i++)
        add_scorecard(list, summary->players[i].name, &summary->players[i].card);
    fputs("\n],\"summary\":", out);
    json_print(out, list, false);
    fputs("}\n", out);
#else
    (void)out, (void)summary;
#endif
}
