#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "review/findings.h"
#include "review/report.h"
#include "review/words.h"

/* The main line's nodes, by the stage that each leads to. */
typedef struct {
    RecordNode **nodes;
    int plies;
} MainLine;

static MainLine main_line_of(Record *record) {
    MainLine line = {.plies = record_last(record)->ply};
    line.nodes = allocated(calloc((size_t)line.plies + 1, sizeof(RecordNode *)));
    for (RecordNode *node = record->root; node; node = node->child) line.nodes[node->ply] = node;
    return line;
}

/* Frees `text`. A record that is reviewed again gets no remark twice. */
static void remark(RecordNode *node, char *text) {
    if (!node->comment || !strstr(node->comment, text)) record_comment(node, text);
    free(text);
}

static RecordNode *find_move(RecordNode *node, const char *move) {
    while (node && strcmp(node->move, move) != 0) node = node->sibling;
    return node;
}

/* The main line must not grow, so what follows its end hangs on a copy of its last move. */
static RecordNode *beyond_end(RecordNode *last) {
    RecordNode *copy = find_move(last->sibling, last->move);
    return copy ? copy : record_add(last->parent, last->move);
}

/* Follows the moves that the tree has, and adds the rest. Returns the first move's node, if any. */
static RecordNode *add_line(const MainLine *game, int stage, const char *line) {
    const RecordNode *last = game->nodes[game->plies];
    RecordNode *node = game->nodes[stage], *first = NULL;
    if (!game->plies) return NULL;
    for (Token move; line_next(&line, &move);) {
        if (node == last) node = beyond_end(node);
        RecordNode *known = find_move(node->child, move.text);
        node = known ? known : record_add(node, move.text);
        if (!first) first = node;
    }
    return first;
}

static void annotate_move(const MainLine *game, const Stage *stage, int index) {
    RecordNode *node = game->nodes[index + 1];
    if (!*node->mark) record_mark(node, words_mark(stage->grade));
    remark(node, formatted("%s, %s.", words_score(stage).text, words_verdict(stage).text));
    if (stage_has_alternative(stage))
        remark(add_line(game, index, stage->value.line),
               formatted("%s", words_alternative_score(stage).text));
}

static void annotate_finding(const MainLine *game, const Finding *finding) {
    bool on_move = finding->kind < FINDING_LOST_FROM_START;
    RecordNode *node = game->nodes[finding->stage + on_move];
    if (finding->kind == FINDING_TURNING_POINT) remark(node, formatted("The turning point."));
    for (const Point *point = finding->points; point < finding->points + finding->count; point++) {
        RecordNode *first = add_line(game, point->stage, point->line);
        bool on_alternative = on_move && first && first->parent == node->parent;
        remark(on_alternative && point != finding->points ? first : node,
               formatted("%s: %s", point->proven ? "Proven" : "Estimated", point->text));
    }
}

void review_annotate(Record *record, const Review *review) {
    MainLine game = main_line_of(record);
    for (int i = 0; i < review->plies; i++) annotate_move(&game, &review->stages[i], i);
    Findings findings = findings_of(review);
    for (int i = 0; i < findings.count; i++) annotate_finding(&game, &findings.items[i]);
    findings_free(&findings);
    free((void *)game.nodes);
}
