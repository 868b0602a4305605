/* A suite's results, as tables. */
#include "bench/suite/results.h"

static void print_position(const SuiteResults *results, int index) {
    const Puzzle *puzzle = &results->puzzles->items[index];
    printf("%-10s %-5s %-10s", text_excerpt(puzzle->id).text, puzzle->board,
           text_excerpt(puzzle->group).text);
    for (int engine = 0; engine < results->roster->count; engine++) {
        const SuiteAttempt *attempt = &results->attempts[index][engine];
        if (attempt->mate)
            printf("  mate %-3d %10.3f ms", (int)attempt->mate,
                   (double)attempt->time / MILLISECOND);
        else
            printf("  %22s", attempt->fault ? "crash or hang" : "unsolved");
    }
    putchar('\n');
}

static void print_positions(const SuiteResults *results) {
    printf("%-10s %-5s %-10s", "id", "board", "group");
    for (int engine = 0; engine < results->roster->count; engine++)
        printf("  %22s", results->roster->engines[engine].name);
    putchar('\n');
    for (int i = 0; i < results->count; i++) print_position(results, i);
    putchar('\n');
}

static void print_row(const char *heading, const char *label, Summary summary) {
    printf("  %-5s %-10s %5d/%-5d %5.1f%%", heading, text_excerpt(label).text, summary.solved,
           summary.positions, 100.0 * summary.solved / summary.positions);
    if (summary.solved) printf(" %11.3f %11.3f", summary.median_ms, summary.geometric_mean_ms);
    putchar('\n');
}

static void print_engine(const SuiteResults *results, int engine) {
    printf("%s%s\n%27s %21s %11s\n", engine ? "\n" : "", results->roster->engines[engine].name,
           "solved", "median ms", "geomean ms");
    Summary all = suite_summarise(results, engine, BY_BOARD, NULL);
    print_row("all", "", all);
    for (Grouping by = BY_BOARD; by <= BY_GROUP; by++)
        for (const char *label = NULL; (label = suite_next_label(results, by, label));)
            print_row(by == BY_BOARD ? "board" : "group", label,
                      suite_summarise(results, engine, by, label));
    if (all.faults) printf("  Crashes and hangs: %d\n", all.faults);
}

static void print_comparison(const SuiteResults *results, int engine) {
    const EngineSpec *engines = results->roster->engines;
    Comparison comparison = suite_compare(results, engine);
    printf("Time of %s / time of %s: ", engines[engine].name, engines[0].name);
    if (comparison.positions)
        printf("%.3f (geometric mean over the %d that both solved)\n", comparison.ratio,
               comparison.positions);
    else
        puts("no position was solved by both");
}

void suite_print(const SuiteResults *results, bool each_position) {
    if (each_position) print_positions(results);
    for (int engine = 0; engine < results->roster->count; engine++) print_engine(results, engine);
    if (results->roster->count > 1) putchar('\n');
    for (int engine = 1; engine < results->roster->count; engine++)
        print_comparison(results, engine);
}
