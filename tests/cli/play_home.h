/* What the tests of `zertz play` share: a home of their own, and ways to type at it. */
#ifndef TESTS_CLI_PLAY_HOME_H
#define TESTS_CLI_PLAY_HOME_H

#include <check.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/cli/shell.h"

/* Each of the `lines` is a word for the shell. */
#define TYPE(lines) "printf '%s\\n' " lines " | zertz play "
/* Below full strength a search ends at its level's depth, as it does once a win is certain. A case
 * that needs the clock to end one sets it, and must then accept any move. */
#define PLAY(flags, lines) TYPE(lines) "--movetime 3600000 --seed 1 " flags
#define TWO(lines) PLAY("--two-players", lines)
#define TABLE(lines) PLAY("--table --two-players", lines)
#define AT(flags, zip, lines) PLAY(flags " --position '" zip "'", lines)

/* After these, Player 2 can jump xd1Gd3. */
#define DUE "Bg1,g4 Wd1,a1 Gd2,a4 "
/* The mover can jump, or win with Wc1,c5. */
#define LAST_MOVE "BGo//o3oo 1/0/0 3/0/0 0/0/0 1"

/* Games are kept under $HOME, so each test gets an empty one, and works in it. */
static inline void home_enter(void) {
    char home[] = "/tmp/zertz-home-XXXXXX";
    ck_assert(mkdtemp(home) && chdir(home) == 0);
    setenv("HOME", home, 1);
    setenv("TEST_HOME", home, 1);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_STATE_HOME");
}

static inline void home_leave(void) {
    ck_assert_int_eq(chdir("/"), 0);
    shell_check(&(ShellCase){"rm -r \"${TEST_HOME:?}\"", 0, ""});
}

#endif
