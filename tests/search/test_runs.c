/* The parts of the run search, each held to the plain rules. */
#include <stdlib.h>

#include "rules/symmetry.h"
#include "search/run/guide.h"
#include "search/worker.h"
#include "tests/samples.h"

enum { WORKER_BYTES = 4 << 20 };

static Worker *worker;
static StopConditions stopping = {.deadline = INT64_MAX, .node_limit = INT64_MAX};
static int cases;

static void set_up(void) {
    worker = worker_place(calloc(1, WORKER_BYTES), WORKER_BYTES, 0);
    counter_start(&worker->counter, &stopping);
    cases = 0;
}

static void tear_down(void) { free(worker); }

/* Any profit will do, so the search keeps nearly every node. */
static bool begin(Run *run, const Position *position) {
    if (!moves_are_placements(position) || position_total(position, POOL) < MAX_TURNS) return false;
    run_begin(
        run, &worker->runs, &worker->counter, position,
        (RunGoal){
            .target = -MAX_EVAL, .expansions = 40, .turns = 6, .plies = MAX_PLY, .quarters = 4});
    return true;
}

/* Does some way through the forced jumps leave the node's marbles, with its player to place? The
 * rings are taken by hand, since an unspent removal takes none. */
static bool replays(const Run *run, const RunNode *end, Position position, int turn) {
    ChainWalk walk;
    chain_begin_at(&walk, &position);
    for (Move jump; chain_next(&walk, &jump);)
        if (replays(run, end, position_after(&position, jump), turn)) return true;
    if (position_jumpers(&position) || position.side != run->root->side) return false;
    if (turn == end->turns) return position_occupied(&position) == end->marbles;
    const RunNode *node = end;
    while (node->turns > turn + 1) node = &run->space->nodes[node->parent];
    int ring = end->removed[turn];
    if (!bits_has(position_vacant(&position), node->cell)) return false;
    position_put(&position, BLACK, node->cell);
    if (ring != ANY_RING && !bits_has(position_free_rings(&position), ring)) return false;
    if (ring != ANY_RING) position_remove_ring(&position, ring);
    position_switch_side(&position);
    return position_jumpers(&position) && replays(run, end, position, turn + 1);
}

static void check_expansion(ZertzGame *game) {
    Run run;
    if (!begin(&run, position_of(game))) return;
    for (Taken taken; run.expansions_left-- > 0 && frontier_take(&run, &taken);) {
        const RunNode *node = &worker->runs.nodes[taken.node];
        ck_assert(replays(&run, node, *run.root, 0));
        cases += node->rings != run.root->rings;
        run.waiting.value = NO_SCORE;
        expand_forcing(&run, taken.node);
    }
    run_end(&run);
}

START_TEST(each_node_is_reached_by_sacrifices_and_legal_blocks) {
    for (int seed = 0; seed < 24; seed++) along_random_game(seed, check_expansion);
    ck_assert_int_gt(cases, 100);
}
END_TEST

START_TEST(removals_go_in_order_and_after_the_last_use) {
    Position start = position_start(BOARD_37, STANDARD);
    Run run;
    ck_assert(begin(&run, &start));
    int corner = frame_cell(0, 0), inner = frame_cell(1, 1), centre = frame_cell(3, 3);
    RunNode earned = {.rings = start.rings, .turns = 3, .unspent = 3}, node;
    earned.removed += ANY_RING;
    memset(run.needed_from, 0, sizeof run.needed_from);
    /* An inner ring is free only once two of its neighbours have gone. */
    ck_assert(!schedule_removals(&run, (node = earned, &node), bit(inner), 1));
    ck_assert(node.rings == start.rings && node.unspent == 3);
    ck_assert(schedule_removals(&run, &node, bit(inner), 2));
    ck_assert(node.removed[2] == inner && !node.unspent && bits_count(node.rings) == 34);
    ck_assert(!schedule_removals(&run, (node = earned, &node), bit(centre), 2));
    run.needed_from[0] = run.needed_from[1] = bit(corner);
    ck_assert(schedule_removals(&run, &node, bit(corner), 0));
    ck_assert(node.removed[0] == ANY_RING && node.removed[2] == corner && node.unspent == 2);
    run.needed_from[2] = bit(corner);
    ck_assert(!schedule_removals(&run, (node = earned, &node), bit(corner), 0));
}
END_TEST

