/* What other programs write, and what they need in order to read Zertz's records. */
#include <stdlib.h>
#include <string.h>

#include "records/caveats.h"
#include "records/date.h"
#include "tests/records/compare.h"
#include "tests/records/transcript.h"

#define FULL_POOL " 6/8/10 0/0/0 0/0/0 1"
#define NO_D1 "oooo/ooooo/oooooo/1oooooo/1oooooo/2ooooo/3oooo" FULL_POOL
#define START_48 "ooooo/oooooo/ooooooo/oooooooo/1ooooooo/2oooooo/3ooooo/4oooo" FULL_POOL

static void expect_tag(const char *text, const char *name, const char *value) {
    Record *record = read_one(text);
    ck_assert_str_eq(tags_get(&record->tags, name), value);
    Problem problem;
    for (RecordFormat format = FORMAT_ZEN; format <= FORMAT_SGF; format++)
        ck_assert_msg(survives(record, format, &problem), "%s", problem.text);
    record_free(record);
}

static void expect_written(const char *text, RecordFormat format, const char *part) {
    Record *record = read_one(text);
    char *out = written(record, format);
    ck_assert_msg(strstr(out, part), "%s\nlacks:\n%s", out, part);
    Problem problem;
    ck_assert_msg(survives(record, format, &problem), "%s", problem.text);
    free(out);
    record_free(record);
}

/* One move, by the board's names, zertz.app's, and those of format 1. */
static const struct {
    const char *zip, *board, *token, *app, *old;
} NAMES[] = {
    {NO_D1, "37", "Wd4,a1", "Wd4-a1", "Wd3-a1"},
    /* As high as it fits, which is the top of the middle column. */
    {"ooo" FULL_POOL, "37", "Wa1,a3", "Wd5-d7", "Wa1-a3"},
    {"//2ooo" FULL_POOL, "37", "Wc3,c5", "Wd5-d7", "Wa1-a3"},
    /* Too tall for 37 rings. */
    {"///oooooooo" FULL_POOL, "48", "Wd1,d8", "We1-e8", "Wa1-a8"},
    /* Zertz's 48 rings are not the app's, so they go on its 61. */
    {START_48, "48", "Wd4,a1", "We5-b2", "Wd4-a1"},
};

START_TEST(cells_have_the_names_of_whoever_wrote_the_file) {
    const char *zip = NAMES[_i].zip, *app = NAMES[_i].app, *old = NAMES[_i].old;
    const char *board = NAMES[_i].board, *token = NAMES[_i].token;
    char *texts[] = {
        formatted("[ZIP \"%s\"]\n%s *", zip, app),
        formatted("[ZIP \"%s\"]\n[ZertzFormat \"2\"]\n%s *", zip, app),
        formatted("[ZIP \"%s\"]\n[ZertzFormat \"1\"]\n%s *", zip, old),
        formatted("[MatchFormat \"1\"]\n[ZIP \"%s\"]\n%s *", zip, old),
        formatted("[MatchFormat \"1\"]\n[ZertzFormat \"2\"]\n[ZIP \"%s\"]\n%s *", zip, app),
        formatted("[FEN \"%s\"]\n%s *", zip, token),
        formatted("%s %s", zip, token)};
    char *transcript = formatted("%s %s", board, token);
    for (int i = 0; i < COUNT(texts); i++) {
        expect_case(&(ReadCase){texts[i], transcript});
        expect_written(texts[i], FORMAT_ZEN, app);
        free(texts[i]);
    }
    free(transcript);
}
END_TEST

#define AP(game, players, moves)                                                                   \
    "{\"header\":{\"game\":{" game "},\"players\":[" players "]},\"moves\":[" moves "]}"
