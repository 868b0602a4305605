#include "records/replay.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "records/cursor.h"
#include "records/list_words.h"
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
    bool names_board;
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
    Dialect dialect;
    int next; /* item */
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
        problem_set(fault, "%s (the file has '%s', as ZEN names cells in its own way)", fault->text,
                    text_excerpt(written).text);
    free(move);
    if (legal) place_preface(replay, replay->cursor.node);
    replay->attempt->moves += legal;
    return legal;
}

static bool names_player(Replay *replay, const char *title) {
    if (replay->dialect != DIALECT_LIST || replay->attempt->moves || strchr(title, '\n'))
        return false;
    int player;
    const char *name = list_words_name_player(title, &player);
    if (!name) return false;
    char *tidy = allocated(strdup(name));
    text_tidy(tidy);
    tags_give(&replay->attempt->record->tags, PLAYER_TAGS[player], tidy);
    return true;
}

static void add_comment(Replay *replay, const char *written) {
    if (names_player(replay, written)) return;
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

static ZertzResult loss_for_mover(const Replay *replay) {
    return record_win_for(zertz_game_turn(replay->cursor.game) == ZERTZ_PLAYER1);
}

/* A stated result stands, since a player may also resign off turn. */
static void end_early(Replay *replay, ZertzResult result, const char *termination) {
    if (replay->depth) return;
    Record *record = replay->attempt->record;
    if (record->result == ZERTZ_ONGOING) record->result = result;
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
    case ITEM_RESIGNATION: end_early(replay, loss_for_mover(replay), BY_RESIGNATION); break;
    case ITEM_TIMEOUT: end_early(replay, loss_for_mover(replay), BY_TIME); break;
    case ITEM_AGREED_DRAW: end_early(replay, ZERTZ_DRAW, BY_AGREEMENT); break;
    case ITEM_ABANDONMENT: end_early(replay, ZERTZ_ONGOING, BY_ABANDONMENT); break;
    default: break;
    }
    return true;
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

static void replay_begin(Replay *replay, const ReplayTask *task, int board, BoardAttempt *attempt) {
    *attempt = (BoardAttempt){.board = board, .fault_line = first_line(task)};
    *replay = (Replay){.attempt = attempt, .dialect = task->draft->dialect, .next = task->from};
    AssumedRules rules = task->rules;
    rules.board = BOARDS[board].board;
    attempt->record = setup_record(task->tags, &rules, &attempt->fault);
    if (!attempt->record) return;
    ZertzGame *start = attempt->record->start;
    if (BOARDS[board].zip) reshape(start, BOARDS[board].zip);
    replay->cursor = cursor_begin(attempt->record);
    if (replay->dialect == DIALECT_APP) replay->cells = zen_cells_of(start);
    if (replay->dialect == DIALECT_FORMAT_1) replay->cells = zen_cells_of_format_1(start);
}

static void replay_advance(Replay *replay, const Draft *draft, int to) {
    BoardAttempt *attempt = replay->attempt;
    for (; attempt->record && replay->next < to; replay->next++) {
        const Item *item = &draft->items[replay->next];
        attempt->fault_line = item->line;
        if (apply(replay, item->kind, draft_text(draft, replay->next))) continue;
        record_free(attempt->record);
        attempt->record = NULL;
    }
    if (attempt->record) attempt->by_rules = zertz_game_result(replay->cursor.game);
}

/* A board's replay begins when it is first needed. */
struct GameTrial {
    ReplayTask task;
    bool has_begun[ALL_BOARDS];
    BoardAttempt attempts[ALL_BOARDS];
    Replay replays[ALL_BOARDS];
};

static BoardAttempt *attempt_on(GameTrial *trial, int board) {
    if (!trial->has_begun[board])
        replay_begin(&trial->replays[board], &trial->task, board, &trial->attempts[board]);
    trial->has_begun[board] = true;
    replay_advance(&trial->replays[board], trial->task.draft, trial->task.to);
    return &trial->attempts[board];
}

static int preferred_board(const ReplayTask *task) {
    for (int board = 0; task->rules.board && board < USUAL_BOARDS; board++)
        if (!strcmp(task->rules.board, BOARDS[board].board)) return board;
    return 0;
}

/* The first that succeeds; failing that, the one on a usual board that gets furthest. */
static BoardAttempt *best_attempt(GameTrial *trial, int to) {
    trial->task.to = to;
    BoardAttempt *best = attempt_on(trial, preferred_board(&trial->task));
    for (int board = 0; board < ALL_BOARDS && !best->record && !trial->task.names_board; board++) {
        BoardAttempt *attempt = attempt_on(trial, board);
        if (attempt->record || (board < USUAL_BOARDS && attempt->moves > best->moves))
            best = attempt;
    }
    return best;
}

static ReplayTask task_for(const Reading *reading, const Draft *draft, int from) {
    static const Tags NO_TAGS;
    ReplayTask task = {
        draft, from, from, from ? &NO_TAGS : &draft->tags, reading->visit->visitor->rules, false};
    if (draft->heading.board) task.rules.board = draft->heading.board;
    if (draft->heading.variant) task.rules.variant = draft->heading.variant;
    task.names_board =
        draft->heading.board || *tags_get(task.tags, "ZIP") || *tags_get(task.tags, "Board");
    return task;
}

static GameTrial *trial_of(ReplayTask task) {
    GameTrial *trial = allocated(malloc(sizeof *trial));
    trial->task = task;
    memset(trial->has_begun, 0, sizeof trial->has_begun);
    return trial;
}

/* A ~ may still come, and optional isolation allows every other move too. */
GameTrial *trial_begin(const Reading *reading, const Draft *draft, int from) {
    ReplayTask task = task_for(reading, draft, from);
    if (!task.rules.isolation) task.rules.isolation = "optional";
    return trial_of(task);
}

Trial trial_advance(GameTrial *trial, int to) {
    const BoardAttempt *best = best_attempt(trial, to);
    return (Trial){best->moves, best->record != NULL,
                   best->record && best->by_rules != ZERTZ_ONGOING};
}

void trial_end(GameTrial *trial) {
    for (int board = 0; trial && board < ALL_BOARDS; board++) {
        if (!trial->has_begun[board]) continue;
        record_free(trial->attempts[board].record);
        cursor_end(&trial->replays[board].cursor);
        buffer_free(&trial->replays[board].preface);
    }
    free(trial);
}

static void warn_of_guess(const Reading *reading, GameTrial *trial, int chosen) {
    const ReplayTask *task = &trial->task;
    if (task->names_board || !reading->visit->visitor->on_warning) return;
    if (BOARDS[chosen].zip)
        reading_warn(reading, first_line(task),
                     "these moves fit only zertz.app's 48 rings, the mirror image of the usual");
    else if (task->rules.board && chosen != preferred_board(task))
        reading_warn(reading, first_line(task), "these moves fit %s rings, and not %s",
                     BOARDS[chosen].board, task->rules.board);
    for (int board = chosen + 1; board < USUAL_BOARDS && !task->rules.board; board++) {
        if (!attempt_on(trial, board)->record) continue;
        reading_warn(reading, first_line(task),
                     "these moves fit more than one board: taking %s rings (see --board)",
                     BOARDS[chosen].board);
        return;
    }
}

void replay_deliver(const Reading *reading, const Draft *draft, int count) {
    ReplayTask task = task_for(reading, draft, 0);
    for (int i = 0; i < count && !task.rules.isolation; i++)
        if (draft->items[i].kind == ITEM_MOVE && strchr(draft_text(draft, i), '~'))
            task.rules.isolation = "optional";
    GameTrial *trial = trial_of(task);
    BoardAttempt *best = best_attempt(trial, count);
    if (best->record) {
        warn_of_guess(reading, trial, best->board);
        reading_deliver(reading, best->record, first_line(&trial->task), best->by_rules);
        best->record = NULL;
    } else {
        reading_fault(reading, best->fault_line, "%s", best->fault.text);
    }
    trial_end(trial);
}
