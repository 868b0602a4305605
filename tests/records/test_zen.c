/* ZEN, and the JSON that holds the same. */
#include <stdlib.h>
#include <string.h>

#include "records/draft.h"
#include "tests/records/compare.h"
#include "tests/records/transcript.h"

#define TAG "[ZIP \"" START_37 " 6/8/10 0/0/0 0/0/0 1\"]\n"
#define GOOD TAG "\n1. Wd1-a1 Gd4-g1 2. Bd2-g4 Wd1xd3xd5+bg 3. Wb2-a4 *\n\n"
/* On the full board, its c4 is b2 and its d5 is c3. */
#define CROPPED "[ZIP \"/1ooo/1oWoo/2oGo/3oo 5/7/10 0/0/0 0/0/0 2\"]\n"
#define CYCLE_START "/B2B/ooBo/1G1BGB/// 0/0/0 0/0/2 0/0/2 1"
#define CYCLE "Bc1 Bc4 xc4Bc2 xc1Bc3"
#define MIRRORED_48 "oooo/ooooo/oooooo/ooooooo/oooooooo/1ooooooo/2oooooo/3ooooo"

static const ReadCase CASES[] = {
    {GOOD GOOD, "37 " GAME "\n37 " GAME},
    {TAG
     "{Start} 1.Wd1-a1{one}{two}Gd4-g1$2 $14(1...Gd5-g1!(1...Gd6-g1))({why}1...Bd5-g1 *)0-1 {end}",
     "37 {Start} Wd1,a1 {one\ntwo} Gd4,g1[?] {end} ( Gd5,g1! ) ( Gd6,g1 ) ( Bd5,g1 {why} ) 0-1"},
    {TAG "1. Wd1-a1 (1. Wd1-a1 Gd4-g1) *", "37 Wd1,a1 ( Wd1,a1 Gd4,g1 )"},
    {TAG "\n" TAG "*", "37\n37"},
    {TAG "1. Wd1-a1\n" GOOD, "37 Wd1,a1\n37 " GAME},
    {TAG "1. Wd1-a1", "warning: in:2: no result ends this game*\n37 Wd1,a1"},
    {"[Board \"61\"] [Result \"0-1\"] 1. Wd4-a1 *", "61 Wd4,a1 0-1"},
    {"[Event \"No position\"]\n1. Bh1-a1 Wd4-h4 *", "48 Bh1,a1 Wd4,h4"},
    {TAG "[Outcome \"1/2-1/2\"]\n*", "37 1/2-1/2"},
    {TAG "{\033[31m\\x7d} *", "37 {\\x1b[[]31m}}"},
    {CROPPED "1... Wd5xf5+g {[%cal Gc4d5] a1} 1. Bc4-c6 *", "37 xc3Ge4 {[[]%cal Gb2c3] a1} Bb2,b4"},
    {CROPPED "[ZertzFormat \"1\"] 1... Wb2xd2+g {[%cal Ga1b2] a1} 1. Ba1-a3 *",
     "37 xc3Ge4 {[[]%cal Gb2c3] a1} Bb2,b4"},
    {"[ZIP \"" MIRRORED_48 " 6/8/10 0/0/0 0/0/0 1\"]\n1. We8-a4 Gf7-h5 2. We8xg6+g *",
     "61 We8,a4 Gf7,h5 xe8Gg6"},
    {"[ZIP \"BWo 2/8/9 3/0/0 0/0/0 1\"]\n1. Bd5xd7 0-1",
     "warning: in:1: the result is 1-0 by the rules, not 0-1\n37 xa1Wa3 1-0"},

    {TAG "\n1. Wd1-a1\nGd4-d5 *\n" GOOD,
     "fault: in:4: ply 2: illegal move 'Gd4-d5': d5 is not free*\n37 " GAME},
    {TAG "1. Wd1-a1 (1. Wd1-a1\nGd1-a2) *", "fault: in:3: ply 2: *d1 is taken*"},
    {CROPPED "1... Wc4-c5 *", "fault: in:2: ply 1: illegal move 'Wb2-b3': jump*has 'Wc4-c5'*"},
    {TAG "1. Wd1-a1 {open *\n\n" GOOD, "fault: in:2: this comment has no closing }\n37 " GAME},
    {TAG "1. Wd1-a1 (1. Wd2-a1 *\n" GOOD, "fault: in:2: a variation has no closing )\n37 " GAME},
    {TAG "1. Wd1-a1 ) *", "fault: in:2: this ) closes no variation"},
    {TAG "(1. Wd1-a1) *", "fault: in:2: a variation must follow the move*"},
    {TAG "[Player1 \"open\n1. Wd1-a1 *\n" GOOD, "fault: in:2: a tag is written *\n37 " GAME},
    {"[ZIP \"oo 1\"]\n*", "fault: in:1: bad position 'oo 1'*"},
    {"[ZIP \"oooooooooo 6/8/10 0/0/0 0/0/0 1\"]\n*", "fault: in:1: *do not fit the 61-ring board"},
    {"[Board \"91\"]\n*", "fault: in:1: unknown board '91': expected 37, 48 or 61"},
    {TAG "[Isolation \"automatic\"] " MOAT "Gd7-b2~ *", "fault: *isolation is automatic*"},
    {TAG "[ZertzFormat \"3\"]\n*", "fault: in:1: this game is in format 3, *"},

#ifdef HAVE_CJSON
    {"{ \"note\": [\"]\"],\n \"format\": 1, \"games\": [\n{\"moves\": [{\"move\": \"Bh1,i1\"}]} ] "
     "}\n"
     "{\"format\":1,\"games\":[{\"board\":\"48\",\"result\":\"0-1\",\"moves\":[]}]}",
     "61 Bh1,i1\n48 0-1"},
    {"{\"format\":1,\"games\":[\n{\"moves\":[{\"move\":\"Wd4,d5\"}]},\n{\"moves\":[7]},\n{"
     "\"moves\":}"
     ",\n{\"board\":\"37\",\"moves\":[]}]}",
     "fault: in:2: ply 1: *not free*\nfault: in:3: a move is written *\nfault: in:4: *formed*\n37"},
    {"{\"format\":2,\"games\":[]}", "fault: in:1: this file is in format 2, *"},
    {"```\n{\"format\":1,\"games\":[]}", "fault: in:1: this is not well-formed JSON *"},
#else
    {"{\"format\":1,\"games\":[]}", "fault: in: JSON needs cJSON: install libcjson-dev*"},
#endif
};

