/* Reviews of seeded random games, held to the rules and to a search that tries every move. */
#include <stdlib.h>

#include "review/analyse.h"
#include "review/choices.h"
#include "review/refuter.h"
#include "review/report.h"
#include "tests/review/games.h"

enum { GAMES = 12, NODES = 1500, MOST_PLIES = 40, CHECKED_PLIES = 4 };

/* Few rings, so that short proofs can be checked by trying everything. */
static const char *const STARTS[] = {"/1ooo/1oooo/1ooooo/2oooo/3ooo/ 3/4/6 2/2/2 1/2/2 2",
                                     "/1oo/1ooo/1oooo/2ooo/3oo/ 3/5/7 1/1/1 1/1/1 1"};

typedef struct {
    unsigned seed;
    int seen;
    Token move;
} Lottery;

static bool draw_lot(const char *move, void *context) {
    Lottery *lottery = context;
    if (rand_r(&lottery->seed) % ++lottery->seen == 0) line_next(&move, &lottery->move);
    return true;
}

static Record *random_record(int seed) {
    ZertzGame *game = game_of("37", STARTS[seed % COUNT(STARTS)], "");
    Lottery lottery = {.seed = (unsigned)seed};
    while (zertz_game_result(game) == ZERTZ_ONGOING && zertz_game_length(game) < MOST_PLIES) {
        lottery.seen = 0;
        zertz_game_moves(game, draw_lot, &lottery);
        ck_assert(zertz_game_play(game, lottery.move.text));
    }
    Record *record = record_new(game);
    zertz_game_free(game);
    return record;
}

static Review *reviewed(const Record *record) {
    Problem problem;
    Analyst *analyst = analyst_new(&(AnalystSettings){.nodes = NODES}, &problem);
    Review *review = review_record(analyst, record);
    analyst_free(analyst);
    return review;
}

typedef struct {
    ZertzGame *game;
    ZertzOwner winner;
    int plies;
    bool wins;
} Trial;

static bool wins_within(const ZertzGame *game, ZertzOwner winner, int plies);

static bool try_move(const char *move, void *context) {
    Trial *trial = context;
    zertz_game_play(trial->game, move);
    trial->wins = wins_within(trial->game, trial->winner, trial->plies - 1);
    zertz_game_undo(trial->game);
    return trial->wins != (zertz_game_turn(trial->game) == trial->winner);
}

static bool wins_within(const ZertzGame *game, ZertzOwner winner, int plies) {
    if (zertz_game_result(game) != ZERTZ_ONGOING || !plies)
        return zertz_game_result(game) == victory_of(winner);
    Trial trial = {zertz_game_copy(game), winner, plies, false};
    zertz_game_moves(game, try_move, &trial);
    zertz_game_free(trial.game);
    return trial.wins;
}

/* Returns whether it could check a proof in full. */
static bool check_value(const Review *review, int index, const Opinion *value) {
    const Stage *stage = &review->stages[index];
    ZertzOwner winner = value->proof == PROVEN_WIN ? stage->player : opponent_of(stage->player);
    ZertzGame *game = review_game_at(review, index);
    bool is_short = value->proof && value->plies && value->plies <= CHECKED_PLIES;
    if (is_short) ck_assert_msg(wins_within(game, winner, value->plies), "ply %d", index);
    ck_assert_msg(zertz_game_play(game, value->line), "%s", zertz_game_error(game));
    if (value->proof && *value->line) {
        ck_assert_int_eq(zertz_game_result(game), victory_of(winner));
        ck_assert_int_le(zertz_game_length(game) - index, value->plies);
    }
    zertz_game_free(game);
    return is_short;
}

/* Whatever is offered where the game is not lost must stand a search of every reply. */
static void check_alternative(const Review *review, int index) {
    const Stage *stage = &review->stages[index];
    if (!stage_has_alternative(stage) || stage->grade == GRADE_LOST) return;
    ZertzGame *game = review_game_at(review, index);
    ck_assert(zertz_game_play(game, opinion_move(&stage->value).text));
    ck_assert_msg(!wins_within(game, opponent_of(stage->player), 3), "ply %d", index);
    zertz_game_free(game);
}

static void check_turning_point(const Review *review) {
    if (review->turning_point == NO_STAGE) return;
    const Stage *stage = &review->stages[review->turning_point];
    ck_assert(stage->player == review->loser && !stage->forced);
    ck_assert_int_eq(stage[1].value.proof, PROVEN_WIN);
    ck_assert(stage->value.proof != PROVEN_LOSS && stage->grade >= GRADE_MISTAKE);
    ck_assert(stage_has_alternative(stage) || stage->uncertain);
}

