#include "library/insights.h"

#include <stdlib.h>
#include <string.h>

#include "library/day.h"
#include "library/reviews.h"
#include "library/sql.h"

enum { MOST_PERIODS = 18 };

static Rows *lapses_of(Library *library, const SelectedGame *game) {
    return sql_rows(library,
                    "SELECT missed, themes, ply, plies, line FROM lapses "
                    "WHERE game = ? AND seat = ?",
                    VALUES(NUMBER(game->id), NUMBER(game->seat)));
}

static void count_lapses(Insights *insights, const SelectedGame *game, Performance *performance) {
    for (Rows *rows = lapses_of(insights->library, game); sql_next(insights->library, rows);) {
        bool missed = sql_integer(rows, 0);
        ++*(missed ? &performance->missed : &performance->allowed);
        Themes themes = 0;
        themes_read(sql_text(rows, 1), &themes, &(Problem){0});
        for (Theme theme = 0; theme < THEMES; theme++)
            (missed ? insights->missed : insights->allowed)[theme] += themes_have(themes, theme);
    }
}

static Performance performance_in(Insights *insights, const SelectedGame *game) {
    Performance performance = {0};
    counts_add(&performance.results, game->result, game->seat, 1);
    Rows *rows = sql_rows(insights->library,
                          "SELECT choices, accuracy, mistakes FROM scorecards "
                          "WHERE game = ? AND seat = ?",
                          VALUES(NUMBER(game->id), NUMBER(game->seat)));
    while (sql_next(insights->library, rows)) {
        performance.reviewed = 1;
        performance.choices = sql_integer(rows, 0);
        performance.accuracy_sum = sql_integer(rows, 1);
        performance.mistakes = sql_integer(rows, 2);
    }
    count_lapses(insights, game, &performance);
    return performance;
}

static void add_game(Performance *sum, const SelectedGame *game, const Performance *more) {
    counts_add(&sum->results, game->result, game->seat, 1);
    sum->reviewed += more->reviewed;
    sum->choices += more->choices;
    sum->accuracy_sum += more->accuracy_sum;
    sum->mistakes += more->mistakes;
    sum->missed += more->missed;
    sum->allowed += more->allowed;
}

static Performance *group_for(Performances *groups, int64_t key) {
    int at = 0;
    while (at < groups->count && groups->items[at].key < key) at++;
    if (at < groups->count && groups->items[at].key == key) return &groups->items[at];
    groups->items = with_room(groups->items, groups->count, sizeof *groups->items);
    Performance *group = &groups->items[at];
    memmove(group + 1, group, (size_t)(groups->count++ - at) * sizeof *group);
    *group = (Performance){.key = key};
    return group;
}

/* A day, a month or a year: the shortest that makes few enough periods. */
static int64_t period_length(const Selection *selection) {
    int64_t length = 1;
    for (; length < A_YEAR; length *= A_MONTH) {
        int periods = 1;
        for (int i = 1; i < selection->count; i++)
            periods += selection->games[i].day / length != selection->games[i - 1].day / length;
        if (periods <= MOST_PERIODS) break;
    }
    return length;
}

Insights insights_gather(Library *library, const Selection *selection) {
    Insights insights = {.library = library, .selection = selection};
    int64_t length = period_length(selection);
    for (int i = 0; i < selection->count; i++) {
        const SelectedGame *game = &selection->games[i];
        Performance performance = performance_in(&insights, game);
        add_game(&insights.all, game, &performance);
        add_game(group_for(&insights.periods, game->day / length * length), game, &performance);
        add_game(group_for(&insights.boards, game->rings), game, &performance);
    }
    insights.opening_count =
        repertoire_weaknesses(library, selection, counts_score(&insights.all.results),
                              insights.openings, MOST_WEAK_OPENINGS);
    return insights;
}

void insights_free(Insights *insights) {
    free(insights->periods.items);
    free(insights->boards.items);
}

double performance_accuracy(const Performance *performance) {
    if (!performance->choices) return -1;
    return (double)performance->accuracy_sum / (double)(performance->choices * ACCURACY_UNIT * 100);
}

typedef struct {
    int64_t game;
    int count, most;
    MissedWinVisitor *visit;
    void *context;
} PuzzleWalk;

static void pass_puzzle(const MinedPuzzle *puzzle, void *context) {
    PuzzleWalk *walk = context;
    if (walk->count == walk->most) return;
    walk->count++;
    walk->visit(puzzle, walk->game, walk->context);
}

/* Puts the stored wins back into an empty review, which is all that its puzzles need. */
static void visit_game(Library *library, const SelectedGame *game, PuzzleWalk *walk) {
    Record *record = find_record(library, walk->game = game->id);
    if (!record) return;
    Review *review = review_new(record);
    for (Rows *rows = lapses_of(library, game); sql_next(library, rows);) {
        int64_t ply = sql_integer(rows, 2);
        if (!sql_integer(rows, 0) || ply < 0 || ply >= review->plies) continue;
        Stage *stage = &review->stages[ply];
        stage->missed_win = true;
        stage->value = (Opinion){.proof = PROVEN_WIN, .plies = (int)sql_integer(rows, 3)};
        snprintf(stage->value.line, sizeof stage->value.line, "%s", sql_text(rows, 4));
    }
    puzzles_of_review(review, pass_puzzle, walk);
    review_free(review);
    record_free(record);
}

int insights_puzzles(const Insights *insights, int most, MissedWinVisitor *visit, void *context) {
    PuzzleWalk walk = {.most = most, .visit = visit, .context = context};
    for (int i = 0; i < insights->selection->count && walk.count < most; i++) {
        const SelectedGame *game = &insights->selection->games[i];
        if (sql_number(insights->library,
                       "SELECT 1 FROM lapses WHERE game = ? AND seat = ? AND missed",
                       VALUES(NUMBER(game->id), NUMBER(game->seat))))
            visit_game(insights->library, game, &walk);
    }
    return walk.count;
}
