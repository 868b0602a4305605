/* One page with no script and no other file, so that it can be mailed or printed. */
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "review/choices.h"
#include "review/explain.h"
#include "review/findings.h"
#include "review/picture.h"
#include "review/report.h"
#include "review/style.h"
#include "review/words.h"

enum { MOST_LABELS = 8 }; /* move numbers under the graph */

static const char KEY[] =
    "<p class=\"key\">On a board, a blue circle marks the marble placed, a cross the ring "
    "removed, an arrow a jump, and green the marbles cut off. In a combination, the rings of the "
    "target are green and those of the moat blue. Below it are the marbles that "
    "each player then holds.</p>\n";

typedef struct {
    FILE *out;
    const Review *review;
    int number;
} Page;

static bool starts_with_token(const char *text) {
    return *text && strchr("WGBx", *text) && text[1] >= 'a' && text[1] <= 'i' && text[2] >= '1' &&
           text[2] <= '9';
}

/* It also keeps a move on the same line as its number. */
static void print_escaped(FILE *out, const char *text) {
    for (char last = '\0'; *text; last = *text++)
        if (strchr("<>&\"'", *text))
            fprintf(out, "&#%d;", *text);
        else if (last == '.' && *text == ' ' && starts_with_token(text + 1))
            fputs("&nbsp;", out);
        else
            fputc(*text, out);
}

/* `opening` is a tag's name and attributes. */
static void print_element(FILE *out, const char *opening, const char *text) {
    fprintf(out, "<%s>", opening);
    print_escaped(out, text);
    fprintf(out, "</%.*s>\n", (int)strcspn(opening, " "), opening);
}

static void print_and_free(FILE *out, const char *opening, char *text) {
    print_element(out, opening, text);
    free(text);
}

static void begin_page(FILE *out, const Review *review) {
    fputs("<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
          "<meta http-equiv=\"Content-Security-Policy\" "
          "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n",
          out);
    print_and_free(out, "title",
                   formatted("%s against %s: a ZÈRTZ review", words_player(review, ZERTZ_PLAYER1),
                             words_player(review, ZERTZ_PLAYER2)));
    fputs("<style>\n" REPORT_STYLE "</style>\n", out);
    picture_define(out);
    fputs("<main>\n", out);
}

static void print_players(FILE *out, const ReviewSummary *summary) {
    fprintf(out, "<section class=\"summary\"><h2>Summary of %d games</h2><dl>\n", summary->games);
    for (int i = 0; i < summary->count; i++) {
        const Scorecard *card = &summary->players[i].card;
        char *text = words_scorecard(card), *themes = words_weak_themes(card);
        print_element(out, "dt", summary->players[i].name);
        print_and_free(out, "dd",
                       formatted("Won %d of %s, with %s. %s", card->wins,
                                 words_count(card->games, "game").text, text, themes));
        free(text);
        free(themes);
    }
    fputs("</dl></section>\n", out);
}

void review_end_html(FILE *out, const ReviewSummary *summary) {
    if (summary->games > 1) print_players(out, summary);
    fputs("</main>\n<footer><b>Proven</b> means that the engine has checked every defence, and "
          "“wins in” counts the winner's turns. All else is <b>estimated</b>: a number counts "
          "black marbles, and plus favours P1.</footer>\n",
          out);
}

static void print_bar(const Page *page, int index) {
    const Review *review = page->review;
    const Stage *stage = &review->stages[index];
    FILE *out = page->out;
    double lead = stage_chance(stage + 1, ZERTZ_PLAYER1) - 0.5;
    fprintf(out, "<a href=\"#game%d-ply%d\"%s title=\"%s: %s, %s\">", page->number, index + 1,
            index == review->turning_point ? " class=\"turning\"" : "",
            words_move(review, index, stage->node->move).text, words_score(stage).text,
            words_grade(stage->grade));
    fprintf(out, "<i class=\"%s%s\" style=\"height:%.1f%%\"></i>", lead >= 0 ? "p1" : "p2",
            stage[1].value.proof ? " sure" : "", 100 * fabs(lead));
    if (stage->grade >= GRADE_MISTAKE) fputs("<b></b>", out);
    int plies_a_label = 2 * (1 + review->plies / (2 * MOST_LABELS));
    if (index % plies_a_label == 0) fprintf(out, "<small>%d</small>", index / 2 + 1);
    fputs("</a>\n", out);
}