START_TEST(what_is_called_proven_is_true) {
    Record *record = random_record(_i);
    Review *review = reviewed(record);
    int checked = 0;
    for (int i = 0; i <= review->plies; i++)
        checked += check_value(review, i, &review->stages[i].value);
    if (review->has_loser) {
        ck_assert_int_gt(checked, 0);
        ck_assert(review->lost_from_start || review->turning_point != NO_STAGE);
    }
    check_turning_point(review);
    for (int i = 0; i < review->plies; i++) check_alternative(review, i);
    review_free(review);
    record_free(record);
}
END_TEST

static bool always(void *context) { return !context; }

START_TEST(the_solvers_proofs_have_true_lengths_and_lines) {
    Record *record = random_record(_i);
    Review *review = review_new(record);
    Refuter *refuter = refuter_new(16 << 20);
    int checked = 0;
    for (int i = 0; i < 2 * review->plies; i++) {
        ZertzGame *game = review_game_at(review, i / 2);
        int64_t nodes;
        RefuterQuery query = {i % 2 ? PROVEN_WIN : PROVEN_LOSS, 20000, .keep_going = always};
        Opinion proof = refuter_attempt(refuter, game, query, &nodes);
        ck_assert(nodes < 2 * query.nodes && !proof.proof == !*proof.line);
        checked += check_value(review, i / 2, &proof);
        zertz_game_free(game);
    }
    ck_assert_int_gt(checked, 0);
    refuter_free(refuter);
    review_free(review);
    record_free(record);
}
END_TEST

START_TEST(a_proof_too_large_for_the_memory_does_not_block_the_next) {
    Refuter *refuter = refuter_new(8 << 20);
    ZertzGame *hard =
        game_of("48", "3o/2oo/2ooWoo/2ooooo/1ooooooo/2ooBoo/5ooo/5ooo 0/4/4 3/2/3 2/2/2 2", "");
    ZertzGame *easy = game_of("37", "ooo/oooo/ooooo/1oooo 5/7/9 0/0/0 0/0/0 1", "");
    RefuterQuery query = {PROVEN_WIN, 20000000, .keep_going = always};
    int64_t nodes;
    ck_assert(!refuter_attempt(refuter, hard, query, &nodes).proof && nodes < query.nodes);
    query.aim = PROVEN_LOSS;
    ck_assert_int_eq(refuter_attempt(refuter, easy, query, &nodes).proof, PROVEN_LOSS);
    zertz_game_free(hard);
    zertz_game_free(easy);
    refuter_free(refuter);
}
END_TEST

START_TEST(the_alternative_to_a_lost_first_move_is_open) {
    Record *record = record_of(NULL, (const char *[]){"Bd4,g3", "Wa1,b1 Gd4,g4"}[_i]);
    Review *review = reviewed(record);
    const Stage *first = review->stages;
    ck_assert(stage_loses_by_table(first) && stage_has_alternative(first));
    ck_assert_int_ge(first->grade, GRADE_INACCURACY);
    ZertzGame *game = game_of("37", NULL, opinion_move(&first->value).text);
    ck_assert_int_eq(choices_in_table(game), UNPROVEN);
    zertz_game_free(game);
    review_free(review);
    record_free(record);
}
END_TEST

static char *reports_of(int seed) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    Record *record = random_record(seed);
    Review *review = reviewed(record);
    review_write_text(out, review, 1, false);
    review_write_html(out, review, 1);
    review_write_json(out, review, 1);
    review_annotate(record, review);
    ck_assert_int_eq(record_last(record)->ply, review->plies);
    review_free(review);
    record_free(record);
    fclose(out);
    return text;
}

START_TEST(repeats_exactly_under_a_node_limit) {
    char *first = reports_of(_i), *second = reports_of(_i);
    ck_assert(strcmp(first, second) == 0);
    free(first);
    free(second);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("review/analyse");
    TCase *tests = tcase_create("analyse");
    tcase_add_loop_test(tests, what_is_called_proven_is_true, 0, GAMES);
    tcase_add_loop_test(tests, the_solvers_proofs_have_true_lengths_and_lines, 0, 4);
    tcase_add_test(tests, a_proof_too_large_for_the_memory_does_not_block_the_next);
    tcase_add_loop_test(tests, the_alternative_to_a_lost_first_move_is_open, 0, 2);
    tcase_add_loop_test(tests, repeats_exactly_under_a_node_limit, 0, 2);
    suite_add_tcase(suite, tests);
    return suite;
}
