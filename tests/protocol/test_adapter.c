/* The cases that a transcript cannot say: huge lines, races, and answers that need checking. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "protocol/ugi.h"
#include "tests/protocol/host.h"
#include "tests/runner.h"
#include "zertz/zertz.h"

static const char *after(const char *line, const char *keyword) {
    const char *found = strstr(line, keyword);
    ck_assert_msg(found != NULL, "no \"%s\" in \"%.300s\"", keyword, line);
    return found + strlen(keyword);
}

static long number_after(const char *line, const char *keyword) {
    return strtol(after(line, keyword), NULL, 10);
}

/* Sends a line of `length` bytes whose move is at the very end. */
static void send_padded_move(Host *host, int length, const char *ending) {
    char *line;
    ck_assert_int_gt(asprintf(&line, "moves%*s%s", length - (int)strlen("moves"), "Wd4,a1", ending),
                     0);
    host_send(host, line);
    free(line);
}

static const char *const LINE_ENDS[] = {"\n", "\r\n"};

START_TEST(reads_a_line_of_one_mebibyte_and_skips_a_longer_one) {
    Host *host = host_open();
    send_padded_move(host, UGI_MAX_LINE + 1, LINE_ENDS[_i]);
    host_expect(host, "info string error: the line 'moves *...' is longer than 1 MiB");
    send_padded_move(host, 3 * UGI_MAX_LINE, LINE_ENDS[_i]);
    host_expect(host, "info string error: *longer than 1 MiB");
    host_send(host, "query p1turn\n");
    host_expect(host, "response true");
    send_padded_move(host, UGI_MAX_LINE, LINE_ENDS[_i]);
    host_send(host, "query p1turn"); /* the last line needs no end */
    host_end_input(host);
    host_expect(host, "response false");
    host_close(host);
}
END_TEST

START_TEST(loses_no_line_of_a_script_larger_than_the_inbox) {
    enum { LINES = 100, LENGTH = 1 << 16 };
    char *line;
    ck_assert_int_gt(asprintf(&line, "query islegal %0*d\n", LENGTH, 0), 0);
    Host *host = host_open();
    host_send(host, "go nodes 200000\nuginewgame\n");
    for (int i = 0; i < LINES; i++) host_send(host, line);
    host_expect(host, "bestmove *");
    for (int i = 0; i < LINES; i++) host_expect(host, "response false");
    host_close(host);
    free(line);
}
END_TEST

static const char *const HOSTILE_LINES[] = {
    "moves \033[2J",
    "position fen \033[2J 1 1 1 1",
    "position \033[2J",
    "go \033[2J",
    "go searchmoves \033[2J",
    "query \033[2J",
    "setoption name Board value \033[2J",
    "setoption name Hash value \033[2J",
    "perft \033[2J",
};

START_TEST(echoes_no_escape_sequence) {
    Host *host = host_open();
    host_send(host, HOSTILE_LINES[_i]);
    host_end_input(host);
    ck_assert_ptr_null(strchr(host_expect(host, "info string error: *"), '\033'));
    host_close(host);
}
END_TEST

START_TEST(answers_each_go_once_however_it_races_with_stop) {
    static const char *const SEARCHES[] = {"go infinite\n", "go nodes 50\n", "go ponder nodes 9\n",
                                           "go ponder nodes 9\nponderhit\n"};
    Host *host = host_open();
    host_send(host, "setoption name Threads value 2\n");
    for (int round = 0; round < 100; round++) {
        host_send(host, SEARCHES[round % COUNT(SEARCHES)]);
        host_send(host, "stop\nisready\n");
        host_expect(host, "bestmove [WGB]??,??");
        host_expect(host, "readyok");
    }
    host_close(host);
}
END_TEST

/* Plays a whole game, and checks each move. */
static void play_game(const char *board, const char *go) {
    char line[2 * ZERTZ_MOVE_SIZE];
    ZertzGame *game = zertz_game_new();
    ck_assert(zertz_game_set_rule(game, ZERTZ_RULE_BOARD, board));
    Host *host = host_open();
    snprintf(line, sizeof line, "setoption name Board value %s\n", board);
    host_send(host, line);
    while (zertz_game_result(game) == ZERTZ_ONGOING) {
        host_send(host, go);
        const char *move = after(host_expect(host, "bestmove *"), " ");
        ck_assert_msg(zertz_game_play(game, move), "%s", zertz_game_error(game));
        snprintf(line, sizeof line, "moves %s\n", move);
        host_send(host, line);
    }
    host_send(host, go);
    host_expect(host, "bestmove none");
    host_close(host);
    zertz_game_free(game);
}

static const char *const BOARDS[] = {"37", "48", "61"};

START_TEST(plays_legal_moves_under_one_node) { play_game(BOARDS[_i], "go nodes 1\n"); }
END_TEST

START_TEST(plays_legal_moves_with_no_time_left) { play_game(BOARDS[_i], "go p1time 0 p2time 0\n"); }
END_TEST

