/* Users' text and numbers. */
#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "tests/runner.h"

static const char *const ESCAPES[][2] = {
    {"ZÈRTZ × 🎲", "ZÈRTZ × 🎲"},          {"\x1b[2J\a\n\x7f", "\\x1b[2J\\x07\\x0a\\x7f"},
    {"\xc2\x9b", "\\xc2\\x9b"},          /* the one-character control sequence introducer */
    {"\xe2\x80\xa8", "\\xe2\\x80\\xa8"}, /* a line separator */
    {"\xc0\xaf", "\\xc0\\xaf"},          /* an overlong form */
    {"\xed\xa0\x80", "\\xed\\xa0\\x80"}, /* a surrogate */
    {"Z\xc8RTZ\xe2", "Z\\xc8RTZ\\xe2"},  /* Latin-1 */
};

START_TEST(escapes_all_but_printable_text) {
    Excerpt excerpt = text_excerpt(ESCAPES[_i][0]);
    ck_assert_str_eq(excerpt.text, ESCAPES[_i][1]);
}
END_TEST

START_TEST(cuts_between_characters) {
    char out[4];
    ck_assert_uint_eq(text_escape(out, sizeof out, "ÈÈÈ"), 2);
    ck_assert_str_eq(out, "È");
}
END_TEST

START_TEST(marks_a_shortened_excerpt) {
    char text[200] = "";
    memset(text, 'a', sizeof text - 1);
    Excerpt excerpt = text_excerpt(text);
    ck_assert_str_eq(excerpt.text + strspn(excerpt.text, "a"), "...");
}
END_TEST

START_TEST(tidies_and_splits_a_line) {
    char line[] = "\xEF\xBB\xBF  go\t\tdepth  3 \r\n";
    text_tidy(line);
    ck_assert_str_eq(line, "go depth 3");
    char *cursor = line;
    ck_assert_pstr_eq(text_next_word(&cursor), "go");
    ck_assert_pstr_eq(text_next_word(&cursor), "depth");
    ck_assert_pstr_eq(text_next_word(&cursor), "3");
    ck_assert_ptr_null(text_next_word(&cursor));
}
END_TEST

static const char *const NOT_NUMBERS[] = {"",
                                          " 1",
                                          "1 ",
                                          "1x",
                                          "0x10",
                                          "-",
                                          "1-",
                                          "nan",
                                          "inf",
                                          "101",
                                          "-1",
                                          "1e999",
                                          "99999999999999999999"};

START_TEST(refuses_what_is_not_a_number_in_range) {
    int64_t integer = 7;
    double real = 7;
    ck_assert(!parse_integer(NOT_NUMBERS[_i], 0, 100, &integer));
    ck_assert(!parse_real(NOT_NUMBERS[_i], 0, 100, &real));
    ck_assert(integer == 7 && real == 7);
}
END_TEST

START_TEST(reads_numbers) {
    int64_t integer = 0;
    double real = 0;
    ck_assert(parse_integer("-012", -12, 0, &integer) && integer == -12);
    ck_assert(!parse_integer("1.5", 0, 9, &integer));
    ck_assert(parse_real("2.5", 0, 2.5, &real) && real == 2.5);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("base/text");
    TCase *tests = tcase_create("text");
    tcase_add_loop_test(tests, escapes_all_but_printable_text, 0, COUNT(ESCAPES));
    tcase_add_test(tests, cuts_between_characters);
    tcase_add_test(tests, marks_a_shortened_excerpt);
    tcase_add_test(tests, tidies_and_splits_a_line);
    tcase_add_loop_test(tests, refuses_what_is_not_a_number_in_range, 0, COUNT(NOT_NUMBERS));
    tcase_add_test(tests, reads_numbers);
    suite_add_tcase(suite, tests);
    return suite;
}