static void print_graph(const Page *page) {
    FILE *out = page->out;
    const Review *review = page->review;
    fputs("<figure class=\"graph\">\n", out);
    print_and_free(out, "p class=\"side\"",
                   formatted("▲ %s is ahead", words_player(review, ZERTZ_PLAYER1)));
    fputs("<div class=\"bars\">\n", out);
    for (int i = 0; i < review->plies; i++) print_bar(page, i);
    fputs("</div>\n", out);
    print_and_free(out, "p class=\"side\"",
                   formatted("▼ %s is ahead", words_player(review, ZERTZ_PLAYER2)));
    fputs("<figcaption>Chances after each move: <span><i class=\"p1\"></i><i class=\"p2\"></i>"
          "estimated</span> <span><i class=\"p1 sure\"></i><i class=\"p2 sure\"></i>proven</span>",
          out);
    fputs(" <span><b></b>mistake</span>", out);
    if (review->turning_point != NO_STAGE)
        fputs(" <span><i class=\"turning\"></i>turning point</span>", out);
    fputs("</figcaption>\n</figure>\n", out);
}

static void print_holdings(FILE *out, const ZertzGame *game) {
    fputs("<div class=\"holdings\">", out);
    for (ZertzOwner player = ZERTZ_PLAYER1; player <= ZERTZ_PLAYER2; player++) {
        Marbles held = marbles_held(game, player);
        fprintf(out, "<span title=\"P%d then holds %s\">P%d", player + 1, words_marbles(held).text,
                player + 1);
        for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++)
            fprintf(out, "<i class=\"%c\">%d</i>", "WGB"[colour], held.of[colour]);
        fputs("</span>", out);
    }
    fputs("</div>", out);
}

/* Pictures and plays a move, with the jump that answers it unless that is empty. `point` is NULL,
 * or the one whose line it is in. */
static void print_frame(const Page *page, ZertzGame *game, const char *label, const char *move,
                        const char *jump, const Point *point) {
    const Combination *combination = point ? point->combination : NULL;
    FILE *out = page->out;
    int index = zertz_game_length(game);
    int player = 1 + (int)zertz_game_turn(game);
    fprintf(out, "<figure><small class=\"p%d\">P%d</small>", player, player);
    picture_draw(out, game, move, jump,
                 combination ? &combination->steps[index - point->stage] : NULL);
    fprintf(out, "<figcaption>%s%s<b>%s</b> %s", label, *label ? ": " : "",
            words_move(page->review, index, move).text, jump);
    print_holdings(out, game);
    if (combination) print_and_free(out, "p", explain_step(combination, index - point->stage));
    fputs("</figcaption></figure>\n", out);
}

/* Leaves the game as it was. */
static void print_single_frame(const Page *page, ZertzGame *game, const char *label,
                               const char *move) {
    int length = zertz_game_length(game);
    print_frame(page, game, label, move, "", NULL);
    while (zertz_game_length(game) > length) zertz_game_undo(game);
}

/* A frame for each turn. An estimate is shown only as far as its first calm move. */
static void print_film(const Page *page, const Point *point) {
    ZertzGame *game = review_game_at(page->review, point->stage);
    ZertzOwner leader = zertz_game_turn(game);
    const char *line = point->line;
    fputs("<div class=\"film\">\n", page->out);
    for (Token move, answer; line_next(&line, &move);) {
        const char *rest = line;
        bool pairs = zertz_game_turn(game) == leader && !token_is_jump(move.text) &&
                     line_next(&rest, &answer) && token_is_jump(answer.text);
        if (pairs) line = rest;
        print_frame(page, game, "", move.text, pairs ? answer.text : "", point);
        if (!point->proven && !pairs && !token_is_jump(move.text)) break;
    }
    fputs("</div>\n", page->out);
    zertz_game_free(game);
}

static void print_point(const Page *page, const Point *point) {
    fprintf(page->out, "<div class=\"point\"><p><span class=\"tag %s</span> ",
            point->proven ? "proven\">Proven" : "estimated\">Estimated");
    print_escaped(page->out, point->text);
    if (point->combination && point->combination->themes)
        fprintf(page->out, " <i>Themes: %s.</i>",
                themes_list(point->combination->themes, ", ").text);
    fputs("</p>\n", page->out);
    if (*point->line) print_film(page, point);
    fputs("</div>\n", page->out);
}

static void print_finding(const Page *page, const Finding *finding) {
    fprintf(page->out, "<details class=\"finding\"%s><summary>", finding->minor ? "" : " open");
    print_element(page->out, "h2", finding->title);
    fputs("</summary><div>\n", page->out);
    if (finding->kind < FINDING_LOST_FROM_START) {
        fputs("<div class=\"film subject\">", page->out);
        ZertzGame *game = review_game_at(page->review, finding->stage);
        print_frame(page, game, "Played", page->review->stages[finding->stage].node->move, "",
                    NULL);
        zertz_game_free(game);
        fputs("</div>\n", page->out);
    }
    fputs("<div class=\"points\">\n", page->out);
    for (int i = 0; i < finding->count; i++) print_point(page, &finding->points[i]);
    fputs("</div></div></details>\n", page->out);
}

