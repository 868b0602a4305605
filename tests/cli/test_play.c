/* `zertz play`, through a pipe and on a terminal. */
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "tests/cli/play_home.h"
#include "tests/cli/shell.h"
#include "tests/runner.h"

#define FROM(zip, lines) PLAY("--two-players --position '" zip "'", lines)

/* Wc1,e3 cuts off one white marble, and wins nothing. */
#define LONE_RING "oooo//o//2oooo 3/3/3 0/0/0 0/0/0 1"

static const ShellCase CALLS[] = {
    {"zertz play --help", 0, "Usage: zertz play *"},
    {"zertz play --version", 0, "zertz [0-9]*"},
    {"zertz play --level 11", 2,
     "zertz play: --level takes a whole number from 1 to 10, not '11'\n*"},
    {"zertz play --level", 2, "*--level needs a value*"},
    {"zertz play --side left", 2, "*first, second or random, not 'left'*"},
    {"zertz play --side first --two-players", 2, "*does not go with*"},
    {"zertz play --two-players=yes", 2, "*takes no value*"},
    {"zertz play --board 38", 2, "*'38'*37, 48 or 61*"},
    {"zertz play --position ooo", 2, "*'ooo'*5 fields*"},
    {"zertz play --fast", 2, "*option '--fast'*"},
    {"zertz play -x", 2, "*option '-x'*"},
    {"zertz play now", 2, "*unexpected argument 'now'*"},
    {"zertz play --resume --load x", 2, "*only one of*"},
    {"zertz play --resume --board 48", 2, "*keeps the game's own board*"},
    {"zertz play --game 2", 2, "*need --load*"},
    {"zertz play --resume", 1, "zertz play: there is no unfinished game to resume\n"},
    {"zertz play --load missing.zen", 1, "zertz play: *missing.zen*No such file*"},
    {"zertz play --load missing.zen --game 2", 1, "zertz play: *missing.zen*No such file*"},
    {"zertz play --load -", 1, "*name a file*"},
    {"zertz play >/dev/full", 1, "*cannot write*"},
    {"zertz play --board 61 --variant basic --level 7", 0,
     "*blitz game on 61 rings, level 7*e9*i1*needs 3W, 4G, 5B or 2W+2G+2B*"},
};

static const ShellCase DIALOGUES[] = {
    {TWO("Wd4,a1"), 0,
     "*\n"
     "                d7\n"
     "            c6      e6\n"
     "        b5      d6      f5\n"
     "    a4      c5      e5      g4\n"
     "        b4      d5      f4\n"
     "    a3      c4      e4      g3\n"
     "        b3    (Wd4)     f3\n"
     "    a2      c3      e3      g2\n"
     "        b2      d3      f2\n"
     "    .       c2      e2      g1\n"
     "        b1      d2      f1\n"
     "            c1      e1\n"
     "                d1\n"
     "\n"
     "  Pool      5 white  8 grey 10 black\n"
     "  Player 1  0 white  0 grey  0 black   needs 4W, 5G, 6B or 3W+3G+3B\n"
     "> Player 2  0 white  0 grey  0 black   needs 4W, 5G, 6B or 3W+3G+3B\n"
     "\n"
     "Player 1 played Wd4,a1.\n*"},
    {PLAY("", "Wd4,a1 undo history undo"), 0,
     "*Engine played *Took back Wd4,a1 [WGB]*.*Position: oooo/* 6/8/10 *no move of yours*"},
    {PLAY("--side second", "undo history"), 0, "*Engine played *no move of yours*1. Engine *"},
    {TWO("Wd4,a1 Gd6,a2 undo history"), 0, "*Took back Gd6,a2.*1. Player 1 Wd4,a1\nPosition*"},
    {TWO("Wd4,d5 Wd4,a1 Bd4,a2"), 0, "*'Wd4,d5'*not free*Player 1 played*'Bd4,a2'*is taken*"},
    {TWO("wd4 d5 a1 'gd6 a2'"), 0,
     "*must be removed*Free rings:*not free*played Wd4,a1.*played Gd6,a2.*"},
    {TWO("Wd4 board a1"), 0, "*Player 1> a1\n*not a move*"},
    {TWO("'Wd4,a1 Gd6,a2' history"), 0, "*one move*history\nPosition: oooo/*"},
    {TWO("Wd1,a1 Gd2,a4 Bg1,g4 ''"), 0,
     "*Press Enter to play xd1Gd3*compulsory*played xd1Gd3 and took 1 grey.*"},
    {TWO("Wd3,a1 Gd4,a4 '' 3 2"), 0,
     "*1  xd*2  xd*Player 1> 3\n*Choose by number*> 2\n*played xd*"},
    {TWO("Wd3,a1 Gd4,a4 'd4 d2'"), 0,
     "*needs 3W, 5G, 6B or 2W+3G+3B*played xd4Wd2 and took 1 white.*"},
    {TWO("moves 'moves wd4,a' 'moves x'"), 0,
     "*Vacant:*Free rings:*1944*Wd4,a1 Wd4,a2 Wd4,a3 Wd4,a4\n*none start*"},
    {PLAY("", "HELP rules 'level 0' 'level 9' 'undo 2' dance"), 0,
     "*undo *4 white, 5 grey or 6 black*'0' is none*level 3.*level 9.*undo alone*Type help*"},
    {FROM("BWo//ooo 0/1/0 3/0/0 0/0/0 1", "hint '' hint Wa1 new"), 0,
     "*Hint: xa1Wa3, which wins*Player 1 wins.*is over*is over*A new game.*"},
    {PLAY("--position 'BWo 0/0/0 3/0/0 0/0/0 1'", "1"), 0, "*You win!*"},
    {PLAY("--side second --position 'BWo 0/0/0 3/0/0 0/0/0 1'", "quit"), 0, "*Engine wins.*"},
    {FROM("Wo 0/0/0 0/0/0 0/0/0 1", "'' pass"), 0,
     "*Press Enter to pass*A draw: both players passed.*"},
    {FROM("Wo//ooo 0/0/0 1/0/0 0/0/0 1", "Wa2,c1"), 0,
     "*pool is empty*played Wa2,c1 and took 2 white.*"},
    {PLAY("", "quit Wd4,a1"), 0, "*You> quit\n"},
    {PLAY("", "'\033[2J' 'level \033c' 'new \033c'"), 0, "*You> \\x1b*"},
};

