/* Plain lists of moves, and the encodings that any format may come in. */
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/input.h"
#include "base/memory.h"
#include "tests/records/transcript.h"

#define ON_48 "Bh1,a1 Wd4,h4 Gb2,a5"
#define ON_61 "Be9,i1 Wd4,a1 Gb2,i5"
#define COLUMNS "Wd1,a1\tGd4,g1\nBd2,g4\txd1Bd3Gd5\nWb2,a4\n"
#define NUMBERED "1. Wd1,a1 Gd4,g1\n2. Bd2,g4 xd1Bd3Gd5\n3. Wb2,a4\n"

static const char *const SPELLINGS[] = {
    GAME,
    COLUMNS,
    NUMBERED,
    "Wd1,a1\nGd4,g1\n\n\nBd2,g4\nxd1Bd3Gd5\n\nWb2,a4",
    "Wd1,a1 Gd4,g1 Bd2,g4\nxd1Bd3Gd5 Wb2,a4",
    "1.Wd1,a1 2.Gd4,g1 3.Bd2,g4 4.xd1Bd3Gd5 5.Wb2,a4",
    "1) wd1,a1\n2) gd4,g1\n3) bd2,g4\n4) xd1bd3gd5\n5) wb2,a4",
    "1. WD1,A1\n1... GD4,G1\n2. BD2,G4\n2. ... XD1BD3GD5\n3. WB2,A4",
    "1\tWd1, a1\tGd4 , g1\n2\tBd2, g4\tx d1Bd3Gd5\n3\tWb2, a4",
    "1;\"Wd1,a1\";\"Gd4,g1\"\n2;\"Bd2,g4\";\"xd1Bd3Gd5\"\n3;\"Wb2,a4\";",
    "| 1 | Wd1,a1 | Gd4,g1 |\n| 2 | Bd2,g4 | xd1Bd3Gd5 |\n| 3 | Wb2,a4 | |",
    "Wd1,a1, Gd4,g1, Bd2,g4, xd1Bd3Gd5, Wb2,a4",
    "Wd1-a1 Gd4-g1 Bd2-g4 Wd1×d3×d5+bg Wb2-a4 *",
    "1.\u00A0Wd1–a1\u00A0Gd4,\u00A0g1 2. Bd2–g4 2… Wd1xd3xd5 3. Wb2–a4",
    "* Wd1,a1\n* Gd4,g1\n• Bd2,g4\n• xd1Bd3Gd5\n* Wb2,a4",
    ("Moves: " GAME),
    "Player 1: Wd1,a1\nPlayer 2: Gd4,g1\nP1: Bd2,g4\nP2: xd1Bd3Gd5\nP1: Wb2,a4",
    "\xEF\xBB\xBF\r\n  Wd1,a1 Gd4,g1  \r\nBd2,g4 xd1Bd3Gd5\rWb2,a4\r\n\x1A",
};

START_TEST(every_layout_gives_the_same_game) {
    expect_case(&(ReadCase){SPELLINGS[_i], "37 " GAME});
}
END_TEST

static const char *const TITLES[] = {
    "Club evening",
    "R2D2 vs P1 (round 3)",
    "25.12.2024 - final",
    "2024",
    "# Wd4,a1 Wd5,a2",
    "Opening Wd4,a1 again",
    "(a friendly)",
    "White\tBlack",
    "-----",
    "A - B 1-0",
    "1st round",
    "Game: 12",
};

START_TEST(a_title_is_no_move) {
    char *text = formatted("%s\n%s", TITLES[_i / 2], _i % 2 ? COLUMNS : NUMBERED);
    Record *record = read_one(text);
    ck_assert_int_eq(record_last(record)->ply, 5);
    record_free(record);
    free(text);
}
END_TEST

