#include "library/report.h"

#include <inttypes.h>
#include <stdlib.h>

#include "library/day.h"
#include "review/words.h"

/* Two boards' accuracies must differ by so much, over so many games each, to be worth a word. */
static const double NOTABLE_GAP = 0.03;
enum { LEAST_GAMES_ON_BOARD = 3 };

static ReportCell text_cell(const char *text) {
    ReportCell cell = {.bar = -1};
    snprintf(cell.text, sizeof cell.text, "%s", text);
    return cell;
}

static ReportCell count_cell(int64_t count, double bar) {
    ReportCell cell = {.bar = bar};
    snprintf(cell.text, sizeof cell.text, "%" PRId64, count);
    return cell;
}

static ReportCell share_cell(double share, bool has_bar) {
    ReportCell cell = {"-", has_bar ? share : -1};
    if (share >= 0) snprintf(cell.text, sizeof cell.text, "%.0f%%", 100 * share);
    return cell;
}

static void add_row(ReportTable *table, const ReportRow *row) {
    table->rows = with_room(table->rows, table->count, sizeof *table->rows);
    table->rows[table->count++] = *row;
}

static ReportTable performance_table(const char *title, bool by_time, const Performances *groups) {
    ReportTable table = {.title = title,
                         .headings = {by_time ? "Period" : "Rings", "Games", "Score", "Accuracy",
                                      "Mistakes", "Missed", "Allowed"}};
    for (int i = 0; i < groups->count; i++) {
        const Performance *group = &groups->items[i];
        ReportCell label = !by_time ? count_cell(group->key, -1)
                                    : text_cell(group->key ? day_text(group->key).text : "Undated");
        add_row(&table,
                &(ReportRow){{label, count_cell(group->results.games, -1),
                              share_cell(counts_score(&group->results), false),
                              share_cell(performance_accuracy(group), !by_time),
                              count_cell(group->mistakes, -1), count_cell(group->missed, -1),
                              count_cell(group->allowed, -1)}});
    }
    return table;
}

static Theme commonest(const int counts[THEMES]) {
    Theme best = 0;
    for (Theme theme = 1; theme < THEMES; theme++)
        if (counts[theme] > counts[best]) best = theme;
    return best;
}

static ReportTable theme_table(const Insights *insights) {
    ReportTable table = {.title = "Proven wins missed and allowed, by theme",
                         .note = "A win may have several themes, or none.",
                         .headings = {"Theme", "Missed", "Allowed"}};
    int most = insights->missed[commonest(insights->missed)];
    if (insights->allowed[commonest(insights->allowed)] > most)
        most = insights->allowed[commonest(insights->allowed)];
    for (Theme theme = 0; theme < THEMES; theme++) {
        int missed = insights->missed[theme], allowed = insights->allowed[theme];
        if (missed || allowed)
            add_row(&table, &(ReportRow){{text_cell(theme_name(theme)),
                                          count_cell(missed, (double)missed / most),
                                          count_cell(allowed, (double)allowed / most)}});
    }
    return table;
}

static const char *side_name(const WeakOpening *opening) {
    return opening->seat ? "second" : "first";
}

static ReportTable opening_table(const Insights *insights) {
    ReportTable table = {
        .title = "Openings that go badly",
        .note = "These score below the usual in three games or more, or are proven to lose.",
        .headings = {"Opening", "Rings", "Side", "Games", "Score", "Proven"}};
    for (int i = 0; i < insights->opening_count; i++) {
        const WeakOpening *opening = &insights->openings[i];
        add_row(&table,
                &(ReportRow){{text_cell(opening->line), count_cell(opening->rings, -1),
                              text_cell(side_name(opening)), count_cell(opening->counts.games, -1),
                              share_cell(counts_score(&opening->counts), true),
                              text_cell(opening->is_refuted ? "loss" : "-")}});
    }
    return table;
}

/* Completes "wins that". */
static const char *theme_in_words(Theme theme) {
    switch (theme) {
    case THEME_ISOLATION: return "cut off a group";
    case THEME_LONG_JUMP: return "jump several marbles";
    case THEME_RECOLOURING: return "change a marble's colour";
    case THEME_JOURNEY: return "move a marble far";
    case THEME_BLOCK: return "remove a ring to block a jump";
    case THEME_QUIET_MOVE: return "need a quiet move";
    case THEME_DOUBLE_CAPTURE: return "capture twice";
    case THEME_CHOICE: return "leave a choice of jumps";
    case THEME_EMPTY_POOL: return "go on after the pool is empty";
    default: return "have this theme";
    }
}