#define SCORES(one, two) "{\"name\":\"Ann\",\"result\":" #one "},{\"result\":" #two "}"
#define AP_MOVES "[\"wd4,a1\",{\"move\":\"gd1,a4\"}]"
#define SGF_HEAD "(;GM[22]SU[Zertz]P0[id \"Ann\"]"
#define SGF_TURN ";P0[RtoB 2 0 D 4];P0[R- A 1];P0[Done]"

static const ReadCase CASES[] = {
    {"[FEN \"startpos\"][Board \"37\"] Wd4,a1 1/2-1/2", "37 Wd4,a1 1/2-1/2"},
    {"[Board \"37\"] Wd4-a1!± Gd1-a4 +/- Bg1-g4=(Bg2-g4 -+) Wb5-c6⁇ *",
     "37 Wd4,a1! {±} Gd1,a4 {+/-} Bg1,g4 {=} ( Bg2,g4 {-+} ) Wb5,c6[?][?]"},
    {"[Board \"37\"] Wd4-a1 {[%csl Rd4] [%mark !] Good.} *", "37 Wd4,a1! {[[]%csl Rd4] Good.}"},
    {"[Board \"37\"][Result \"0-1\"] Wd4-a1 resigns", "37 Wd4,a1 0-1"},
    {SGF_HEAD SGF_TURN ";P0[Resign])", "warning: in:1: P0 ends this game off turn*\n37 Wd4,a1 0-1"},
    {SGF_HEAD ";P0[RtoV 2 0 D 4])", "fault: in:1: ply 1: unknown step*"},
    {SGF_HEAD ";P0[1 country Chad])", "fault: in:1: ply 1: unknown step*"},
#ifdef HAVE_CJSON
    {AP("", SCORES(1, 0), AP_MOVES ",[\"resign\"]"), "37 Wd4,a1 Gd1,a4 1-0"}, /* off turn */
    {AP("", SCORES(1, 1), AP_MOVES ",[\"draw\",null]"), "37 Wd4,a1 Gd1,a4 1/2-1/2"},
    {AP("", SCORES(0, 0), AP_MOVES ",[\"abandoned\"]"), "37 Wd4,a1 Gd1,a4"},
    {AP("", "", AP_MOVES ",[\"timeout\"]"), "37 Wd4,a1 Gd1,a4 0-1"},
    {"[" AP("\"variants\":[\"Tournament board\"]", "", AP_MOVES) ",\n" AP(
         "\"name\":\"Hex\"", "", "") "," AP("\"variants\":[\"oversize\"]", "", "") "]",
     "48 Wd4,a1 Gd1,a4\nfault: in:2: 'Hex' is another game\n61"},
    {AP("\"variants\":[\"huge\"]", "", ""), "fault: in:1: unknown variant 'huge'*"},
    {AP("", "", "[7]"), "fault: in:1: a move is written *"},
    {"{\"header\":{}}", "fault: in:1: a record of Abstract Play's needs *"},
#endif
};

START_TEST(records_of_other_programs_are_read) { expect_case(&CASES[_i]); }
END_TEST