static const ReadCase CASES[] = {
    {"Title\n\n" NUMBERED "A short one.", "37 {Title} " GAME " {A short one.}"},
    {"Wd1,a1! Gd4,g1 ?! Bd2,g4???", "37 Wd1,a1! Gd4,g1[?]! Bd2,g4[?][?]"},
    {GAME " resigns", "37 " GAME " 1-0"},
    {"Wd1,a1 Gd4,g4\ntimeout", "37 Wd1,a1 Gd4,g4 0-1"},
    {GAME "\n½-½", "37 " GAME " 1/2-1/2"},
    {MOAT "Gd7,b2 x Wa1 Wb4,g3", "37 " MOAT "Gd7,b2 Wb4,g3"},
    {MOAT "gd7,b2xwa1 wb4,g3", "37 " MOAT "Gd7,b2 Wb4,g3"},
    {MOAT "Gd7,b2~ Wb4,g3", "37 " MOAT "Gd7,b2~ Wb4,g3"},
    {"oo/Wo 0/0/0 0/0/0 0/0/0 2 pass -", "37 - - 1/2-1/2"},

    /* The board. */
    {ON_48, "48 " ON_48},
    {ON_61, "61 " ON_61},
    {"Wd4,a1", "warning: in:1: these moves fit more than one board: taking 37 *\n37 Wd4,a1"},
    {"Wd4-a4 Gb2-h5 Bf2-e8", "warning: * only zertz.app's 48 rings*\n61 Wd4,a4 Gb2,h5 Bf2,e8"},

    /* Several games. */
    {GAME "\n" ON_48 "\n" GAME "\nBe9,i1\n", "37 " GAME "\n48 " ON_48 "\n37 " GAME "\n61 Be9,i1"},
    {NUMBERED NUMBERED, "37 " GAME "\n37 " GAME},
    {"One\n" NUMBERED "\nTwo\n" NUMBERED, "37 {One} " GAME "\n37 {Two} " GAME},
    {"One\n" COLUMNS "Two\n" COLUMNS, "37 {One} " GAME "\n37 {Two} " GAME},
    {COLUMNS "\n" COLUMNS, "37 " GAME "\n37 " GAME},
    {GAME " 0-1 " ON_61 " 1-0", "37 " GAME " 0-1\n61 " ON_61 " 1-0"},
    {"1. Wd1,a1 Gd4,g1\nPage 2\n2. Bd2,g4",
     "warning: in:2: *kept as a comment\n37 Wd1,a1 Gd4,g1 {Page 2} Bd2,g4"},

    /* Faults. */
    {"1. Wd1,a1 Gd4,g1\n2. Bd2,g4 Wb2,a4\n" NUMBERED,
     "fault: in:2: ply 4: illegal move 'Wb2,a4': jumping is compulsory*\n37 " GAME},
    {"Wd4,g4\nGd4,a1\n", "fault: in:2: ply 2: illegal move 'Gd4,a1': d4 is taken*"},
    {"Wd4,g4\nQd2,a1\nGd2,a4", "fault: in:2: ply 2: illegal move 'Qd2,a1': not a move*"},
    {"1. Wd4,g4\n2. oops\n3. Gd2,a4", "fault: in:2: ply 2: illegal move 'oops'*"},
    {"Wd4,g4\nWd,a1", "fault: in:2: ply 2: illegal move 'Wd,a1'*"},
    {"1 Wd1,a1 Gd4,g1 fine\n2 Bb2,g4 Wf2,a4 Gc5,b5", "fault: in:1: ply 3: illegal move 'fine'*"},
    {"oops " GAME, "fault: in:1: ply 1: illegal move 'oops'*"},
    {GAME "\nWd4,a1 Gd4,a2 Bb2,g4\n" ON_48, "37 " GAME "\nfault: in:2: ply 2: *\n48 " ON_48},
    {GAME "\nWd4,d5 Gd2,a2 Bb2,g4\n" ON_48, "37 " GAME "\nfault: in:2: ply 1: *\n48 " ON_48},
    {"Wd4,a1 Gd4,a2 Bb2,g4\n" GAME, "fault: in:1: ply 2: *d4 is taken*\n37 " GAME},
    {ON_61 " Wj1,a2", "fault: in:1: ply 4: *the 61-ring board has no cell j1"},
    {"7. Wd4,g4 Gb2,a1", "fault: in:1: the game starts at move 7, and not at 1"},
    {"Wd4,g4 \033[2J", "fault: in:1: ply 2: illegal move '\\x1b'*"},
    {"Only words.\nAnd more.", "fault: in: there is no game in it*"},
    {"", "fault: in: there is no game in it*"},
};

START_TEST(lists_are_read) { expect_case(&CASES[_i]); }
END_TEST

START_TEST(the_chosen_board_serves_unless_the_moves_rule_it_out) {
    expect_transcript("Wd4,a1", strlen("Wd4,a1"), "61", "61 Wd4,a1");
    expect_transcript(GAME, strlen(GAME), "61", "warning: *fit 37 rings, and not 61\n37 " GAME);
}
END_TEST

