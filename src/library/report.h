/* A player's report: insights put into words and tables, and those written as text or HTML. */
#ifndef LIBRARY_REPORT_H
#define LIBRARY_REPORT_H

#include "library/insights.h"

enum { REPORT_COLUMNS = 7, REPORT_PUZZLES = 12, MOST_ADVICE = 4 };

typedef struct {
    char text[80];
    double bar; /* from 0 to 1, or negative for none */
} ReportCell;

typedef struct {
    ReportCell cells[REPORT_COLUMNS];
} ReportRow;

typedef struct {
    const char *title, *note;
    const char *headings[REPORT_COLUMNS + 1]; /* NULL comes last */
    ReportRow *rows;
    int count;
} ReportTable;

enum { BY_TIME, BY_BOARD, BY_THEME, BY_OPENING, REPORT_TABLES };

typedef struct {
    const Insights *insights;
    char *summary;
    char *advice[MOST_ADVICE + 1]; /* NULL comes last */
    ReportTable tables[REPORT_TABLES];
} PlayerReport;

/* The insights must outlive it. */
PlayerReport player_report_of(const Insights *insights);
void player_report_free(PlayerReport *report);
/* "Win in 3 turns: game 12 against Bob, 2024.03.10, ply 16", for the caller to free. */
char *player_report_puzzle_title(const MinedPuzzle *puzzle, int64_t game);

void player_report_write_text(FILE *out, const PlayerReport *report);
void player_report_write_html(FILE *out, const PlayerReport *report);

#endif
