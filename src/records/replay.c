#include "records/replay.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "records/cursor.h"
#include "records/setup.h"
#include "records/zen_cells.h"

/* Where a game that names no board may have been played. */
static const struct {
    const char *board, *zip;
} BOARDS[] = {
    {"37", NULL},
    {"48", NULL},
    {"61", NULL},
    /* zertz.app's 48 rings, whose cells have the same names on the largest board. */
    {"61", "oooo/ooooo/oooooo/ooooooo/oooooooo/1ooooooo/2oooooo/3ooooo/"},
};
enum { USUAL_BOARDS = 3, ALL_BOARDS = sizeof BOARDS / sizeof *BOARDS };

typedef struct {
    const Draft *draft;
    int from, to;
    const Tags *tags;
    AssumedRules rules;
    bool zen_cells;
} ReplayTask;

typedef struct {
    Record *record; /* NULL after a fault */
    ZertzResult by_rules;
    int moves, board;
    int fault_line;
    Problem fault;
} BoardAttempt;

typedef struct {
    BoardAttempt *attempt;
    Cursor cursor;
    ZenCells cells;
    RecordNode *forks[MAX_NESTING]; /* the moves that the open variations stand in for */
    int depth;
    Buffer preface; /* comments before a variation's first move */
} Replay;

static bool before_first_move(const Replay *replay) {
    const RecordNode *node = replay->cursor.node;
    return replay->depth ? node == replay->forks[replay->depth - 1]->parent : !node->parent;
}

static void place_preface(Replay *replay, RecordNode *node) {
    if (replay->preface.length) record_comment(node, buffer_text(&replay->preface));
    replay->preface.length = 0;
}

static bool play_move(Replay *replay, const char *written) {
    char *move = allocated(strdup(written));
    zen_cells_rename_move(&replay->cells, FROM_ZEN, move);
    Problem *fault = &replay->attempt->fault;
    bool legal = cursor_add(&replay->cursor, move, fault);
    if (!legal && strcmp(move, written) != 0)
        problem_set(fault, "%s (cells by their names on the full board; the file has '%s')",
                    fault->text, text_excerpt(written).text);
    free(move);
    if (legal) place_preface(replay, replay->cursor.node);
    replay->attempt->moves += legal;
    return legal;
}

static void add_comment(Replay *replay, const char *written) {
    char *comment = allocated(strdup(written));
    zen_cells_rename_shapes(&replay->cells, FROM_ZEN, comment);
    if (replay->depth && before_first_move(replay)) {
        buffer_add(&replay->preface, comment, strlen(comment));
        buffer_add_char(&replay->preface, '\n');
    } else {
        record_comment(replay->cursor.node, comment);
    }
    free(comment);
}

static bool add_mark(Replay *replay, const char *mark) {
    if (before_first_move(replay))
        return problem_set(&replay->attempt->fault, "the mark '%s' follows no move",
                           text_excerpt(mark).text);
    /* "!!!" says no more than "!!". */
    record_mark(replay->cursor.node, (char[]){mark[0], mark[0] ? mark[1] : mark[0], '\0'});
    return true;
}

static bool open_variation(Replay *replay) {
    if (before_first_move(replay))
        return problem_set(&replay->attempt->fault,
                           "a variation must follow the move that it stands in for");
    replay->forks[replay->depth++] = replay->cursor.node;
    cursor_go(&replay->cursor, replay->cursor.node->parent);
    return true;
}

static void close_variation(Replay *replay) {
    if (!replay->depth) return;
    cursor_go(&replay->cursor, replay->forks[--replay->depth]);
    place_preface(replay, replay->cursor.node);
}

static void forfeit(Replay *replay, const char *termination) {
    if (replay->depth) return;
    Record *record = replay->attempt->record;
    record->result = record_win_for(zertz_game_turn(replay->cursor.game) == ZERTZ_PLAYER1);
    tags_set(&record->tags, "Termination", termination);
}

/* "*" also stands for a draw, so it leaves alone what the tags said. */
static void state_result(Record *record, const char *text) {
    if (strcmp(text, "*") != 0) setup_parse_result(text, &record->result);
}

static bool apply(Replay *replay, ItemKind kind, const char *text) {
    switch (kind) {
    case ITEM_MOVE: return play_move(replay, text);
    case ITEM_MARK: return add_mark(replay, text);
    case ITEM_OPEN: return open_variation(replay);
    case ITEM_FAULT: return problem_set(&replay->attempt->fault, "%s", text);
    case ITEM_CLOSE: close_variation(replay); break;
    case ITEM_COMMENT: add_comment(replay, text); break;
    case ITEM_RESULT: state_result(replay->attempt->record, text); break;
    case ITEM_RESIGNATION: forfeit(replay, BY_RESIGNATION); break;
    case ITEM_TIMEOUT: forfeit(replay, BY_TIME); break;
    default: break;
    }
    return true;
}

