/* A player's report for the terminal. A record's text is printable already. */
#include <stdlib.h>
#include <string.h>

#include "library/report.h"

/* Row -1 is the headings. */
static const char *cell_text(const ReportTable *table, int row, int column) {
    return row < 0 ? table->headings[column] : table->rows[row].cells[column].text;
}

static void print_table(FILE *out, const ReportTable *table) {
    int widths[REPORT_COLUMNS] = {0};
    for (int row = -1; row < table->count; row++)
        for (int column = 0; table->headings[column]; column++) {
            int width = (int)strlen(cell_text(table, row, column));
            if (width > widths[column]) widths[column] = width;
        }
    fprintf(out, "\n%s\n", table->title);
    for (int row = -1; row < table->count; row++) {
        for (int column = 0; table->headings[column]; column++)
            fprintf(out, column ? "  %*s" : "  %-*s", widths[column],
                    cell_text(table, row, column));
        fputc('\n', out);
    }
    if (table->note) fprintf(out, "  %s\n", table->note);
}

typedef struct {
    FILE *out;
    bool has_begun;
} PuzzleList;

static void print_puzzle(const MinedPuzzle *puzzle, int64_t game, void *context) {
    PuzzleList *list = context;
    if (!list->has_begun)
        fputs("\nThe latest missed wins (--puzzles FILE writes them all, with their solutions)\n",
              list->out);
    list->has_begun = true;
    char zip[ZERTZ_POSITION_SIZE], *title = player_report_puzzle_title(puzzle, game);
    zertz_game_position(puzzle->game, zip);
    fprintf(list->out, "  %s\n    %s\n", title, zip);
    free(title);
}

void player_report_write_text(FILE *out, const PlayerReport *report) {
    fprintf(out, "%s\n%s\n\nWhat to work on\n", report->insights->selection->name, report->summary);
    for (char *const *advice = report->advice; *advice; advice++) fprintf(out, "  - %s\n", *advice);
    for (int i = 0; i < REPORT_TABLES; i++)
        if (report->tables[i].count) print_table(out, &report->tables[i]);
    insights_puzzles(report->insights, REPORT_PUZZLES, print_puzzle, &(PuzzleList){out, false});
}
