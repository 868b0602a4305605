#include "cli/play/rounds.h"

#include <stdlib.h>
#include <string.h>

#include "cli/diagram.h"
#include "cli/play/entry.h"
#include "cli/play/requests.h"
#include "cli/play/saving.h"
#include "cli/play/thought.h"

static void print_news(Sitting *sitting) {
    fputs(sitting->news, stdout);
    sitting->news[0] = '\0';
}

static bool is_pass(const char *token) { return token && strcmp(token, "-") == 0; }

static void print_ending(const Sitting *sitting) {
    ZertzResult result = zertz_game_result(sitting->game);
    int length = zertz_game_length(sitting->game);
    ZertzOwner winner = result == ZERTZ_PLAYER1_WINS ? ZERTZ_PLAYER1 : ZERTZ_PLAYER2;
    if (result == ZERTZ_DRAW && is_pass(zertz_game_move(sitting->game, length - 1)) &&
        is_pass(zertz_game_move(sitting->game, length - 2)))
        printf("A draw: both players passed.");
    else if (result == ZERTZ_DRAW)
        printf("A draw: the position stands a third time.");
    else if (settings_have_engine(&sitting->settings) && sitting->settings.is_person[winner])
        printf("You win!");
    else
        printf("%s wins.", sitting_player(sitting, winner));
    puts(" Type new, undo, save or quit.");
}

static void draw(Sitting *sitting) {
    DiagramStyle style = {
        .coloured = sitting->coloured,
        .players = {sitting_player(sitting, ZERTZ_PLAYER1), sitting_player(sitting, ZERTZ_PLAYER2)},
    };
    putchar('\n');
    diagram_print(stdout, sitting->game, &style);
    putchar('\n');
    print_news(sitting);
    if (sitting_is_over(sitting))
        print_ending(sitting);
    else if (!sitting_refuse_if_over(sitting))
        entry_announce(sitting);
    sitting->needs_drawing = false;
}

static void let_engine_act(Sitting *sitting) {
    print_news(sitting);
    fflush(stdout);
    Thought thought;
    if (!think(sitting, sitting->settings.level, &thought)) return;
    if (thought.demands) {
        sitting_demand(sitting);
        return;
    }
    if (zertz_table_state(sitting->table) == ZERTZ_TABLE_MAY_DEMAND) sitting_accept(sitting);
    if (!sitting_is_over(sitting)) sitting_move(sitting, thought.move);
}

static void let_person_speak(Sitting *sitting) {
    if (sitting->needs_drawing) draw(sitting);
    char question[32];
    snprintf(question, sizeof question, "%s> ",
             sitting->unfinished[0]     ? "Ring to remove"
             : sitting_is_over(sitting) ? ""
                                        : sitting_player(sitting, zertz_game_turn(sitting->game)));
    const char *typed = prompt_read(&sitting->prompt, question);
    if (!typed) {
        sitting->leaving = true;
        return;
    }
    /* A copy, since the answer to a further question takes the prompt's line. */
    char *line = allocated(strdup(typed));
    if (request_run(sitting, line)) {
        sitting->unfinished[0] = '\0';
    } else {
        text_tidy(line);
        entry_take(sitting, line);
    }
    free(line);
}

bool rounds_run(Sitting *sitting) {
    while (!sitting->failed && !sitting->leaving && !ferror(stdout)) {
        if (sitting_is_over(sitting) || sitting->settings.is_person[zertz_game_turn(sitting->game)])
            let_person_speak(sitting);
        else
            let_engine_act(sitting);
        saving_keep(sitting);
    }
    saving_put_away(sitting, "zertz play --resume");
    return !sitting->failed;
}
