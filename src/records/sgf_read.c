/* Boardspace's SGF: what a game's properties say about it, around the moves of sgf_play(). */
#include <stdlib.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "records/setup.h"
#include "records/sgf_names.h"
#include "records/sgf_play.h"
#include "records/sgf_scan.h"

/* As one line, for the caller to free. */
static char *plain_value(const char *value) {
    char *text = allocated(strdup(ascii_skip_spaces(value)));
    size_t length = strlen(text);
    while (length && ascii_is_space(text[length - 1])) text[--length] = '\0';
    for (char *c = text; (c = strpbrk(c, "\t\n"));) *c = ' ';
    return text;
}

static void add_tag(Draft *draft, const char *name, const char *value) {
    char *text = plain_value(value);
    draft_add_tag(draft, draft->line, name, text);
    free(text);
}

static char *unquoted_value(const char *value) {
    char *text = plain_value(value);
    size_t length = strlen(text);
    if (length < 2 || *text != '"' || text[length - 1] != '"') return text;
    text[length - 1] = '\0';
    return memmove(text, text + 1, length - 1);
}

/* The tag is numbered by the seat for now. */
static void add_player_tag(Draft *draft, int seat, const char *value) {
    value = ascii_skip_spaces(value);
    for (const SgfName *name = SGF_PLAYER_TAGS; name->sgf; name++) {
        if (!ascii_starts_with(value, name->sgf) || tags_name_length(value) != strlen(name->sgf))
            continue;
        char *tag = formatted("%s%d", name->ours, seat + 1);
        char *text = unquoted_value(value + strlen(name->sgf));
        draft_add_tag(draft, draft->line, tag, text);
        free(text);
        free(tag);
    }
}

/* P0[country Belgium] becomes the tag Country1, unless the game has that already. */
static void add_other_player_tag(Tags *tags, int player, const char *value) {
    enum { MAX_WORD = 64 };
    value = ascii_skip_spaces(value);
    size_t length = strcspn(value, ASCII_SPACES "\"");
    char *tag = formatted("%.*s%d", length < MAX_WORD ? (int)length : MAX_WORD, value, player + 1);
    *tag = (char)(ascii_lower(*tag) - 'a' + 'A');
    for (char *c = tag; *(c += tags_name_length(c));) *c = '_';
    if (!*tags_get(tags, tag)) tags_give(tags, tag, unquoted_value(value + length));
    free(tag);
}

static bool add_other_player_tags(SgfGame *game, const Draft *draft) {
    for (int i = 0; i < draft->count; i++) {
        if (draft->items[i].kind != ITEM_PLAYER_PROPERTY) continue;
        game->fault_line = draft->items[i].line;
        if (game->record->tags.count >= MAX_TAGS)
            return problem_set(&game->fault, "the game passes the limit of %d tags", MAX_TAGS);
        const char *item = draft_text(draft, i);
        add_other_player_tag(&game->record->tags, step_seat(item) ^ game->first_seat,
                             strchr(item, '[') + 1);
    }
    return true;
}

static void add_own_tag(Draft *draft, const char *value) {
    char *name = allocated(strdup(value)), *text = name + strcspn(name, " ");
    if (*text) *text++ = '\0';
    draft_add_tag(draft, draft->line, name, text);
    free(name);
}

static bool read_property(SgfGame *game, Draft *draft, const char *item) {
    const char *value = item + strcspn(item, "[") + 1;
    int seat = step_seat(item);
    if (seat >= 0) {
        add_player_tag(draft, seat, value);
    } else if (sgf_value(item, "GM") && strtol(value, NULL, 10) != 22) {
        return problem_set(&game->fault, "GM[%s] is another game: ZÈRTZ is GM[22]",
                           text_excerpt(value).text);
    } else if (sgf_value(item, "SU")) {
        const char *board = sgf_board(value, &game->fault);
        if (!board) return false;
        game->is_handicap = ascii_starts_with(ascii_skip_spaces(value), "Zertz+H");
        add_tag(draft, "Board", board);
    } else if (sgf_value(item, SGF_TAG)) {
        add_own_tag(draft, value);
    } else {
        for (const SgfName *name = SGF_GAME_TAGS; name->sgf; name++)
            if (sgf_value(item, name->sgf)) add_tag(draft, name->ours, value);
    }
    return true;
}

