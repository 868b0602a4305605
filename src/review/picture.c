#include "review/picture.h"

#include <math.h>
#include <string.h>

#include "api/game.h"
#include "client/cells.h"
#include "notation/letters.h"
#include "review/choices.h"

/* Neighbouring cells lie 40 apart. */
enum { COLUMN_PITCH = 35, HALF_CELL = 20, MARGIN = 24, ARROW_SHORTFALL = 9 };
enum { NAME_LENGTH = 2, HOP_LENGTH = 3 }; /* in a token: d1, and Gd3 */

void picture_define(FILE *out) {
    fputs("<svg class=\"definitions\" aria-hidden=\"true\"><defs>", out);
    for (const char *colour = "WGB"; *colour; colour++)
        fprintf(out,
                "<radialGradient id=\"%c\" cx=\".35\" cy=\".3\" r=\".75\"><stop offset=\"0\"/>"
                "<stop offset=\"1\"/></radialGradient>",
                *colour);
    fputs(
        "<marker id=\"head\" viewBox=\"0 0 4 4\" refX=\"2\" refY=\"2\" markerWidth=\"3.5\" "
        "markerHeight=\"3.5\" orient=\"auto\"><path d=\"M0 0L4 2L0 4z\"/></marker></defs></svg>\n",
        out);
}

static int across(const Cell *cell) { return COLUMN_PITCH * cell->x; }
static int down(const Cell *cell) { return -HALF_CELL * cell->y; }

static void draw_circle(FILE *out, const Cell *cell, const char *class, int radius) {
    fprintf(out, "<circle class=\"%s\" cx=\"%d\" cy=\"%d\" r=\"%d\"/>", class, across(cell),
            down(cell), radius);
}

static bool holds_marble(const Cell *cell) { return strchr("WGB", cell->content); }

static void draw_cell(FILE *out, const Cell *cell) {
    if (cell->content == '.') {
        draw_circle(out, cell, "gone", 2);
        return;
    }
    draw_circle(out, cell, "ring", 16);
    if (holds_marble(cell))
        draw_circle(out, cell, (char[]){cell->content, '\0'}, 15);
    else
        fprintf(out, "<text x=\"%d\" y=\"%d\">%s</text>", across(cell), down(cell) + 4, cell->name);
}

/* The arrow stops short, so that its head lies within the last ring. */
static void draw_jump(FILE *out, const Cells *cells, const char *token) {
    const Cell *from = cells_find(cells, token + 1);
    fprintf(out, "<path class=\"jump\" d=\"M%d %d", across(from), down(from));
    for (const char *hop = token + 1 + NAME_LENGTH; *hop; hop += HOP_LENGTH) {
        const Cell *to = cells_find(cells, hop + 1);
        double x = across(to) - across(from), y = down(to) - down(from);
        double share = hop[HOP_LENGTH] ? 1 : 1 - ARROW_SHORTFALL / hypot(x, y);
        fprintf(out, "l%.0f %.0f", share * x, share * y);
        from = to;
    }
    fputs("\"/>", out);
}

/* `after` is the game once the placement has been played. */
static void draw_placement(FILE *out, const Cells *cells, const char *token,
                           const ZertzGame *after) {
    const char *comma = strchr(token, ',');
    draw_circle(out, cells_find(cells, token + 1), "placed", 18);
    if (comma) {
        const Cell *ring = cells_find(cells, comma + 1);
        fprintf(out, "<path class=\"removed\" d=\"M%d %dl22 22m0-22l-22 22\"/>", across(ring) - 11,
                down(ring) - 11);
    }
    for (const Cell *cell = cells->items; cell < cells->items + cells->count; cell++)
        if (holds_marble(cell) && zertz_game_cell(after, cell->name) == '.')
            draw_circle(out, cell, "cut", 20);
}

static void draw_region(FILE *out, const Cells *cells, Board board, Bits region,
                        const char *class) {
    FOR_EACH_CELL (cell, region)
        draw_circle(out, cells_find(cells, letters_of_cell(board, cell).text), class, 21);
}

void picture_draw(FILE *out, ZertzGame *game, const char *move, const char *jump,
                  const CombinationStep *step) {
    Cells cells = cells_of(game);
    bool places = *move && strchr("WGB", *move);
    if (places) cells.items[cells_find(&cells, move + 1) - cells.items].content = *move;
    int top = HALF_CELL * (cells.tallest - 1) + MARGIN;
    fprintf(out, "<svg class=\"board\" viewBox=\"%d %d %d %d\" role=\"img\" aria-label=\"%s%s\">",
            -MARGIN, -top, COLUMN_PITCH * (cells.columns - 1) + 2 * MARGIN, 2 * top,
            *move ? "The board with " : "The board", move);
    if (step) {
        draw_region(out, &cells, game->board, step->moat, "moat");
        draw_region(out, &cells, game->board, step->target, "target");
    }
    for (int i = 0; i < cells.count; i++) draw_cell(out, &cells.items[i]);
    zertz_game_play(game, move);
    if (places) draw_placement(out, &cells, move, game);
    if (token_is_jump(move)) draw_jump(out, &cells, move);
    if (*jump) draw_jump(out, &cells, jump);
    zertz_game_play(game, jump);
    fputs("</svg>", out);
}
