/* Seeded random records, with every rule and awkward text, must survive each format. */
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "tests/records/compare.h"
#include "tests/records/transcript.h"

enum { SEEDS = 4, RECORDS_A_SEED = 25, MAX_PLIES = 120, MOVES_LOOKED_AT = 300 };

static int roll(unsigned *seed, int sides) { return rand_r(seed) % sides; }

#define PICK(seed, array) (array)[roll(seed, COUNT(array))]

static char *random_text(unsigned *seed) {
    static const char *const PARTS[] = {"word",    " ",
                                        "\n",      "\n\n[ZIP \"x\"]",
                                        "}",       "{",
                                        "]",       "\"]",
                                        "\\",      "\\x7d",
                                        "\"",      "(;GM[",
                                        ")",       "é😀",
                                        "\033[0m", "\t",
                                        "1-0",     "\xFF",
                                        "won",     "[%cal Gd4e4]",
                                        "\r\n",    "\u00A0",
                                        ";",       "\u2028",
                                        "\uFEFF",  "[%csl Ra1,Rz0]"};
    Buffer text = {0};
    for (int parts = 1 + roll(seed, 4); parts--;) {
        const char *part = PICK(seed, PARTS);
        buffer_add(&text, part, strlen(part));
    }
    return buffer_text(&text);
}

typedef struct {
    unsigned *seed;
    int seen;
    char move[ZERTZ_MOVE_SIZE];
} Choice;

/* A move that leaves a group is rare, so it is always taken. */
static bool consider(const char *move, void *context) {
    Choice *choice = context;
    bool leaves = strchr(move, '~');
    if (!roll(choice->seed, ++choice->seen) || leaves)
        snprintf(choice->move, sizeof choice->move, "%s", move);
    return !leaves && (choice->seen < MOVES_LOOKED_AT || roll(choice->seed, MOVES_LOOKED_AT));
}

static const char *play_at_random(ZertzGame *game, unsigned *seed) {
    Choice choice = {.seed = seed};
    zertz_game_moves(game, consider, &choice);
    if (!choice.seen) return NULL;
    ck_assert(zertz_game_play(game, choice.move));
    return zertz_game_move(game, zertz_game_length(game) - 1);
}

static ZertzGame *random_start(unsigned *seed) {
    static const char *const BOARDS[] = {"37", "48", "61"},
                             *const VARIANTS[] = {"standard", "blitz"},
                             *const ISOLATIONS[] = {"automatic", "optional"};
    static const char *const COMPOSED[] = {"/1ooo/1oWoo/2oGo/3oo 0/0/1 1/0/1 0/1/0 2",
                                           "//2oo/2ooo//5oo 1/1/1 0/0/0 0/0/0 1",
                                           START_37 " 5/7/9 0/0/0 0/0/0 2"};
    ZertzGame *game = allocated(zertz_game_new());
    zertz_game_set_rule(game, ZERTZ_RULE_BOARD, PICK(seed, BOARDS));
    zertz_game_set_rule(game, ZERTZ_RULE_VARIANT, PICK(seed, VARIANTS));
    zertz_game_set_rule(game, ZERTZ_RULE_ISOLATION, PICK(seed, ISOLATIONS));
    if (roll(seed, 2)) return game;
    char zip[ZERTZ_POSITION_SIZE];
    for (int plies = roll(seed, 30); plies--;) play_at_random(game, seed);
    zertz_game_position(game, zip);
    ck_assert(zertz_game_set_position(game, roll(seed, 3) ? zip : PICK(seed, COMPOSED)));
    return game;
}

static void annotate(RecordNode *node, unsigned *seed) {
    static const char *const MARKS[] = {"!", "?", "!!", "??", "!?", "?!"};
    if (node->parent && !roll(seed, 8)) record_mark(node, PICK(seed, MARKS));
    if (roll(seed, 8)) return;
    char *text = random_text(seed);
    record_comment(node, text);
    free(text);
}

