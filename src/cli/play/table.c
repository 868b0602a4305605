#include "cli/play/table.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "cli/args.h"
#include "cli/diagram.h"
#include "cli/play/entry.h"
#include "cli/play/prompt.h"
#include "cli/play/requests.h"
#include "cli/play/thought.h"

static bool against_engine(const Table *table) {
    return !table->is_person[0] || !table->is_person[1];
}

const char *table_player(const Table *table, ZertzOwner player) {
    if (against_engine(table)) return table->is_person[player] ? "You" : "Engine";
    return player == ZERTZ_PLAYER1 ? "Player 1" : "Player 2";
}

static bool is_over(const Table *table) { return zertz_game_result(table->game) != ZERTZ_ONGOING; }

bool table_refuse_if_over(const Table *table) {
    if (is_over(table)) puts("The game is over. Type new, undo or quit.");
    return is_over(table);
}

PRINTF_LIKE(2, 3) static void add_news(Table *table, const char *format, ...) {
    size_t length = strlen(table->news);
    va_list values;
    va_start(values, format);
    vsnprintf(table->news + length, sizeof table->news - length, format, values);
    va_end(values);
}

bool table_pool_is_empty(const Table *table) {
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++)
        if (zertz_game_marbles(table->game, ZERTZ_POOL, colour)) return false;
    return true;
}

static bool is_pass(const char *token) { return token && strcmp(token, "-") == 0; }

void table_move(Table *table, const char *token) {
    ZertzOwner mover = zertz_game_turn(table->game);
    int kept[ZERTZ_BLACK + 1];
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++) {
        bool spends_own = table_pool_is_empty(table) && token[0] == "WGB"[colour];
        kept[colour] = zertz_game_marbles(table->game, mover, colour) - spends_own;
    }
    if (!zertz_game_play(table->game, token)) {
        command_failure("play", "%s", zertz_game_error(table->game));
        table->failed = true;
        return;
    }
    table->news[0] = '\0';
    add_news(table, "%s played %s", table_player(table, mover), is_pass(token) ? "a pass" : token);
    const char *separator = " and took ";
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++) {
        int taken = zertz_game_marbles(table->game, mover, colour) - kept[colour];
        if (!taken) continue;
        add_news(table, "%s%d %s", separator, taken, colour_name(colour));
        separator = ", ";
    }
    add_news(table, ".");
    table->needs_drawing = true;
}

static void print_news(Table *table) {
    if (table->news[0]) puts(table->news);
    table->news[0] = '\0';
}

static void print_ending(const Table *table) {
    ZertzResult result = zertz_game_result(table->game);
    int length = zertz_game_length(table->game);
    ZertzOwner winner = result == ZERTZ_PLAYER1_WINS ? ZERTZ_PLAYER1 : ZERTZ_PLAYER2;
    if (result == ZERTZ_DRAW && is_pass(zertz_game_move(table->game, length - 1)) &&
        is_pass(zertz_game_move(table->game, length - 2)))
        printf("A draw: both players passed.");
    else if (result == ZERTZ_DRAW)
        printf("A draw: the position stands a third time.");
    else if (against_engine(table) && table->is_person[winner])
        printf("You win!");
    else
        printf("%s wins.", table_player(table, winner));
    puts(" Type new, undo or quit.");
}

static void draw(Table *table) {
    DiagramStyle style = {
        .coloured = table->coloured,
        .players = {table_player(table, ZERTZ_PLAYER1), table_player(table, ZERTZ_PLAYER2)},
    };
    putchar('\n');
    diagram_print(stdout, table->game, &style);
    putchar('\n');
    print_news(table);
    if (is_over(table))
        print_ending(table);
    else
        entry_announce(table);
    table->needs_drawing = false;
}

static void let_engine_move(Table *table) {
    print_news(table);
    fflush(stdout);
    Thought thought;
    if (think(table, table->level, &thought))
        table_move(table, thought.move);
    else
        table->failed = true;
}

static void let_person_speak(Table *table, Prompt *prompt) {
    if (table->needs_drawing) draw(table);
    char question[32];
    if (table->unfinished[0])
        snprintf(question, sizeof question, "Ring to remove> ");
    else
        snprintf(question, sizeof question, "%s> ",
                 is_over(table) ? "" : table_player(table, zertz_game_turn(table->game)));
    char *line = prompt_read(prompt, question);
    if (!line) {
        table->leaving = true;
        return;
    }
    text_tidy(line);
    if (request_run(table, line))
        table->unfinished[0] = '\0';
    else
        entry_take(table, line);
}

static void greet(Table *table) {
    printf("ZÈRTZ: %s game on %s rings", zertz_game_rule(table->game, ZERTZ_RULE_VARIANT),
           zertz_game_rule(table->game, ZERTZ_RULE_BOARD));
    if (against_engine(table)) printf(", level %" PRId64, table->level);
    puts(". Type help or rules at any time.");
    table->needs_drawing = true;
}

bool table_run(Table *table) {
    Prompt prompt;
    prompt_open(&prompt);
    greet(table);
    while (!table->failed && !table->leaving && !ferror(stdout)) {
        if (is_over(table) || table->is_person[zertz_game_turn(table->game)])
            let_person_speak(table, &prompt);
        else
            let_engine_move(table);
    }
    prompt_close(&prompt);
    return !table->failed;
}