static const ShellCase TABLE_RULES[] = {
    {TABLE("white Gd4,a1 grey 'd4 a1'"), 0,
     "*table rules*in hand must*'Gd4,a1'*must be played*pick-grey*must be played*played Wd4,a1.*"},
    {TABLE("Gd4 board Wd4,a1 hint d5 a1") " --movetime 20", 0,
     "*grey marble that was*Hint: G*played Gd5,a1.*"},
    {TABLE("G hint") " --movetime 20 --seed 1", 0, "*Hint: G??,[adg][147].*"},
    {TABLE("B undo Wd4,a1"), 0, "*Took back pick-black.*played Wd4,a1.*"},
    {TABLE(DUE "'' moves 2 1"), 0,
     "*played Gd2,a4.\nPlayer 2> \nPlayer 2> moves\n  1  xd1Gd3\nColours*not a move*played "
     "xd1Gd3*"},
    {TABLE(DUE "demand Bb5,a3 demand Bb5,a3 ''"), 0,
     "*overlooked no jump*Player 1 demanded that Bb5,a3 be*compulsory*'Bb5,a3'*2 played xd1Gd3*"},
    {TABLE(DUE "Bb5,a3 Bf5,a2 demand demand ''"), 0,
     "*Player 2 demanded that Bf5,a2 be*let stand*Player 1 played xd1Gd3*"},
    {TABLE(DUE "B hint xd1Gd3"), 0, "*No hint*Illegal move*must be played*"},
    {TWO(DUE "demand"), 0, "*without the table rules*"},
    {AT("--table --two-players", LAST_MOVE, "Wc1,c5 hint accept"), 0,
     "*Type demand or accept.*Hint: demand.*Player 1 wins.*"},
    {AT("--table", LAST_MOVE, "Wc1,c5 undo"), 0,
     "*Engine demanded that Wc1,c5*Press Enter to play xa1Ga3*Took back Wc1,c5 demand.*"},
    /* The jump would win for the engine, so it keeps the jump for itself. */
    {AT("--table", "BGo//ooooo 3/0/3 0/3/0 0/4/0 1", "Wc1,c5"), 0,
     "*Engine let Wc1,c5 stand*Engine played xa1Ga3*Engine wins.*"},
    {AT("--isolation optional --two-players", LONE_RING, "Wc1,e3 '' undo Wc1,e3 maybe n"), 0,
     "*Claim the*played Wc1,e3 and took 1 white.*Claim*yes or no*played Wc1,e3~.*"},
    {AT("--isolation optional --two-players", LONE_RING, "Wc1,e3~ undo Wc1-e3+w undo Wa1,e3"), 0,
     "*Wc1,e3~\n\n*> Wc1-e3+w\n\n*> Wa1,e3\n\n*"},
    {AT("--two-players", LONE_RING, "Wc1,e3"), 0, "*> Wc1,e3\n\n*took 1 white*"},
};

