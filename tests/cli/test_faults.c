/* Every subcommand, when its output is closed, the disk is full, or memory is short. */
#include <stdio.h>

#include "tests/cli/play_home.h"
#include "tests/runner.h"

#define CONVERT "zertz convert game --to zen "
#define REVIEW "zertz review game --nodes 100 "
#define PUZZLES "zertz puzzles game --nodes 1000 --turns 1 "
#define MATCH "zertz match --engine name=a --engine name=b --nodes 50 --opening-nodes 0 "
#define SUITE "zertz suite suite --nodes 100 "
#define SELFPLAY "zertz selfplay --nodes 100 --eval none "
#define PROVE "zertz prove --memory 8 --threads 1 "
#define SEVEN "--variant blitz --fen 'oo/ooo/1oo 5/7/9 0/0/0 0/0/0 1' "
/* Its certificate is longer than a block. */
#define TEN "--variant blitz --fen 'ooo/oooo/1ooo 5/7/9 0/0/0 0/0/0 1' "
#define OPENINGS "zertz openings table --proofs proofs --memory 8 --threads 1 --nodes 1000 "
#define WIN_IN_ONE "W1oo/1oooo/2oooo/1oooooo/1oooooo/2ooooo/3oooo 2/8/10 3/0/0 0/0/0 1"

/* A write that passes so many blocks of 512 bytes fails halfway, as on a disk that fills up. */
#define WITH_ROOM(blocks, command) "(ulimit -f " #blocks "; " command " >/dev/null)"
#define WITH_ROOM_AFTER(file, command)                                                             \
    "(ulimit -f $(($(wc -c <" file ") / 512 + 1)); " command " >/dev/null)"
#define WITH_MIB(mebibytes, command) "(ulimit -v $((" #mebibytes " * 1024)); " command ")"

static void set_up(void) {
    home_enter();
    shell_check(&(ShellCase){"printf '[ZIP \"" WIN_IN_ONE "\"]\\n1. Wd4-g4 *\\n' >game; "
                             "printf 'p1\\t37\\t" WIN_IN_ONE "\\n' >suite; echo old >old",
                             0, ""});
}

static void check(const char *before, const char *command, const char *after, int status,
                  const char *output) {
    char script[900];
    snprintf(script, sizeof script, "%s%s%s", before, command, after);
    shell_check(&(ShellCase){script, status, output});
}

static const char *const PRINTERS[] = {
    "echo go depth 1 | zertz",
    "zertz --help",
    "zertz bench --depth 1",
#ifdef HAVE_GUI
    "zertz gui --port 0 --no-open",
#endif
#ifdef HAVE_SQLITE
    "zertz library import game",
    "zertz library import game >/dev/null; zertz library find --to zen",
#endif
    TWO("Wd4,a1"),
    CONVERT,
    CONVERT "no-such-file",
    REVIEW,
    PUZZLES,
    MATCH "--games 2",
    SUITE,
    SELFPLAY "--games 1 --out new",
    PROVE SEVEN "--out new",
    "zertz verify \"$ZERTZ_SOURCE_ROOT/tests/prove/seven.proof\"",
    OPENINGS,
};

START_TEST(lost_output_is_an_error) {
    /* Descriptor 4 becomes a pipe that has lost its reader. */
    check("mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; ", PRINTERS[_i], " >&4", 1,
          "*zertz: cannot write to standard output: Broken pipe\n");
    check("", PRINTERS[_i], " >/dev/full", 1,
          "*zertz: cannot write to standard output: No space left on device\n");
}
END_TEST

/* Each is run after `before`, fails with `output`, and must leave every file as it was. */
static const struct {
    const char *before, *command, *output;
} WRITERS[] = {
    {":", WITH_ROOM(0, CONVERT "--out old"), "zertz convert: cannot write old: File too large\n"},
    {":", WITH_ROOM(0, CONVERT "--out new"), "zertz convert: cannot write new: File too large\n"},
    {":", WITH_ROOM(0, CONVERT "--out game"), "*cannot write game: File too large\n"},
    {":", WITH_ROOM(1, REVIEW "--to html --out old"), "*cannot write old: File too large\n"},
    {":", WITH_ROOM(0, PUZZLES "--out old"), "*cannot write old: File too large\n"},
    {":", PUZZLES "--out /dev/full", "*cannot write /dev/full: No space left on device\n"},
    {":", WITH_ROOM(1, PROVE TEN "--out old"), "*cannot write old: File too large\n"},
    {PROVE "--nodes 1000 --out p", WITH_ROOM(0, PROVE "--nodes 1000 --out p"),
     "*cannot write p.checkpoint: File too large\n"},
    {PROVE "--nodes 1000 --out p --split jobs",
     WITH_ROOM(0, PROVE "--nodes 1000 --out p --split jobs"), "*cannot write *: File too large\n"},
    {OPENINGS, WITH_ROOM(1, OPENINGS), "*cannot write table: File too large\n"},
    {MATCH "--games 2 --out m", WITH_ROOM_AFTER("m", MATCH "--games 4 --out m --resume"),
     "zertz match: cannot write m: File too large\n"},
    {SELFPLAY "--games 1 --out s", WITH_ROOM(0, SELFPLAY "--out s"),
     "zertz selfplay: cannot write s: File too large\n"},
};