static bool play_items(const ReplayTask *task, BoardAttempt *attempt) {
    Replay replay = {.attempt = attempt, .cursor = cursor_begin(attempt->record)};
    if (task->zen_cells) replay.cells = zen_cells_of(attempt->record->start);
    bool good = true;
    for (int i = task->from; good && i < task->to; i++) {
        attempt->fault_line = task->draft->items[i].line;
        good = apply(&replay, task->draft->items[i].kind, draft_text(task->draft, i));
    }
    attempt->by_rules = zertz_game_result(replay.cursor.game);
    cursor_end(&replay.cursor);
    buffer_free(&replay.preface);
    return good;
}

static void reshape(ZertzGame *game, const char *rings) {
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(game, zip);
    char *reshaped = formatted("%s%s", rings, zip + strcspn(zip, " "));
    zertz_game_set_position(game, reshaped);
    free(reshaped);
}

static int first_line(const ReplayTask *task) {
    const Draft *draft = task->draft;
    return task->tags->count || task->from == task->to ? draft->line
                                                       : draft->items[task->from].line;
}

static BoardAttempt attempt_on(const ReplayTask *task, int board) {
    BoardAttempt attempt = {.board = board, .fault_line = first_line(task)};
    AssumedRules rules = task->rules;
    rules.board = BOARDS[board].board;
    attempt.record = setup_record(task->tags, &rules, &attempt.fault);
    if (!attempt.record) return attempt;
    if (BOARDS[board].zip) reshape(attempt.record->start, BOARDS[board].zip);
    if (play_items(task, &attempt)) return attempt;
    record_free(attempt.record);
    attempt.record = NULL;
    return attempt;
}

static bool names_board(const ReplayTask *task) {
    return *tags_get(task->tags, "ZIP") || *tags_get(task->tags, "Board");
}

static int preferred_board(const ReplayTask *task) {
    for (int board = 0; task->rules.board && board < USUAL_BOARDS; board++)
        if (!strcmp(task->rules.board, BOARDS[board].board)) return board;
    return 0;
}

/* The first that succeeds; failing that, the one on a usual board that gets furthest. */
static BoardAttempt best_attempt(const ReplayTask *task) {
    int preferred = preferred_board(task);
    BoardAttempt best = attempt_on(task, preferred);
    for (int board = 0; board < ALL_BOARDS && !best.record && !names_board(task); board++) {
        if (board == preferred) continue;
        BoardAttempt attempt = attempt_on(task, board);
        if (attempt.record || (board < USUAL_BOARDS && attempt.moves > best.moves)) best = attempt;
    }
    return best;
}

static ReplayTask task_for(const Reading *reading, const Draft *draft, int from, int to) {
    static const Tags NO_TAGS;
    ReplayTask task = {
        draft, from, to, from ? &NO_TAGS : &draft->tags, reading->visit->visitor->rules, false};
    for (int i = from; i < to && !task.rules.isolation; i++)
        if (draft->items[i].kind == ITEM_MOVE && strchr(draft_text(draft, i), '~'))
            task.rules.isolation = "optional";
    return task;
}

static void warn_of_guess(const Reading *reading, const ReplayTask *task, int chosen) {
    if (names_board(task) || !reading->visit->visitor->on_warning) return;
    if (BOARDS[chosen].zip)
        reading_warn(reading, first_line(task),
                     "these moves fit only zertz.app's 48 rings, the mirror image of the usual");
    else if (task->rules.board && chosen != preferred_board(task))
        reading_warn(reading, first_line(task), "these moves fit %s rings, and not %s",
                     BOARDS[chosen].board, task->rules.board);
    for (int board = chosen + 1; board < USUAL_BOARDS && !task->rules.board; board++) {
        Record *other = attempt_on(task, board).record;
        if (!other) continue;
        record_free(other);
        reading_warn(reading, first_line(task),
                     "these moves fit more than one board: taking %s rings (see --board)",
                     BOARDS[chosen].board);
        return;
    }
}

void replay_deliver(const Reading *reading, const Draft *draft, int count, bool zen_cells) {
    ReplayTask task = task_for(reading, draft, 0, count);
    task.zen_cells = zen_cells;
    BoardAttempt best = best_attempt(&task);
    if (!best.record) {
        reading_fault(reading, best.fault_line, "%s", best.fault.text);
        return;
    }
    warn_of_guess(reading, &task, best.board);
    reading_deliver(reading, best.record, first_line(&task), best.by_rules);
}

Trial replay_try(const Reading *reading, const Draft *draft, int from, int to) {
    ReplayTask task = task_for(reading, draft, from, to);
    BoardAttempt best = best_attempt(&task);
    Trial trial = {best.moves, best.record != NULL, best.record && best.by_rules != ZERTZ_ONGOING};
    record_free(best.record);
    return trial;
}
