#include "rules/history.h"

#include <stdlib.h>
#include <string.h>

static bool reserve(History *history, int count) {
    if (count <= history->capacity) return true;
    Turn *turns = realloc(history->turns, 2 * (size_t)count * sizeof *turns);
    if (!turns) return false;
    history->turns = turns;
    history->capacity = 2 * count;
    return true;
}

bool history_push(History *history, const Turn *turn) {
    if (!reserve(history, history->count + 1)) return false;
    history->turns[history->count++] = *turn;
    return true;
}

bool history_copy(History *copy, const History *history) {
    if (!reserve(copy, history->count)) return false;
    memcpy(copy->turns, history->turns, (size_t)history->count * sizeof *copy->turns);
    copy->count = history->count;
    return true;
}

void history_free(History *history) {
    free(history->turns);
    *history = (History){0};
}

int history_first_repeatable(const History *history) {
    const Position *now = history_now(history);
    int first = history->count - 1;
    for (; first > 0; first--) {
        const Position *earlier = &history->turns[first - 1].position;
        if (earlier->rings != now->rings || position_total(earlier, POOL)) break;
    }
    return first;
}

static bool stands_a_third_time(const History *history) {
    int times = 0;
    for (int i = history_first_repeatable(history); i < history->count; i++)
        times += history->turns[i].position.key == history_now(history)->key;
    return times >= 3;
}

static bool ends_in_two_passes(const History *history) {
    const Turn *last = &history->turns[history->count - 1];
    return last->move.kind == MOVE_PASS && last[-1].move.kind == MOVE_PASS;
}

static Outcome final_outcome(const History *history) {
    const Position *now = history_now(history);
    /* Only a composed position gives the side to move a set. */
    if (variant_wins(now->variant, now->owned[now->side]))
        return now->side ? SECOND_WINS : FIRST_WINS;
    if (position_lost(now)) return now->side ? FIRST_WINS : SECOND_WINS;
    return ends_in_two_passes(history) ? DRAWN_BY_PASSES : ONGOING;
}

bool history_is_closed(const History *history) { return final_outcome(history) != ONGOING; }

Outcome history_outcome(const History *history) {
    Outcome outcome = final_outcome(history);
    return outcome == ONGOING && stands_a_third_time(history) ? DRAWN_BY_REPETITION : outcome;
}