/* A bad tag adds its fault to the end of the draft, so this meets it too. */
static bool read_properties(SgfGame *game, Draft *draft) {
    for (int i = 0, nodes = 0; i < draft->count; i++) {
        const char *item = draft_text(draft, i);
        game->fault_line = draft->items[i].line;
        nodes += draft->items[i].kind == ITEM_NODE;
        if (step_seat(item) >= 0 && step_describes_player(item, nodes == 1))
            draft->items[i].kind = ITEM_PLAYER_PROPERTY;
        if (draft->items[i].kind == ITEM_FAULT) return problem_set(&game->fault, "%s", item);
        if (draft->items[i].kind == ITEM_PROPERTY && !read_property(game, draft, item))
            return false;
    }
    return true;
}

static void swap_player_tags(Tags *tags) {
    for (int i = 0; i < tags->count; i++) {
        char *name = tags->items[i].name;
        for (const SgfName *kind = SGF_PLAYER_TAGS; kind->sgf; kind++) {
            if (!ascii_starts_with(name, kind->ours)) continue;
            char *number = name + strlen(kind->ours);
            if (ascii_is_among(*number, "12") && !number[1]) *number = *number == '1' ? '2' : '1';
        }
    }
}

static ZertzResult read_result(const Draft *draft, Tags *tags) {
    for (int i = 0; i < draft->count; i++) {
        const char *value = sgf_value(draft_text(draft, i), "RE");
        if (!value) continue;
        char *text = plain_value(value);
        ZertzResult result = sgf_result(text, tags);
        if (result == ZERTZ_ONGOING && *text) tags_set(tags, RESULT_TEXT_TAG, text);
        free(text);
        return result;
    }
    return ZERTZ_ONGOING;
}

/* Which seat a step about the clock is filed under is less sure than RE, so RE comes first. */
static void settle_ending(const SgfGame *game, const Reading *reading, const Draft *draft) {
    Record *record = game->record;
    ZertzResult stated = read_result(draft, &record->tags);
    if (record->result == ZERTZ_ONGOING) record->result = stated;
    Verb verb = game->ending.verb;
    if (verb == STEP_NOTHING || (game->by_rules != ZERTZ_ONGOING && game->by_rules != ZERTZ_DRAW))
        return;
    if (verb != STEP_ACCEPT_DRAW && !*tags_get(&record->tags, "Termination"))
        tags_set(&record->tags, "Termination", verb == STEP_RESIGN ? BY_RESIGNATION : BY_TIME);
    if (record->result != ZERTZ_ONGOING) return;
    int player = game->ending.seat ^ game->first_seat;
    if (verb == STEP_ACCEPT_DRAW)
        record->result = ZERTZ_DRAW;
    else if (game->ending.seat != SEAT_TABLE)
        record->result = record_win_for(verb == STEP_WIN_ON_TIME ? player : !player);
    if (game->ends_off_turn)
        reading_warn(reading, draft->line,
                     "P%d ends this game off turn: taking the result as %s, where Boardspace "
                     "would take the opposite",
                     game->ending.seat, record_result_name(record->result));
}

static bool make_record(SgfGame *game, const Reading *reading, Draft *draft) {
    if (!read_properties(game, draft)) return false;
    game->fault_line = draft->line;
    game->record = setup_record(&draft->tags, &reading->visit->visitor->rules, &game->fault);
    game->start_is_fixed = *tags_get(&draft->tags, "ZIP");
    game->first_seat = game->start_is_fixed && !strcmp(tags_get(&draft->tags, SEAT_TAG), "P1");
    if (!game->record || !sgf_play(game, reading, draft)) return false;
    if (game->first_seat) {
        swap_player_tags(&game->record->tags);
        tags_set(&game->record->tags, SEAT_TAG, "P1");
    }
    settle_ending(game, reading, draft);
    return add_other_player_tags(game, draft);
}

void sgf_read(const Reading *reading) {
    Draft draft = {0};
    while (!reading->visit->stopped && sgf_scan_game(reading->input, &draft)) {
        SgfGame game = {0};
        if (make_record(&game, reading, &draft)) {
            reading_deliver(reading, game.record, draft.line, game.by_rules);
        } else {
            record_free(game.record);
            if (!reading_broke_off(reading))
                reading_fault(reading, game.fault_line, "%s", game.fault.text);
        }
        draft_drop(&draft, draft.count);
    }
    draft_free(&draft);
}
