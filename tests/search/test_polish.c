/* Polishing a plan, checked on plans of one calm placement against a plain look at each choice. */
#include "search/node.h"
#include "tests/samples.h"

static Worker worker;
static int improved;

static int score_of(const Position *position, Move move) {
    Position next = position_after(position, move);
    return position_jumpers(&next) || position_lost(&next)
               ? NO_SCORE
               : -worker_eval(&worker, &next, STATIC_DEPTH);
}

static void check_polish(ZertzGame *game) {
    const Position *position = position_of(game);
    Bits occupied = position_occupied(position);
    Bits lonely = position->rings & ~bits_near(bits_near(occupied | bits_exposed(position->rings)));
    if (!lonely || position_jumpers(position) || position_total(position, POOL) < 2) return;
    Plan plan = plan_of(move_place(WHITE, bits_first(lonely), ANY_RING));
    Node node = {.worker = &worker, .position = position, .frame = {NO_SCORE, MATE, 0, 0, NOBODY}};
    Plan polished = polish_plan(&node, &plan);
    Move before, after;
    ck_assert(plan_move(&plan, 0, position, &before) && plan_move(&polished, 0, position, &after));
    ck_assert(after.to == before.to && moves_legal(position, after));
    int score = score_of(position, after);
    if (score == NO_SCORE || score_of(position, before) == NO_SCORE) return;
    ck_assert_int_ge(score, score_of(position, before));
    improved += score > score_of(position, before);
    FOR_EACH_CELL (colour, worker.evaluator.network ? moves_colours(position) : 0)
        ck_assert_int_ge(score + POLISH_GAIN,
                         score_of(position, move_place(colour, after.to, after.ring)));
}

static int count_improvements(const Network *network) {
    StopConditions stopping = {.deadline = INT64_MAX, .node_limit = INT64_MAX};
    counter_start(&worker.counter, &stopping);
    worker.evaluator = evaluator_with(network);
    improved = 0;
    for (int seed = 0; seed < 24; seed++) along_random_game(seed, check_polish);
    worker.counter.stopping = NULL;
    return improved;
}

START_TEST(the_network_chooses_the_colour_and_the_spare_ring) {
    Problem problem;
    Network *network = network_built_in(&problem);
    ck_assert_int_gt(count_improvements(network), 10);
    network_free(network);
}
END_TEST

START_TEST(without_a_network_a_plan_stays_as_it_is) {
    ck_assert_int_eq(count_improvements(NULL), 0);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite;
    TCase *tests = suite_with_case(&suite, "polish");
    tcase_add_test(tests, the_network_chooses_the_colour_and_the_spare_ring);
    tcase_add_test(tests, without_a_network_a_plan_stays_as_it_is);
    return suite;
}
