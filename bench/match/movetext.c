#include "bench/match/movetext.h"

#include <string.h>

#include "bench/host/problem.h"

enum { MAX_ROWS = 9, LINE_WIDTH = 80 };

/* From 0; -1 if the column has no ring. */
static int lowest_ring(const ZertzGame *game, int column) {
    for (int row = 0; row < MAX_ROWS; row++) {
        char holds = zertz_game_cell(game, (char[]){(char)('a' + column), (char)('1' + row), '\0'});
        if (holds && holds != '.') return row;
    }
    return -1;
}

void movetext_begin(Movetext *movetext, const ZertzGame *start) {
    *movetext = (Movetext){.number = 1};
    movetext->out = allocated(open_memstream(&movetext->text, &movetext->size));
    for (int column = MAX_COLUMNS - 1; column >= 0; column--) {
        movetext->first_row[column] = lowest_ring(start, column);
        if (movetext->first_row[column] >= 0) movetext->first_column = column;
    }
}

static void add_item(Movetext *movetext, const char *item) {
    int length = (int)strlen(item);
    bool wraps = movetext->width + 1 + length > LINE_WIDTH;
    if (movetext->width) fputc(wraps ? '\n' : ' ', movetext->out);
    movetext->width = length + (wraps || !movetext->width ? 0 : movetext->width + 1);
    fputs(item, movetext->out);
}

static void rename_cells(const Movetext *movetext, char *move) {
    for (; *move; move++) {
        int column = *move - 'a';
        if (column < 0 || column >= MAX_COLUMNS || move[1] < '1' || move[1] > '9') continue;
        move[0] = (char)(move[0] - movetext->first_column);
        move[1] = (char)(move[1] - movetext->first_row[column]);
    }
}

void movetext_add_move(Movetext *movetext, ZertzGame *game, const char *move) {
    char spelled[ZERTZ_MOVE_SIZE], item[ZERTZ_MOVE_SIZE + 16];
    zertz_game_check(game, move, ZERTZ_STYLE_ZEN, spelled);
    rename_cells(movetext, spelled);
    bool is_first_player = zertz_game_turn(game) == ZERTZ_PLAYER1;
    /* Every move has a comment, which interrupts, so the second player's is numbered too. */
    snprintf(item, sizeof item, "%d%s %s", movetext->number, is_first_player ? "." : "...",
             spelled);
    add_item(movetext, item);
    movetext->number += !is_first_player;
}

void movetext_add_comment(Movetext *movetext, const char *text) {
    char safe[512], item[sizeof safe + 2];
    text_escape(safe, sizeof safe, text);
    /* Square brackets would be taken for arrows. */
    for (char *mark = safe; (mark = strpbrk(mark, "{}[]"));) *mark = '?';
    snprintf(item, sizeof item, "{%s}", safe);
    add_item(movetext, item);
}

const char *movetext_result(ZertzResult result) {
    if (result == ZERTZ_PLAYER1_WINS) return "1-0";
    return result == ZERTZ_PLAYER2_WINS ? "0-1" : "*";
}

char *movetext_end(Movetext *movetext, ZertzResult result) {
    add_item(movetext, movetext_result(result));
    fclose(movetext->out);
    return movetext->text;
}