START_TEST(records_are_read) { expect_case(&CASES[_i]); }
END_TEST

START_TEST(tags_are_read_with_and_without_escapes) {
    Record *record =
        read_one(TAG "[Player1 \"A \\\"B\\\" \\\\\"]\n[ player2  \"C \"D\" \\E\" ]\n*");
    ck_assert_str_eq(tags_get(&record->tags, "Player1"), "A \"B\" \\");
    ck_assert_str_eq(tags_get(&record->tags, "Player2"), "C \"D\" \\E");
    ck_assert_int_eq(record->tags.count, 2);
    record_free(record);
}
END_TEST

START_TEST(a_set_up_position_is_written_with_its_own_cell_names) {
    Record *record = read_one(CROPPED "*");
    RecordNode *jump = record_add(record->root, "xc3Ge4");
    record_comment(jump, "[%csl Re4] e4");
    record_mark(record_add(record_add(jump, "Bb2,b4"), "Bc2,d5"), "!?");
    record_add(record->root, "xd4Wb2");
    record->result = ZERTZ_DRAW;
    char *text = written(record, FORMAT_ZEN);
    ck_assert_str_eq(
        text,
        "[ZIP \"/1ooo/1oWoo/2oGo/3oo// 5/7/10 0/0/0 0/0/0 2\"]\n[Board \"37\"]\n"
        "[Variant \"standard\"]\n[Isolation \"automatic\"]\n"
        "[Outcome \"1/2-1/2\"]\n[ZertzFormat \"2\"]\n\n"
        "1... Wd5xf5+g {[%csl Rf5] e4} ( 1... Ge5xc4+w ) 2. Bc4-c6 Bd4-e6 {[%mark !?]} *\n\n");
    free(text);
    record_free(record);
}
END_TEST

START_TEST(a_record_may_go_on_after_a_repetition) {
    ZertzGame *game = zertz_game_new();
    ck_assert(zertz_game_set_position(game, CYCLE_START));
    ck_assert(zertz_game_play(game, CYCLE " " CYCLE " " CYCLE));
    Record *record = record_new(game);
    Problem problem;
    zertz_game_free(game);
    record->result = ZERTZ_PLAYER1_WINS; /* by a resignation, where a draw could be claimed */
    char *text = written(record, FORMAT_ZEN);
    ck_assert_ptr_nonnull(strstr(text, "6. Bc5xc3+b Bc2xc4+b 1-0"));
    for (RecordFormat format = FORMAT_ZEN; format <= FORMAT_SGF; format++)
        ck_assert_msg(survives(record, format, &problem), "%s", problem.text);
    free(text);
    record_free(record);
}
END_TEST

static void repeat(Buffer *text, const char *part, int times) {
    while (times--) buffer_add(text, part, strlen(part));
}

START_TEST(variations_nest_256_deep) {
    for (int depth = 256; depth <= 257; depth++) {
        Buffer text = {0};
        repeat(&text, TAG "Wd4-a1", 1);
        repeat(&text, " (Wd4-a1", depth);
        repeat(&text, ")", depth);
        repeat(&text, " *\n" GOOD, 1);
        expect_transcript(buffer_text(&text), text.length, NULL,
                          depth == 256 ? "37 Wd4,a1 ( Wd4,a1 ) ( *\n37 " GAME
                                       : "fault: in:2: *limit of 256 nested variations\n37 " GAME);
        buffer_free(&text);
    }
}
END_TEST

/* The writers check no moves, so passes will do. */
START_TEST(nothing_is_written_that_nests_too_deep_to_read) {
    Record *record = read_one("[ZIP \"ooo 0/0/0 0/0/0 0/0/0 1\"] *");
    RecordNode *node = record->root;
    for (int depth = 0; depth <= MAX_NESTING; depth++) {
        record_add(node, "-");
        node = record_add(node, "-");
    }
    for (RecordFormat format = FORMAT_ZEN; format <= FORMAT_SGF; format++)
        ck_assert_ptr_null(written(record, format));
    record_free(record);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("zen");
    TCase *tests = tcase_create("zen");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, records_are_read, 0, COUNT(CASES));
    tcase_add_test(tests, tags_are_read_with_and_without_escapes);
    tcase_add_test(tests, a_set_up_position_is_written_with_its_own_cell_names);
    tcase_add_test(tests, a_record_may_go_on_after_a_repetition);
    tcase_add_test(tests, variations_nest_256_deep);
    tcase_add_test(tests, nothing_is_written_that_nests_too_deep_to_read);
    suite_add_tcase(suite, tests);
    return suite;
}
