#include "cli/play/session.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

#include "base/memory.h"
#include "notation/letters.h"

void session_set_table(PlaySession *session, ZertzTable *table) {
    zertz_table_free(session->table);
    session->table = table;
    session->game = zertz_table_game(table);
    session->needs_drawing = true;
}

void session_changed(PlaySession *session) { session->copies.stale = true; }

const char *session_player(const PlaySession *session, ZertzOwner player) {
    if (settings_have_engine(&session->settings))
        return session->settings.is_person[player] ? "You" : "Engine";
    return player == ZERTZ_PLAYER1 ? "Player 1" : "Player 2";
}

bool session_is_over(const PlaySession *session) {
    return zertz_table_result(session->table) != ZERTZ_ONGOING;
}

bool session_hangs_on_demand(const PlaySession *session) {
    return !session_is_over(session) && zertz_game_result(session->game) != ZERTZ_ONGOING;
}

bool session_refuse_if_over(const PlaySession *session) {
    if (session_hangs_on_demand(session))
        puts("That ends the game, but it overlooked a jump. Type demand or accept.");
    if (session_is_over(session)) puts("The game is over. Type new, undo or quit.");
    return zertz_game_result(session->game) != ZERTZ_ONGOING;
}

bool session_pool_is_empty(const PlaySession *session) {
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++)
        if (zertz_game_marbles(session->game, ZERTZ_POOL, colour)) return false;
    return true;
}

void session_add_news(PlaySession *session, const char *format, ...) {
    size_t length = strlen(session->news);
    va_list values;
    va_start(values, format);
    vsnprintf(session->news + length, sizeof session->news - length, format, values);
    va_end(values);
    session->needs_drawing = true;
}

char *session_ask(PlaySession *session, const char *question) {
    char *line = prompt_read(&session->prompt, question);
    if (line)
        text_tidy(line);
    else
        session->leaving = true;
    return line;
}

bool session_confirm(PlaySession *session, const char *question, bool usual) {
    char full[128];
    snprintf(full, sizeof full, "%s [%s] ", question, usual ? "Y/n" : "y/N");
    for (const char *answer; (answer = session_ask(session, full));) {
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

bool session_check(const PlaySession *session, const char *move, char token[ZERTZ_MOVE_SIZE],
                   Problem *problem) {
    if (session->settings.table_rules)
        return zertz_table_check(session->table, move, ZERTZ_STYLE_TOKEN, token) ||
               problem_set(problem, "%s", zertz_table_error(session->table));
    ZertzGame *game = allocated(zertz_game_copy(session->game));
    bool legal = zertz_game_check(game, move, ZERTZ_STYLE_TOKEN, token) ||
                 problem_set(problem, "%s", zertz_game_error(game));
    zertz_game_free(game);
    return legal;
}

void session_moves(const PlaySession *session, ZertzMoveVisitor *visit, void *context) {
    if (session->settings.table_rules)
        zertz_table_moves(session->table, visit, context);
    else
        zertz_game_moves(session->game, visit, context);
}

static bool play_event(PlaySession *session, const char *event) {
    bool by_person = session->settings.is_person[zertz_game_turn(session->game)];
    if (!zertz_table_play(session->table, event)) {
        print_refusal(zertz_table_error(session->table));
        return false;
    }
    session->copies.begun |= by_person;
    session_changed(session);
    return true;
}

void session_move(PlaySession *session, const char *token) {
    ZertzOwner mover = zertz_game_turn(session->game);
    int kept[ZERTZ_BLACK + 1];
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++) {
        bool spends_own = session_pool_is_empty(session) && token[0] == "WGB"[colour];
        kept[colour] = zertz_game_marbles(session->game, mover, colour) - spends_own;
    }
    if (!play_event(session, token)) {
        session->failed = true;
        return;
    }
    session_add_news(session, "%s played %s", session_player(session, mover),
                     strcmp(token, "-") == 0 ? "a pass" : token);
    const char *separator = " and took ";
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++) {
        int taken = zertz_game_marbles(session->game, mover, colour) - kept[colour];
        if (!taken) continue;
        session_add_news(session, "%s%d %s", separator, taken, COLOUR_NAMES[colour]);
        separator = ", ";
    }
    session_add_news(session, ".\n");
}

bool session_pick(PlaySession *session, ZertzColour colour) {
    if (zertz_table_state(session->table) == (ZertzTableState)(ZERTZ_TABLE_HOLDS_WHITE + colour))
        return true;
    char event[sizeof "pick-white"];
    snprintf(event, sizeof event, "pick-%s", COLOUR_NAMES[colour]);
    return play_event(session, event);
}

static void answer_overlook(PlaySession *session, const char *event, const char *verb,
                            const char *rest) {
    if (!session->settings.table_rules) {
        puts("No jump can be overlooked without the table rules: see zertz play --table.");
        return;
    }
    const char *player = session_player(session, zertz_game_turn(session->game));
    if (play_event(session, event))
        session_add_news(session, "%s %s %s %s.\n", player, verb,
                         zertz_table_event(session->table, zertz_table_length(session->table) - 2),
                         rest);
}

void session_demand(PlaySession *session) {
    answer_overlook(session, "demand", "demanded that", "be taken back: it overlooked a jump");
}

void session_accept(PlaySession *session) {
    answer_overlook(session, "accept", "let", "stand, though it overlooked a jump");
}
