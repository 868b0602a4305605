/* The solver and the verifier, against plain exhaustive search. */
#include <stdlib.h>

#include "api/game.h"
#include "base/memory.h"
#include "notation/zip.h"
#include "prove/solver/solver.h"
#include "tests/prove/exhaust.h"
#include "tests/runner.h"

enum { MOST_NODES = 20000000 };

static ZertzGame *game_at(const char *variant, bool optional, const char *zip) {
    ZertzGame *game = zertz_game_new();
    ck_assert(zertz_game_set_rule(game, ZERTZ_RULE_VARIANT, variant));
    ck_assert(zertz_game_set_rule(game, ZERTZ_RULE_ISOLATION, optional ? "optional" : "automatic"));
    ck_assert_msg(zertz_game_set_position(game, zip), "%s: %s", zip, zertz_game_error(game));
    return game;
}

/* Frees the game. */
static Certificate solve(Solver *solver, ZertzGame *game) {
    Certificate certificate = certificate_about(&game->history, game->board);
    zertz_game_free(game);
    Problem problem = {""};
    uint64_t positions;
    solver_aim(solver, &certificate.history);
    solver_run(solver, MOST_NODES, NULL, NULL);
    solver_conclude(solver, &certificate);
    if (certificate.verdict == VERDICT_UNKNOWN)
        ck_assert(solver_is_stuck(solver));
    else
        ck_assert_msg(certificate_check(&certificate, &positions, &problem), "%s", problem.text);
    return certificate;
}

START_TEST(solves_seven_rings_as_exhaustive_search_does) {
    bool blitz = _i % 2;
    ZertzGame *game =
        game_at(blitz ? "blitz" : "standard", _i / 2,
                blitz ? "oo/ooo/1oo 5/7/9 0/0/0 0/0/0 1" : "oo/ooo/1oo 6/8/10 0/0/0 0/0/0 1");
    Verdict truth;
    ck_assert(exhaust(history_now(&game->history), 400000, &truth));
    Solver *solver = solver_new(LEAST_MEBIBYTES * MEBIBYTE, 1);
    Certificate certificate = solve(solver, game);
    ck_assert_int_eq(truth, VERDICT_LOSS);
    ck_assert_int_eq(certificate.verdict, truth);
    certificate_free(&certificate);
    solver_free(solver);
}
END_TEST

/* A few rings, and so few marbles that the pool runs out and players have to pass. */
static Position random_ending(uint64_t *random) {
    int centre = frame_cell(3, 3);
    Position position = {.rings = bit(centre), .variant = BLITZ};
    for (int size = 3 + random_below(random, 5); bits_count(position.rings) < size;)
        position.rings |=
            bit(random_below(random, CELLS)) & bits_near(position.rings) & WITHIN[2][centre];
    FOR_EACH_CELL (cell, position.rings & ~bit(centre))
        if (!random_below(random, 4)) position.marbles[GREY + random_below(random, 2)] |= bit(cell);
    for (int owner = 0; owner <= POOL; owner++)
        for (int left = random_below(random, owner == POOL ? 2 : 3); left; left--)
            position.owned[owner][random_below(random, COLOURS)]++;
    return position;
}

/* A copy of the strategy with one rule changed. */
static Strategy mutant(const Strategy *strategy, uint64_t *random) {
    size_t size = strategy->count * sizeof(Rule);
    Strategy copy = {memcpy(allocated(malloc(size)), strategy->rules, size), strategy->count};
    int id = 1 + random_below(random, (int)copy.count - 1);
    copy.rules[id].next = (RuleId)random_below(random, id);
    return copy;
}

/* No strategy at all may prove what is false, so any will do as an attempt. */
static void refuse_false_claims(const Certificate *real, Verdict truth, uint64_t *random) {
    const Strategy *strategy = &real->strategy;
    for (int i = 0; i < 8 && strategy->count > 1; i++) {
        Certificate forged = {real->board, real->history, i % 2 ? VERDICT_WIN : VERDICT_LOSS,
                              mutant(strategy, random)};
        Problem problem;
        uint64_t positions;
        ck_assert(forged.verdict == truth || !certificate_check(&forged, &positions, &problem));
        free(forged.strategy.rules);
    }
}