/* Some character of each length then lies across the end of a block. */
static void add_padding(Buffer *text, int shift) {
    while (text->length < (size_t)(INPUT_BLOCK - shift)) buffer_add_char(text, ' ');
}

START_TEST(utf8_and_latin1_are_read_across_blocks) {
    static const char REST[] = "é\xE9\x80😀\r\n" GAME;
    for (int shift = 0; shift < 12; shift++) {
        Buffer text = {0};
        add_padding(&text, shift);
        buffer_add(&text, REST, strlen(REST));
        expect_transcript(buffer_text(&text), text.length, NULL, "37 {éé€😀} " GAME);
        buffer_free(&text);
    }
}
END_TEST

START_TEST(utf16_is_read_in_either_order_and_without_a_mark) {
    static const uint16_t TITLE[] = {0xFEFF, 'A', 0xE9, 0xD83D, 0xDE00, '\r', '\n'};
    bool is_big_endian = _i & 1;
    Buffer bytes = {0};
    for (int i = _i >> 1; i < COUNT(TITLE) + (int)strlen(GAME); i++) {
        int unit = i < COUNT(TITLE) ? TITLE[i] : GAME[i - COUNT(TITLE)];
        buffer_add_char(&bytes, (char)(is_big_endian ? unit >> 8 : unit));
        buffer_add_char(&bytes, (char)(is_big_endian ? unit : unit >> 8));
    }
    expect_transcript(buffer_text(&bytes), bytes.length, NULL, "37 {Aé😀} " GAME);
    buffer_free(&bytes);
}
END_TEST

START_TEST(a_nul_byte_ends_the_text_and_the_game_in_hand) {
    static const char REST[] = NUMBERED "1. Wd1,a1\0 Gd4,g1";
    expect_transcript(REST, sizeof REST - 1, NULL, "fault: in: it is not text: it has a NUL byte");
    Buffer text = {0};
    add_padding(&text, 0);
    buffer_add(&text, REST, sizeof REST - 1);
    expect_transcript(buffer_text(&text), text.length, NULL, "37 " GAME "\nfault: in:4: *NUL byte");
    buffer_free(&text);
}
END_TEST

typedef struct {
    int patience, games, faults;
} Watcher;

static bool count_game(Record *record, void *context) {
    record_free(record);
    return ++((Watcher *)context)->games;
}

static void count_fault(const char *message, void *context) {
    ((Watcher *)context)->faults += *message != '\0';
}

static bool has_patience(void *context) { return ((Watcher *)context)->patience-- > 0; }

START_TEST(a_visitor_can_end_the_reading_quietly) {
    static const char *const PARTS[] = {NUMBERED, "Only words.\n", "1. Wd4,d5\n"};
    enum { PATIENCE = 3 };
    Buffer text = {0};
    while (text.length < (size_t)20 * INPUT_BLOCK) buffer_add(&text, PARTS[_i], strlen(PARTS[_i]));
    Watcher watcher = {.patience = PATIENCE};
    RecordVisitor visitor = {count_game, count_fault, &watcher, .keep_going = has_patience};
    records_read_bytes("in", text.bytes, text.length, &visitor);
    ck_assert_int_eq(watcher.patience, -1);
    ck_assert_int_lt(watcher.games + watcher.faults, PATIENCE);
    ck_assert_int_eq(watcher.faults > 0, _i == 2);
    buffer_free(&text);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("lists");
    TCase *tests = tcase_create("lists");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, every_layout_gives_the_same_game, 0, COUNT(SPELLINGS));
    tcase_add_loop_test(tests, a_title_is_no_move, 0, 2 * COUNT(TITLES));
    tcase_add_loop_test(tests, lists_are_read, 0, COUNT(CASES));
    tcase_add_test(tests, the_chosen_board_serves_unless_the_moves_rule_it_out);
    tcase_add_test(tests, utf8_and_latin1_are_read_across_blocks);
    tcase_add_loop_test(tests, utf16_is_read_in_either_order_and_without_a_mark, 0, 4);
    tcase_add_test(tests, a_nul_byte_ends_the_text_and_the_game_in_hand);
    tcase_add_loop_test(tests, a_visitor_can_end_the_reading_quietly, 0, 3);
    suite_add_tcase(suite, tests);
    return suite;
}
