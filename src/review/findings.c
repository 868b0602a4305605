#include "review/findings.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "review/explain.h"
#include "review/words.h"

enum { MAJOR_FINDINGS = 3 };

static const char *name_at(const Review *review, int stage) {
    return words_player(review, review->stages[stage].player);
}

static const char *other_name_at(const Review *review, int stage) {
    return words_player(review, opponent_of(review->stages[stage].player));
}

static Phrase move_at(const Review *review, int stage) {
    return words_move(review, stage, review->stages[stage].node->move);
}

static Phrase turns_of(const Opinion *win) { return words_count(opinion_turns(win), "turn"); }

/* Completes "Ann is ...". */
static const char *standing(const Opinion *opinion) {
    double chance = opinion_chance(opinion);
    if (opinion->proof == PROVEN_LOSS || opinion->score <= -EXPECTED_WIN) return "lost";
    if (chance < 0.4) return chance < 0.1 ? "far behind" : "behind";
    if (chance > 0.6) return chance > 0.9 ? "far ahead" : "ahead";
    return "about level";
}

/* The proof at a stage, told after the `opening` sentence, which it takes over. */
static Point proven_point(const Review *review, int index, char *opening) {
    const char *line = review->stages[index].value.line;
    ZertzGame *game = review_game_at(review, index);
    Combination *combination = combination_new(game, line);
    zertz_game_free(game);
    Point point = {true, opening, index, line, combination};
    if (!combination) return point;
    const char *names[] = {words_player(review, ZERTZ_PLAYER1),
                           words_player(review, ZERTZ_PLAYER2)};
    char *story = explain_whole(combination, names);
    point.text = formatted("%s %s", opening, story);
    free(story);
    free(opening);
    if (combination->free_moves || themes_have(combination->themes, THEME_CHOICE))
        append_text(&point.text, " ", "Every other defence loses too.");
    return point;
}

static Point remark(bool proven, char *text) {
    return (Point){.proven = proven, .text = text, .line = ""};
}

static Point estimated_point(int index, const Opinion *opinion, char *text) {
    return (Point){.text = text, .stage = index, .line = opinion->line};
}

static Finding *add_finding(Findings *findings, FindingKind kind, int stage, char *title) {
    findings->items = allocated(
        realloc(findings->items, (size_t)(findings->count + 1) * sizeof *findings->items));
    Finding *finding = &findings->items[findings->count++];
    *finding = (Finding){
        .kind = kind, .title = title, .stage = stage, .minor = findings->count > MAJOR_FINDINGS};
    return finding;
}

static void add_point(Finding *finding, Point point) { finding->points[finding->count++] = point; }

static Point missed_win(const Review *review, int index) {
    return proven_point(review, index,
                        formatted("Instead, %s could have won by force in %s.",
                                  name_at(review, index),
                                  turns_of(&review->stages[index].value).text));
}

static Point escape(const Review *review, int index) {
    const Stage *stage = &review->stages[index];
    const char *name = name_at(review, index);
    if (stage->missed_win) return missed_win(review, index);
    if (!stage_has_alternative(stage))
        return remark(false, formatted("No move was found that would have saved %s, so the game "
                                       "may have been lost earlier.",
                                       name));
    return estimated_point(
        index, &stage->value,
        formatted("Instead, %s could have played this move, for which no refutation was found. "
                  "After it %s seems %s.",
                  name, name, standing(&stage->value)));
}

static Point punishment(const Review *review, int index) {
    const Stage *stage = &review->stages[index];
    const char *name = other_name_at(review, index);
    if (!stage->loses)
        return remark(true, formatted("After this move, %s wins by the opening table.", name));
    return proven_point(
        review, index + 1,
        formatted("After this move, %s wins by force in %s.", name, turns_of(&stage->played).text));
}

static void add_turning_point(Findings *findings, const Review *review) {
    int index = review->turning_point;
    Finding *finding = add_finding(findings, FINDING_TURNING_POINT, index,
                                   formatted("The turning point: %s", move_at(review, index).text));
    add_point(finding, punishment(review, index));
    add_point(finding, escape(review, index));
}

static void add_lost_start(Findings *findings, const Review *review) {
    add_point(add_finding(findings, FINDING_LOST_FROM_START, 0, formatted("The starting position")),
              proven_point(review, 0,
                           formatted("%s wins by force in %s.",
                                     words_player(review, opponent_of(review->loser)),
                                     turns_of(&review->stages[0].value).text)));
}

static void add_costliest(Findings *findings, const Review *review) {
    int index = review->costliest;
    const Stage *stage = &review->stages[index];
    const char *name = name_at(review, index);
    Finding *finding =
        add_finding(findings, FINDING_COSTLIEST_MOVE, index,
                    formatted("Where the trouble began: %s", move_at(review, index).text));
    add_point(finding, estimated_point(
                           index + 1, &stage->after,
                           formatted("After this move %s seems %s, because %s can answer so.", name,
                                     standing(&stage->played), other_name_at(review, index))));
    if (!stage_has_alternative(stage)) return;
    add_point(finding, estimated_point(index, &stage->value,
                                       formatted("This move looks better: after it %s seems %s.",
                                                 name, standing(&stage->value))));
}

static Point after_miss(const Review *review, int index) {
    const Stage *stage = &review->stages[index];
    if (stage->loses)
        return remark(true, formatted("The move played lets %s win by force in %s.",
                                      other_name_at(review, index), turns_of(&stage->played).text));
    if (stage[1].result == ZERTZ_DRAW) return remark(true, formatted("The move played draws."));
    return remark(false,
                  formatted("After the move played no forced win was found, and %s seems %s.",
                            name_at(review, index), standing(&stage->played)));
}