START_TEST(agrees_on_endings_with_passes_and_repetitions) {
    uint64_t random = (uint64_t)_i;
    int seen[VERDICTS] = {0};
    Solver *solver = solver_new(2 * LEAST_MEBIBYTES * MEBIBYTE, 1 + _i / 2);
    for (int i = 0; i < 150; i++) {
        char zip[ZIP_SIZE];
        Position position = random_ending(&random);
        zip_write(&position, BOARD_37, zip);
        ZertzGame *game = game_at("blitz", _i % 2, zip);
        Verdict truth;
        ck_assert(exhaust(history_now(&game->history), 50000, &truth));
        Certificate certificate = solve(solver, game);
        ck_assert_msg(certificate.verdict == truth, "%s: %s, not %s", zip,
                      VERDICT_NAMES[certificate.verdict], VERDICT_NAMES[truth]);
        refuse_false_claims(&certificate, truth, &random);
        seen[truth]++;
        certificate_free(&certificate);
    }
    for (int verdict = 0; verdict < VERDICTS; verdict++) ck_assert_int_ge(seen[verdict], 10);
    solver_free(solver);
}
END_TEST

/* Rules that nothing uses leave too little room for the proof, so a sweep comes midway. */
START_TEST(keeps_its_proofs_when_the_store_is_swept) {
    enum { RULES_LEFT = 50 };
    Solver *solver = solver_new(2 * LEAST_MEBIBYTES * MEBIBYTE, 1 + _i);
    Store *store = solver_lend(solver)->store;
    for (RuleId last = NO_RULE; store->count < store->capacity - RULES_LEFT;)
        last = store_play(store, move_pass(), last);
    Certificate certificate =
        solve(solver, game_at("blitz", false, "ooo/oooo/1ooo 5/7/9 0/0/0 0/0/0 1"));
    ck_assert_int_ne(certificate.verdict, VERDICT_UNKNOWN);
    ck_assert_int_gt(solver->proofs->sweeps, 0);
    certificate_free(&certificate);
    solver_free(solver);
}
END_TEST

START_TEST(keeps_its_proofs_when_it_takes_more_memory) {
    enum { ENTRIES = 1000 };
    Solver *solver = solver_new(256 * MEBIBYTE, 1);
    Proofs *proofs = solver->proofs;
    RuleId rule = NO_RULE, capacity = proofs->store.capacity;
    for (int i = 1; i <= ENTRIES; i++) {
        rule = store_play(&proofs->store, move_pass(), rule);
        proof_table_add(&proofs->table, &(ProofEntry){.key = mix((uint64_t)i), .proof = rule});
    }
    ck_assert(solver_make_room(solver));
    ck_assert_uint_gt(proofs->store.capacity, capacity);
    for (RuleId i = 1; i <= ENTRIES; i++) {
        ck_assert_uint_eq(proof_table_find(&proofs->table, mix(i)).proof, i);
        ck_assert_uint_eq(store_play(&proofs->store, move_pass(), i - 1), i);
    }
    solver_free(solver);
}
END_TEST

START_TEST(an_attempt_ends_within_the_limit_of_its_parent) {
    enum { OUTER_LEVEL = 10, INNER_LEVEL = 22 };
    Solver *solver = solver_new(2 * LEAST_MEBIBYTES * MEBIBYTE, 1);
    Prover *prover = solver_lend(solver);
    SolverNode start = {.position = position_start(BOARD_37, BLITZ)};
    Attempt outer;
    attempt_begin(prover, &outer, &(ProofEntry){.key = 1}, TO_LOSE, OUTER_LEVEL);
    ck_assert_uint_eq(solver_attempt(prover, &start, TO_WIN, INNER_LEVEL), OPEN);
    ck_assert_uint_eq(attempt_end(prover, &outer, OPEN), OPEN);
    ck_assert_int_lt(prover_nodes(prover), level_nodes(OUTER_LEVEL + 6));
    /* Only the one that had all of its work has failed. */
    ck_assert_int_lt(
        proof_table_find(&solver->proofs->table, solver_node_key(&start)).failed[TO_WIN],
        INNER_LEVEL);
    ck_assert_int_eq(proof_table_find(&solver->proofs->table, 1).failed[TO_LOSE], OUTER_LEVEL);
    ck_assert(!attempt_is_void(prover));
    solver_free(solver);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("prove/proofs");
    TCase *alone = serial(tcase_create("one thread")), *threads = tcase_create("two threads");
    tcase_add_loop_test(alone, solves_seven_rings_as_exhaustive_search_does, 0, 4);
    tcase_add_loop_test(alone, agrees_on_endings_with_passes_and_repetitions, 0, 2);
    tcase_add_loop_test(alone, keeps_its_proofs_when_the_store_is_swept, 0, 1);
    tcase_add_test(alone, keeps_its_proofs_when_it_takes_more_memory);
    tcase_add_test(alone, an_attempt_ends_within_the_limit_of_its_parent);
    tcase_add_loop_test(threads, agrees_on_endings_with_passes_and_repetitions, 2, 4);
    tcase_add_loop_test(threads, keeps_its_proofs_when_the_store_is_swept, 1, 2);
    suite_add_tcase(suite, alone);
    suite_add_tcase(suite, threads);
    return suite;
}
