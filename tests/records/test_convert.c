/* zertz convert, as a user runs it: files, folders, archives and --out. */
#include <stdlib.h>
#include <string.h>

#include "base/input.h"
#include "base/memory.h"
#include "tests/cli/shell.h"
#include "tests/records/transcript.h"

#define LINE GAME "\n"
#define BAD "echo 'Wd4,a1 Gd4,a2' >bad.txt; "

static const ShellCase CASES[] = {
    {"zertz convert --help", 0, "Usage: zertz convert *256 MiB*"},
    {"zertz convert --version", 0, "zertz 0.*"},
    {"zertz convert a.sgf", 2, "zertz convert: say what to write, *"},
    {"zertz convert a.sgf --out b.zip", 2, "zertz convert: say what to write, *"},
    {"zertz convert a.sgf --to pdf", 2, "zertz convert: --to takes *, not 'pdf'*"},
    {"zertz convert a.sgf --to zen --board 91", 2, "zertz convert: unknown board '91'*"},

    {"zertz convert a.sgf --to moves", 0, LINE},
    {"zertz convert --to MOVES <a.sgf", 0, LINE},
    {"cat a.sgf a.sgf | zertz convert a.sgf - --to moves", 0, LINE LINE LINE},
    {"mv a.sgf a.zen; zertz convert a.zen --to zip", 0,
     "1oo/oWooo/oooooo/ooooWoo/1oooooo/2ooooo/4oo 4/7/9 0/0/0 0/1/1 2\n"},
    {"echo Wd4,a1 | zertz convert --to zen --board 48 --variant basic --isolation optional", 0,
     "*/4oooo 5/7/9 *Board \"48\"*Variant \"blitz\"*Isolation \"optional\"*\n1. We5-b2 [*]\n\n"},
    {BAD "zertz convert bad.txt absent a.sgf --to moves", 1,
     "zertz convert: bad.txt:1: ply 2: illegal move 'Gd4,a2': d4 is taken*\n"
     "zertz convert: absent: No such file or directory\n" LINE},
    {"echo 'oo/Wo 0/0/0 0/0/0 0/0/0 2 pass' | zertz convert --to sgf >b.sgf", 0,
     "zertz convert: warning: standard input:1: Boardspace has no pass*"},
    {"zertz convert a.sgf --to zen >/dev/full", 1,
     "zertz: cannot write to standard output: No space*"},

    {"mkdir -p d/e; ln -s .. d/e/loop; mkfifo d/pipe; echo Be9,i1 >d/e/list; cp a.sgf d/z.SGF;"
     "echo Words >d/notes.md; echo Words >d/.hidden.txt; zertz convert d/ --to moves",
     0, "zertz convert: warning: d/notes.md: skipped, *\nBe9,i1\n" LINE},
    {"mkdir d; zertz convert d --to moves", 1, "zertz convert: d: there is no game in it\n"},
    {"truncate -s 257M a.sgf; zertz convert a.sgf --to moves", 1,
     "zertz convert: a.sgf: it is larger than the limit of 256 MiB\n"},

    {"umask 027; zertz convert a.sgf --out b.zen; stat -c %a b.zen; zertz convert b.zen --to moves",
     0, "640\n" LINE},
    {"touch b; chmod 604 b; ln -s b c; zertz convert a.sgf --to moves --out c; stat -c %a b; cat b",
     0, "604\n" LINE},
    {"zertz convert a.sgf --to moves --out a.sgf && cat a.sgf && ls -A", 0, LINE "a.sgf\n"},
    {"zertz convert a.sgf --to moves --out /dev/stdout | cat", 0, LINE},
    {BAD "zertz convert bad.txt a.sgf --to moves --out b; echo $?; cat b", 0, "*taken*\n1\n" LINE},
    {BAD "echo old >b; zertz convert bad.txt --to zen --out b; cat b; ls -A", 0,
     "*\nzertz convert: b was not written, as no game was converted\nold\na.sgf\nb\nbad.txt\n"},
    {BAD "zertz convert . --to zen --out bad.txt; cat bad.txt", 0,
     "*its bad games would be lost\nWd4,a1 Gd4,a2\n"},
    {"zertz convert a.sgf --out absent/b.zen", 1, "*cannot write absent/b.zen: No such file*"},
    {"echo old >b; (trap '' XFSZ; ulimit -f 0; zertz convert a.sgf --to zen --out b); cat b; ls -A",
     0, "zertz convert: cannot write b: File too large\nold\na.sgf\nb\n"},
    {"echo old >b; mkfifo p; \"$ZERTZ_PROGRAM\" convert p --to zen --out b & exec 3>p; kill $!;"
     "wait $! 2>/dev/null; cat b; ls -A",
     0, "old\na.sgf\nb\np\n"},

#ifdef HAVE_LIBARCHIVE
    {"zertz convert \"$FIXTURES/games.zip\" --to moves", 0, LINE LINE "Bh1,a1 Wd4,h4\n"},
    {"cat \"$FIXTURES/games.zip\" | zertz convert --to moves", 0, LINE LINE "Bh1,a1 Wd4,h4\n"},
    {"head -c 200 \"$FIXTURES/games.zip\" >b; zertz convert b a.sgf --to moves", 1,
     "zertz convert: b/games/première.sgf*: cannot unpack it: *\n" LINE},
#else
    {"zertz convert \"$FIXTURES/games.zip\" --to moves", 1, "*install libarchive-dev*"},
#endif
#ifdef HAVE_CJSON
    {"echo 'Be9,i1! {a\"b} (Ge9,i1) 0-1' | zertz convert --to json | tr '[]' '<>'", 0,
     "{\"format\":1,\"games\":<\n{\"board\":\"61\",\"variant\":\"standard\",\"isolation\":"
     "\"automatic\",\"start\":\"ooooo/* 1\",\"result\":\"0-1\",\"tags\":{},\"moves\":<{\"move\":"
     "\"Be9,i1\",\"mark\":\"!\",\"comment\":\"a\\\"b\",\"variations\":<<{\"move\":\"Ge9,i1\"}>>}>}"
     "\n>}\n"},
#else
    {"zertz convert a.sgf --to json", 1, "*install libcjson-dev*"},
#endif
};

