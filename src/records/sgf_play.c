#include "records/sgf_play.h"

#include "base/ascii.h"
#include "records/cursor.h"
#include "records/sgf_layout.h"
#include "records/sgf_names.h"
#include "records/sgf_scan.h"
#include "records/sgf_turn.h"

/* What each variation inherits from the line that it leaves, even in the middle of a turn. */
typedef struct {
    SgfTurn turn;
    bool turn_is_inherited;  /* and unchanged since */
    const RecordNode *older; /* the last move that stood in for this turn before its last step */
    bool is_editing, has_edits;
    SgfLayout layout;
    int starter;       /* the seat that Start named */
    bool is_restarted; /* no turn has begun since then */
    SgfStep ending;
} SgfLine;

typedef struct {
    SgfGame *game;
    const Reading *reading;
    const Draft *draft;
    Cursor cursor;
    int index;            /* of the item in hand */
    int node_start;       /* the index at which its node starts */
    int notes_start;      /* comments and marks from here on wait for their move */
    RecordNode *main_end; /* once the main line has ended */
} Player;

static int next_ply(const Player *player) { return player->cursor.node->ply + 1; }

static bool blame_ply(const Player *player) {
    Problem *fault = &player->game->fault;
    return problem_set(fault, "ply %d: %s", next_ply(player), fault->text);
}

static void place_note(RecordNode *node, const char *item) {
    const char *comment = sgf_value(item, "C") ? sgf_value(item, "C") : sgf_value(item, "GC");
    if (comment) record_comment(node, comment);
    const SgfName *mark = SGF_MARKS;
    while (mark->sgf && !ascii_starts_with(item, mark->sgf)) mark++;
    if (mark->sgf && node->parent) record_mark(node, mark->ours);
}

static void place_notes(Player *player, int end) {
    for (; player->notes_start < end; player->notes_start++) {
        const char *item = draft_text(player->draft, player->notes_start);
        if (*item && step_seat(item) == NOT_A_STEP) place_note(player->cursor.node, item);
    }
}

static bool is_to_move(const Player *player, int seat) {
    return (int)zertz_game_turn(player->cursor.game) == (seat ^ player->game->first_seat);
}

static bool must_pass(Player *player) {
    ZertzGame *game = player->cursor.game;
    return zertz_game_play(game, "-") && zertz_game_undo(game);
}

static bool add_move(Player *player, const char *move) {
    RecordNode *node = player->cursor.node;
    /* A variation that goes on where the main line ends must not lengthen it. */
    if (node->parent && node == player->main_end)
        cursor_go(&player->cursor, record_add(node->parent, node->move));
    return cursor_add(&player->cursor, move, &player->game->fault);
}

/* Variations that part after a turn's last step, but before its end, share that move. */
static RecordNode *shared_move(const Player *player, const SgfLine *line, const char *move) {
    char token[ZERTZ_MOVE_SIZE];
    if (!line->turn_is_inherited ||
        !zertz_game_check(player->cursor.game, move, ZERTZ_STYLE_TOKEN, token))
        return NULL;
    RecordNode *node = line->older && line->older->parent == player->cursor.node
                           ? line->older->sibling
                           : player->cursor.node->child;
    while (node && strcmp(node->move, token) != 0) node = node->sibling;
    return node;
}

static bool play_turn(Player *player, SgfLine *line) {
    if (turn_is_empty(&line->turn)) return true;
    char move[ZERTZ_MOVE_SIZE];
    int step_line = player->game->fault_line;
    player->game->fault_line = line->turn.line;
    if (!turn_spell(&line->turn, player->cursor.game, move, &player->game->fault))
        return blame_ply(player);
    RecordNode *shared = shared_move(player, line, move);
    if (shared) cursor_go(&player->cursor, shared);
    if (!shared && !add_move(player, move)) return false;
    player->game->fault_line = step_line;
    place_notes(player, player->node_start);
    line->turn = (SgfTurn){0};
    return true;
}

typedef struct {
    const SgfTurn *turn;
    bool found;
} Completion;

static bool look_for_completion(const char *token, void *context) {
    Completion *completion = context;
    const SgfTurn *turn = completion->turn;
    bool fits = (*token == 'x') == (turn->path_length > 0) && *token != '-';
    const char *cell = token + 1;
    if (*turn->placed.name) fits = fits && ascii_starts_with(cell, turn->placed.name);
    if (*turn->removed.name)
        fits = fits && !*turn->placed.name && strstr(token, turn->removed.name);
    for (int i = 0; fits && i < turn->path_length; i++)
        fits = (size_t)i < strlen(token) / 3 && ascii_starts_with(cell + 3 * i, turn->path[i].name);
    completion->found = fits;
    return !fits;
}

