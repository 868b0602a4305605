#include "rules/history.h"

#include <stdlib.h>
#include <string.h>

/* One for each turn that there is room for, and also for each bucket. Indices are -1 for none. */
struct HistoryLink {
    int newest; /* turn in this bucket */
    int older;  /* turn in the same bucket as this turn */
    int times;  /* that this turn's position has stood so far */
};

static int *bucket_of(History *history, int turn) {
    return &history->links[history->turns[turn].position.key % (unsigned)history->capacity].newest;
}

static void link_turn(History *history, int turn) {
    struct HistoryLink *links = history->links;
    int *bucket = bucket_of(history, turn), same = *bucket;
    while (same >= 0 && history->turns[same].position.key != history->turns[turn].position.key)
        same = links[same].older;
    links[turn].times = same < 0 ? 1 : links[same].times + 1;
    links[turn].older = *bucket;
    *bucket = turn;
}

void history_reindex(History *history) {
    for (int i = 0; i < history->capacity; i++) history->links[i].newest = -1;
    for (int turn = 0; turn < history->count; turn++) link_turn(history, turn);
}

static bool reserve(History *history, int count) {
    if (count <= history->capacity) return true;
    Turn *turns = realloc(history->turns, 2 * (size_t)count * sizeof *turns);
    if (!turns) return false;
    history->turns = turns;
    struct HistoryLink *links = realloc(history->links, 2 * (size_t)count * sizeof *links);
    if (!links) return false;
    history->links = links;
    history->capacity = 2 * count;
    history_reindex(history);
    return true;
}

bool history_push(History *history, const Turn *turn) {
    if (!reserve(history, history->count + 1)) return false;
    history->turns[history->count] = *turn;
    link_turn(history, history->count++);
    return true;
}

void history_truncate(History *history, int count) {
    for (; history->count > count; history->count--)
        *bucket_of(history, history->count - 1) = history->links[history->count - 1].older;
}

bool history_copy(History *copy, const History *history) {
    if (!reserve(copy, history->count)) return false;
    memcpy(copy->turns, history->turns, (size_t)history->count * sizeof *copy->turns);
    copy->count = history->count;
    history_reindex(copy);
    return true;
}

void history_free(History *history) {
    free(history->turns);
    free(history->links);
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
    return history->links[history->count - 1].times >= 3;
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
