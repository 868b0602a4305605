#include "zertz/table.h"

#include <stdio.h>
#include <stdlib.h>

#include "api/game.h"
#include "notation/letters.h"
#include "notation/move_read.h"
#include "rules/overlook.h"

typedef enum { PICK_WHITE, PICK_GREY, PICK_BLACK, DEMAND, ACCEPT, MOVE } EventKind;

static const char *const EVENT_NAMES[MOVE] = {"pick-white", "pick-grey", "pick-black", "demand",
                                              "accept"};

/* A move keeps its turn, so that a demand can be undone. */
typedef struct {
    EventKind kind;
    Turn turn;
    char token[MOVE_SIZE];
} Event;

struct ZertzTable {
    ZertzGame *game;
    Event *events;
    int length, capacity;
    Problem problem;
};

enum { NO_COLOUR = -1 };

static const Position *now(const ZertzTable *table) { return history_now(&table->game->history); }

static bool is_over(const ZertzTable *table) {
    return history_outcome(&table->game->history) != ONGOING;
}

static bool reserve_events(ZertzTable *table, int count) {
    if (table->events && count <= table->capacity) return true;
    Event *events = realloc(table->events, 2 * (size_t)count * sizeof *events);
    if (!events) return false;
    table->events = events;
    table->capacity = 2 * count;
    return true;
}

static void note_move(ZertzTable *table, int index) {
    Event *event = &table->events[table->length++];
    *event = (Event){.kind = MOVE, .turn = table->game->history.turns[index + 1]};
    memcpy(event->token, table->game->tokens[index], sizeof event->token);
}

ZertzTable *zertz_table_new(const ZertzGame *game) {
    ZertzTable *table = calloc(1, sizeof *table);
    if (!table) return NULL;
    table->game = zertz_game_copy(game);
    if (!table->game || !reserve_events(table, zertz_game_length(game) + 1)) {
        zertz_table_free(table);
        return NULL;
    }
    for (int i = 0; i < zertz_game_length(game); i++) note_move(table, i);
    return table;
}

void zertz_table_free(ZertzTable *table) {
    if (!table) return;
    zertz_game_free(table->game);
    free(table->events);
    free(table);
}

const char *zertz_table_error(const ZertzTable *table) { return table->problem.text; }
const ZertzGame *zertz_table_game(const ZertzTable *table) { return table->game; }
int zertz_table_length(const ZertzTable *table) { return table->length; }

const char *zertz_table_event(const ZertzTable *table, int index) {
    if (index < 0 || index >= table->length) return NULL;
    const Event *event = &table->events[index];
    return event->kind == MOVE ? event->token : EVENT_NAMES[event->kind];
}

ZertzTableState zertz_table_state(const ZertzTable *table) {
    const History *history = &table->game->history;
    EventKind last = table->length ? table->events[table->length - 1].kind : ACCEPT;
    if (last <= PICK_BLACK) return (ZertzTableState)(ZERTZ_TABLE_HOLDS_WHITE + last);
    if (last == DEMAND) return ZERTZ_TABLE_MUST_JUMP;
    bool overlooked = last == MOVE && overlook_at(history, history->count - 1);
    return overlooked ? ZERTZ_TABLE_MAY_DEMAND : ZERTZ_TABLE_FREE;
}

static bool may_demand(const ZertzTable *table) {
    return zertz_table_state(table) == ZERTZ_TABLE_MAY_DEMAND;
}

static bool must_jump(const ZertzTable *table) {
    return zertz_table_state(table) == ZERTZ_TABLE_MUST_JUMP;
}

static int held_colour(const ZertzTable *table) {
    ZertzTableState state = zertz_table_state(table);
    return state >= ZERTZ_TABLE_HOLDS_WHITE ? (int)(state - ZERTZ_TABLE_HOLDS_WHITE) : NO_COLOUR;
}

ZertzResult zertz_table_result(const ZertzTable *table) {
    return may_demand(table) ? ZERTZ_ONGOING : zertz_game_result(table->game);
}

static bool refuse_as_held(ZertzTable *table, int held) {
    return problem_set(&table->problem, "the %s marble that was picked must be played",
                       COLOUR_NAMES[held]);
}

static bool check_move(ZertzTable *table, bool over, const WrittenMove *written, Turn *turn) {
    if (over) return problem_set(&table->problem, "the game is over");
    int held = held_colour(table);
    bool plays_held = written->kind == MOVE_PLACE && written->colour == held;
    if (held != NO_COLOUR && written->kind != MOVE_NONE && !plays_held)
        return refuse_as_held(table, held);
    return (must_jump(table) ? move_read : move_read_overlooking)(
        written, now(table), table->game->board, turn, &table->problem);
}

static bool read_move(ZertzTable *table, bool over, const WrittenMove *written, Turn *turn) {
    return check_move(table, over, written, turn) ||
           problem_blame(&table->problem, "illegal move", written->start,
                         (size_t)(written->end - written->start));
}

static bool check_pick(ZertzTable *table, int colour) {
    if (is_over(table)) return problem_set(&table->problem, "the game is over");
    int held = held_colour(table);
    if (held != NO_COLOUR) return refuse_as_held(table, held);
    if (must_jump(table)) return problem_set(&table->problem, "a jump has been demanded");
    return (moves_colours(now(table)) >> colour & 1 && position_vacant(now(table))) ||
           problem_set(&table->problem, "there is no %s marble to place", COLOUR_NAMES[colour]);
}

