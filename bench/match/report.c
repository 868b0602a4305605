#include "bench/match/report.h"

#include <inttypes.h>
#include <math.h>

#include "bench/match/schedule.h"
#include "bench/match/sprt_text.h"

static void print_figure(double value) {
    if (isnan(value))
        printf(" %7s", "-");
    else
        printf(" %+7.1f", value);
}

static void print_row(const char *board, const Score *score, const Sprt *sprt) {
    int64_t games = score_games(score);
    Estimate estimate = stats_estimate(&score->pairs);
    printf("  %-5s %6" PRId64 " %6" PRId64 " %5" PRId64 " %6" PRId64 " %5.1f%%", board, games,
           score->wins, score->draws, score->losses,
           50.0 * (double)(2 * score->wins + score->draws) / (double)games);
    print_figure(estimate.elo);
    print_figure(estimate.low);
    print_figure(estimate.high);
    print_figure(estimate.normalized);
    if (sprt->model != SPRT_OFF) printf(" %6.2f", stats_sprt(sprt, &score->pairs).llr);
    for (int i = 0; i < PAIR_SCORES; i++)
        printf("%s%" PRId64, i ? " " : "  ", score->pairs.count[i]);
    putchar('\n');
}

static void print_verdict(const Sprt *sprt, const Pentanomial *pairs) {
    static const char *const VERDICTS[] = {"undecided", "H0 accepted", "H1 accepted"};
    SprtState state = stats_sprt(sprt, pairs);
    printf("  SPRT [%g, %g] %s: LLR %.2f (%.2f, %.2f), %s\n", sprt->elo0, sprt->elo1,
           sprt_model_name(sprt->model), state.llr, state.lower, state.upper,
           VERDICTS[state.verdict]);
}

static void print_pairing(const Terms *terms, const Score scores[], Fixture fixture) {
    bool has_sprt = terms->sprt.model != SPRT_OFF;
    printf("%s vs %s\n", terms->names[fixture.engines[0]], terms->names[fixture.engines[1]]);
    printf(
        "  board  games   wins draws losses  score     Elo    95%% interval    nElo%s  pairs 0-2\n",
        has_sprt ? "    LLR" : "");
    print_row("all", &scores[ALL_BOARDS], &terms->sprt);
    for (int board = 0; board < BOARDS; board++)
        if (score_games(&scores[board]))
            print_row(game_rule_name(RULE_BOARD, board), &scores[board], &terms->sprt);
    if (has_sprt) print_verdict(&terms->sprt, &scores[ALL_BOARDS].pairs);
    putchar('\n');
}

/* Names come last, since their width on a terminal is unknown. */
static void print_conduct(const Terms *terms, const MatchTally *tally) {
    puts("Faults\n  illegal  crash   hang   flag  broken mate");
    for (int engine = 0; engine < terms->engines; engine++) {
        const Conduct *conduct = &tally->conduct[engine];
        printf("  ");
        for (Ending ending = END_ILLEGAL; ending < ENDINGS; ending++)
            printf("%7" PRId64, conduct->losses[ending]);
        printf("%13" PRId64 "  %s\n", conduct->broken_mates, terms->names[engine]);
    }
}

void report_print(const Terms *terms, const MatchTally *tally) {
    for (int pairing = 0; pairing < schedule_pairings(terms->engines); pairing++)
        if (score_games(&tally->scores[pairing][ALL_BOARDS]))
            print_pairing(terms, tally->scores[pairing],
                          schedule_fixture(terms->engines, 2 * (int64_t)pairing));
    print_conduct(terms, tally);
}
