#include "search/kernels.h"
#include "tests/rules/probe.h"
#include "tests/samples.h"

static bool has_at(Bits set, int cell, int direction, int steps) {
    direction %= DIRECTIONS;
    return bits_has(set, frame_cell(CELL_COLUMN[cell] + steps * COLUMN_STEP[direction],
                                    CELL_ROW[cell] + steps * ROW_STEP[direction]));
}

static Probe probe_cell_by_cell(Bits one, Bits other) {
    Probe probe = {0};
    for (int cell = 0; cell < CELLS; cell++)
        for (int d = 0; d < DIRECTIONS; d++) {
            bool gap_after = !has_at(other, cell, d + 1, 1),
                 gap_before = !has_at(other, cell, d + 5, 1);
            if (has_at(one, cell, d, 1)) probe.near |= bit(cell);
            if (!has_at(other, cell, d, 1) && gap_after) probe.exposed |= bit(cell) & other;
            if (has_at(one, cell, d, 1) && has_at(other, cell, d, 2)) probe.in_line |= bit(cell);
            if (has_at(one, cell, d, 1) && (gap_after || gap_before))
                probe.holding |= bit(cell) & other;
        }
    return probe;
}

START_TEST(kernels_agree_with_coordinates) {
    uint64_t random = 1;
    for (int i = 0; i < 3000; i++) {
        Bits one = random_next(&random), other = random_next(&random);
        one = (one & random_next(&random)) >> 3;
        other = (other | random_next(&random)) >> 3;
        Probe expected = probe_cell_by_cell(one, other), portable = probe_portable(one, other);
        ck_assert_mem_eq(&portable, &expected, sizeof expected);
#ifdef __x86_64__
        if (!kernels_avx2()) continue;
        Probe tuned = probe_avx2(one, other);
        ck_assert_mem_eq(&tuned, &expected, sizeof expected);
#endif
    }
}
END_TEST

START_TEST(boards_have_their_sizes) {
    ck_assert_int_eq(bits_count(board_rings(BOARD_37)), 37);
    ck_assert_int_eq(bits_count(board_rings(BOARD_48)), 48);
    ck_assert_uint_eq(board_rings(BOARD_61), bit(61) - 1);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite;
    TCase *tests = suite_with_case(&suite, "bits");
    tcase_add_test(tests, kernels_agree_with_coordinates);
    tcase_add_test(tests, boards_have_their_sizes);
    return suite;
}
