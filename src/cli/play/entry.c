#include "cli/play/entry.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "cli/number.h"
#include "cli/play/choices.h"

enum { CELL_LENGTH = 2, PLACEMENT_LENGTH = 3 };

void entry_announce(const Table *table) {
    const ZertzGame *game = table->game;
    char first[ZERTZ_MOVE_SIZE];
    choices_pick(game, 1, first);
    if (first[0] == '-') {
        puts("There is no jump and no marble to place. Press Enter to pass.");
    } else if (first[0] == 'x' && choices_count(game, "") == 1) {
        printf("Jumping is compulsory. Press Enter to play %s.\n", first);
    } else if (first[0] == 'x') {
        puts("Jumping is compulsory. Choose by number:");
        choices_print_summary(game);
    } else if (table_pool_is_empty(table)) {
        puts("The pool is empty: place a marble that you have captured.");
    } else if (zertz_game_length(game) < 2) {
        printf("Place a marble (W, G or B) and remove a ring from the edge, as in %s.\n", first);
    }
}

static bool starts_with_cell(const char *text) {
    return isalpha((unsigned char)text[0]) && isdigit((unsigned char)text[1]);
}

static bool starts_with_placement(const char *text) {
    return text[0] && strchr("WGBwgb", text[0]) && starts_with_cell(text + 1);
}

static bool is_cell(const char *text) { return starts_with_cell(text) && !text[CELL_LENGTH]; }

/* Does a line such as "d1 d3 d5" or "d1-d3-d5" name the cells that a jump visits? */
static bool traces(const char *line, const char *jump) {
    for (; *jump; jump += 1 + CELL_LENGTH) {
        line += strspn(line, " ,-x");
        if (tolower((unsigned char)line[0]) != jump[1] || line[1] != jump[2]) return false;
        line += CELL_LENGTH;
    }
    return !*line;
}

/* Finds the jump or pass that a line means by a number, by its cells or by being empty. */
static bool pick_numbered(const ZertzGame *game, const char *line, char token[ZERTZ_MOVE_SIZE]) {
    int64_t number;
    if (!*line) return choices_count(game, "") == 1 && choices_pick(game, 1, token);
    if (parse_integer(line, 1, INT64_MAX, &number)) return choices_pick(game, number, token);
    for (number = 1; choices_pick(game, number, token); number++)
        if (token[0] == 'x' && traces(line, token)) return true;
    return false;
}

/* Joins a placement to its ring, whether typed as "Wd4 a1" or on two lines. */
static const char *spell_out(const Table *table, const char *line, char joined[ZERTZ_MOVE_SIZE]) {
    if (table->unfinished[0] && is_cell(line))
        snprintf(joined, ZERTZ_MOVE_SIZE, "%s,%s", table->unfinished, line);
    else if (starts_with_placement(line) && line[PLACEMENT_LENGTH] == ' ' &&
             is_cell(line + PLACEMENT_LENGTH + 1))
        snprintf(joined, ZERTZ_MOVE_SIZE, "%.3s,%s", line, line + PLACEMENT_LENGTH + 1);
    else
        return line;
    return joined;
}

static bool lacks_only_ring(const ZertzGame *game, const char *move) {
    return starts_with_placement(move) && !move[PLACEMENT_LENGTH] && choices_count(game, move) > 0;
}

static void ask_for_ring(Table *table, const char *placement) {
    snprintf(table->unfinished, sizeof table->unfinished, "%.3s", placement);
    puts("A free ring must be removed in the same turn.");
    choices_print_rings(table->game, placement);
}

static void explain_refusal(const Table *table, const char *move) {
    const char *error = zertz_game_error(table->game);
    printf("%c%s.\n", toupper((unsigned char)error[0]), error + 1);
    if (choices_are_numbered(table->game))
        entry_announce(table);
    else if (!strpbrk(move, "0123456789"))
        puts("Type help for the commands.");
}

void entry_take(Table *table, const char *line) {
    if (table_refuse_if_over(table)) return;
    char joined[ZERTZ_MOVE_SIZE], token[ZERTZ_MOVE_SIZE];
    const char *move = spell_out(table, line, joined);
    /* Only a second try at the ring keeps the placement. */
    if (!is_cell(line)) table->unfinished[0] = '\0';
    if ((choices_are_numbered(table->game) && pick_numbered(table->game, line, token)) ||
        zertz_game_check(table->game, move, ZERTZ_STYLE_TOKEN, token)) {
        table->unfinished[0] = '\0';
        table_move(table, token);
    } else if (lacks_only_ring(table->game, move)) {
        ask_for_ring(table, move);
    } else if (*line) {
        explain_refusal(table, move);
    }
}
