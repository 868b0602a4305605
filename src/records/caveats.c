#include "records/caveats.h"

#include <stdlib.h>
#include <string.h>

#include "records/sgf_layout.h"
#include "records/sgf_names.h"

/* The next node of the whole tree, variations included. */
static const RecordNode *next_node(const RecordNode *node) {
    if (node->child) return node->child;
    while (node && !node->sibling) node = node->parent;
    return node ? node->sibling : NULL;
}

static bool has_move_with(const Record *record, char sign) {
    for (const RecordNode *node = record->root; node; node = next_node(node))
        if (strchr(node->move, sign)) return true;
    return false;
}

static bool is_blitz(const Record *record) {
    return !strcmp(zertz_game_rule(record->start, ZERTZ_RULE_VARIANT), "blitz");
}

static bool lacks_marbles(const Record *record) {
    SgfLayout start = layout_of(record->start, 0), usual = layout_of_start(record->start, "37");
    return layout_marbles(&start) < layout_marbles(&usual);
}

static const char *ending_caveat(const Record *record) {
    ZertzGame *game = allocated(zertz_game_copy(record->start));
    const RecordNode *node = record->root->child;
    for (; node && zertz_game_result(game) == ZERTZ_ONGOING; node = node->child)
        zertz_game_play(game, node->move);
    ZertzResult by_rules = zertz_game_result(game);
    zertz_game_free(game);
    if (node || (by_rules == ZERTZ_DRAW && record->result != ZERTZ_DRAW))
        return "Boardspace will end this game early, as a draw by repetition";
    if (by_rules == record->result || sgf_ending_step(record)) return NULL;
    char *text = sgf_result_text(record);
    bool is_stated = text != NULL;
    free(text);
    return is_stated
               ? NULL
               : "Boardspace will show no result: it needs the winner's name, a resignation or a "
                 "loss on time";
}

static const char *sgf_caveat(const Record *record) {
    if (is_blitz(record)) return "Boardspace has no blitz, and will apply the standard rules";
    if (has_move_with(record, '-')) return "Boardspace has no pass, and will stop at it";
    if (has_move_with(record, '~'))
        return "Boardspace has no optional isolation, and will take the group that ~ leaves";
    if (lacks_marbles(record))
        return "Boardspace will put the marbles that this position lacks into the pool";
    return ending_caveat(record);
}

static const char *zen_caveat(const Record *record) {
    if (has_move_with(record, '-')) return "zertz.app has no pass, and will refuse this game";
    return has_move_with(record, '~')
               ? "zertz.app has no optional isolation, and will refuse this game"
               : NULL;
}

const char *record_caveat(const Record *record, RecordFormat format) {
    if (format == FORMAT_SGF) return sgf_caveat(record);
    return format == FORMAT_ZEN ? zen_caveat(record) : NULL;
}