START_TEST(a_full_disk_damages_no_file) {
    static const char LIST[] = "find . -type f ! -name list -exec cksum {} + | sort";
    check("", WRITERS[_i].before, " >/dev/null", 0, "");
    check("", LIST, " >list", 0, "");
    check("", WRITERS[_i].command, "", 1, WRITERS[_i].output);
    check("", LIST, " | diff list -", 0, "");
}
END_TEST

static const ShellCase RECOVERIES[] = {
    {WITH_ROOM(9, MATCH "--games 8 --out m") "; " MATCH "--games 8 --out m --resume >/dev/null; "
                                             "grep -c '^.Game ' m",
     0, "zertz match: cannot write m: File too large\n8\n"},
    /* What is left is what a run of so many games writes. */
    {WITH_ROOM(9, SELFPLAY "--out s") "; " SELFPLAY
                                      "--games $(grep -c '^$' s) --out t >/dev/null; cmp s t",
     0, "zertz selfplay: cannot write s: File too large\n"},
    /* The game goes on, the kept copy stands, and what no file would take is shown. */
    {TWO("Wd4,a1") " >/dev/null; (ulimit -f 0; " TYPE(
         "Gd6,a2 'save old' yes") "--resume); "
                                  "cat old; find . -name '.zertz*'; cat .local/state/zertz/games/* "
                                  "| grep '^1'",
     0,
     "*cannot be kept*File too large*Cannot write old: File too large*No file has this game*"
     "Gd6-a2*\nold\n1. Wd4-a1 [*]\n"},
    /* With standard error closed, a file could take its number, and then get the warnings. */
    {CONVERT "no-such-file --out new 2>&-; " CONVERT "| cmp - new", 0, ""},
    {"zertz --version >&-", 1, "zertz: cannot write to standard output: Bad file descriptor\n"},
};

START_TEST(work_goes_on_after_a_fault) { shell_check(&RECOVERIES[_i]); }
END_TEST

static const ShellCase SHORTAGES[] = {
    {WITH_MIB(512, "printf 'setoption name Hash value 1024\\ngo depth 1\\n' | zertz"), 0,
     "info string error: Hash '1024': not enough memory*\nbestmove ???,??\n"},
    {WITH_MIB(512, MATCH "--each option.Hash=1024 --out new") "; ls", 0,
     "zertz match: *not enough memory for Hash 1024*\ngame\nold\nsuite\n"},
    {WITH_MIB(512, SUITE "--each option.Hash=1024"), 1, "*not enough memory for Hash 1024*"},
    {WITH_MIB(512, PROVE "--memory 1024 --out old") "; cat old", 0, "*cannot get 1024 MiB*\nold\n"},
    {WITH_MIB(512, OPENINGS "--memory 1024"), 1, "*cannot get 1024 MiB*"},
};

/* These have a table of their own choosing, and here no room for it. */
static const char *const SEARCHERS[] = {
    "zertz",
    "zertz bench",
    "zertz play",
    REVIEW "--out old",
    PUZZLES "--out old",
    SELFPLAY "--out new",
    MATCH "--out new",
    SUITE,
#ifdef HAVE_GUI
    "zertz gui --port 0 --no-open",
#endif
};

START_TEST(too_large_a_table_is_an_error) { shell_check(&SHORTAGES[_i]); }
END_TEST

START_TEST(no_room_for_a_table_is_an_error) {
    /* The least memory in which the program can be loaded depends on its libraries. */
    check(
        "k=4096; until (ulimit -v $k; zertz --version) >/dev/null 2>&1; do k=$((k + 4096)); done; "
        "(ulimit -v $((k + 4096)); ",
        SEARCHERS[_i], ")", 1, "*zertz*: *memory*");
    check("", "cat old; ls -A", "", 0, "old\ngame\nold\nsuite\n");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("cli/faults");
    TCase *tests = tcase_create("faults");
    tcase_add_checked_fixture(tests, set_up, home_leave);
    tcase_add_loop_test(tests, lost_output_is_an_error, 0, COUNT(PRINTERS));
    tcase_add_loop_test(tests, a_full_disk_damages_no_file, 0, COUNT(WRITERS));
    tcase_add_loop_test(tests, work_goes_on_after_a_fault, 0, COUNT(RECOVERIES));
    /* A sanitizer reserves terabytes of addresses. */
    if (!SANITIZED) {
        tcase_add_loop_test(tests, too_large_a_table_is_an_error, 0, COUNT(SHORTAGES));
        tcase_add_loop_test(tests, no_room_for_a_table_is_an_error, 0, COUNT(SEARCHERS));
    }
    suite_add_tcase(suite, tests);
    return suite;
}