static const struct {
    const char *text, *name, *value;
} TAGS[] = {
    {"[Player1 \"ann\\\"]\n[Player2 \"b\"]\n*", "Player1", "ann\\"},
    {"[Player1 \"ann\\\"] [Player2 \"b\"] *", "Player2", "b"},
    {"[Event \"a\\\\b\\x22\"]\n*", "Event", "a\\\\b\\x22"},
    {"[Event \"a\\\\b\\x22\"]\n[ZertzFormat \"1\"]\n*", "Event", "a\\b\\x22"},
    {"[Event \"a\\\"] [B \\\"c\\\\\"]\n[ZertzFormat \"1\"]\n*", "Event", "a\"] [B \"c\\"},
    {"[Event \"a\\\\b\\x22\\x5cx22\"]\n[ZertzFormat \"2\"]\n*", "Event", "a\\\\b\"\\x22"},
    {"[Black \"B\"][White \"A\"] *", "Player1", "A"},
    {"[Site \"CuteGames\"][White \"A\"][Black \"B\"] *", "Player2", "B"},
    {"[Site \"CuteGames\"][Black \"A\"][White \"B\"] *", "Player2", "B"},
    {"[White \"A\"][ZertzFormat \"1\"] *", "White", "A"},
    {"# Player 1: Ann\n# Player 2:  Bob Lee \n" GAME, "Player2", "Bob Lee"},
    {GAME " draw", "Termination", "agreement"},
    {GAME " abandoned", "Termination", "abandoned"},
    {SGF_HEAD "P1[country \"Sri Lanka\"]" SGF_TURN ")", "Country2", "Sri Lanka"},
    {SGF_HEAD SGF_TURN ";P0[time-zone CET])", "Time_zone1", "CET"},
    {SGF_HEAD "P0[level 3];P1[RtoB 2 0 D 4];P1[R- A 1])", "Level2", "3"},
    {SGF_HEAD "DT[Wed Dec 25 10:00:00 CET 2024])", "Date", "2024.12.25"},
    {"[Date \"2024-12-25\"] *", "DateText", "2024-12-25"},
#ifdef HAVE_CJSON
    {AP("", SCORES(0, 1), "[\"resign\"]"), "Player1", "Ann"},
    {AP("", SCORES(0, 1), "[\"resign\"]"), "Termination", "resignation"},
#endif
};

START_TEST(tags_are_read_and_kept) { expect_tag(TAGS[_i].text, TAGS[_i].name, TAGS[_i].value); }
END_TEST

/* NULL where it cannot be told. */
static const char *const DATES[][2] = {
    {"Mon Jan 01 23:59:00 GMT+01:00 2001", "2001.01.01"},
    {"2024-03-05T10:00:00.000Z", "2024.03.05"},
    {"2024.3.5", "2024.03.05"},
    {"5 March 2024", "2024.03.05"},
    {"Mar 5, 2024 10:00", "2024.03.05"},
    {"25.12.2024", "2024.12.25"},
    {"12/25/2024", "2024.12.25"},
    {"05/05/2024", "2024.05.05"},
    {"2024.03.05", NULL},
    {"01/02/2024", NULL},
    {"25/12/24", NULL},
    {"2023-02-29", NULL},
    {"2024-03-05 to 07", NULL},
    {"??", NULL},
};

START_TEST(a_date_is_made_sortable_where_it_can_be_told) {
    const char *text = DATES[_i][0], *sortable = DATES[_i][1];
    Tags tags = {0};
    tags_set(&tags, "Date", text);
    date_make_sortable(&tags);
    ck_assert_str_eq(tags_get(&tags, "Date"), sortable ? sortable : text);
    ck_assert_str_eq(tags_get(&tags, DATE_TEXT_TAG), sortable ? text : "");
    date_restore(&tags);
    ck_assert_str_eq(tags_get(&tags, "Date"), text);
    ck_assert_int_eq(tags.count, 1);
    tags_clear(&tags);
}
END_TEST

START_TEST(zen_has_no_mark_on_a_move_and_no_quote_in_a_tag) {
    expect_written("37\nWd4,a1? Gd1,a4!! {\\x5b%mark ?]}", FORMAT_ZEN,
                   "\n1. Wd4-a1 {[%mark ?]} 1... Gd1-a4 {[%mark !!] \\x5b%mark ?]} *");
    expect_written("[Event \"a \\\"b\\\" c\\\\\"] *", FORMAT_ZEN,
                   "[Event \"a \\x22b\\x22 c\\\"]\n");
}
END_TEST