static bool check_answer(ZertzTable *table) {
    const History *history = &table->game->history;
    if (may_demand(table)) return true;
    if (overlook_at(history, history->count - 1))
        return problem_set(&table->problem, "the last move has been let stand");
    return problem_set(&table->problem, "the last move overlooked no jump");
}

static bool play_word(ZertzTable *table, EventKind kind) {
    if (!(kind <= PICK_BLACK ? check_pick(table, (int)kind) : check_answer(table)))
        return problem_blame(&table->problem, "cannot", EVENT_NAMES[kind],
                             strlen(EVENT_NAMES[kind]));
    if (kind == DEMAND) zertz_game_undo(table->game);
    table->events[table->length++] = (Event){.kind = kind};
    return true;
}

static bool play_move(ZertzTable *table, const WrittenMove *written) {
    Turn turn;
    if (!read_move(table, history_is_closed(&table->game->history), written, &turn)) return false;
    if (!game_push(table->game, &turn)) return problem_set(&table->problem, "out of memory");
    note_move(table, zertz_game_length(table->game) - 1);
    return true;
}

/* Steps past the next event if it is a word. MOVE stands for anything else. */
static EventKind scan_word(const char **text) {
    const char *word = ascii_skip_spaces(*text), *end = letters_skip_word(word);
    for (EventKind kind = 0; kind < MOVE; kind++) {
        const char *name = EVENT_NAMES[kind];
        if (strlen(name) != (size_t)(end - word) || !ascii_starts_with(word, name)) continue;
        *text = end;
        return kind;
    }
    return MOVE;
}

static bool play_events(ZertzTable *table, const char *events) {
    for (;;) {
        WrittenMove written;
        EventKind kind = scan_word(&events);
        if (kind == MOVE && !move_scan(&events, &written)) return true;
        if (!reserve_events(table, table->length + 1))
            return problem_set(&table->problem, "out of memory");
        if (!(kind == MOVE ? play_move(table, &written) : play_word(table, kind))) return false;
    }
}

bool zertz_table_play(ZertzTable *table, const char *events) {
    int length = table->length;
    char *copy = game_copy_text(events, &table->problem);
    bool good = copy && play_events(table, copy);
    free(copy);
    while (!good && table->length > length) zertz_table_undo(table);
    return good;
}

bool zertz_table_undo(ZertzTable *table) {
    if (!table->length) return problem_set(&table->problem, "there is no event to take back");
    const Event *last = &table->events[--table->length];
    if (last->kind == MOVE) zertz_game_undo(table->game);
    /* This cannot fail: the game held that move before, and never gives memory back. */
    if (last->kind == DEMAND) game_push(table->game, &last[-1].turn);
    return true;
}

bool zertz_table_check(ZertzTable *table, const char *move, ZertzStyle style,
                       char out[ZERTZ_MOVE_SIZE]) {
    WrittenMove written;
    Turn turn;
    char *copy = game_copy_text(move, &table->problem);
    bool good = copy && game_scan_one(copy, &written, &table->problem) &&
                read_move(table, is_over(table), &written, &turn);
    free(copy);
    if (good && out) game_spell(table->game, &turn, style, out);
    return good;
}

static bool visit_walk(const ZertzTable *table, MoveWalk *walk, ZertzMoveVisitor *visit,
                       void *context) {
    int held = held_colour(table);
    for (Move move; moves_next(walk, &move);) {
        if (held != NO_COLOUR && (move.kind != MOVE_PLACE || move.colour != held)) continue;
        char token[MOVE_SIZE];
        move_write_token(now(table), table->game->board, move, &walk->jumps.chain, token);
        if (!visit(token, context)) return false;
    }
    return true;
}

void zertz_table_moves(const ZertzTable *table, ZertzMoveVisitor *visit, void *context) {
    if (is_over(table)) return;
    MoveWalk walk;
    moves_begin(&walk, now(table));
    if (!visit_walk(table, &walk, visit, context)) return;
    if (must_jump(table) || !position_jumpers(now(table))) return;
    overlook_begin(&walk, now(table));
    visit_walk(table, &walk, visit, context);
}

ZertzGame *zertz_table_plain_game(const ZertzTable *table, bool demanded) {
    ZertzGame *game = demanded && !may_demand(table) ? NULL : zertz_game_copy(table->game);
    if (!game) return NULL;
    if (demanded) zertz_game_undo(game);
    game_forget_first(game, overlook_last(&game->history));
    return game;
}

/* One scale for proofs and estimates: a quick win is best, and a quick loss worst. */
static const double PROVEN = 1e15;

static double worth(int64_t mate, int64_t cp) {
    if (!mate) return (double)cp;
    return (mate > 0 ? PROVEN : -PROVEN) - (double)mate;
}

bool zertz_table_should_demand(const ZertzTable *table, int64_t mate, int64_t cp,
                               int64_t demanded_mate, int64_t demanded_cp) {
    if (!may_demand(table)) return false;
    ZertzResult result = zertz_game_result(table->game);
    /* No move can win for the other player. */
    double playing_on = result == ZERTZ_ONGOING ? worth(mate, cp)
                        : result == ZERTZ_DRAW  ? 0
                                                : -PROVEN;
    return -worth(demanded_mate, demanded_cp) > playing_on;
}
