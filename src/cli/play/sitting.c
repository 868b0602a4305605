#include "cli/play/sitting.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "cli/args.h"
#include "cli/diagram.h"

void sitting_set_table(Sitting *sitting, ZertzTable *table) {
    zertz_table_free(sitting->table);
    sitting->table = table;
    sitting->game = zertz_table_game(table);
    sitting->needs_drawing = true;
}

void sitting_changed(Sitting *sitting) { sitting->copies.stale = true; }

const char *sitting_player(const Sitting *sitting, ZertzOwner player) {
    if (settings_have_engine(&sitting->settings))
        return sitting->settings.is_person[player] ? "You" : "Engine";
    return player == ZERTZ_PLAYER1 ? "Player 1" : "Player 2";
}

bool sitting_is_over(const Sitting *sitting) {
    return zertz_table_result(sitting->table) != ZERTZ_ONGOING;
}

bool sitting_hangs_on_demand(const Sitting *sitting) {
    return !sitting_is_over(sitting) && zertz_game_result(sitting->game) != ZERTZ_ONGOING;
}

bool sitting_refuse_if_over(const Sitting *sitting) {
    if (sitting_hangs_on_demand(sitting))
        puts("That ends the game, but it overlooked a jump. Type demand or accept.");
    if (sitting_is_over(sitting)) puts("The game is over. Type new, undo or quit.");
    return zertz_game_result(sitting->game) != ZERTZ_ONGOING;
}

bool sitting_pool_is_empty(const Sitting *sitting) {
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++)
        if (zertz_game_marbles(sitting->game, ZERTZ_POOL, colour)) return false;
    return true;
}

void sitting_add_news(Sitting *sitting, const char *format, ...) {
    size_t length = strlen(sitting->news);
    va_list values;
    va_start(values, format);
    vsnprintf(sitting->news + length, sizeof sitting->news - length, format, values);
    va_end(values);
    sitting->needs_drawing = true;
}

char *sitting_ask(Sitting *sitting, const char *question) {
    char *line = prompt_read(&sitting->prompt, question);
    if (line)
        text_tidy(line);
    else
        sitting->leaving = true;
    return line;
}

bool sitting_confirm(Sitting *sitting, const char *question, bool usual) {
    char full[128];
    snprintf(full, sizeof full, "%s [%s] ", question, usual ? "Y/n" : "y/N");
    for (const char *answer; (answer = sitting_ask(sitting, full));) {
        if (!*answer) return usual;
        if (!strcasecmp(answer, "y") || !strcasecmp(answer, "yes")) return true;
        if (!strcasecmp(answer, "n") || !strcasecmp(answer, "no")) return false;
        puts("Type yes or no.");
    }
    return false;
}

void print_with(const char *before, const char *text, const char *after) {
    fputs(before, stdout);
    text_print(stdout, text);
    puts(after);
}

void print_refusal(const char *error) {
    print_with((char[]){(char)toupper((unsigned char)error[0]), '\0'}, error + 1, ".");
}

bool sitting_check(const Sitting *sitting, const char *move, char token[ZERTZ_MOVE_SIZE],
                   Problem *problem) {
    if (sitting->settings.table_rules)
        return zertz_table_check(sitting->table, move, ZERTZ_STYLE_TOKEN, token) ||
               problem_set(problem, "%s", zertz_table_error(sitting->table));
    ZertzGame *game = allocated(zertz_game_copy(sitting->game));
    bool legal = zertz_game_check(game, move, ZERTZ_STYLE_TOKEN, token) ||
                 problem_set(problem, "%s", zertz_game_error(game));
    zertz_game_free(game);
    return legal;
}

void sitting_moves(const Sitting *sitting, ZertzMoveVisitor *visit, void *context) {
    if (sitting->settings.table_rules)
        zertz_table_moves(sitting->table, visit, context);
    else
        zertz_game_moves(sitting->game, visit, context);
}

static bool play_event(Sitting *sitting, const char *event) {
    bool by_person = sitting->settings.is_person[zertz_game_turn(sitting->game)];
    if (!zertz_table_play(sitting->table, event)) {
        print_refusal(zertz_table_error(sitting->table));
        return false;
    }
    sitting->copies.begun |= by_person;
    sitting_changed(sitting);
    return true;
}

void sitting_move(Sitting *sitting, const char *token) {
    ZertzOwner mover = zertz_game_turn(sitting->game);
    int kept[ZERTZ_BLACK + 1];
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++) {
        bool spends_own = sitting_pool_is_empty(sitting) && token[0] == "WGB"[colour];
        kept[colour] = zertz_game_marbles(sitting->game, mover, colour) - spends_own;
    }
    if (!play_event(sitting, token)) {
        sitting->failed = true;
        return;
    }
    sitting_add_news(sitting, "%s played %s", sitting_player(sitting, mover),
                     strcmp(token, "-") == 0 ? "a pass" : token);
    const char *separator = " and took ";
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++) {
        int taken = zertz_game_marbles(sitting->game, mover, colour) - kept[colour];
        if (!taken) continue;
        sitting_add_news(sitting, "%s%d %s", separator, taken, colour_name(colour));
        separator = ", ";
    }
    sitting_add_news(sitting, ".\n");
}

bool sitting_pick(Sitting *sitting, ZertzColour colour) {
    if (zertz_table_state(sitting->table) == (ZertzTableState)(ZERTZ_TABLE_HOLDS_WHITE + colour))
        return true;
    char event[sizeof "pick-white"];
    snprintf(event, sizeof event, "pick-%s", colour_name(colour));
    return play_event(sitting, event);
}

static void answer_overlook(Sitting *sitting, const char *event, const char *verb,
                            const char *rest) {
    if (!sitting->settings.table_rules) {
        puts("No jump can be overlooked without the table rules: see zertz play --table.");
        return;
    }
    const char *player = sitting_player(sitting, zertz_game_turn(sitting->game));
    if (play_event(sitting, event))
        sitting_add_news(sitting, "%s %s %s %s.\n", player, verb,
                         zertz_table_event(sitting->table, zertz_table_length(sitting->table) - 2),
                         rest);
}

void sitting_demand(Sitting *sitting) {
    answer_overlook(sitting, "demand", "demanded that", "be taken back: it overlooked a jump");
}

void sitting_accept(Sitting *sitting) {
    answer_overlook(sitting, "accept", "let", "stand, though it overlooked a jump");
}