START_TEST(the_command_behaves) {
    char *command =
        formatted("FIXTURES=$ZERTZ_SOURCE_ROOT/tests/records/fixtures; cd $(mktemp -d);"
                  "trap 'rm -r \"$PWD\"' EXIT; cp \"$FIXTURES/boardspace.sgf\" a.sgf; %s",
                  CASES[_i].command);
    shell_check(&(ShellCase){command, CASES[_i].status, CASES[_i].output});
    free(command);
}
END_TEST

START_TEST(one_game_of_a_file_is_loaded) {
    char *path = formatted("%s/tests/records/fixtures/list.txt", getenv("ZERTZ_SOURCE_ROOT"));
    Problem problem;
    Record *record = allocated(record_load(path, 1, NULL, &problem));
    ck_assert_str_eq(record->root->child->move, "Bh1,a1");
    ck_assert_str_eq(record->source, path);
    ck_assert_int_eq(record->line, 7);
    ck_assert_ptr_null(record_load(path, 2, NULL, &problem));
    ck_assert_ptr_nonnull(strstr(problem.text, "has no game 3: it has 2"));
    ck_assert_ptr_null(record_load("/absent", 0, NULL, &problem));
    ck_assert_str_eq(problem.text, "/absent: No such file or directory");
    record_free(record);
    free(path);
}
END_TEST

static ssize_t endless_spaces(void *context, char *bytes, size_t size, Problem *problem) {
    (void)context, (void)problem;
    memset(bytes, ' ', size);
    return (ssize_t)size;
}

START_TEST(a_stream_of_unknown_size_is_held_to_its_limit) {
    Input *input = input_open(endless_spaces, NULL);
    input->limit_mib = 1;
    ck_assert_int_eq(input_skip_spaces(input), '\0');
    ck_assert(input->failed);
    ck_assert_str_eq(input->problem.text, "it is larger than the limit of 1 MiB");
    input_close(input);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("convert");
    TCase *tests = tcase_create("convert");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, the_command_behaves, 0, COUNT(CASES));
    tcase_add_test(tests, one_game_of_a_file_is_loaded);
    tcase_add_test(tests, a_stream_of_unknown_size_is_held_to_its_limit);
    suite_add_tcase(suite, tests);
    return suite;
}
