#include "cli/play/entry.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "cli/play/choices.h"
#include "notation/letters.h"

enum { CELL_LENGTH = 2, PLACEMENT_LENGTH = 3, NO_COLOUR = -1 };

static int held_colour(const PlaySession *session) {
    ZertzTableState state = zertz_table_state(session->table);
    return state >= ZERTZ_TABLE_HOLDS_WHITE ? (int)(state - ZERTZ_TABLE_HOLDS_WHITE) : NO_COLOUR;
}

static void announce_jump_or_pass(const PlaySession *session) {
    char first[ZERTZ_MOVE_SIZE];
    choices_pick(session, 1, first);
    if (first[0] == '-') {
        puts("There is no jump and no marble to place. Press Enter to pass.");
    } else if (choices_count(session, "") == 1) {
        printf("Jumping is compulsory. Press Enter to play %s.\n", first);
    } else {
        puts("Jumping is compulsory. Choose by number:");
        choices_print_summary(session);
    }
}

/* A jump that can be overlooked is for the players to notice. */
void entry_announce(const PlaySession *session) {
    char first[ZERTZ_MOVE_SIZE];
    choices_pick(session, 1, first);
    int held = held_colour(session);
    if (!choices_have_placement(session)) {
        announce_jump_or_pass(session);
    } else if (held != NO_COLOUR) {
        printf("The %s marble in hand must be played: name its cell and the ring to remove.\n",
               COLOUR_NAMES[held]);
    } else if (session_pool_is_empty(session)) {
        puts("The pool is empty: place a marble that you have captured.");
    } else if (zertz_game_length(session->game) < 2 && is_placement(first)) {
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
static bool pick_numbered(const PlaySession *session, const char *line,
                          char token[ZERTZ_MOVE_SIZE]) {
    int64_t number;
    if (!choices_are_numbered(session)) return false;
    if (!*line) return choices_count(session, "") == 1 && choices_pick(session, 1, token);
    if (parse_integer(line, 1, INT64_MAX, &number))
        return choices_pick(session, number, token) && !is_placement(token);
    for (number = 1; choices_pick(session, number, token) && token[0] == 'x'; number++)
        if (traces(line, token)) return true;
    return false;
}

/* Joins the parts of a placement: "Wd4 a1", a ring on a line of its own, or a marble in hand. */
static char *spell_out(const PlaySession *session, const char *line) {
    if (session->unfinished[0] && is_cell(line))
        return formatted("%s,%s", session->unfinished, line);
    bool from_hand = held_colour(session) != NO_COLOUR && starts_with_cell(line);
    char *move =
        from_hand ? formatted("%c%s", "WGB"[held_colour(session)], line) : formatted("%s", line);
    if (starts_with_placement(move) && move[PLACEMENT_LENGTH] == ' ' &&
        starts_with_cell(move + PLACEMENT_LENGTH + 1))
        move[PLACEMENT_LENGTH] = ',';
    return move;
}

static int colour_of_letter(char letter) {
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++)
        if (tolower((unsigned char)letter) == COLOUR_NAMES[colour][0]) return (int)colour;
    return NO_COLOUR;
}

/* "W", "white" and so on. */
static bool names_colour(const char *line) {
    int colour = colour_of_letter(line[0]);
    return colour != NO_COLOUR && (!line[1] || !strcasecmp(line, "gray") ||
                                   !strcasecmp(line, COLOUR_NAMES[(ZertzColour)colour]));
}

static bool pick(PlaySession *session, const char *text) {
    return session_pick(session, (ZertzColour)colour_of_letter(text[0]));
}

static bool lacks_only_ring(const PlaySession *session, const char *move) {
    return starts_with_placement(move) && !move[PLACEMENT_LENGTH] &&
           choices_count(session, move) > 0;
}

static void ask_for_ring(PlaySession *session, const char *placement) {
    if (session->settings.table_rules && !pick(session, placement)) return;
    snprintf(session->unfinished, sizeof session->unfinished, "%.3s", placement);
    puts("A free ring must be removed in the same turn.");
    choices_print_rings(session, placement);
}

static void explain_refusal(const PlaySession *session, const char *move, const Problem *problem) {
    print_refusal(problem->text);
    if (!choices_have_placement(session))
        announce_jump_or_pass(session);
    else if (!strpbrk(move, "0123456789"))
        puts("Type help for the commands.");
}

/* Under optional isolation, asks whether to claim, unless the move as typed says. */
static void play(PlaySession *session, const char *typed, const char *token) {
    session->unfinished[0] = '\0';
    char *leaving_them = formatted("%s~", token), checked[ZERTZ_MOVE_SIZE];
    bool lists_captures = strpbrk(typed, "+xX") || strstr(typed, "×");
    bool leaves = !lists_captures && session_check(session, leaving_them, checked, &(Problem){0}) &&
                  !session_confirm(session, "Claim the marbles that are cut off?", true);
    if (!session->leaving) session_move(session, leaves ? leaving_them : token);
    free(leaving_them);
}

void entry_take(PlaySession *session, const char *line) {
    if (session_refuse_if_over(session)) return;
    char *move = spell_out(session, line), token[ZERTZ_MOVE_SIZE];
    Problem problem;
    /* Only a second try at the ring keeps the placement. */
    if (!is_cell(line)) session->unfinished[0] = '\0';
    if (session->settings.table_rules && names_colour(line)) {
        if (pick(session, line)) entry_announce(session);
    } else if (pick_numbered(session, line, token) ||
               session_check(session, move, token, &problem)) {
        play(session, move, token);
    } else if (lacks_only_ring(session, move)) {
        ask_for_ring(session, move);
    } else if (*line) {
        explain_refusal(session, move, &problem);
    }
    free(move);
}
