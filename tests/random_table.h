/* Seeded random play under the table rules. */
#ifndef TESTS_RANDOM_TABLE_H
#define TESTS_RANDOM_TABLE_H

#include <stdio.h>

#include "tests/samples.h"
#include "zertz/table.h"

typedef struct {
    uint64_t *random;
    int count;
    char chosen[ZERTZ_MOVE_SIZE];
} Draw;

static inline bool draw_move(const char *move, void *context) {
    Draw *draw = context;
    if (!random_below(draw->random, ++draw->count))
        snprintf(draw->chosen, sizeof draw->chosen, "%s", move);
    return true;
}

static inline void play_random_event(ZertzTable *table, uint64_t *random) {
    static const char *const WORDS[] = {"demand", "demand", "accept", "pick-white", "pick-black"};
    if (random_below(random, 2) && zertz_table_play(table, WORDS[random_below(random, 5)])) return;
    Draw draw = {.random = random};
    zertz_table_moves(table, draw_move, &draw);
    ck_assert(!draw.count || zertz_table_check(table, draw.chosen, ZERTZ_STYLE_ZEN, draw.chosen));
    ck_assert_msg(zertz_table_play(table, draw.count ? draw.chosen : "accept"), "%s",
                  zertz_table_error(table));
}

#endif
