/* Files that release 0.1.0 wrote (see write_files.sh) still mean what they meant then. Nothing here
 * depends on which move the search prefers. */
#include <stdio.h>

#include "base/json.h"
#include "base/memory.h"
#include "eval/evaluator.h"
#include "tests/cli/play_home.h"
#include "tests/runner.h"
#include "tests/samples.h"

#define MATCH "zertz match --engine name=a --engine name=b option.Skill=2 --nodes 200 --resume "
#define MATCH_OF_FOUR                                                                              \
    MATCH "--board 37,61 --variant blitz --sprt 0 10 --seed 5 --opening-plies 3 "                  \
          "--opening-nodes 0 "
/* Runs the command, and fails unless it only added to the file. */
#define EXTENDS(file, command)                                                                     \
    "cp " file " old; " command " --out " file " >log && cmp -n $(wc -c <old) old " file " && "
#define GAME_NUMBERS(file) "sed -n 's/^.Game \"\\(.*\\)\".$/\\1/p' " file " | xargs"
#define PROVE "zertz prove --variant blitz --threads 1 --memory 8 --nodes 1 "
/* One of the workflow's jobs proved this, and one node is too few to prove it again. */
#define PROVEN_BY_A_JOB "--fen 'Wo/oooo/1ooo 4/7/9 0/0/0 0/0/0 2' "
#define LAST_POSITIONS                                                                             \
    "1oo/oWooo/oooooo/ooooWoo/1oooooo/2ooooo/4oo 4/7/9 0/0/0 0/1/1 2\n"                            \
    "/1ooo/1oooo/2ooo/3oW// 4/6/9 0/0/0 0/1/0 1\n"                                                 \
    "2oo/2ooo/2oooo/1oooGo/1oooooo/2ooooo/3Booo 2/7/9 3/0/0 1/0/0 1\n"

static void set_up(void) {
    home_enter();
    shell_check(&(ShellCase){"cp -r \"$ZERTZ_SOURCE_ROOT\"/tests/compat/0.1.0/* .", 0, ""});
}