static void grow(RecordNode *node, const ZertzGame *from, int plies, unsigned *seed) {
    ZertzGame *game = allocated(zertz_game_copy(from));
    const char *move = plies ? play_at_random(game, seed) : NULL;
    if (move) {
        RecordNode *next = record_add(node, move);
        annotate(next, seed);
        grow(next, game, plies - 1, seed);
        if (!roll(seed, 7)) grow(node, from, 1 + roll(seed, 5), seed);
    }
    zertz_game_free(game);
}

static void add_tags(Record *record, unsigned *seed) {
    static const char *const NAMES[] = {"Player1", "Player2",    "Date",
                                        "Rating2", "ResultText", "Any_Other"};
    for (int i = 0; i < COUNT(NAMES); i++)
        if (roll(seed, 3)) tags_give(&record->tags, NAMES[i], random_text(seed));
    static const char *const ENDINGS[] = {"resignation", "time forfeit", "crash"};
    if (roll(seed, 2)) tags_set(&record->tags, "Termination", PICK(seed, ENDINGS));
    if (!roll(seed, 4)) tags_set(&record->tags, "Player1Seat", roll(seed, 3) ? "P1" : "P0");
}

static Record *random_record(unsigned *seed) {
    ZertzGame *start = random_start(seed);
    Record *record = record_new(start);
    annotate(record->root, seed);
    grow(record->root, start, roll(seed, 2) ? MAX_PLIES : roll(seed, 12), seed);
    add_tags(record, seed);
    ZertzGame *end = record_game_at(record, record_last(record));
    record->result = zertz_game_result(end) ? zertz_game_result(end) : (ZertzResult)roll(seed, 4);
    zertz_game_free(end);
    zertz_game_free(start);
    return record;
}

START_TEST(all_of_a_record_survives) {
    static const RecordFormat FORMATS[] = {FORMAT_ZEN, FORMAT_SGF, FORMAT_JSON};
    unsigned seed = (unsigned)_i;
    for (int i = 0; i < RECORDS_A_SEED; i++) {
        Record *record = random_record(&seed);
        Problem problem;
        for (int f = 0; f < COUNT(FORMATS); f++)
            if (record_format_available(FORMATS[f], &problem))
                ck_assert_msg(survives(record, FORMATS[f], &problem), "%s", problem.text);
        record_free(record);
    }
}
END_TEST

static bool write_again(Record *record, void *writer) {
    Problem problem;
    ck_assert(record_writer_add(writer, record, &problem));
    record_free(record);
    return true;
}

/* Whole games and resigned ones, on boards that the file does not name. */
START_TEST(a_file_of_lines_reads_back_as_it_was) {
    static const char *const BOARDS[] = {"37", "48", "61"};
    unsigned seed = (unsigned)_i;
    char *texts[2] = {NULL};
    size_t sizes[2];
    RecordWriter writer = {.out = allocated(open_memstream(&texts[0], &sizes[0])),
                           .format = _i % 2 ? FORMAT_ZIP : FORMAT_MOVES};
    for (int i = 0; i < RECORDS_A_SEED; i++) {
        ZertzGame *game = allocated(zertz_game_new());
        zertz_game_set_rule(game, ZERTZ_RULE_BOARD, PICK(&seed, BOARDS));
        for (int plies = 6 + roll(&seed, MAX_PLIES / 2); plies--;) play_at_random(game, &seed);
        write_again(record_new(game), &writer);
        zertz_game_free(game);
    }
    fclose(writer.out);
    writer.out = allocated(open_memstream(&texts[1], &sizes[1]));
    RecordVisitor visitor = {.on_game = write_again, .context = &writer};
    ck_assert(records_read_bytes("lines", texts[0], sizes[0], &visitor));
    fclose(writer.out);
    ck_assert(!strcmp(texts[0], texts[1]));
    free(texts[0]);
    free(texts[1]);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("round trips");
    TCase *tests = tcase_create("round trips");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, all_of_a_record_survives, 0, SEEDS);
    tcase_add_loop_test(tests, a_file_of_lines_reads_back_as_it_was, 0, SEEDS);
    suite_add_tcase(suite, tests);
    return suite;
}
