#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "records/cursor.h"
#include "records/setup.h"
#include "records/writers.h"
#include "records/zen_cells.h"
#include "records/zen_scan.h"
#include "records/zen_tags.h"

enum { LINE_WIDTH = 80 };

typedef struct {
    FILE *out;
    Cursor cursor;
    ZenCells cells;
    int first_mover;
    size_t width; /* of the line so far */
    Problem *problem;
} Movetext;

static void add_item(Movetext *text, const char *item) {
    bool wraps = text->width + 1 + strcspn(item, "\n") > LINE_WIDTH;
    if (text->width) fputc(wraps ? '\n' : ' ', text->out);
    const char *last_break = strrchr(item, '\n');
    size_t before = wraps || !text->width ? 0 : text->width + 1;
    text->width = last_break ? strlen(last_break) : before + strlen(item);
    fputs(item, text->out);
}

static bool needs_escape(const char *comment, const char *at) {
    bool follows_blank_line = at - comment >= 2 && at[-1] == '\n' && at[-2] == '\n';
    return *at == '}' || zen_escaped_character(at) || ascii_starts_with(at, ZEN_MARK) ||
           (follows_blank_line && zen_starts_tag(at));
}

static bool has_remark(const RecordNode *node) { return node->comment || *node->mark; }

static void add_remark(Movetext *text, const RecordNode *node) {
    if (!has_remark(node)) return;
    char *renamed = allocated(strdup(node->comment ? node->comment : "")), *item = NULL;
    zen_cells_rename_shapes(&text->cells, TO_ZEN, renamed);
    size_t size;
    FILE *out = allocated(open_memstream(&item, &size));
    fputc('{', out);
    if (*node->mark) fprintf(out, "%s%s]%s", ZEN_MARK, node->mark, node->comment ? " " : "");
    for (const char *at = renamed; *at; at++)
        fprintf(out, needs_escape(renamed, at) ? "\\x%02x" : "%c", *at);
    fputc('}', out);
    fclose(out);
    add_item(text, item);
    free(item);
    free(renamed);
}

/* zertz_game_check() refuses to go on from a repetition, which a record may. The same position
 * without its past has no such scruple. */
static void spell(ZertzGame *game, const char *token, char move[ZERTZ_MOVE_SIZE]) {
    if (zertz_game_check(game, token, ZERTZ_STYLE_ZEN, move)) return;
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(game, zip);
    ZertzGame *fresh = allocated(zertz_game_new());
    for (ZertzRule rule = ZERTZ_RULE_BOARD; rule <= ZERTZ_RULE_ISOLATION; rule++)
        zertz_game_set_rule(fresh, rule, zertz_game_rule(game, rule));
    zertz_game_set_position(fresh, zip);
    if (!zertz_game_check(fresh, token, ZERTZ_STYLE_ZEN, move))
        snprintf(move, ZERTZ_MOVE_SIZE, "%s", token);
    zertz_game_free(fresh);
}

/* The second player's move has a number only after an interruption. */
static void add_move(Movetext *text, const RecordNode *node, bool interrupted) {
    char number[16] = "", move[ZERTZ_MOVE_SIZE], item[sizeof number + sizeof move];
    int plies_before = node->ply - 1 + text->first_mover;
    if (plies_before % 2 == 0 || interrupted)
        snprintf(number, sizeof number, "%d%s ", plies_before / 2 + 1,
                 plies_before % 2 ? "..." : ".");
    cursor_go(&text->cursor, node->parent);
    spell(text->cursor.game, node->move, move);
    zen_cells_rename_move(&text->cells, TO_ZEN, move);
    snprintf(item, sizeof item, "%s%s", number, move);
    add_item(text, item);
    add_remark(text, node);
}

static bool add_line(Movetext *text, const RecordNode *node, int depth) {
    if (!writers_check_depth(depth, text->problem)) return false;
    for (bool interrupted = true; node; node = node->child) {
        add_move(text, node, interrupted);
        const RecordNode *variation = record_variations(node);
        interrupted = has_remark(node) || variation;
        for (; variation; variation = variation->sibling) {
            add_item(text, "(");
            if (!add_line(text, variation, depth + 1)) return false;
            add_item(text, ")");
        }
    }
    return true;
}

bool zen_write_with_tags(FILE *out, const Record *record, const Tags *tags, Problem *problem) {
    for (int i = 0; i < tags->count; i++) zen_tag_write(out, &tags->items[i]);
    fputc('\n', out);
    Movetext text = {.out = out,
                     .cursor = cursor_begin(record),
                     .cells = zen_cells_of(record->start),
                     .first_mover = zertz_game_turn(record->start) == ZERTZ_PLAYER2,
                     .problem = problem};
    add_remark(&text, record->root);
    bool good = add_line(&text, record->root->child, 0);
    /* ZEN has no mark for a draw. */
    add_item(&text, record->result == ZERTZ_DRAW ? "*" : record_result_name(record->result));
    fputs("\n\n", out);
    cursor_end(&text.cursor);
    return good;
}

bool zen_write(FILE *out, const Record *record, Problem *problem) {
    Tags tags = setup_tags(record);
    bool good = zen_write_with_tags(out, record, &tags, problem);
    tags_clear(&tags);
    return good;
}