/* Each kind of advice is NULL where there is nothing to say. */
static char *theme_advice(const char *action, const int counts[THEMES], int64_t all,
                          const char *lapse) {
    Theme theme = commonest(counts);
    if (!counts[theme]) return NULL;
    return formatted("%s wins that %s (%s): %d of the %d %s.", action, theme_in_words(theme),
                     theme_name(theme), counts[theme], (int)all, lapse);
}

static char *board_advice(const Performances *boards) {
    const Performance *worst = NULL, *best = NULL;
    for (int i = 0; i < boards->count; i++) {
        const Performance *board = &boards->items[i];
        if (board->reviewed < LEAST_GAMES_ON_BOARD || !board->choices) continue;
        if (!worst || performance_accuracy(board) < performance_accuracy(worst)) worst = board;
        if (!best || performance_accuracy(board) > performance_accuracy(best)) best = board;
    }
    if (!best || performance_accuracy(best) - performance_accuracy(worst) < NOTABLE_GAP)
        return NULL;
    return formatted("Practise on %d rings: accuracy is %.0f%% there, and %.0f%% on %d.",
                     (int)worst->key, 100 * performance_accuracy(worst),
                     100 * performance_accuracy(best), (int)best->key);
}

static char *opening_advice(const Insights *insights) {
    const WeakOpening *worst = insights->openings;
    if (!insights->opening_count) return NULL;
    Phrase games = words_count((int)worst->counts.games, "game");
    if (worst->is_refuted)
        return formatted(
            "Give up the first move %s on %d rings, played in %s: it is proven to lose.",
            worst->line, worst->rings, games.text);
    return formatted("Study %s on %d rings, as the %s player: it scores %.0f%% in %s.", worst->line,
                     worst->rings, side_name(worst), 100 * counts_score(&worst->counts),
                     games.text);
}

static void advise(PlayerReport *report, const Insights *insights) {
    char *all[MOST_ADVICE] = {
        theme_advice("Guard against", insights->allowed, insights->all.allowed, "allowed"),
        theme_advice("Look for", insights->missed, insights->all.missed, "missed"),
        opening_advice(insights), board_advice(&insights->boards)};
    int count = 0;
    for (int i = 0; i < MOST_ADVICE; i++)
        if (all[i]) report->advice[count++] = all[i];
    if (!count) report->advice[0] = formatted("Nothing stands out in these games.");
}

static char *summary_of(const Performance *all) {
    const ResultCounts *results = &all->results;
    return formatted("%s: %d won, %d drawn, %d lost. In the %d reviewed: accuracy %s, %s, %s "
                     "missed and %d allowed.",
                     words_count((int)results->games, "game").text, (int)results->wins,
                     (int)results->draws, (int)results->losses, (int)all->reviewed,
                     share_cell(performance_accuracy(all), false).text,
                     words_count((int)all->mistakes, "mistake").text,
                     words_count((int)all->missed, "proven win").text, (int)all->allowed);
}

PlayerReport player_report_of(const Insights *insights) {
    PlayerReport report = {
        .insights = insights,
        .summary = summary_of(&insights->all),
        .tables = {[BY_TIME] = performance_table("Accuracy over time", true, &insights->periods),
                   [BY_BOARD] = performance_table("Accuracy by board", false, &insights->boards),
                   [BY_THEME] = theme_table(insights),
                   [BY_OPENING] = opening_table(insights)}};
    advise(&report, insights);
    return report;
}

void player_report_free(PlayerReport *report) {
    free(report->summary);
    for (char **advice = report->advice; *advice; advice++) free(*advice);
    for (int i = 0; i < REPORT_TABLES; i++) free(report->tables[i].rows);
}

char *player_report_puzzle_title(const MinedPuzzle *puzzle, int64_t game) {
    const Review *review = puzzle->review;
    const char *date = tags_get(&review->record->tags, "Date");
    return formatted("Win in %s: game %" PRId64 " against %s%s%s, ply %d",
                     words_count(opinion_turns(puzzle->win), "turn").text, game,
                     words_player(review, opponent_of(review->stages[puzzle->stage].player)),
                     *date ? ", " : "", date, puzzle->stage + 1);
}
