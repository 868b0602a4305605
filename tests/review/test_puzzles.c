/* zertz puzzles, the likeness of positions, and the puzzles that ship. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/textfile.h"
#include "review/position_set.h"
#include "tests/cli/shell.h"
#include "tests/review/games.h"

#define IN_THREE "1ooo/1ooo/2oooo/3oooo/4Bo/4ooo/5o 1/6/3 3/1/3 2/1/3 1"
#define SOLUTION "Bf4,f3 xf4Bd4 Bc3,e4 xd4Bb2 Wg3,f4"
#define GAME IN_THREE "\\n" SOLUTION "\\n\\n"
#define MISSED                                                                                     \
    "[ZIP \"" IN_THREE                                                                             \
    "\"]\\n[Player1 \"Ann\"]\\n[Player2 \"Bob\"]\\n[Date \"2024.05.06\"]\\n\\n0-1\\n"
#define ROW(tab) "p1" tab "37" tab IN_THREE tab "3" tab SOLUTION
#define PUZZLES(games) "printf '" games "' | zertz puzzles - --nodes 20000 "
#define ROWS " | grep -v '^#' | cut -f 1,2,4,6"

static const ShellCase CASES[] = {
    {PUZZLES(GAME), 0,
     "# zertz puzzles, format 1\n#*\ng1p1\t37\t" IN_THREE
     "\t3\t*\tforcing\tisolation*\tPlayer 1 against Player 2\tPlayer 1\tno\n"},
    {PUZZLES(MISSED) "| cut -f 1,8-", 0, "*\ng1p1\tAnn against Bob, 2024.05.06\tAnn\tyes\n"},
    {PUZZLES(GAME) "--missed", 0, "zertz puzzles: no puzzle was found\n"},
    {PUZZLES(MISSED) "--missed --theme Isolation" ROWS, 0, "g1p1\t37\t3\tforcing\n"},
    {PUZZLES(GAME) "--theme isolation,empty-pool", 0, "zertz puzzles: no puzzle was found\n"},
    {"zertz puzzles - --theme isolation,fork", 2, "*unknown theme 'fork': expected isolation, *"},

    /* The file is a record too, with or without its heading, and as a spreadsheet saves it. */
    {PUZZLES(MISSED) "| zertz convert --to zen", 0,
     "[[]ZIP *Event \"Puzzle g1p1\"*Player1 \"Ann\"*Missed \"yes\"* 3. W* 1-0\n*"},
    {"printf 'id;board\\r\\n" ROW(";") "\\r\\n' | zertz convert --to moves", 0, SOLUTION "\n"},
    {"printf '" ROW("\\t") "\\nstray words\\n' | zertz convert --to zip >/dev/null", 1,
     "zertz convert: standard input:2: a puzzle needs an id, a board and a position*"},
    {"printf '" ROW("\\t") " Wd4,a1\\n' | zertz convert --to moves", 1, "*input:1: ply 6: *"},
    {"d=$(mktemp -d); printf '" ROW("\\t") "\\n' >$d/p.tsv; "
                                           "echo history | HOME=$d XDG_STATE_HOME=$d "
                                           "XDG_DATA_HOME=$d zertz play --load $d/p.tsv; rm -r $d",
     0, "*" IN_THREE "*"},

    /* One combination gives one puzzle, however often it is played. */
    {PUZZLES(GAME GAME) "--turns 1-9" ROWS, 0, "g1p1\t37\t3\tforcing\n"},
    {PUZZLES(GAME) "--turns 2" ROWS, 0, "g1p3\t37\t2\tforcing\n"},
    /* With all that it wants, it reads no further. */
    {PUZZLES(GAME IN_THREE "\\nWa1,a1\\n") "--turns 3 --each 1 >/dev/null", 0, ""},
    {PUZZLES(GAME) "--turns 4-9", 0, "zertz puzzles: no puzzle was found\n"},
    {PUZZLES(GAME) "| zertz suite /dev/stdin --nodes 20000", 0, "* group 3 * 1/1 *"},
    {"zertz puzzles --help", 0, "Usage: zertz puzzles *--turns*"},
    {"zertz puzzles - --turns 5-2", 2, "*--turns takes a number or a range * not '5-2'\n*"},
    {"zertz puzzles - --each 0", 2, "*--each takes a whole number*"},
    {"zertz puzzles -", 1, "zertz puzzles: standard input: there is no game in it*"},
};