/* As Boardspace does: it takes the mover from Start and Done, and ignores each step's label. */
static int winning_seat(const char *sgf) {
    int mover = 0;
    for (const char *at = sgf; (at = strchr(at, '[')); at++) {
        if (!strncmp(at, "[Start P", strlen("[Start P"))) mover = at[strlen("[Start P")] - '0';
        if (!strncmp(at, "[Done]", strlen("[Done]"))) mover = !mover;
        if (!strncmp(at, "[Resign]", strlen("[Resign]"))) return !mover;
        if (!strncmp(at, "[WinOnTime]", strlen("[WinOnTime]"))) return mover;
    }
    return -1;
}

START_TEST(boardspace_finds_the_same_winner) {
    static const char *const MOVES[] = {"", "Wd4-a1", "Wd4-a1 (Gd4-a1) Gd1-a4"};
    static const char *const ENDINGS[] = {"resignation", "time forfeit", "Resignation"};
    int winner = _i & 1, first_seat = _i >> 1 & 1;
    char *zen =
        formatted("[Board \"37\"][Termination \"%s\"]%s %s %s", ENDINGS[_i / 4 % 3],
                  first_seat ? "[Player1Seat \"P1\"]" : "", MOVES[_i / 12], winner ? "0-1" : "1-0");
    Record *record = read_one(zen);
    char *sgf = written(record, FORMAT_SGF);
    ck_assert_int_eq(winning_seat(sgf), winner ^ first_seat);
    ck_assert_ptr_null(record_caveat(record, FORMAT_SGF));
    Problem problem;
    ck_assert_msg(survives(record, FORMAT_SGF, &problem), "%s", problem.text);
    free(sgf);
    free(zen);
    record_free(record);
}
END_TEST

#define CYCLE " Bc1 Bc4 xc4Bc2 xc1Bc3"

/* A part of each format's warning, or NULL for none. */
static const struct {
    const char *text, *zen, *sgf;
} CAVEATS[] = {
    {GAME, NULL, NULL},
    {"# Player 1: Ann\n" GAME " 1-0", NULL, NULL},
    {GAME " 1-0", NULL, "no result"},
    {"blitz\n" GAME, NULL, "blitz"},
    {"oo/Wo 0/0/0 0/0/0 0/0/0 2 pass", "pass", "pass"},
    {MOAT "Gd7,b2 (Gd7,b2~)", "isolation", "isolation"},
    {START_37 " 1/1/1 0/0/0 0/0/0 1", NULL, "marbles"},
    {"/B2B/ooBo/1G1BGB/// 0/0/0 0/0/2 0/0/2 1" CYCLE CYCLE CYCLE, NULL, "Boardspace"},
};

START_TEST(what_another_program_cannot_read_is_told) {
    Record *record = read_one(CAVEATS[_i].text);
    for (RecordFormat format = FORMAT_MOVES; format <= FORMAT_JSON; format++) {
        const char *caveat = record_caveat(record, format);
        const char *part = format == FORMAT_ZEN   ? CAVEATS[_i].zen
                           : format == FORMAT_SGF ? CAVEATS[_i].sgf
                                                  : NULL;
        ck_assert_msg(part ? caveat && strstr(caveat, part) : !caveat, "%s",
                      caveat ? caveat : "none");
    }
    record_free(record);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("interchange");
    TCase *tests = tcase_create("interchange");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, cells_have_the_names_of_whoever_wrote_the_file, 0, COUNT(NAMES));
    tcase_add_loop_test(tests, records_of_other_programs_are_read, 0, COUNT(CASES));
    tcase_add_loop_test(tests, tags_are_read_and_kept, 0, COUNT(TAGS));
    tcase_add_loop_test(tests, a_date_is_made_sortable_where_it_can_be_told, 0, COUNT(DATES));
    tcase_add_test(tests, zen_has_no_mark_on_a_move_and_no_quote_in_a_tag);
    tcase_add_loop_test(tests, boardspace_finds_the_same_winner, 0, 2 * 2 * 3 * 3);
    tcase_add_loop_test(tests, what_another_program_cannot_read_is_told, 0, COUNT(CAVEATS));
    suite_add_tcase(suite, tests);
    return suite;
}
