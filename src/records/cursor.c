#include "records/cursor.h"

#include "base/memory.h"
#include <stdlib.h>

Cursor cursor_begin(const Record *record) {
    return (Cursor){record->root, allocated(zertz_game_copy(record->start))};
}

static void step_back(Cursor *cursor) {
    zertz_game_undo(cursor->game);
    cursor->node = cursor->node->parent;
}

void cursor_go(Cursor *cursor, RecordNode *node) {
    while (cursor->node->ply > node->ply) step_back(cursor);
    int count = 0;
    for (const RecordNode *on_way = node; on_way != cursor->node; on_way = on_way->parent, count++)
        if (cursor->node->ply == on_way->ply) step_back(cursor);
    const char **moves = allocated(calloc((size_t)count + 1, sizeof *moves));
    cursor->node = node;
    for (int i = count; i--; node = node->parent) moves[i] = node->move;
    for (int i = 0; i < count; i++) zertz_game_play(cursor->game, moves[i]);
    free((void *)moves);
}

bool cursor_add(Cursor *cursor, const char *move, Problem *problem) {
    int ply = cursor->node->ply;
    if (!zertz_game_play(cursor->game, move))
        return problem_set(problem, "ply %d: %s", ply + 1, zertz_game_error(cursor->game));
    if (zertz_game_length(cursor->game) != ply + 1) {
        while (zertz_game_length(cursor->game) > ply) zertz_game_undo(cursor->game);
        return problem_set(problem, "ply %d: '%s' is not one move", ply + 1,
                           text_excerpt(move).text);
    }
    cursor->node = record_add(cursor->node, zertz_game_move(cursor->game, ply));
    return true;
}

void cursor_end(Cursor *cursor) { zertz_game_free(cursor->game); }
