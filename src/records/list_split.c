#include "records/list_split.h"

#include <string.h>

#include "records/replay.h"

/* Fewer moves than this are a row of a table, and prove little by being legal from the start. */
enum { LONG = 3 };
/* Each chunk is weighed against all of the game before it, so an endless one must be cut. */
enum { MAX_ITEMS_WEIGHED = 4000 };

/* A bare number may also be a table's note on a whole game, such as its board. */
static bool goes_on_counting(const Draft *draft, int from, int to) {
    bool is_row = draft_count(draft, ITEM_MOVE, from, to) < 2 * LONG;
    for (int i = from; i < to && draft->items[i].kind != ITEM_MOVE; i++)
        if (draft->items[i].kind == ITEM_NUMBER && (is_row || strpbrk(draft_text(draft, i), ".):")))
            return true;
    return false;
}

static bool is_one_long_line(const Draft *draft, int to) {
    int line = 0;
    for (int i = 0; i < to; i++) {
        if (draft->items[i].kind != ITEM_MOVE) continue;
        if (line && draft->items[i].line != line) return false;
        line = draft->items[i].line;
    }
    return draft_count(draft, ITEM_MOVE, 0, to) >= LONG;
}

static bool starts_game(const ListSplit *split, const Reading *reading, const Draft *draft,
                        int end) {
    int start = split->chunk_start;
    if (goes_on_counting(draft, start, end) || !draft_count(draft, ITEM_MOVE, 0, start))
        return false;
    if (start > MAX_ITEMS_WEIGHED) return true;
    Trial fresh = replay_try(reading, draft, start, end);
    bool is_expected = split->a_game_a_line || split->after_title;
    if (is_expected && fresh.is_good) return true;
    Trial joined = replay_try(reading, draft, 0, end);
    if (joined.is_good) return false;
    if (split->a_game_a_line) return true;
    Trial before = replay_try(reading, draft, 0, start);
    if (before.is_over && (is_expected || draft_count(draft, ITEM_MOVE, start, end) >= LONG))
        return true;
    if (before.is_over && fresh.is_good && is_one_long_line(draft, start)) return true;
    /* A tie must not cost the line before, which may be a good game. */
    int lead = fresh.moves - (joined.moves - before.moves);
    if (is_one_long_line(draft, start) && draft_count(draft, ITEM_MOVE, start, end) >= LONG)
        return lead > 0 || (lead == 0 && before.is_good);
    return lead > 0 && fresh.moves >= LONG;
}

/* Settles the chunk that ends before the item `end`. One without moves joins the next. */
static void settle(ListSplit *split, const Reading *reading, Draft *draft, int end) {
    int start = split->chunk_start;
    if (!draft_count(draft, ITEM_MOVE, start, end)) return;
    if (starts_game(split, reading, draft, end)) {
        split->a_game_a_line |= is_one_long_line(draft, start) && !split->after_title;
        replay_deliver(reading, draft, start, false);
        draft_drop(draft, start);
        split->line_start -= start;
        end -= start;
    } else if (split->after_title && draft_count(draft, ITEM_MOVE, 0, start)) {
        reading_warn(reading, draft->items[start].line,
                     "this line holds no move, and is kept as a comment");
    }
    split->chunk_start = end;
    split->after_title = false;
}

void list_end_line(ListSplit *split, const Reading *reading, Draft *draft) {
    int moves = draft_count(draft, ITEM_MOVE, split->line_start, draft->count);
    if (moves >= LONG || (moves && split->a_game_a_line)) {
        settle(split, reading, draft, split->line_start);
        settle(split, reading, draft, draft->count);
    }
    split->line_start = draft->count;
}

void list_end_chunk(ListSplit *split, const Reading *reading, Draft *draft) {
    list_end_line(split, reading, draft);
    settle(split, reading, draft, draft->count);
    split->line_start = draft->count;
}