START_TEST(behaves_as_documented) { shell_check(&CASES[_i]); }
END_TEST

static int count_unlike(PositionSet *set, ZertzGame *game) {
    bool is_new = !position_set_has(set, game);
    position_set_add(set, game);
    zertz_game_free(game);
    return is_new;
}

typedef struct {
    const char *board;
    PositionSet set;
    int count;
} Census;

static bool count_opening(const char *move, void *context) {
    Census *census = context;
    if (*move == 'W')
        census->count += count_unlike(&census->set, game_of(census->board, NULL, move));
    return true;
}

/* By Burnside's lemma: the white openings, plus those that the mirrors keep, over the number of
 * symmetries. */
START_TEST(symmetric_openings_are_alike) {
    static const struct {
        const char *board;
        int distinct;
    } BOARDS[] = {
        {"37", (648 + 3 * 12) / 12}, {"48", (987 + 3 * 3) / 6}, {"61", (1440 + 3 * 24) / 12}};
    Census census = {.board = BOARDS[_i].board};
    ZertzGame *start = game_of(census.board, NULL, "");
    zertz_game_moves(start, count_opening, &census);
    ck_assert_int_eq(census.count, BOARDS[_i].distinct);
    zertz_game_free(start);
    position_set_clear(&census.set);
}
END_TEST

START_TEST(shifts_and_swapped_players_are_alike) {
    PositionSet set = {0};
    ck_assert(count_unlike(&set, game_of("37", "Wo/ooo/1oo 1/1/1 1/0/0 0/0/2 1", "")));
    ck_assert(!count_unlike(&set, game_of("61", "//2Wo/2ooo/3oo 1/1/1 0/0/2 1/0/0 2", "")));
    ck_assert(count_unlike(&set, game_of("37", "Wo/ooo/1oo 1/1/1 1/0/0 0/0/2 2", "")));
    ck_assert(count_unlike(&set, game_of("37", "Go/ooo/1oo 1/1/1 1/0/0 0/0/2 1", "")));
    position_set_clear(&set);
}
END_TEST

/* Returns the puzzle's turns. */
static int check_row(char *row, PositionSet *set) {
    const char *id = strsep(&row, "\t"), *board = strsep(&row, "\t"), *zip = strsep(&row, "\t");
    int64_t turns = 0;
    ck_assert_msg(parse_integer(strsep(&row, "\t"), 2, 10, &turns), "%s", id);
    ZertzGame *start = game_of(board, zip, ""), *end = game_of(board, zip, strsep(&row, "\t"));
    ck_assert_msg(zertz_game_result(end) == victory_of(zertz_game_turn(start)), "%s", id);
    ck_assert_msg(zertz_game_length(end) == 2 * turns - 1, "%s", id);
    ck_assert_msg(count_unlike(set, start), "%s", id);
    zertz_game_free(end);
    return (int)turns;
}

START_TEST(the_shipped_puzzles_win_and_differ) {
    char *path = formatted("%s/src/web/puzzles.tsv", getenv("ZERTZ_SOURCE_ROOT"));
    TextFile file;
    Problem problem;
    ck_assert_msg(textfile_read(&file, path, &problem), "%s", problem.text);
    PositionSet set = {0};
    int of_length[11] = {0};
    for (char *row; (row = textfile_next_line(&file));)
        if (*row != '#') of_length[check_row(row, &set)]++;
    for (int turns = 2; turns <= 10; turns++) ck_assert_int_ge(of_length[turns], 23);
    position_set_clear(&set);
    textfile_free(&file);
    free(path);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("review/puzzles");
    TCase *tests = tcase_create("puzzles");
    tcase_add_loop_test(tests, behaves_as_documented, 0, COUNT(CASES));
    tcase_add_loop_test(tests, symmetric_openings_are_alike, 0, 3);
    tcase_add_test(tests, shifts_and_swapped_players_are_alike);
    tcase_add_test(tests, the_shipped_puzzles_win_and_differ);
    suite_add_tcase(suite, tests);
    return suite;
}
