#include "client/diagram.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "client/cells.h"
#include "notation/letters.h"
#include "os/streams.h"
#include <stdarg.h>

enum { COLUMN_PITCH = 4, CELL_WIDTH = 5, MARGIN = 2 };

/* Each sets both ink and ground, so that it shows on light and dark terminals. */
static const char *const MARBLE_PAINT[] = {"\033[38;5;16;48;5;231m", "\033[38;5;16;48;5;246m",
                                           "\033[1;38;5;231;48;5;235m"};
static const char RING_PAINT[] = "\033[36m", GONE_PAINT[] = "\033[2m", NO_PAINT[] = "\033[0m";

bool diagram_wants_colour(void) {
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    if (no_colour && *no_colour) return false;
    return os_is_terminal(stdout) && !(terminal && strcmp(terminal, "dumb") == 0);
}

PRINTF_LIKE(2, 3) static void print(Diagram *out, const char *format, ...) {
    size_t length = strlen(out->text);
    va_list values;
    va_start(values, format);
    vsnprintf(out->text + length, sizeof out->text - length, format, values);
    va_end(values);
}

static void print_painted(Diagram *out, const DiagramStyle *style, const char *paint,
                          const char *text) {
    print(out, "%s%s%s", style->coloured ? paint : "", text, style->coloured ? NO_PAINT : "");
}

/* Returns the width printed. Names line up, whether or not a marble's letter precedes them. */
static int print_cell(Diagram *out, const DiagramStyle *style, const Cell *cell) {
    char content = cell->content,
         text[CELL_WIDTH + 1] = {'(', content, cell->name[0], cell->name[1], ')'};
    const char *marble = strchr(COLOUR_LETTERS, content);
    if (marble) {
        print_painted(out, style, MARBLE_PAINT[marble - COLOUR_LETTERS], text);
        return CELL_WIDTH;
    }
    text[CELL_WIDTH - 1] = '\0';
    const char *label = content == 'o' ? text + 2 : ".";
    print(out, "  ");
    print_painted(out, style, content == 'o' ? RING_PAINT : GONE_PAINT, label);
    return 2 + (int)strlen(label);
}

/* Columns stand upright, each half a cell off its neighbours: a cell is two lines high. */
static void print_board(Diagram *out, const ZertzGame *game, const DiagramStyle *style) {
    Cells cells = cells_of(game);
    for (int y = cells.tallest - 1; y > -cells.tallest; y--) {
        int printed = 0;
        for (const Cell *cell = cells.items; cell < cells.items + cells.count; cell++) {
            if (cell->y != y) continue;
            int start = MARGIN + COLUMN_PITCH * cell->x;
            print(out, "%*s", start - printed, "");
            printed = start + print_cell(out, style, cell);
        }
        print(out, "\n");
    }
}

static void print_marbles(Diagram *out, const ZertzGame *game, const DiagramStyle *style,
                          ZertzOwner owner) {
    bool to_move = zertz_game_result(game) == ZERTZ_ONGOING && zertz_game_turn(game) == owner;
    print(out, "%c %-8s", to_move ? '>' : ' ',
          owner == ZERTZ_POOL ? "Pool" : style->players[owner]);
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++) {
        print(out, " %2d ", zertz_game_marbles(game, owner, colour));
        print_painted(out, style, MARBLE_PAINT[colour], COLOUR_NAMES[colour]);
    }
}

/* Such as "needs 4W, 5G, 6B or 3W+3G+3B". */
static void print_needs(Diagram *out, const ZertzGame *game, ZertzOwner player) {
    print(out, "   needs");
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++)
        print(out, "%s %d%c", colour ? "," : "",
              zertz_game_goal(game, colour) - zertz_game_marbles(game, player, colour),
              COLOUR_LETTERS[colour]);
    const char *separator = " or ";
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++) {
        int missing = zertz_game_goal_of_each(game) - zertz_game_marbles(game, player, colour);
        if (missing <= 0) continue;
        print(out, "%s%d%c", separator, missing, COLOUR_LETTERS[colour]);
        separator = "+";
    }
}

Diagram diagram_of(const ZertzGame *game, const DiagramStyle *style) {
    Diagram diagram = {""}, *out = &diagram;
    print_board(out, game, style);
    print(out, "\n");
    print_marbles(out, game, style, ZERTZ_POOL);
    print(out, "\n");
    ZertzResult result = zertz_game_result(game);
    for (ZertzOwner player = ZERTZ_PLAYER1; player <= ZERTZ_PLAYER2; player++) {
        print_marbles(out, game, style, player);
        if (result == ZERTZ_ONGOING) print_needs(out, game, player);
        if (result == ZERTZ_DRAW) print(out, "   draw");
        if (result == (player == ZERTZ_PLAYER1 ? ZERTZ_PLAYER1_WINS : ZERTZ_PLAYER2_WINS))
            print(out, "   winner");
        print(out, "\n");
    }
    return diagram;
}
