#include <stdlib.h>
#include <unistd.h>

#include "eval/evaluator.h"
#include "tests/search/asking.h"

static Evaluator running_evaluator;

static void check_increments(ZertzGame *game) {
    Evaluator fresh = evaluator_with(running_evaluator.network);
    ck_assert_int_eq(evaluate(&running_evaluator, position_of(game), FULL_BLEND / 2),
                     evaluate(&fresh, position_of(game), FULL_BLEND / 2));
}

START_TEST(keeping_up_gives_what_starting_afresh_does) {
    Problem problem;
    Network *network = network_built_in(&problem);
    ck_assert_msg(network, "%s", problem.text);
    running_evaluator = evaluator_with(network);
    for (int seed = 0; seed < 12; seed++) along_random_game(seed, check_increments);
    network_free(network);
}
END_TEST

START_TEST(the_network_senses_a_winning_run) {
    Problem problem;
    Network *network = network_built_in(&problem);
    Evaluator evaluator = evaluator_with(network);
    ZertzEngine *engine = small_engine();
    int wins = 0, sensed = 0;
    for (int seed = 0; seed < 60; seed++) {
        ZertzGame *start = game_with_rules(seed), *end = game_near_end(seed, 8);
        ck_assert_int_lt(evaluate_winning_run(&evaluator, position_of(start)), -600);
        if (!position_jumpers(position_of(end)) && ask_mate(engine, end, 99, 500).lines[0].mate > 0)
            wins++, sensed += evaluate_winning_run(&evaluator, position_of(end)) > 0;
        zertz_game_free(start);
        zertz_game_free(end);
    }
    ck_assert_int_gt(wins, 10);
    ck_assert_int_gt(sensed, wins * 3 / 4);
    zertz_engine_free(engine);
    network_free(network);
}
END_TEST

enum { FORMAT_2_INPUTS = 2626 };
static uint64_t input_hashes[2]; /* those of format 2, and those that format 3 adds */

static void hash_inputs(ZertzGame *game) {
    uint16_t inputs[MAX_INPUTS];
    int count = inputs_list(position_of(game), inputs);
    ck_assert_int_le(count, MAX_INPUTS);
    for (int i = 0; i < count; i++) {
        ck_assert_int_lt(inputs[i], INPUT_COUNT);
        input_hashes[inputs[i] >= FORMAT_2_INPUTS] += mix(inputs[i]);
    }
}

/* Stored networks rely on the inputs. If this fails, the format needs a new version. */
START_TEST(the_inputs_are_those_of_the_formats) {
    for (int seed = 0; seed < 24; seed++) along_random_game(seed, hash_inputs);
    ck_assert_int_eq(INPUT_COUNT, 4454);
    ck_assert_uint_eq(input_hashes[0], 6499079984572339629U);
    ck_assert_uint_eq(input_hashes[1], 571878756945982198U);
}
END_TEST

static Answer ask_network(const char *kernels, const char *network, int seed) {
    setenv("ZERTZ_KERNELS", kernels, 1);
    ZertzEngine *engine = small_engine();
    ZertzGame *game = game_with_rules(seed);
    uint64_t random = (uint64_t)seed;
    for (int ply = 0; ply < 2; ply++) play_random_move(game, &random);
    ck_assert_msg(zertz_engine_set_evaluation(engine, network), "%s", zertz_engine_error(engine));
    Answer answer = ask(engine, game, 8000);
    zertz_game_free(game);
    zertz_engine_free(engine);
    return answer;
}

static bool same(const Answer *a, const Answer *b) {
    return a->lines[0].score == b->lines[0].score && a->lines[0].nodes == b->lines[0].nodes &&
           !strcmp(a->lines[0].moves, b->lines[0].moves);
}

static const char *built_in_file(void) {
    const char *root = getenv("ZERTZ_SOURCE_ROOT");
    ck_assert_int_eq(chdir(root ? root : "."), 0);
    return "src/eval/net/default.net";
}

START_TEST(both_kernels_and_the_file_give_one_search) {
    int differences = 0;
    for (int seed = 0; seed < 6; seed++) {
        Answer fast = ask_network("fastest", NULL, seed), by_hand = ask_network("", "none", seed);
        Answer portable = ask_network("portable", built_in_file(), seed);
        ck_assert(same(&fast, &portable));
        differences += !same(&fast, &by_hand);
    }
    ck_assert_int_gt(differences, 0);
}
END_TEST

static const struct {
    long flipped, growth;
    const char *reason;
} DAMAGE[] = {
    {0, 0, "not a Zertz network"},   {9, 0, "it has format 259"}, {12, 0, "checksum is wrong"},
    {99999, 0, "checksum is wrong"}, {16, -1, "cut short"},       {16, 1, "too long"},
};

START_TEST(a_damaged_file_is_refused) {
    static unsigned char bytes[2 * sizeof(Network)];
    char path[] = "/tmp/zertz-network-XXXXXX";
    FILE *sound = fopen(built_in_file(), "rb"), *damaged = fdopen(mkstemp(path), "wb");
    ck_assert(sound && damaged);
    size_t size = fread(bytes, 1, sizeof bytes, sound) + (size_t)DAMAGE[_i].growth;
    bytes[DAMAGE[_i].flipped] ^= 1;
    ck_assert(fwrite(bytes, 1, size, damaged) == size && !fclose(damaged) && !fclose(sound));
    ZertzEngine *engine = small_engine();
    bool loaded = zertz_engine_set_evaluation(engine, path);
    unlink(path);
    ck_assert(!loaded);
    ck_assert_msg(strstr(zertz_engine_error(engine), DAMAGE[_i].reason), "%s",
                  zertz_engine_error(engine));
    zertz_engine_free(engine);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite;
    TCase *tests = suite_with_case(&suite, "network");
    tcase_add_test(tests, keeping_up_gives_what_starting_afresh_does);
    tcase_add_test(tests, the_network_senses_a_winning_run);
    tcase_add_test(tests, the_inputs_are_those_of_the_formats);
    tcase_add_test(tests, both_kernels_and_the_file_give_one_search);
    tcase_add_loop_test(tests, a_damaged_file_is_refused, 0, COUNT(DAMAGE));
    return suite;
}