/* Returns the expansions that a search for a win takes, of a thousand. */
static int expansions_taken(const Position *position, bool persists) {
    Run run;
    run_begin(&run, &worker->runs, &worker->counter, position,
              (RunGoal){.target = MATE_BOUND,
                        .expansions = 1000,
                        .persists = persists,
                        .turns = MAX_TURNS,
                        .plies = MAX_PLY,
                        .quarters = 4});
    while (run_next(&run)) run_reject(&run);
    run_end(&run);
    return run.goal.expansions - run.expansions_left;
}

/* Three marbles could make a set, but they are far from each other. */
START_TEST(a_search_with_poor_ranks_gives_up_unless_it_must_persist) {
    Position position = position_start(BOARD_61, STANDARD);
    const int cells[] = {frame_cell(2, 0), frame_cell(8, 6), frame_cell(2, 6)};
    for (int colour = 0; colour < COLOURS; colour++) {
        position_give(&position, POOL, colour, -1);
        position_put(&position, colour, cells[colour]);
    }
    ck_assert_int_eq(expansions_taken(&position, true), 1000);
    ck_assert_int_lt(expansions_taken(&position, false), 500);
}
END_TEST

static void check_patterns(ZertzGame *game) {
    const Position *position = position_of(game);
    Landscape landscape = landscape_of(position->rings, position_occupied(position));
    Symmetries all;
    symmetry_of_board(BOARD_61, &all);
    for (int i = 0; i < all.count; i++) {
        Landscape turned = landscape_of(symmetry_cells(all.image[i], position->rings),
                                        symmetry_cells(all.image[i], position_occupied(position)));
        FOR_EACH_CELL (cell, position_occupied(position)) {
            int image = all.image[i][cell], lines = pattern_of_lines(&landscape, cell);
            ck_assert_int_eq(pattern_of_lines(&turned, image), lines);
            ck_assert_int_eq(pattern_of_flanks(&turned, image),
                             pattern_of_flanks(&landscape, cell));
            /* Only a ring with no neighbour has the first pattern. */
            ck_assert_int_eq(lines == 0, !(AROUND[cell] & position->rings));
            cases++;
        }
    }
}

START_TEST(no_symmetry_changes_the_patterns_around_a_marble) {
    for (int seed = 0; seed < 4; seed++) along_random_game(seed, check_patterns);
    ck_assert_int_gt(cases, 1000);
}
END_TEST

/* Tries every colouring of the blanks that are left. */
static bool can_colour(Position position, int attackers, int defenders) {
    if (!attackers && !defenders)
        return variant_wins(position.variant, position.owned[ATTACKER]) &&
               !variant_wins(position.variant, position.owned[DEFENDER]);
    for (int colour = 0; colour < COLOURS; colour++) {
        Position next = position;
        next.owned[attackers ? ATTACKER : DEFENDER][colour]++;
        if (next.owned[POOL][colour]-- &&
            can_colour(next, attackers - !!attackers, defenders - !attackers))
            return true;
    }
    return false;
}

START_TEST(blanks_settle_to_a_win_just_when_some_colouring_wins) {
    uint64_t random = 0;
    for (int i = 0; i < 2000; i++) {
        Position position = position_start(BOARD_37, (Variant)(i % 2));
        int attackers = random_below(&random, 4), defenders = random_below(&random, 5);
        Tally tally = (Tally)attackers * tally_one(ATTACKER, BLANK) +
                      (Tally)defenders * tally_one(DEFENDER, BLANK);
        for (int held = random_below(&random, 14); held > 0; held--) {
            int player = held % 2, colour = random_below(&random, COLOURS);
            if (!position.owned[POOL][colour]) continue;
            position.owned[POOL][colour]--, position.owned[player][colour]++;
            tally += tally_one(player, colour);
        }
        Material material;
        Settlement settlement;
        material_open(&material, &(Position){.variant = position.variant}, MATE_BOUND, 4,
                      worker->runs.material);
        memcpy(material.pool, position.owned[POOL], sizeof material.pool);
        bool wins = can_colour(position, attackers, defenders);
        ck_assert_int_eq(material_settle(&material, tally, &settlement), wins);
        cases += wins;
    }
    ck_assert(cases > 200 && cases < 1800);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite;
    TCase *tests = suite_with_case(&suite, "run search");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, each_node_is_reached_by_sacrifices_and_legal_blocks);
    tcase_add_test(tests, removals_go_in_order_and_after_the_last_use);
    tcase_add_test(tests, a_search_with_poor_ranks_gives_up_unless_it_must_persist);
    tcase_add_test(tests, no_symmetry_changes_the_patterns_around_a_marble);
    tcase_add_test(tests, blanks_settle_to_a_win_just_when_some_colouring_wins);
    return suite;
}
