#include "records/list_split.h"

#include <string.h>

/* Fewer moves than this are a row of a table, and prove little by being legal from the start. */
enum { LONG = 3 };

/* A bare number may also be a table's note on a whole game, such as its board. */
static bool goes_on_counting(const Draft *draft, int from, int to) {
    bool is_row = draft_count(draft, ITEM_MOVE, from, to) < 2 * LONG;
    for (int i = from; i < to && draft->items[i].kind != ITEM_MOVE; i++)
        if (draft->items[i].kind == ITEM_NUMBER && (is_row || strpbrk(draft_text(draft, i), ".):")))
            return true;
    return false;
}

static bool follows_one_long_line(const ListSplit *split) {
    return !split->spans_lines && split->moves >= LONG;
}

static Trial try_afresh(const Reading *reading, const Draft *draft, int from, int to) {
    GameTrial *trial = trial_begin(reading, draft, from);
    Trial fresh = trial_advance(trial, to);
    trial_end(trial);
    return fresh;
}

/* For a chunk that cannot go on with the game before it: is it a new game, or a fault in that? */
static bool fits_better_afresh(const ListSplit *split, Trial before, Trial joined, Trial fresh) {
    bool is_long = split->chunk_moves >= LONG, after_line = follows_one_long_line(split);
    if (before.is_over && (split->after_title || is_long || (fresh.is_good && after_line)))
        return true;
    /* A tie must not cost the line before, which may be a good game. */
    int lead = fresh.moves - (joined.moves - before.moves);
    if (after_line && is_long) return lead > 0 || (lead == 0 && before.is_good);
    return lead > 0 && fresh.moves >= LONG;
}

static bool starts_game(ListSplit *split, const Reading *reading, const Draft *draft, int end) {
    int start = split->chunk_start;
    if (!split->moves || goes_on_counting(draft, start, end)) return false;
    Trial fresh = try_afresh(reading, draft, start, end);
    if (split->a_game_a_line && fresh.is_good) return true;
    if (!split->trial) split->trial = trial_begin(reading, draft, 0);
    Trial before = trial_advance(split->trial, start), joined = trial_advance(split->trial, end);
    if (split->after_title && fresh.is_good) {
        if (joined.is_good || (!before.is_over && split->chunk_moves < LONG))
            reading_warn(reading, draft->items[start].line,
                         "taking this line for the title of a new game, though the game before "
                         "may go on here");
        return true;
    }
    return !joined.is_good &&
           (split->a_game_a_line || fits_better_afresh(split, before, joined, fresh));
}

static void forget_game(ListSplit *split) {
    trial_end(split->trial);
    split->trial = NULL;
    split->moves = 0;
    split->spans_lines = false;
}

/* Makes the chunk, which ends before the item `end`, a part of the game. */
static void join(ListSplit *split, const Draft *draft, int end) {
    for (int i = split->chunk_start; i < end; i++) {
        if (draft->items[i].kind != ITEM_MOVE) continue;
        if (!split->moves++) split->first_move_line = draft->items[i].line;
        split->spans_lines |= draft->items[i].line != split->first_move_line;
    }
    split->chunk_start = end;
    split->chunk_moves = 0;
    split->after_title = false;
}

void list_warn_of_title(const ListSplit *split, const Reading *reading, const Draft *draft) {
    if (split->after_title && split->moves && split->chunk_start < draft->count &&
        draft->items[split->chunk_start].kind == ITEM_COMMENT)
        reading_warn(reading, draft->items[split->chunk_start].line,
                     "this line holds no move, and is kept as a comment");
}

/* Settles the chunk, which ends where the line starts. One without moves joins the next. */
static void settle(ListSplit *split, const Reading *reading, Draft *draft) {
    if (!split->chunk_moves) return;
    if (starts_game(split, reading, draft, split->line_start)) {
        split->a_game_a_line |= follows_one_long_line(split) && !split->after_title;
        forget_game(split);
        replay_deliver(reading, draft, split->chunk_start);
        draft_drop(draft, split->chunk_start);
        split->line_start -= split->chunk_start;
        split->chunk_start = 0;
    } else {
        list_warn_of_title(split, reading, draft);
    }
    join(split, draft, split->line_start);
}

void list_end_line(ListSplit *split, const Reading *reading, Draft *draft) {
    int moves = draft_count(draft, ITEM_MOVE, split->line_start, draft->count);
    bool is_chunk = moves >= LONG || (moves && split->a_game_a_line);
    if (is_chunk) settle(split, reading, draft);
    split->line_start = draft->count;
    split->chunk_moves += moves;
    if (is_chunk) settle(split, reading, draft);
}

void list_end_chunk(ListSplit *split, const Reading *reading, Draft *draft) {
    list_end_line(split, reading, draft);
    settle(split, reading, draft);
}

void list_restart(ListSplit *split, const Draft *draft) {
    forget_game(split);
    *split = (ListSplit){.line_start = draft->count};
}
