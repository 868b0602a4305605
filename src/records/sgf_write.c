#include <stdlib.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "records/cursor.h"
#include "records/date.h"
#include "records/setup.h"
#include "records/sgf_layout.h"
#include "records/sgf_names.h"
#include "records/writers.h"

typedef struct {
    FILE *out;
    const Record *record;
    Cursor cursor;
    int first_seat;
    RecordNode *main_end;
    const char *ending; /* the step that ends the game outside the rules, or NULL */
    Problem *problem;
} SgfWriter;

static int first_seat_of(const Record *record) {
    return !strcmp(tags_get(&record->tags, SEAT_TAG), "P1");
}

static void write_text(FILE *out, const char *text) {
    for (; *text; text++) {
        if (ascii_is_among(*text, "[]\\")) fputc('\\', out);
        fputc(*text, out);
    }
}

static void write_property(FILE *out, const char *name, const char *before, const char *text,
                           const char *after) {
    fprintf(out, "%s[%s", name, before);
    write_text(out, text);
    fprintf(out, "%s]\n", after);
}

static void write_comment(FILE *out, const RecordNode *node) {
    if (node->comment) write_property(out, "C", "", node->comment, "");
}

/* These take the tags that they write out of `tags`. */
static void write_game_tags(FILE *out, Tags *tags) {
    for (const SgfName *name = SGF_GAME_TAGS; name->sgf; name++) {
        if (!sgf_is_plain(tags_get(tags, name->ours))) continue;
        write_property(out, name->sgf, "", tags_get(tags, name->ours), "");
        tags_remove(tags, name->ours);
    }
}

static void write_player_tags(const SgfWriter *writer, int seat, Tags *tags) {
    for (const SgfName *name = SGF_PLAYER_TAGS; name->sgf; name++) {
        char *tag = formatted("%s%d", name->ours, (seat ^ writer->first_seat) + 1);
        const char *value = tags_get(tags, tag);
        const char *quote =
            name == SGF_PLAYER_TAGS || !sgf_is_plain(value) || *value == '"' ? "\"" : "";
        char *before = formatted("%s %s", name->sgf, quote);
        if (*value) write_property(writer->out, seat ? "P1" : "P0", before, value, quote);
        tags_remove(tags, tag);
        free(before);
        free(tag);
    }
}

static void write_result(const SgfWriter *writer, Tags *tags) {
    char *text = sgf_result_text(writer->record);
    if (!text) return;
    write_property(writer->out, "RE", "", text, "");
    tags_remove(tags, writer->record->result == ZERTZ_ONGOING ? RESULT_TEXT_TAG : "Outcome");
    free(text);
}

/* Leaves out what goes without saying, so that a game from Boardspace needs nothing of Zertz's. */
static void drop_defaults(const SgfWriter *writer, Tags *tags) {
    const Record *record = writer->record;
    /* Without a move or a ZIP, the Start of an ending would seem to say who began. */
    if (setup_is_usual(record) && (record->root->child || !writer->ending)) {
        tags_remove(tags, "ZIP");
        if (first_seat_of(record)) tags_remove(tags, SEAT_TAG);
        if (!strcmp(tags_get(tags, "Variant"), "standard")) tags_remove(tags, "Variant");
    }
    if (!strcmp(tags_get(tags, "Isolation"), "automatic")) tags_remove(tags, "Isolation");
    tags_remove(tags, "Board");
    if (tags->count == 1) tags_remove(tags, FORMAT_TAG);
}

static void write_header(const SgfWriter *writer) {
    const SgfName *board = SGF_BOARDS;
    while (strcmp(board->ours, zertz_game_rule(writer->record->start, ZERTZ_RULE_BOARD)) != 0)
        board++;
    fprintf(writer->out, "(;\nGM[22]VV[2]CA[UTF-8]\nSU[%s]\n", board->sgf);
    Tags tags = setup_tags(writer->record);
    date_restore(&tags);
    write_game_tags(writer->out, &tags);
    write_result(writer, &tags);
    for (int seat = 0; seat < 2; seat++) write_player_tags(writer, seat, &tags);
    const char *termination = tags_get(&tags, "Termination");
    if (writer->ending && (!strcmp(termination, BY_RESIGNATION) || !strcmp(termination, BY_TIME)))
        tags_remove(&tags, "Termination");
    drop_defaults(writer, &tags);
    for (int i = 0; i < tags.count; i++) {
        char *before = formatted("%s ", tags.items[i].name);
        write_property(writer->out, SGF_TAG, before, tags.items[i].value, "");
        free(before);
    }
    tags_clear(&tags);
    write_comment(writer->out, writer->record->root);
}

static int colour_of(char marble) { return marble == 'W' ? 0 : marble == 'G' ? 1 : 2; }