START_TEST(reads_its_flags) { shell_check(&CALLS[_i]); }
END_TEST

START_TEST(plays_by_the_table_rules) { shell_check(&TABLE_RULES[_i]); }
END_TEST

START_TEST(answers_in_plain_text_through_a_pipe) {
    ck_assert_ptr_null(strchr(shell_check(&DIALOGUES[_i]), '\033'));
}
END_TEST

static int open_terminal(void) {
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    return terminal;
}

START_TEST(colours_a_terminal_unless_told_not_to) {
    int terminal = open_terminal();
    char command[256];
    snprintf(command, sizeof command,
             "echo Wd4,a1 | TERM=xterm NO_COLOR=%s zertz play --two-players >%s", _i ? "1" : "",
             ptsname(terminal));
    shell_check(&(ShellCase){command, 0, ""});
    char screen[8192] = "";
    size_t length = 0;
    for (ssize_t count; (count = read(terminal, screen + length, sizeof screen - 1 - length)) > 0;)
        length += (size_t)count;
    close(terminal);
    ck_assert_ptr_nonnull(strstr(screen, "(Wd4)"));
    ck_assert_int_eq(strchr(screen, '\033') == NULL, _i);
}
END_TEST

#ifdef HAVE_LIBEDIT
static void await_text(int terminal, const char *text) {
    char screen[8192] = "";
    for (size_t length = 0; !strstr(screen, text); length++)
        ck_assert_msg(length < sizeof screen - 1 && read(terminal, screen + length, 1) == 1,
                      "no '%s' in: %.3000s", text, screen);
}

/* Until it has the terminal, keys would be edited by the kernel. */
static void await_editor(int terminal) {
    await_text(terminal, "\nPlayer ");
    for (struct termios mode; tcgetattr(terminal, &mode) == 0 && mode.c_lflag & ICANON;)
        usleep(1000);
}

/* Keys, and the answer to them. */
static const char *const EDITS[][2] = {
    {"d4,a1\1W\n", "played Wd4,a1."},        /* Ctrl-A */
    {"\033[A\n", "'Wd4,a1'"},                /* Up */
    {"Gd6 2\033[1;5Da\n", "played Gd6,a2."}, /* Ctrl-Left */
    {"save my été.zen\n", "in my été.zen"},
    {"load m\t\n", "Move 2 was Gd6,a2."},
};

START_TEST(edits_lines_on_a_terminal) {
    int terminal = open_terminal();
    char command[256];
    snprintf(command, sizeof command,
             "LC_ALL=C TERM=xterm \"$ZERTZ_PROGRAM\" play --two-players <%s >%s", ptsname(terminal),
             ptsname(terminal));
    FILE *program = popen(command, "w");
    for (int i = 0; i < COUNT(EDITS); i++) {
        await_editor(terminal);
        ck_assert_int_gt(write(terminal, EDITS[i][0], strlen(EDITS[i][0])), 0);
        await_text(terminal, EDITS[i][1]);
    }
    await_editor(terminal);
    ck_assert_int_eq(write(terminal, "\4", 1), 1);
    ck_assert_int_eq(pclose(program), 0);
    close(terminal);
}
END_TEST
#endif

/* A bare chroot has none. */
static bool has_terminals(void) {
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal >= 0) close(terminal);
    return terminal >= 0;
}

Suite *test_suite(void) {
    Suite *suite = suite_create("cli/play");
    TCase *tests = tcase_create("play");
    tcase_add_checked_fixture(tests, home_enter, home_leave);
    tcase_set_timeout(tests, 60);
    tcase_add_loop_test(tests, plays_by_the_table_rules, 0, COUNT(TABLE_RULES));
    tcase_add_loop_test(tests, reads_its_flags, 0, COUNT(CALLS));
    tcase_add_loop_test(tests, answers_in_plain_text_through_a_pipe, 0, COUNT(DIALOGUES));
    if (has_terminals())
        tcase_add_loop_test(tests, colours_a_terminal_unless_told_not_to, 0, 2);
    else
        puts("Skipped the tests on a terminal: this system has no pseudo-terminals.");
#ifdef HAVE_LIBEDIT
    if (has_terminals()) tcase_add_test(tests, edits_lines_on_a_terminal);
#endif
    suite_add_tcase(suite, tests);
    return suite;
}
