/* The tree's values, and its choice of a move. */
#include "eval/eval.h"
#include "search/tree.h"
#include "tests/search/asking.h"

enum { NODES = 8, STUDIED = 20000 };

static TreeNode *plant(Tree *tree, TreeNode memory[NODES]) {
    tree_init(tree, memory, NODES * sizeof *memory);
    tree_clear(tree, 1);
    return tree->nodes;
}

/* Each gets a move of its own. */
static TreeNode *add_child(Tree *tree, TreeNode child, int score) {
    TreeNode *added = &tree->nodes[tree->used];
    child.key = (uint64_t)tree->used;
    child.move = move_place(WHITE, tree->used, NO_CELL);
    ck_assert(tree_add(tree, tree->nodes, &child, score));
    return added;
}

static TreeNode searched(int nodes) {
    return (TreeNode){.state = NODE_LEAF, .work = (float)nodes, .evidence = tree_evidence(nodes)};
}

START_TEST(only_a_better_guess_changes_a_value) {
    Tree tree;
    TreeNode memory[NODES], *root = plant(&tree, memory);
    add_child(&tree, searched(STUDIED), -600);
    tree_back_up(&tree, root);
    float alone = root->value;
    add_child(&tree, (TreeNode){.state = NODE_GUESSED}, -2000);
    tree_back_up(&tree, root);
    ck_assert_float_eq(root->value, alone);
    add_child(&tree, (TreeNode){.state = NODE_GUESSED}, 0);
    tree_back_up(&tree, root);
    ck_assert(alone < root->value && root->value < 0);
}
END_TEST

/* The doubtful move scores a little more. Its nodes went on unfinished searches, or it leaves more
 * marbles on the board. */
START_TEST(the_move_played_is_the_one_that_can_be_trusted) {
    Tree tree;
    TreeNode memory[NODES], *root = plant(&tree, memory), doubtful = searched(STUDIED);
    if (_i)
        doubtful.marbles = 6;
    else
        doubtful.evidence = 0;
    add_child(&tree, doubtful, 50);
    const TreeNode *sound = add_child(&tree, searched(STUDIED), 0), *best;
    ck_assert_int_eq(tree_best_children(root, &best, 1), 1);
    ck_assert_ptr_eq(best, sound);
}
END_TEST

static float value_with_unseen_win(TreeNode node, int score) {
    node.unseen_win = 0.3F;
    tree_rate(&node, score, false);
    tree_allow_for_unseen_win(&node);
    return tree_own_value(&node);
}

START_TEST(an_unseen_win_favours_the_mover_less_and_less) {
    TreeNode glanced = {.changes_side = _i}, studied = {.changes_side = _i, .evidence = 100};
    float first = value_with_unseen_win(glanced, 0), later = value_with_unseen_win(studied, 0);
    ck_assert(0 < later && later < first / 4);
    ck_assert_float_eq(value_with_unseen_win(glanced, _i ? score_of_win(5) : -score_of_win(5)),
                       -tree_value_of(score_of_win(5)));
}
END_TEST

START_TEST(calibration_doubts_little_work_and_leaves_proofs_alone) {
    TreeNode glanced = {.state = NODE_LEAF}, studied = {.state = NODE_INNER, .work = 1e7F};
    for (int score = -MAX_EVAL; score <= MAX_EVAL; score += 100) {
        tree_rate(&glanced, score, false);
        tree_rate(&studied, score, false);
        int low = tree_calibrated_score(&glanced), high = tree_calibrated_score(&studied);
        ck_assert(-MAX_EVAL <= low && high <= MAX_EVAL);
        ck_assert(abs(score) > MAX_EVAL / 2 ? low <= high : low < high);
        if (abs(score) == 500) ck_assert_int_gt(abs(high), 500);
    }
    tree_rate(&glanced, 0, true);
    tree_rate(&studied, score_of_win(7), false);
    ck_assert_int_eq(tree_calibrated_score(&glanced), 0);
    ck_assert_int_eq(tree_calibrated_score(&studied), score_of_win(7));
}
END_TEST

/* From the engine's own games. A move that looked poor at first gains late in the search, and loses
 * to a run that takes a few hundred nodes to find. */
static const char *const LATE_FAVOURITES[] = {
    "3oo/3ooo/oo1oooo/oooooooo/2ooooWo/2oooooo/3ooooo/5o 0/7/7 3/0/0 2/1/3 2",
    "ooooo/oooooo/ooooooo/1ooooooo/2BooBooo/3oooooo/4oWooo/3ooooo/4o1Wo 3/7/5 1/0/1 0/1/2 2",
};

START_TEST(a_late_favourite_is_searched_for_runs) {
    static const int BUDGETS[] = {200000, 110000};
    ZertzEngine *engine = small_engine();
    ZertzGame *game = game_at(LATE_FAVOURITES[_i], "");
    ck_assert(zertz_game_play(game, ask(engine, game, BUDGETS[_i]).best));
    ck_assert_int_le(ask_mate(engine, game, 99, 1000).lines[0].mate, 0);
    zertz_game_free(game);
    zertz_engine_free(engine);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite;
    TCase *tests = suite_with_case(&suite, "tree");
    tcase_add_test(tests, only_a_better_guess_changes_a_value);
    tcase_add_loop_test(tests, the_move_played_is_the_one_that_can_be_trusted, 0, 2);
    tcase_add_loop_test(tests, an_unseen_win_favours_the_mover_less_and_less, 0, 2);
    tcase_add_test(tests, calibration_doubts_little_work_and_leaves_proofs_alone);
    tcase_add_loop_test(tests, a_late_favourite_is_searched_for_runs, 0, COUNT(LATE_FAVOURITES));
    return suite;
}