static void add_missed_win(Findings *findings, const Review *review, int index) {
    Finding *finding =
        add_finding(findings, FINDING_MISSED_WIN, index,
                    formatted("%s: %s missed a win in %s", move_at(review, index).text,
                              name_at(review, index), turns_of(&review->stages[index].value).text));
    add_point(finding, missed_win(review, index));
    add_point(finding, after_miss(review, index));
}

/* The loser's come first, and the shortest first, since those are the ones to learn from. */
static int compare_misses(const void *one, const void *other, void *context) {
    const Review *review = context;
    int index = *(const int *)one, other_index = *(const int *)other;
    const Stage *stage = &review->stages[index], *other_stage = &review->stages[other_index];
    if (review->has_loser && stage->player != other_stage->player)
        return stage->player == review->loser ? -1 : 1;
    int longer = stage->value.plies - other_stage->value.plies;
    return longer ? longer : index - other_index;
}

static void add_missed_wins(Findings *findings, const Review *review) {
    int *indices = allocated(calloc((size_t)review->plies + 1, sizeof *indices)), count = 0;
    for (int i = 0; i < review->plies; i++)
        if (review->stages[i].missed_win && i != review->turning_point) indices[count++] = i;
    qsort_r(indices, (size_t)count, sizeof *indices, compare_misses, (void *)review);
    for (int i = 0; i < count; i++) add_missed_win(findings, review, indices[i]);
    free(indices);
}

/* The game stopped before its end, with a win on the board for the player whom the record calls the
 * loser, or for either in a draw. */
static bool ended_against_proof(const Review *review, ZertzOwner *winner) {
    const Stage *last = &review->stages[review->plies];
    ZertzResult result = review->record->result;
    *winner = last->value.proof == PROVEN_WIN ? last->player : opponent_of(last->player);
    return last->result == ZERTZ_ONGOING && last->value.proof && result != ZERTZ_ONGOING &&
           result != victory_of(*winner);
}

static void add_unplayed_win(Findings *findings, const Review *review, ZertzOwner winner) {
    const char *name = words_player(review, winner);
    int index = review->plies;
    add_point(add_finding(findings, FINDING_UNPLAYED_WIN, index, formatted("The last position")),
              proven_point(review, index,
                           formatted("When the game ended, %s had a forced win in %s.", name,
                                     turns_of(&review->stages[index].value).text)));
}

static char *headline_of_loss(const Review *review) {
    const char *name = words_player(review, review->loser);
    if (review->lost_from_start) return formatted("%s was provably lost from the start.", name);
    if (review->turning_point != NO_STAGE)
        return formatted("%s was provably lost after %s.", name,
                         move_at(review, review->turning_point).text);
    if (review->costliest != NO_STAGE)
        return formatted("No turning point was proven, but %s seems to have gone wrong with %s.",
                         name, move_at(review, review->costliest).text);
    return NULL;
}

static char *headline(const Review *review) {
    const Stage *last = &review->stages[review->plies];
    ZertzOwner winner;
    if (ended_against_proof(review, &winner))
        return formatted("The game ended while %s had a forced win.", words_player(review, winner));
    char *text = review->has_loser ? headline_of_loss(review) : NULL;
    if (text) return text;
    if (last->result != ZERTZ_ONGOING) return formatted("No turning point was found.");
    return formatted("No turning point was found. In the last position %s seems %s.",
                     name_at(review, review->plies), standing(&last->value));
}

static char *misses(const Review *review) {
    int counts[2] = {0, 0};
    for (int i = 0; i < review->plies; i++)
        counts[review->stages[i].player] += review->stages[i].missed_win;
    if (!counts[0] && !counts[1]) return allocated(strdup(""));
    ZertzOwner first = counts[ZERTZ_PLAYER1] ? ZERTZ_PLAYER1 : ZERTZ_PLAYER2;
    const char *name = words_player(review, first);
    Phrase wins = words_count(counts[first], "forced win");
    if (!counts[opponent_of(first)]) return formatted("%s missed %s.", name, wins.text);
    return formatted("%s missed %s, and %s missed %d.", name, wins.text,
                     words_player(review, ZERTZ_PLAYER2), counts[ZERTZ_PLAYER2]);
}

Findings findings_of(const Review *review) {
    Findings findings = {.headline = headline(review), .misses = misses(review)};
    ZertzOwner winner;
    if (ended_against_proof(review, &winner)) add_unplayed_win(&findings, review, winner);
    if (review->lost_from_start && review->stages[0].result == ZERTZ_ONGOING)
        add_lost_start(&findings, review);
    if (review->turning_point != NO_STAGE) add_turning_point(&findings, review);
    /* A costly move that missed a win is told as that. */
    if (review->costliest != NO_STAGE && !review->stages[review->costliest].missed_win)
        add_costliest(&findings, review);
    add_missed_wins(&findings, review);
    return findings;
}

void findings_free(Findings *findings) {
    for (int i = 0; i < findings->count; i++) {
        Finding *item = &findings->items[i];
        for (int j = 0; j < item->count; j++) {
            free(item->points[j].text);
            combination_free(item->points[j].combination);
        }
        free(item->title);
    }
    free(findings->items);
    free(findings->headline);
    free(findings->misses);
}
