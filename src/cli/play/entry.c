#include "cli/play/entry.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/diagram.h"
#include "cli/number.h"
#include "cli/play/choices.h"

enum { CELL_LENGTH = 2, PLACEMENT_LENGTH = 3, NO_COLOUR = -1 };

static int held_colour(const Sitting *sitting) {
    ZertzTableState state = zertz_table_state(sitting->table);
    return state >= ZERTZ_TABLE_HOLDS_WHITE ? (int)(state - ZERTZ_TABLE_HOLDS_WHITE) : NO_COLOUR;
}

static void announce_jump_or_pass(const Sitting *sitting) {
    char first[ZERTZ_MOVE_SIZE];
    choices_pick(sitting, 1, first);
    if (first[0] == '-') {
        puts("There is no jump and no marble to place. Press Enter to pass.");
    } else if (choices_count(sitting, "") == 1) {
        printf("Jumping is compulsory. Press Enter to play %s.\n", first);
    } else {
        puts("Jumping is compulsory. Choose by number:");
        choices_print_summary(sitting);
    }
}

/* A jump that can be overlooked is for the players to notice. */
void entry_announce(const Sitting *sitting) {
    char first[ZERTZ_MOVE_SIZE];
    choices_pick(sitting, 1, first);
    if (!choices_have_placement(sitting)) {
        announce_jump_or_pass(sitting);
    } else if (held_colour(sitting) != NO_COLOUR) {
        printf("The %s marble in hand must be played: name its cell and the ring to remove.\n",
               colour_name((ZertzColour)held_colour(sitting)));
    } else if (sitting_pool_is_empty(sitting)) {
        puts("The pool is empty: place a marble that you have captured.");
    } else if (zertz_game_length(sitting->game) < 2 && is_placement(first)) {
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
static bool pick_numbered(const Sitting *sitting, const char *line, char token[ZERTZ_MOVE_SIZE]) {
    int64_t number;
    if (!choices_are_numbered(sitting)) return false;
    if (!*line) return choices_count(sitting, "") == 1 && choices_pick(sitting, 1, token);
    if (parse_integer(line, 1, INT64_MAX, &number))
        return choices_pick(sitting, number, token) && !is_placement(token);
    for (number = 1; choices_pick(sitting, number, token) && token[0] == 'x'; number++)
        if (traces(line, token)) return true;
    return false;
}

/* Joins the parts of a placement: "Wd4 a1", a ring on a line of its own, or a marble in hand. */
static char *spell_out(const Sitting *sitting, const char *line) {
    if (sitting->unfinished[0] && is_cell(line))
        return formatted("%s,%s", sitting->unfinished, line);
    bool from_hand = held_colour(sitting) != NO_COLOUR && starts_with_cell(line);
    char *move =
        from_hand ? formatted("%c%s", "WGB"[held_colour(sitting)], line) : formatted("%s", line);
    if (starts_with_placement(move) && move[PLACEMENT_LENGTH] == ' ' &&
        starts_with_cell(move + PLACEMENT_LENGTH + 1))
        move[PLACEMENT_LENGTH] = ',';
    return move;
}

static int colour_of_letter(char letter) {
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++)
        if (tolower((unsigned char)letter) == colour_name(colour)[0]) return (int)colour;
    return NO_COLOUR;
}

/* "W", "white" and so on. */
static bool names_colour(const char *line) {
    int colour = colour_of_letter(line[0]);
    return colour != NO_COLOUR && (!line[1] || !strcasecmp(line, "gray") ||
                                   !strcasecmp(line, colour_name((ZertzColour)colour)));
}

static bool pick(Sitting *sitting, const char *text) {
    return sitting_pick(sitting, (ZertzColour)colour_of_letter(text[0]));
}

static bool lacks_only_ring(const Sitting *sitting, const char *move) {
    return starts_with_placement(move) && !move[PLACEMENT_LENGTH] &&
           choices_count(sitting, move) > 0;
}

static void ask_for_ring(Sitting *sitting, const char *placement) {
    if (sitting->settings.table_rules && !pick(sitting, placement)) return;
    snprintf(sitting->unfinished, sizeof sitting->unfinished, "%.3s", placement);
    puts("A free ring must be removed in the same turn.");
    choices_print_rings(sitting, placement);
}

static void explain_refusal(const Sitting *sitting, const char *move, const Problem *problem) {
    print_refusal(problem->text);
    if (!choices_have_placement(sitting))
        announce_jump_or_pass(sitting);
    else if (!strpbrk(move, "0123456789"))
        puts("Type help for the commands.");
}

/* Under optional isolation, asks whether to claim, unless the move as typed says. */
static void play(Sitting *sitting, const char *typed, const char *token) {
    sitting->unfinished[0] = '\0';
    char *leaving_them = formatted("%s~", token), checked[ZERTZ_MOVE_SIZE];
    bool lists_captures = strpbrk(typed, "+xX") || strstr(typed, "×");
    bool leaves = !lists_captures && sitting_check(sitting, leaving_them, checked, &(Problem){0}) &&
                  !sitting_confirm(sitting, "Claim the marbles that are cut off?", true);
    if (!sitting->leaving) sitting_move(sitting, leaves ? leaving_them : token);
    free(leaving_them);
}

void entry_take(Sitting *sitting, const char *line) {
    if (sitting_refuse_if_over(sitting)) return;
    char *move = spell_out(sitting, line), token[ZERTZ_MOVE_SIZE];
    Problem problem;
    /* Only a second try at the ring keeps the placement. */
    if (!is_cell(line)) sitting->unfinished[0] = '\0';
    if (sitting->settings.table_rules && names_colour(line)) {
        if (pick(sitting, line)) entry_announce(sitting);
    } else if (pick_numbered(sitting, line, token) ||
               sitting_check(sitting, move, token, &problem)) {
        play(sitting, move, token);
    } else if (lacks_only_ring(sitting, move)) {
        ask_for_ring(sitting, move);
    } else if (*line) {
        explain_refusal(sitting, move, &problem);
    }
    free(move);
}
