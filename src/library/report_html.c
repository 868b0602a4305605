/* A player's report as one page with no script and no other file, in the style of a review's. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "library/day.h"
#include "library/report.h"
#include "library/texts.h"
#include "review/picture.h"
#include "review/style.h"

enum { CHART_WIDTH = 900, CHART_HEIGHT = 180, CHART_MARGIN = 44, MOST_LABELS = 9 };

static void print_text(FILE *out, const char *before, const char *text, const char *after) {
    fputs(before, out);
    for (; *text; text++) fprintf(out, strchr("<>&\"'", *text) ? "&#%d;" : "%c", *text);
    fputs(after, out);
}

static bool is_charted(const Performance *period) {
    return period->key != UNDATED && period->choices;
}

/* The axis runs from a whole tenth below the worst period up to 100%. */
static double height_of(double accuracy, double least) {
    return CHART_HEIGHT * (1 - accuracy) / (1 - least);
}

static void print_axis(FILE *out, double least) {
    for (int tenth = 10; tenth >= lround(10 * least); tenth -= least < 0.5 ? 2 : 1) {
        double y = height_of(tenth / 10.0, least);
        fprintf(out,
                "<path class=\"grid\" d=\"M0 %.1fh%d\"/><text x=\"-24\" y=\"%.1f\">%d%%</text>", y,
                CHART_WIDTH, y + 4, 10 * tenth);
    }
}

static void print_points(FILE *out, const Performances *periods, int count, double least) {
    double step = (double)CHART_WIDTH / count, last_y = 0;
    for (int i = 0, drawn = 0; i < periods->count; i++) {
        const Performance *period = &periods->items[i];
        if (!is_charted(period)) continue;
        double x = (drawn + 0.5) * step, y = height_of(performance_accuracy(period), least);
        if (drawn) fprintf(out, "<path d=\"M%.1f %.1fL%.1f %.1f\"/>", x - step, last_y, x, y);
        fprintf(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"5\"/>", x, y);
        if (drawn++ % (1 + (count - 1) / MOST_LABELS) == 0)
            fprintf(out, "<text x=\"%.1f\" y=\"%d\">%s</text>", x, CHART_HEIGHT + 22,
                    day_text(period->key).text);
        last_y = y;
    }
}

static void print_trend(FILE *out, const Performances *periods) {
    int count = 0;
    double least = 0.9;
    for (int i = 0; i < periods->count; i++) {
        if (!is_charted(&periods->items[i])) continue;
        count++;
        least = fmin(least, floor(10 * performance_accuracy(&periods->items[i])) / 10);
    }
    if (count < 2) return;
    fprintf(out,
            "<svg class=\"trend\" viewBox=\"%d -12 %d %d\" role=\"img\" "
            "aria-label=\"The accuracies of the table below\">",
            -CHART_MARGIN, CHART_WIDTH + CHART_MARGIN, CHART_HEIGHT + CHART_MARGIN);
    print_axis(out, least);
    print_points(out, periods, count, least);
    fputs("</svg>\n", out);
}

static void print_cell(FILE *out, const ReportCell *cell) {
    fputs("<td>", out);
    if (cell->bar >= 0)
        fprintf(out, "<span class=\"meter\"><i style=\"width:%.0f%%\"></i></span>",
                100 * cell->bar);
    print_text(out, "<span>", cell->text, "</span></td>");
}

static void print_table(FILE *out, const ReportTable *table) {
    fputs("<div class=\"table\"><table>\n<tr>", out);
    for (const char *const *heading = table->headings; *heading; heading++)
        fprintf(out, "<th>%s</th>", *heading);
    for (int row = 0; row < table->count; row++) {
        fputs("</tr>\n<tr>", out);
        for (int column = 0; table->headings[column]; column++)
            print_cell(out, &table->rows[row].cells[column]);
    }
    fputs("</tr>\n</table></div>\n", out);
    if (table->note) fprintf(out, "<p class=\"key\">%s</p>\n", table->note);
}

static void print_holding(FILE *out, const char *label, const ZertzGame *game, ZertzOwner owner) {
    fprintf(out, "<span>%s", label);
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++)
        fprintf(out, "<i class=\"%c\">%d</i>", "WGB"[colour],
                zertz_game_marbles(game, owner, colour));
    fputs("</span>", out);
}

typedef struct {
    FILE *out;
    bool has_begun;
} PuzzleFilm;

static void print_puzzle(const MinedPuzzle *puzzle, int64_t number, void *context) {
    PuzzleFilm *film = context;
    FILE *out = film->out;
    if (!film->has_begun)
        fputs("<section><h2>The latest missed wins</h2><div class=\"film\">\n", out);
    film->has_begun = true;
    ZertzGame *game = allocated(zertz_game_copy(puzzle->game));
    fputs("<figure>", out);
    picture_draw(out, game, "", "", NULL);
    fputs("<figcaption><div class=\"holdings\">", out);
    print_holding(out, "Mover", game, zertz_game_turn(game));
    print_holding(out, "Other", game, opponent_of(zertz_game_turn(game)));
    print_holding(out, "Pool", game, ZERTZ_POOL);
    char *title = player_report_puzzle_title(puzzle, number);
    print_text(out, "</div>", title, "<details><summary>Solution</summary>");
    print_text(out, "<p>", puzzle->win->line, "</p>");
    print_text(out, "<p class=\"facts\">", themes_list(puzzle->themes, ", ").text,
               "</p></details></figcaption></figure>\n");
    free(title);
    zertz_game_free(game);
}

static void print_head(FILE *out, const char *name) {
    print_text(out,
               "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
               "<meta http-equiv=\"Content-Security-Policy\" "
               "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n<title>",
               name, ": a ZÈRTZ report</title>\n<style>\n" REPORT_STYLE LIBRARY_STYLE "</style>\n");
    picture_define(out);
}

void player_report_write_html(FILE *out, const PlayerReport *report) {
    const Insights *insights = report->insights;
    print_head(out, insights->selection->name);
    print_text(out, "<main><article>\n<h1 class=\"headline\">", insights->selection->name,
               "</h1>\n");
    print_text(out, "<p>", report->summary, "</p>\n<section><h2>What to work on</h2><ul>\n");
    for (char *const *advice = report->advice; *advice; advice++)
        print_text(out, "<li>", *advice, "</li>\n");
    fputs("</ul></section>\n", out);
    for (int i = 0; i < REPORT_TABLES; i++) {
        if (!report->tables[i].count) continue;
        fprintf(out, "<section><h2>%s</h2>\n", report->tables[i].title);
        if (i == BY_TIME) print_trend(out, &insights->periods);
        print_table(out, &report->tables[i]);
        fputs("</section>\n", out);
    }
    if (insights_puzzles(insights, REPORT_PUZZLES, print_puzzle, &(PuzzleFilm){out, false}))
        fputs("</div></section>\n", out);
    fputs("</article></main>\n<footer>A win that was missed or allowed is <b>proven</b>. Accuracy "
          "and mistakes are the engine's <b>estimates</b>.</footer>\n",
          out);
}