static const ShellCase CASES[] = {
    {"zertz convert games.zen --to zip", 0, LAST_POSITIONS},
    {"zertz convert games.sgf --to zip", 0, LAST_POSITIONS},
    {TYPE("level history") "--load play.zen", 0,
     "*blitz game on 48 rings*plays at level 2.*1. You *Wd4,a1*2. Engine *Wb5,b6\n"
     "Position: 1oooo/ooooW/ooooooo/oooWoooo/1ooooooo/2oooooo/3ooooo/4oooo 3/7/9 0/0/0 0/0/0 1\n*"},
    {TYPE("history Wd4,g3 'd4 g3'") "--load table.zen", 0,
     "*table rules*Move 4 was Wb2,d7.*"
     "Position: 1oo/oWooo/oooooo/WGoooo/1oooooo/2ooooo/3Boo 4/7/9 0/0/0 0/0/0 1\n"
     "*grey marble that was picked*Player 1 played Gd4,g3.*"},

    {"zertz match --report match.zen | tr -s ' '", 0,
     "a vs b\n*\n all 4 4 0 0 100.0% * 0 0 0 0 2\n 37 2 2 0 0 *\n 61 2 2 0 0 *SPRT [[]0, 10]*"},
    {EXTENDS("match.zen", MATCH_OF_FOUR "--games 6") GAME_NUMBERS("match.zen"), 0, "1 2 3 4 5 6\n"},
    /* The second game of a pair starts as the first did. */
    {"sed '/^.Game \"4\"/,$d' match.zen >cut; " MATCH_OF_FOUR "--games 4 --out cut >log 2>&1 && "
     "grep '^.Opening' cut | uniq -c | awk '{print $1}'",
     0, "2\n2\n"},
    {EXTENDS("match-defaults.zen", MATCH "--games 4") GAME_NUMBERS("match-defaults.zen"), 0,
     "1 2 3 4\n"},

    {EXTENDS("selfplay.tsv", "zertz selfplay --games 3 --nodes 300") "grep -c '^$' selfplay.tsv", 0,
     "3\n"},
    /* Each row's cells, labels and hand-written evaluation, as the release read them. */
    {"\"$TUNE_EVAL\" rows <selfplay.tsv | od -An -v -j8 -tx1 -w504 | cut -c1-120 | cksum", 0,
     "1745486824 4235\n"},

    {"zertz suite puzzles.tsv --nodes 100000 | tr -s ' '", 0,
     "*\n all 5/5 *\n board 37 2/2 *\n board 61 3/3 *\n group 3 5/5 *"},
    {"zertz puzzles match.zen --game 1 --turns 1 --nodes 2000 --out new 2>log; "
     "cut -f 1-6 new >old; sed -n '1p; 3p' old >head; "
     "sed -n '1p; 3p' puzzles.tsv | diff - head && grep -v '^#' old",
     0,
     "g1p19\t37\t1Go/Gooo/oooooo/1oooooo/2Boooo/3o1o/3o 1/4/5 2/0/0 2/1/3 1\t1\t???,??\tforcing\n"},

    {"zertz verify won.proof", 0,
     "position 1o/oWo/1oo//// 4/7/9 0/0/0 0/0/0 2\nrules blitz, automatic isolation\n*\nwin\n"},
    {PROVE PROVEN_BY_A_JOB "--out p", 0, "*\nunknown\n"},
    {"mv ten.proof.checkpoint p.checkpoint; " PROVE PROVEN_BY_A_JOB "--out p && zertz verify p", 0,
     "searched 0 nodes (22919 in all)*\nwin\n*\nwin\n"},
    {PROVE PROVEN_BY_A_JOB "--split workflow --out p && zertz verify p", 0,
     "searched 0 nodes*\nwin\n*\nwin\n"},
    /* Three jobs ran out. Their checkpoints are kept while the root is open, as the start is. */
    {PROVE "--split workflow --jobs 2 --out p && ls workflow | grep -c start", 0,
     "searched *\nunknown\n3\n"},
    {"cp workflow/37588c7c0ef7ffc7.result p.checkpoint; " PROVE
     "--fen 'W1o/1Woo/1ooo 3/7/9 0/0/0 0/0/0 1' --out p",
     0, "searched 1 nodes (1501 in all)*\nunknown\n"},
    {"grep loss openings.tsv >old; zertz openings openings.tsv --proofs d --threads 1 --memory 8 "
     "--nodes 1 && grep loss openings.tsv | cmp - old",
     0, "standard: 0 won, 1 lost, 170 open\nblitz: 0 won, 0 lost, 171 open\n"},
};

START_TEST(a_file_is_understood) { shell_check(&CASES[_i]); }
END_TEST

/* What the release made of pattern.net. */
static const struct {
    const char *zip;
    int unsearched, without_quick_win, quick_win;
} EVALUATIONS[] = {
    {"oooo/ooooo/oooooo/ooooooo/1oooooo/2ooooo/3oooo 6/8/10 0/0/0 0/0/0 1", 31, -91, -22},
    {"1Go/GooW/Booooo/1oWoBoo/2ooooo/3ooo/3o 2/4/5 0/0/0 1/1/2 1", -22, -14, -51},
    {"1o/ooo/ooooooo/1ooWoWoo/1oooooo/2oooooo/6oo/7W 0/5/6 2/2/2 1/1/2 2", -156, -78, -99},
    {"ooooo/oooooo/1oooooo/oooooWoo/oooGooooo/1oooooooo/2oooWoo// 0/4/6 2/0/1 1/2/2 2", -53, -30,
     11},
};