/* For other programs: Zertz itself reads the ZIP. */
static void write_set_up(const SgfWriter *writer) {
    SgfLayout layout = layout_of(writer->record->start, writer->first_seat);
    fputs("; P0[Edit]\n", writer->out);
    for (int column = 0; column < MAX_COLUMNS; column++) {
        for (int row = 0; row < MAX_ROWS; row++) {
            char holds = layout.cells[column][row];
            if (holds == '.') fprintf(writer->out, "; P0[R- %c %d]\n", 'A' + column, row + 1);
            if (ascii_is_among(holds, "WGB"))
                fprintf(writer->out, "; P0[RtoB 2 %d %c %d]\n", colour_of(holds), 'A' + column,
                        row + 1);
        }
    }
    for (int seat = 0; seat < 2; seat++)
        for (int colour = 0; colour < COLOURS_OF_MARBLE; colour++)
            for (int i = 0; i < layout.racks[seat][colour]; i++)
                fprintf(writer->out, "; P0[RtoR 2 %d %d]\n", colour, seat);
}

static int seat_to_move(const SgfWriter *writer) {
    return (int)zertz_game_turn(writer->cursor.game) ^ writer->first_seat;
}

static char column_of(const char *cell) { return (char)(*cell - 'a' + 'A'); }

static void write_placement(const SgfWriter *writer, int seat, const char *token) {
    int colour = colour_of(*token);
    int rack = zertz_game_marbles(writer->cursor.game, ZERTZ_POOL, colour) ? RACK_POOL : seat;
    fprintf(writer->out, "; P%d[RtoB %d %d %c %c]%s\n", seat, rack, colour, column_of(token + 1),
            token[2], strchr(token, '~') ? SGF_LEAVE "[]" : "");
    if (token[3] == ',')
        fprintf(writer->out, "; P%d[R- %c %c]\n", seat, column_of(token + 4), token[5]);
}

static void write_mark(FILE *out, const char *mark) {
    for (const SgfName *name = SGF_MARKS; name->sgf; name++)
        if (!strcmp(name->ours, mark)) fprintf(out, "%s%s]", name->sgf, mark[1] ? "" : "1");
}

/* A pass is a turn with nothing in it. */
static void write_move(SgfWriter *writer, const RecordNode *node) {
    cursor_go(&writer->cursor, node->parent);
    int seat = seat_to_move(writer);
    if (*node->move == 'x') {
        for (const char *from = node->move + 1; from[2]; from += strlen("d1G"))
            fprintf(writer->out, "; P%d[BtoB %c %c %c %c]\n", seat, column_of(from), from[1],
                    column_of(from + 3), from[4]);
    } else if (*node->move != '-') {
        write_placement(writer, seat, node->move);
    }
    fprintf(writer->out, "; P%d[Done]", seat);
    write_mark(writer->out, node->mark);
    write_comment(writer->out, node);
    if (!node->comment) fputc('\n', writer->out);
}

/* Boardspace has the player on move resign or win on time, whatever the step's label. Leaving its
 * edit mode is the way to put the other on move. */
static void write_ending(SgfWriter *writer) {
    if (!writer->ending) return;
    bool resigns = !strcmp(writer->ending, "Resign");
    int winner = (writer->record->result == ZERTZ_PLAYER2_WINS) ^ writer->first_seat;
    int seat = resigns ? !winner : winner;
    cursor_go(&writer->cursor, writer->main_end);
    if (seat != seat_to_move(writer))
        fprintf(writer->out, "; P%d[Edit]\n; P%d[Start P%d]\n", !seat, seat, seat);
    fprintf(writer->out, "; P%d[%s]\n", seat, writer->ending);
    if (resigns) fprintf(writer->out, "; P%d[Done]\n", seat);
}

/* What follows `node`. In SGF, the main line nests too where it has a variation. */
static bool write_line(SgfWriter *writer, const RecordNode *node, int depth) {
    if (!writers_check_depth(depth, writer->problem)) return false;
    while (node->child && !node->child->sibling) write_move(writer, node = node->child);
    if (node == writer->main_end) write_ending(writer);
    for (const RecordNode *branch = node->child; branch; branch = branch->sibling) {
        fputc('(', writer->out);
        write_move(writer, branch);
        if (!write_line(writer, branch, depth + 1)) return false;
        fputs(")\n", writer->out);
    }
    return true;
}

bool sgf_write(FILE *out, const Record *record, Problem *problem) {
    SgfWriter writer = {.out = out,
                        .record = record,
                        .cursor = cursor_begin(record),
                        .first_seat = first_seat_of(record),
                        .main_end = record_last(record),
                        .ending = sgf_ending_step(record),
                        .problem = problem};
    write_header(&writer);
    if (!setup_is_usual(record)) write_set_up(&writer);
    fprintf(out, "; P0[Start P%d]\n", seat_to_move(&writer));
    bool good = write_line(&writer, record->root, 0);
    fputs(")\n", out);
    cursor_end(&writer.cursor);
    return good;
}
