/* The parts of the search, each on its own. */
#include <stdlib.h>

#include "search/picker.h"
#include "search/verify.h"
#include "tests/samples.h"

static void check_picker(ZertzGame *game) {
    const Position *position = position_of(game);
    if (nth_move(position, 0).kind != MOVE_PLACE) return;
    static const MoveOrdering NO_HISTORY;
    bool seen[1 << 15] = {false};
    int count = 0, faults = 0;
    Picker picker;
    picker_begin(&picker, position, &(Evaluator){0}, &NO_HISTORY);
    for (Move move; picker_next(&picker, &move); count++) {
        faults += seen[step_of(move)] || !moves_legal(position, move);
        seen[step_of(move)] = true;
    }
    ck_assert_int_eq(faults, 0);
    ck_assert_int_eq(count, count_moves(position));
}

START_TEST(the_picker_gives_each_legal_move_once) { along_random_game(_i, check_picker); }
END_TEST

static void check_moats(ZertzGame *game) {
    Bits rings = position_of(game)->rings;
    FOR_EACH_CELL (cell, rings) {
        Bits moat = moat_dig(rings, bit(cell)), left = rings;
        if (moat == rings) continue;
        ck_assert(!moat_peel(&left, moat) && bits_has(left, cell) && !(AROUND[cell] & left));
    }
}

START_TEST(a_moat_can_be_dug_and_cuts_its_cell_off) {
    along_random_game(_i, check_moats);
    ck_assert_int_eq(bits_count(moat_dig(board_rings(BOARD_37), bit(frame_cell(0, 0)))), 5);
}
END_TEST

static TTEntry entry_of(int score, int depth, Bound bound) {
    return (TTEntry){.score = (int16_t)score, .depth = (int8_t)depth, .bound = bound};
}

START_TEST(the_table_keeps_proofs_and_drops_torn_entries) {
    static TTSlot slots[2];
    TranspositionTable table;
    TTEntry found;
    tt_init(&table, slots, sizeof slots);
    ck_assert(!tt_find(&table, 0, 0, &found));
    tt_store(&table, 7, 4, entry_of(score_of_win(9), 0, BOUND_LOWER));
    tt_store(&table, 7, 0, entry_of(50, 20, BOUND_EXACT));
    tt_store(&table, 7, 0, entry_of(score_of_win(11), 20, BOUND_EXACT));
    ck_assert(tt_find(&table, 7, 2, &found));
    ck_assert_int_eq(found.score, score_of_win(7));
    slots[0].words[1] ^= 1;
    ck_assert(!tt_find(&table, 7, 2, &found));
}
END_TEST

START_TEST(no_clock_is_ever_overdrawn) {
    static const int64_t TIMES[] = {0, 1000, 9000, 11000, 50000, 1000000, 1000000000000000};
    for (int i = 0; i < COUNT(TIMES) * COUNT(TIMES) * 3; i++) {
        Limits limits = limits_none();
        limits.time[1] = TIMES[i % COUNT(TIMES)];
        limits.increment[1] = TIMES[i / COUNT(TIMES) % COUNT(TIMES)];
        limits.moves_to_go = (int64_t[]){NO_LIMIT, 1, 40}[i / COUNT(TIMES) / COUNT(TIMES)];
        TimeBudget budget = clock_budget(&limits, 1, 10000);
        ck_assert(0 <= budget.aim && budget.aim <= budget.most);
        ck_assert(budget.most == 0 || budget.most + 10000 <= limits.time[1]);
        ck_assert(budget.aim > 0 || limits.time[1] < 50000);
    }
    Limits limits = limits_none();
    ck_assert_int_eq(clock_budget(&limits, 0, 10000).most, NO_LIMIT);
    limits.movetime = 500;
    ck_assert_int_eq(clock_budget(&limits, 0, 10000).most, 490);
}
END_TEST

/* The plies that the verifier proves for a claim. With `lies`, the table calls every reply lost,
 * and the proofs have one answer to them all. */
static int verify_claim(ZertzGame *game, const char *first, int score, bool lies) {
    enum { SIZE = 4 << 20 };
    char *memory = memset(aligned_alloc(APART, 3 * SIZE), 0, 3 * SIZE);
    TranspositionTable table;
    tt_init(&table, memory, SIZE);
    Tree tree;
    tree_init(&tree, &(TreeNode){0}, sizeof(TreeNode));
    Search search = {.tree = &tree,
                     .history = &game->history,
                     .limits = limits_none(),
                     .skill = skill_limits(MAX_SKILL),
                     .tt = &table,
                     .proofs = proofs_place(memory + 2 * SIZE, SIZE)};
    search_prepare(&search, 0);
    Worker *worker = worker_place(memory + SIZE, SIZE, 0);
    worker_join(worker, &search);
    WrittenMove written;
    Turn turn;
    ck_assert(move_scan(&first, &written) && game_read_move(game, &written, &turn, &game->problem));
    MoveWalk walk;
    moves_begin(&walk, &turn.position);
    for (Move reply; lies && moves_next(&walk, &reply);) {
        Position next = position_after(&turn.position, reply);
        TTEntry entry = entry_of(score_of_win(1), MAX_DEPTH, BOUND_EXACT);
        entry.plan = plan_of(nth_move(&next, 0));
        tt_store(&table, worker_key(worker, &next), 0, entry);
    }
    ProofEntry lie = {.key = turn.position.key};
    proof_entry_note(&lie, TO_LOSE, store_play(&search.proofs->store, turn.move, NO_RULE), 0);
    if (lies) proof_table_add(&search.proofs->table, &lie);
    Line line;
    int plies =
        verify_mate(worker, &(Candidate){turn.move, plan_of(turn.move), score}, true, 4, &line);
    free(memory);
    return plies;
}

START_TEST(the_verifier_takes_nothing_on_trust) {
    /* Removing b1 cuts off the fourth white marble. */
    ZertzGame *game = game_at("W/o/oo/oooo/1oooo 0/4/4 3/0/0 0/0/0 1", "");
    ck_assert_int_eq(verify_claim(game, "Bd4,e1", score_of_win(1), false), 0);
    ck_assert_int_eq(verify_claim(game, "Bd4,b1", score_of_win(5), false), 1);
    ck_assert_int_eq(verify_claim(game, "Bd4,b1", -score_of_win(6), false), 0);
    zertz_game_free(game);
    game = game_at(NULL, "");
    ck_assert_int_eq(verify_claim(game, "Wd4,a1", score_of_win(3), true), 0);
    zertz_game_free(game);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite;
    TCase *tests = suite_with_case(&suite, "search parts");
    tcase_add_loop_test(tests, the_picker_gives_each_legal_move_once, 0, 24);
    tcase_add_loop_test(tests, a_moat_can_be_dug_and_cuts_its_cell_off, 0, 3);
    tcase_add_test(tests, the_table_keeps_proofs_and_drops_torn_entries);
    tcase_add_test(tests, no_clock_is_ever_overdrawn);
    tcase_add_test(tests, the_verifier_takes_nothing_on_trust);
    return suite;
}