/* The margin is wide enough for any machine; `zertz match` measures the real one. */
START_TEST(does_not_spend_a_sudden_death_clock_on_one_move) {
    Host *host = host_open();
    host_send(host, "go p1time 10000 p2time 10000\n");
    const char *line = host_expect(host, "info depth *");
    for (; strncmp(line, "bestmove ", strlen("bestmove ")) != 0; line = host_read(host))
        ck_assert_int_lt(number_after(line, " time "), 8000);
    host_close(host);
}
END_TEST

START_TEST(lists_and_searches_thousands_of_moves) {
    Host *host = host_open();
    /* A comb, so that most rings are free. */
    host_send(
        host,
        "position fen ooooo/oooooo/7/oooooooo/ooooooooo/9/2ooooooo/3oooooo/9 6/8/10 0/0/0 0/0/0 1\n"
        "movelist\nperft 1\ngo depth 1\n");
    long moves = 0;
    for (const char *at = host_expect(host, "response *"); *at; at++) moves += *at == ' ';
    ck_assert_int_eq(moves, 3L * 41 * 40);
    ck_assert_int_eq(number_after(host_expect(host, "info nodes *"), "nodes "), moves);
    host_expect(host, "bestmove [WGB]??,??");
    host_close(host);
}
END_TEST

/* In the second, the next pass draws, which must not end a sequence. */
static const char *const COUNTED[] = {"position fen oWo/oooo/oGooo 1/0/2 0/0/0 0/0/0 1\n",
                                      "position fen Wo 0/0/0 0/0/0 0/0/0 1 moves -\n"};

START_TEST(split_adds_up_to_perft) {
    Host *host = host_open();
    host_send(host, COUNTED[_i]);
    host_send(host, "perft 3\nsplit depth 3\n");
    long total = number_after(host_expect(host, "info nodes *"), "nodes "), sum = 0;
    const char *line;
    while (strstr(line = host_read(host), "info string "))
        sum += number_after(after(line, "string "), " ");
    ck_assert_int_gt(total, 0);
    ck_assert_int_eq(sum, total);
    ck_assert_int_eq(number_after(line, "info nodes "), total);
    host_close(host);
}
END_TEST

static void check_mate_line(const char *zip, const char *line) {
    long plies = number_after(line, "score mate ");
    ZertzGame *game = zertz_game_new();
    ck_assert(zertz_game_set_position(game, zip));
    bool first_wins = (zertz_game_turn(game) == ZERTZ_PLAYER1) == (plies > 0);
    ck_assert_msg(zertz_game_play(game, after(line, " pv ")), "illegal: %s", line);
    ck_assert_msg(zertz_game_result(game) == (first_wins ? ZERTZ_PLAYER1_WINS : ZERTZ_PLAYER2_WINS),
                  "cut short or false: %s", line);
    ck_assert_int_le(zertz_game_length(game), labs(plies));
    zertz_game_free(game);
}

static const char *const DECIDED[] = {"oWo/oooo/oGooo 1/1/2 3/0/0 0/4/0 1",
                                      "ooo/oBoo/1ooo 2/1/1 2/2/2 2/3/2 2"};

START_TEST(every_mate_line_under_multipv_ends_in_its_win) {
    Host *host = host_open();
    host_send(host, "setoption name MultiPV value 8\nposition fen ");
    host_send(host, DECIDED[_i]);
    host_send(host, "\ngo depth 7\n");
    int lesser_mates = 0;
    for (const char *line; !strstr(line = host_read(host), "bestmove");) {
        ck_assert_msg(strstr(line, "info depth ") == line, "%s", line);
        if (!strstr(line, "score mate ")) continue;
        check_mate_line(DECIDED[_i], line);
        lesser_mates += number_after(line, "multipv ") > 1;
    }
    ck_assert_int_gt(lesser_mates, 0);
    host_close(host);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("protocol/adapter");
    TCase *tests = tcase_create("adapter");
    tcase_add_loop_test(tests, reads_a_line_of_one_mebibyte_and_skips_a_longer_one, 0,
                        COUNT(LINE_ENDS));
    tcase_add_test(tests, loses_no_line_of_a_script_larger_than_the_inbox);
    tcase_add_loop_test(tests, echoes_no_escape_sequence, 0, COUNT(HOSTILE_LINES));
    tcase_add_test(tests, answers_each_go_once_however_it_races_with_stop);
    tcase_add_loop_test(tests, plays_legal_moves_under_one_node, 0, COUNT(BOARDS));
    tcase_add_loop_test(tests, plays_legal_moves_with_no_time_left, 0, COUNT(BOARDS));
    tcase_add_test(tests, does_not_spend_a_sudden_death_clock_on_one_move);
    tcase_add_test(tests, lists_and_searches_thousands_of_moves);
    tcase_add_loop_test(tests, split_adds_up_to_perft, 0, COUNT(COUNTED));
    tcase_add_loop_test(tests, every_mate_line_under_multipv_ends_in_its_win, 0, COUNT(DECIDED));
    suite_add_tcase(suite, tests);
    return suite;
}