/* The record stops in a turn that nothing has confirmed. It may be the first part of a move. */
static bool end_last_turn(Player *player, SgfLine *line) {
    Completion completion = {&line->turn, false};
    if (line->turn.is_in_doubt) line->turn = (SgfTurn){0};
    if (play_turn(player, line)) return true;
    zertz_game_moves(player->cursor.game, look_for_completion, &completion);
    if (!completion.found) return false;
    reading_warn(player->reading, line->turn.line, "ply %d is unfinished, and is left out",
                 next_ply(player));
    line->turn = (SgfTurn){0};
    return true;
}

static bool has_begun(const Player *player) { return player->game->record->root->child; }

static bool seat_players(Player *player, SgfLine *line, int starter) {
    SgfGame *game = player->game;
    if (game->start_is_fixed) return true;
    SgfLayout start = layout_of(game->record->start, 0);
    bool is_set_up = line->has_edits && !layout_equal(&line->layout, &start);
    if (is_set_up && !layout_install(&line->layout, starter, game->record->start, &game->fault))
        return false;
    game->first_seat = is_set_up ? 0 : starter;
    cursor_end(&player->cursor);
    player->cursor = cursor_begin(game->record);
    return true;
}

static bool check_edits(const Player *player, const SgfLine *line) {
    if (!line->has_edits) return true;
    SgfLayout played = layout_of(player->cursor.game, player->game->first_seat);
    return layout_equal(&line->layout, &played) ||
           problem_set(&player->game->fault,
                       "ply %d: the position was edited during the game, so this is not one game",
                       next_ply(player));
}

static bool begin_turn(Player *player, SgfLine *line, int seat) {
    if (!seat_players(player, line, seat)) return false;
    if (has_begun(player) && !check_edits(player, line)) return false;
    line->has_edits = player->game->is_handicap = false;
    player->game->start_is_fixed = true;
    /* Boardspace may leave out the turn of a player who has nothing to place. */
    if (!is_to_move(player, seat) && must_pass(player) && !add_move(player, "-")) return false;
    line->turn = (SgfTurn){.seat = seat, .line = player->game->fault_line};
    return is_to_move(player, seat) || zertz_game_result(player->cursor.game) != ZERTZ_ONGOING ||
           problem_set(&player->game->fault, "ply %d: P%d moves, but it is the turn of P%d",
                       next_ply(player), seat, !seat);
}

static bool take_turn_step(Player *player, SgfLine *line, const SgfStep *step) {
    if (step->seat == SEAT_TABLE) return true;
    if (turn_is_made_by(step)) {
        if (step->seat != line->turn.seat && !play_turn(player, line)) return false;
        if (turn_is_empty(&line->turn) && !begin_turn(player, line, step->seat)) return false;
        line->ending.verb = STEP_NOTHING;
        line->turn_is_inherited = line->is_restarted = false;
        line->older = player->cursor.node->last_child;
    }
    if (step->seat != line->turn.seat && step->verb != STEP_RESTORE_RING) return true;
    return turn_apply(&line->turn, step, &player->game->fault) || blame_ply(player);
}

static bool confirm(Player *player, SgfLine *line, const SgfStep *step) {
    if (!turn_is_empty(&line->turn)) return play_turn(player, line);
    if (step->seat == SEAT_TABLE) return true;
    bool passes = step->verb == STEP_PASS ||
                  (!line->ending.verb && is_to_move(player, step->seat) && must_pass(player));
    return !passes || (begin_turn(player, line, step->seat) && add_move(player, "-"));
}

static void begin_edits(const Player *player, SgfLine *line) {
    if (!line->has_edits) line->layout = layout_of(player->cursor.game, player->game->first_seat);
    line->has_edits = true;
}

static bool edit(Player *player, SgfLine *line, const SgfStep *step) {
    if (player->game->start_is_fixed && !has_begun(player)) return true;
    begin_edits(player, line);
    return layout_apply(&line->layout, step, &player->game->fault);
}

static bool set_board(Player *player, SgfLine *line, const SgfStep *step) {
    SgfGame *game = player->game;
    const char *board = sgf_board(step->rest, &game->fault);
    if (!board || !end_last_turn(player, line)) return false;
    if (!game->start_is_fixed) {
        zertz_game_set_rule(game->record->start, ZERTZ_RULE_BOARD, board);
        game->is_handicap = ascii_starts_with(step->rest, "Zertz+H");
    }
    line->layout = layout_of_start(game->record->start, board);
    line->has_edits = true;
    return true;
}

