/* The table of first moves that ships, and the book that is made of it. */
#include <stdlib.h>
#include <string.h>

#include "api/game.h"
#include "base/memory.h"
#include "book/book.h"
#include "book/table.h"
#include "notation/game_rules.h"
#include "notation/move_write.h"
#include "tests/runner.h"

static char *proven_moves(const ZertzGame *game) {
    BookAnswer book;
    char *moves = NULL, token[MOVE_SIZE];
    book_probe(history_now(&game->history), game->board, 0, &book);
    for (int i = 0; i < book.count; i++) {
        move_write_token(history_now(&game->history), game->board, book.moves[i], NULL, token);
        append_text(&moves, " ", token);
    }
    return moves;
}

static Openings shipped(void) {
    char *path = formatted("%s/src/book/openings.tsv", getenv("ZERTZ_SOURCE_ROOT"));
    TextFile file;
    Openings openings = {0};
    Problem problem;
    ck_assert_msg(textfile_read(&file, path, &problem) && openings_read(&openings, &file, &problem),
                  "%s", problem.text);
    textfile_free(&file);
    free(path);
    return openings;
}

START_TEST(lists_each_first_move_once) {
    Openings table = shipped(), fresh = openings_new();
    /* With a corner gone, 6 cells lie on the mirror and 30 pair up; with another ring, none do. */
    ck_assert_int_eq(fresh.count, 2 * COLOURS * (6 + 15 + 36));
    ck_assert_int_eq(table.count, fresh.count);
    for (int i = 0; i < table.count; i++) {
        ck_assert_str_eq(table.rows[i].move, fresh.rows[i].move);
        ck_assert_int_eq(table.rows[i].variant, fresh.rows[i].variant);
        ck_assert_int_eq(table.rows[i].lines != NULL, table.rows[i].verdict == VERDICT_LOSS);
    }
    openings_free(&table);
    openings_free(&fresh);
}
END_TEST

START_TEST(has_lines_that_are_legal_and_end_on_the_winners_move) {
    Openings table = shipped();
    for (Opening *row = table.rows; row < table.rows + table.count; row++)
        for (char *rest = row->lines, *line; (line = strsep(&rest, "|"));) {
            ZertzGame *game = zertz_game_new();
            zertz_game_set_rule(game, ZERTZ_RULE_VARIANT,
                                game_rule_name(RULE_VARIANT, row->variant));
            ck_assert(zertz_game_play(game, row->move));
            ck_assert_msg(zertz_game_play(game, line), "%s: %s", row->move, zertz_game_error(game));
            ck_assert_int_eq(zertz_game_turn(game), ZERTZ_PLAYER1);
            zertz_game_free(game);
        }
    openings_free(&table);
}
END_TEST

static bool keep_move(const char *move, void *kept) {
    snprintf(kept, ZERTZ_MOVE_SIZE, "%s", move);
    return true;
}

/* Every way round, the book must lead through the whole run, which wins two whites. */
START_TEST(follows_a_run_under_each_symmetry) {
    static const char *const RINGS[] = {"a2", "a3", "b1", "c1", "b5", "c6",
                                        "e1", "f1", "e6", "f5", "g2", "g3"};
    ZertzGame *game = zertz_game_new();
    char *move = formatted("Gd4,%s", RINGS[_i]), jump[ZERTZ_MOVE_SIZE];
    ck_assert(zertz_game_play(game, move));
    do {
        free(move);
        move = proven_moves(game);
        ck_assert_ptr_nonnull(move);
        ck_assert_msg(zertz_game_play(game, move), "%s", zertz_game_error(game));
        zertz_game_moves(game, keep_move, jump);
    } while (*jump == 'x' && zertz_game_play(game, jump));
    ck_assert_int_eq(zertz_game_marbles(game, ZERTZ_PLAYER2, ZERTZ_WHITE), 2);
    free(move);
    zertz_game_free(game);
}
END_TEST

START_TEST(starts_with_no_lost_move) {
    ZertzGame *game = zertz_game_new();
    char *moves = proven_moves(game);
    ck_assert_ptr_nonnull(strstr(moves, ",a1"));
    ck_assert_ptr_null(strstr(moves, ",a2"));
    free(moves);
    zertz_game_free(game);
}
END_TEST

START_TEST(says_nothing_under_other_rules) {
    ZertzGame *game = zertz_game_new();
    ck_assert(_i ? zertz_game_set_rule(game, ZERTZ_RULE_BOARD, "48")
                 : zertz_game_set_rule(game, ZERTZ_RULE_ISOLATION, "optional"));
    ck_assert_ptr_null(proven_moves(game));
    ck_assert(zertz_game_play(game, "Gd4,a2"));
    ck_assert_ptr_null(proven_moves(game));
    zertz_game_free(game);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("prove/openings");
    TCase *tests = tcase_create("openings");
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, lists_each_first_move_once);
    tcase_add_test(tests, has_lines_that_are_legal_and_end_on_the_winners_move);
    tcase_add_loop_test(tests, follows_a_run_under_each_symmetry, 0, 12);
    tcase_add_test(tests, starts_with_no_lost_move);
    tcase_add_loop_test(tests, says_nothing_under_other_rules, 0, 2);
    suite_add_tcase(suite, tests);
    return suite;
}