static void print_line(const Page *page, const char *label, Phrase score, int index,
                       const Opinion *value) {
    if (!*value->line) return;
    fprintf(page->out, "<p><b>%s (%s):</b> ", label, score.text);
    print_and_free(
        page->out, "span class=\"line\"",
        words_line(page->review, index, value->line, value->proof ? INT_MAX : ESTIMATED_PLIES));
    fputs("</p>\n", page->out);
}

static void print_summary(const Page *page, int index) {
    const Stage *stage = &page->review->stages[index];
    const char *grade = words_grade(stage->grade);
    fprintf(page->out,
            "<summary><span class=\"number\">%s</span><span class=\"move\">%s</span>"
            "<span class=\"score%s\">%s</span><span class=\"grade %s\">%s</span>"
            "<span class=\"note\">%s%s</span></summary>\n",
            words_number(page->review, index).text, stage->node->move,
            stage[1].value.proof ? " sure" : "", words_score(stage).text, grade, grade,
            words_flaw(stage), stage->uncertain ? " (uncertain)" : "");
}

static void print_move(const Page *page, ZertzGame *game) {
    int index = zertz_game_length(game);
    FILE *out = page->out;
    const Stage *stage = &page->review->stages[index];
    fputs("<details>", out);
    print_summary(page, index);
    fprintf(out, "<div id=\"game%d-ply%d\"><div class=\"film\">", page->number, index + 1);
    print_single_frame(page, game, "Played", stage->node->move);
    if (stage_has_alternative(stage))
        print_single_frame(page, game, words_alternative(stage), opinion_move(&stage->value).text);
    fputs("</div><div>\n", out);
    print_line(page, "After the move played", words_score(stage), index + 1, &stage->after);
    if (stage_has_alternative(stage))
        print_line(page, words_alternative(stage), words_alternative_score(stage), index,
                   &stage->value);
    if (stage->node->comment) print_element(out, "blockquote", stage->node->comment);
    fputs("</div></div></details>\n", out);
}

static void print_moves(const Page *page) {
    ZertzGame *game = review_game_at(page->review, 0);
    fputs("<section class=\"moves\"><h2>Every move</h2>\n", page->out);
    for (int i = 0; i < page->review->plies; i++) {
        print_move(page, game);
        zertz_game_play(game, page->review->stages[i].node->move);
    }
    fputs("</section>\n", page->out);
    zertz_game_free(game);
}

static void print_header(const Page *page, const Findings *findings) {
    fputs("<header><h1>", page->out);
    for (ZertzOwner player = ZERTZ_PLAYER1; player <= ZERTZ_PLAYER2; player++) {
        fputs(player ? " <span>against</span> <bdi>" : "<bdi>", page->out);
        print_escaped(page->out, words_player(page->review, player));
        fprintf(page->out, "</bdi><small class=\"p%d sure\">P%d</small>", player + 1, player + 1);
    }
    fputs("</h1>\n", page->out);
    print_and_free(page->out, "p class=\"facts\"", words_game(page->review));
    print_element(page->out, "p class=\"headline\"", findings->headline);
    if (*findings->misses) print_element(page->out, "p", findings->misses);
    for (ZertzOwner player = ZERTZ_PLAYER1; player <= ZERTZ_PLAYER2; player++) {
        Scorecard card = scorecard_of(page->review, player);
        fprintf(page->out, "<p class=\"facts\">P%d: ", player + 1);
        print_and_free(page->out, "span", words_scorecard(&card));
        fputs("</p>", page->out);
    }
    fputs("</header>\n", page->out);
}

void review_write_html(FILE *out, const Review *review, int number) {
    Page page = {out, review, number};
    Findings findings = findings_of(review);
    if (number == 1) begin_page(out, review);
    fprintf(out, "<article class=\"rings%s\">\n",
            zertz_game_rule(review->record->start, ZERTZ_RULE_BOARD));
    print_header(&page, &findings);
    if (review->plies) print_graph(&page);
    if (number == 1) fputs(KEY, out);
    for (int i = 0; i < findings.count; i++) print_finding(&page, &findings.items[i]);
    if (review->plies) print_moves(&page);
    fputs("</article>\n", out);
    findings_free(&findings);
}
