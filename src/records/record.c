#include "records/record.h"

#include "base/memory.h"
#include <stdlib.h>
#include <string.h>

const char *const PLAYER_TAGS[2] = {"Player1", "Player2"};

static RecordNode *new_node(RecordNode *parent, const char *token) {
    size_t size = strlen(token) + 1;
    RecordNode *node = allocated(malloc(sizeof *node + size));
    *node = (RecordNode){.parent = parent, .ply = parent ? parent->ply + 1 : 0};
    memcpy(node->move, token, size);
    return node;
}

/* Adds the game's moves from the one that follows `node`. */
static RecordNode *add_moves(RecordNode *node, const ZertzGame *game) {
    while (node->ply < zertz_game_length(game))
        node = record_add(node, zertz_game_move(game, node->ply));
    return node;
}

Record *record_new(const ZertzGame *game) {
    Record *record = allocated(calloc(1, sizeof *record));
    record->start = allocated(zertz_game_copy(game));
    while (zertz_game_length(record->start)) zertz_game_undo(record->start);
    record->root = new_node(NULL, "");
    record->result = zertz_game_result(game);
    add_moves(record->root, game);
    return record;
}

/* Without recursion, since a line may be of any length. */
static void free_tree(RecordNode *node) {
    while (node) {
        RecordNode *next = node->child;
        if (next) {
            node->child = next->sibling;
        } else {
            next = node->parent;
            free(node->comment);
            free(node);
        }
        node = next;
    }
}

void record_free(Record *record) {
    if (!record) return;
    free_tree(record->root);
    zertz_game_free(record->start);
    tags_clear(&record->tags);
    free(record->source);
    free(record);
}

RecordNode *record_add(RecordNode *parent, const char *token) {
    RecordNode **link = parent->child ? &parent->last_child->sibling : &parent->child;
    return parent->last_child = *link = new_node(parent, token);
}

/* Writes the lines of `text`, which it cuts up, without blanks at their ends. */
static void write_printable_lines(FILE *out, char *text) {
    for (char *tab = text; (tab = strchr(tab, '\t'));) *tab = ' ';
    text += strspn(text, " \r\n");
    for (int breaks = 0; *text; breaks++) {
        char *line = text;
        size_t length = strcspn(line, "\r\n");
        text += length + (!strncmp(line + length, "\r\n", 2) ? 2 : line[length] != '\0');
        while (length && line[length - 1] == ' ') length--;
        line[length] = '\0';
        for (; length && breaks; breaks--) fputc('\n', out);
        text_print(out, line);
    }
}

void record_comment(RecordNode *node, const char *text) {
    if (!text[strspn(text, " \t\r\n")]) return;
    char *addition = NULL, *lines = allocated(strdup(text));
    size_t size;
    FILE *out = allocated(open_memstream(&addition, &size));
    if (node->comment) fputc('\n', out);
    write_printable_lines(out, lines);
    fclose(out);
    free(lines);
    node->comment = allocated(realloc(node->comment, node->comment_length + size + 1));
    memcpy(node->comment + node->comment_length, addition, size + 1);
    node->comment_length += size;
    free(addition);
}

bool record_mark(RecordNode *node, const char *mark) {
    size_t length = strspn(mark, "!?");
    if (mark[length] || length >= sizeof node->mark) return false;
    memcpy(node->mark, mark, length + 1);
    return true;
}

RecordNode *record_last(const Record *record) {
    RecordNode *node = record->root;
    while (node->child) node = node->child;
    return node;
}

ZertzGame *record_game_at(const Record *record, const RecordNode *node) {
    int length = node->ply;
    const char **moves = allocated(calloc((size_t)length + 1, sizeof *moves));
    for (; node->parent; node = node->parent) moves[node->ply - 1] = node->move;
    ZertzGame *game = allocated(zertz_game_copy(record->start));
    for (int i = 0; i < length; i++) zertz_game_play(game, moves[i]);
    free((void *)moves);
    return game;
}

const char *record_result_name(ZertzResult result) {
    static const char *const NAMES[] = {"*", "1-0", "0-1", "1/2-1/2"};
    return NAMES[result];
}
