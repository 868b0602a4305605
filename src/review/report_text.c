#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "client/diagram.h"
#include "review/explain.h"
#include "review/findings.h"
#include "review/report.h"
#include "review/words.h"

enum { PAGE_WIDTH = 79, INDENT = 2, NOTE_INDENT = 8, PLIES_IN_TABLE = 4 };

static const char DIVIDER[] = "\n========================================\n\n";

/* The bytes of a line's first word. A move's number counts as part of the move. */
static size_t word_length(const char *text) {
    size_t digits = strspn(text, "0123456789"), dots = strspn(text + digits, ".");
    size_t number = digits && dots && text[digits + dots] == ' ' ? digits + dots + 1 : 0;
    return number + strcspn(text + number, " \n");
}

static int characters(const char *text, size_t bytes) {
    int count = 0;
    for (size_t i = 0; i < bytes; i++) count += (text[i] & 0xC0) != 0x80;
    return count;
}

/* A record's text is printable already, apart from the line feeds in comments. */
static void print_wrapped(FILE *out, int indent, const char *text) {
    int column = 0;
    while (*(text += strspn(text, " \n"))) {
        size_t length = word_length(text);
        int width = characters(text, length);
        if (column && column + 1 + width > PAGE_WIDTH) {
            fputc('\n', out);
            column = 0;
        }
        int gap = column ? 1 : indent;
        fprintf(out, "%*s%.*s", gap, "", (int)length, text);
        column += gap + width;
        text += length;
    }
    fputc('\n', out);
}

static void print_and_free(FILE *out, int indent, char *text) {
    print_wrapped(out, indent, text);
    free(text);
}

static void print_diagram(FILE *out, const Review *review, int stage, bool coloured) {
    ZertzGame *game = review_game_at(review, stage);
    fputs(diagram_of(game, &(DiagramStyle){coloured, {"P1", "P2"}}).text, out);
    zertz_game_free(game);
    fputc('\n', out);
}

/* A jump that a sacrifice forces shares its line. */
static void print_steps(FILE *out, const Review *review, const Point *point) {
    const Combination *combination = point->combination;
    for (int i = 0; i < combination->count; i++) {
        const CombinationStep *step = &combination->steps[i];
        bool pairs = step->sacrifices && !step[1].has_choice;
        fprintf(out, "%*s%s%s%s\n", 2 * INDENT, "",
                words_move(review, point->stage + i, step->token).text, pairs ? " " : "",
                pairs ? step[1].token : "");
        print_and_free(out, NOTE_INDENT, explain_step(combination, i));
        i += pairs;
    }
}

static void print_point(FILE *out, const Review *review, const Point *point, bool briefly) {
    const Combination *combination = point->combination;
    print_and_free(out, INDENT,
                   formatted("%s: %s", point->proven ? "Proven" : "Estimated", point->text));
    if (combination && combination->themes)
        print_and_free(out, INDENT,
                       formatted("Themes: %s.", themes_list(combination->themes, ", ").text));
    if (combination && !briefly)
        print_steps(out, review, point);
    else if (*point->line)
        print_and_free(out, 3 * INDENT,
                       words_line(review, point->stage, point->line,
                                  point->proven ? INT_MAX : ESTIMATED_PLIES));
    fputc('\n', out);
}

static void print_finding(FILE *out, const Review *review, const Finding *finding, bool coloured) {
    print_wrapped(out, 0, finding->title);
    fputc('\n', out);
    if (!finding->minor) print_diagram(out, review, finding->points[0].stage, coloured);
    for (int i = 0; i < finding->count; i++)
        print_point(out, review, &finding->points[i], finding->minor);
}

static void print_alternative(FILE *out, const Review *review, int index) {
    const Stage *stage = &review->stages[index];
    char *line = words_line(review, index, stage->value.line, PLIES_IN_TABLE);
    print_and_free(out, NOTE_INDENT,
                   formatted("%s (%s): %s", words_alternative(stage),
                             words_alternative_score(stage).text, line));
    free(line);
}

static void print_move(FILE *out, const Review *review, int index) {
    const Stage *stage = &review->stages[index];
    fprintf(out, "%3d  %-6s%-15s %-14s %s\n", index + 1, words_number(review, index).text,
            stage->node->move, words_score(stage).text, words_verdict(stage).text);
    if (stage_has_alternative(stage)) print_alternative(out, review, index);
    if (stage->node->comment)
        print_and_free(out, NOTE_INDENT, formatted("{%s}", stage->node->comment));
}

static void print_moves(FILE *out, const Review *review) {
    fprintf(out, "Ply  %-21s %-14s Grade\n", "Move", "Score after");
    for (int i = 0; i < review->plies; i++) print_move(out, review, i);
    fputc('\n', out);
    print_wrapped(out, 0,
                  "\"Wins in\" is a proof, and counts the winner's turns. A number is an estimate, "
                  "in black marbles: plus favours P1, and minus P2.");
}

static void print_scorecards(FILE *out, const Review *review) {
    for (ZertzOwner player = ZERTZ_PLAYER1; player <= ZERTZ_PLAYER2; player++) {
        Scorecard card = scorecard_of(review, player);
        char *text = words_scorecard(&card);
        print_and_free(out, 0, formatted("%s: %s.", words_player(review, player), text));
        free(text);
    }
    fputc('\n', out);
}

void review_end_text(FILE *out, const ReviewSummary *summary) {
    if (summary->games < 2) return;
    fprintf(out, "%sSummary of %d games\n", DIVIDER, summary->games);
    for (int i = 0; i < summary->count; i++) {
        const Scorecard *card = &summary->players[i].card;
        char *text = words_scorecard(card), *themes = words_weak_themes(card);
        fputc('\n', out);
        print_and_free(out, 0,
                       formatted("%s won %d of %s", summary->players[i].name, card->wins,
                                 words_count(card->games, "game").text));
        print_and_free(out, INDENT, formatted("With %s. %s", text, themes));
        free(text);
        free(themes);
    }
}

void review_write_text(FILE *out, const Review *review, int number, bool coloured) {
    Findings findings = findings_of(review);
    if (number > 1) fputs(DIVIDER, out);
    print_and_free(out, 0,
                   formatted("%s (P1) against %s (P2)", words_player(review, ZERTZ_PLAYER1),
                             words_player(review, ZERTZ_PLAYER2)));
    print_and_free(out, 0, words_game(review));
    fputc('\n', out);
    print_and_free(out, 0, formatted("%s %s", findings.headline, findings.misses));
    fputc('\n', out);
    if (review->plies) print_scorecards(out, review);
    for (int i = 0; i < findings.count; i++)
        print_finding(out, review, &findings.items[i], coloured);
    if (review->plies) print_moves(out, review);
    findings_free(&findings);
}