/* A second Resign withdraws the first. The player who resigns has not confirmed a turn in hand. */
static bool end_outside_rules(Player *player, SgfLine *line, const SgfStep *step) {
    bool resigns = step->verb == STEP_RESIGN;
    if (resigns && step->seat == line->turn.seat) line->turn = (SgfTurn){0};
    bool withdraws = resigns && line->ending.verb == STEP_RESIGN && line->ending.seat == step->seat;
    line->ending = withdraws ? (SgfStep){0} : *step;
    return end_last_turn(player, line);
}

static bool take_step(Player *player, SgfLine *line, const SgfStep *step) {
    switch (step->verb) {
    case STEP_NOTHING: return true;
    case STEP_START:
        line->is_editing = false;
        line->starter = step->seat;
        line->is_restarted = true;
        return true;
    case STEP_EDIT: line->is_editing = true; return end_last_turn(player, line);
    case STEP_SET_BOARD: return set_board(player, line, step);
    case STEP_DONE:
    case STEP_PASS: return line->is_editing || confirm(player, line, step);
    case STEP_RESIGN:
    case STEP_WIN_ON_TIME:
    case STEP_LOSE_ON_TIME:
    case STEP_ACCEPT_DRAW: return end_outside_rules(player, line, step);
    default: break;
    }
    bool hands_out = step->verb == STEP_RACK_TO_RACK && player->game->is_handicap;
    return line->is_editing || hands_out ? edit(player, line, step)
                                         : take_turn_step(player, line, step);
}

static bool take_property(Player *player, SgfLine *line, const char *item) {
    if (sgf_value(item, SGF_LEAVE)) line->turn.leaves_groups = true;
    if (step_seat(item) == NOT_A_STEP) return true;
    SgfStep step;
    return step_parse(item, &step, &player->game->fault) ? take_step(player, line, &step)
                                                         : blame_ply(player);
}

/* A node's notes belong to the turn in hand, or else to the move before. */
static void end_node(Player *player, const SgfLine *line) {
    player->node_start = player->index;
    if (turn_is_empty(&line->turn)) place_notes(player, player->index);
}

static bool ends_off_turn(const Player *player, const SgfLine *line) {
    const SgfStep *step = &line->ending;
    if ((step->verb != STEP_RESIGN && step->verb != STEP_WIN_ON_TIME) || step->seat == SEAT_TABLE)
        return false;
    return line->is_restarted ? step->seat != line->starter : !is_to_move(player, step->seat);
}

static bool end_line(Player *player, SgfLine *line) {
    player->node_start = player->index;
    if (!end_last_turn(player, line)) return false;
    place_notes(player, player->index);
    /* A main line without moves gives way to the first variation that has some. */
    if (player->main_end && !player->main_end->child) return true;
    if (!seat_players(player, line, line->starter)) return false;
    player->main_end = player->cursor.node;
    player->game->start_is_fixed = true;
    player->game->by_rules = zertz_game_result(player->cursor.game);
    player->game->ending = line->ending;
    player->game->ends_off_turn = ends_off_turn(player, line);
    return true;
}

/* Up to the bracket that closes the line, or the end. */
static bool play_line(Player *player, SgfLine line) {
    const Draft *draft = player->draft;
    bool is_leaf = true;
    line.turn_is_inherited = true;
    for (; player->index < draft->count; player->index++) {
        const Item *item = &draft->items[player->index];
        player->game->fault_line = item->line;
        if (item->kind == ITEM_CLOSE) break;
        if (item->kind == ITEM_PLAYER_PROPERTY) continue;
        if (item->kind != ITEM_PROPERTY) end_node(player, &line);
        const char *text = draft_text(draft, player->index);
        if (item->kind == ITEM_PROPERTY && !take_property(player, &line, text)) return false;
        is_leaf = item->kind != ITEM_OPEN;
        if (is_leaf) continue;
        RecordNode *fork = player->cursor.node;
        player->index++;
        if (!play_line(player, line)) return false;
        cursor_go(&player->cursor, fork);
    }
    return !is_leaf || end_line(player, &line);
}

bool sgf_play(SgfGame *game, const Reading *reading, const Draft *draft) {
    Player player = {game, reading, draft, cursor_begin(game->record), 0, 0, 0, NULL};
    bool good = play_line(&player, (SgfLine){0});
    cursor_end(&player.cursor);
    return good;
}