START_TEST(a_network_evaluates_as_it_did) {
    Problem problem;
    Network *network = network_load("pattern.net", &problem);
    ck_assert_msg(network, "%s", problem.text);
    Evaluator evaluator = evaluator_with(network);
    ZertzGame *game = zertz_game_new();
    ck_assert(zertz_game_set_position(game, EVALUATIONS[_i].zip));
    const Position *position = position_of(game);
    ck_assert_int_eq(evaluate(&evaluator, position, FULL_BLEND), EVALUATIONS[_i].unsearched);
    ck_assert_int_eq(evaluate(&evaluator, position, 0), EVALUATIONS[_i].without_quick_win);
    ck_assert_int_eq(evaluate_winning_run(&evaluator, position), EVALUATIONS[_i].quick_win);
    zertz_game_free(game);
    network_free(network);
}
END_TEST

#ifdef HAVE_CJSON
/* Today's document may have more keys than the release's, but none fewer. */
static const struct {
    const char *file, *command;
    const char *searched; /* keys under which only the names and types must stay */
} DOCUMENTS[] = {
    {"games.json", "zertz convert games.zen --to json", ""},
    {"games.json", "zertz convert games.sgf --to json", ""},
    {"games.json", "zertz convert games.json --to json", ""},
    {"match.json", "zertz match --report match.zen --json", " elo_low elo_high "},
    {"review.json", "zertz review match.zen --game 1 --nodes 2000 --to json",
     " headline turning_point costliest_move findings start_score grade loses missed_win score "
     "line alternative "},
};

static void print_value(FILE *out, const cJSON *value, bool exact) {
    if (cJSON_IsString(value))
        fputs(exact ? value->valuestring : "string", out);
    else if (cJSON_IsNumber(value))
        fprintf(out, "%.6g", exact ? value->valuedouble : 0);
    else if (cJSON_IsBool(value))
        fputs(exact && cJSON_IsTrue(value) ? "true" : "boolean", out);
}

/* Lists each path, and then each path with its value. Where that is not exact, a null is only a
 * path, and a path has no indices. */
static void flatten(FILE *out, const cJSON *value, const char *path, const char *searched,
                    bool exact) {
    fprintf(out, "%s\n", path);
    if (!cJSON_IsNull(value) || exact) {
        fprintf(out, "%s=", path);
        print_value(out, value, exact);
        fputc('\n', out);
    }
    int index = 0;
    for (const cJSON *child = value->child; child; child = child->next, index += exact) {
        char *key = child->string ? formatted(" %s ", child->string) : formatted("[%d]", index);
        bool stays_exact = exact && !strstr(searched, key);
        char *longer = formatted("%s%s", exact == stays_exact ? path : "any", key);
        flatten(out, child, longer, searched, stays_exact);
        free(longer);
        free(key);
    }
}

static void flatten_output(const char *command, const char *searched, const char *path) {
    cJSON *document = cJSON_Parse(shell_check(&(ShellCase){command, 0, "{*"}));
    FILE *out = fopen(path, "w");
    ck_assert(document && out);
    flatten(out, document, "", searched, true);
    ck_assert_int_eq(fclose(out), 0);
    cJSON_Delete(document);
}

START_TEST(a_document_has_all_that_it_had) {
    char *show = formatted("cat %s", DOCUMENTS[_i].file);
    flatten_output(show, DOCUMENTS[_i].searched, "old");
    flatten_output(DOCUMENTS[_i].command, DOCUMENTS[_i].searched, "new");
    shell_check(&(ShellCase){"grep -vxFf new old", 1, ""});
    free(show);
}
END_TEST
#endif

Suite *test_suite(void) {
    Suite *suite = suite_create("compat/files");
    TCase *tests = tcase_create("files");
    tcase_add_checked_fixture(tests, set_up, home_leave);
    tcase_add_loop_test(tests, a_file_is_understood, 0, COUNT(CASES));
    tcase_add_loop_test(tests, a_network_evaluates_as_it_did, 0, COUNT(EVALUATIONS));
#ifdef HAVE_CJSON
    tcase_add_loop_test(tests, a_document_has_all_that_it_had, 0, COUNT(DOCUMENTS));
#endif
    suite_add_tcase(suite, tests);
    return suite;
}
