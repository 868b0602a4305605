#include "cli/play/rounds.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cli/play/engine.h"
#include "cli/play/entry.h"
#include "cli/play/requests.h"
#include "cli/play/saving.h"
#include "client/diagram.h"

static void print_news(PlaySession *session) {
    fputs(session->news, stdout);
    session->news[0] = '\0';
}

static bool is_pass(const char *token) { return token && strcmp(token, "-") == 0; }

static void print_ending(const PlaySession *session) {
    ZertzResult result = zertz_game_result(session->game);
    int length = zertz_game_length(session->game);
    ZertzOwner winner = result == ZERTZ_PLAYER1_WINS ? ZERTZ_PLAYER1 : ZERTZ_PLAYER2;
    if (result == ZERTZ_DRAW && is_pass(zertz_game_move(session->game, length - 1)) &&
        is_pass(zertz_game_move(session->game, length - 2)))
        printf("A draw: both players passed.");
    else if (result == ZERTZ_DRAW)
        printf("A draw: the position stands a third time.");
    else if (settings_have_engine(&session->settings) && session->settings.is_person[winner])
        printf("You win!");
    else
        printf("%s wins.", session_player(session, winner));
    puts(" Type new, undo, save or quit.");
}

static void draw(PlaySession *session) {
    DiagramStyle style = {
        .coloured = session->coloured,
        .players = {session_player(session, ZERTZ_PLAYER1), session_player(session, ZERTZ_PLAYER2)},
    };
    putchar('\n');
    fputs(diagram_of(session->game, &style).text, stdout);
    putchar('\n');
    print_news(session);
    if (session_is_over(session))
        print_ending(session);
    else if (!session_refuse_if_over(session))
        entry_announce(session);
    session->needs_drawing = false;
}

static void let_engine_act(PlaySession *session) {
    print_news(session);
    fflush(stdout);
    EngineChoice choice;
    if (!engine_choose(session, session->settings.level, &choice)) return;
    if (choice.demands) {
        session_demand(session);
        return;
    }
    if (zertz_table_state(session->table) == ZERTZ_TABLE_MAY_DEMAND) session_accept(session);
    if (!session_is_over(session)) session_move(session, choice.answer.move);
}

static void let_person_speak(PlaySession *session) {
    if (session->needs_drawing) draw(session);
    char question[32];
    snprintf(question, sizeof question, "%s> ",
             session->unfinished[0]     ? "Ring to remove"
             : session_is_over(session) ? ""
                                        : session_player(session, zertz_game_turn(session->game)));
    const char *typed = prompt_read(&session->prompt, question);
    if (!typed) {
        session->leaving = true;
        return;
    }
    /* A copy, since the answer to a further question takes the prompt's line. */
    char *line = allocated(strdup(typed));
    if (request_run(session, line)) {
        session->unfinished[0] = '\0';
    } else {
        text_tidy(line);
        entry_take(session, line);
    }
    free(line);
}

bool rounds_run(PlaySession *session) {
    while (!session->failed && !session->leaving && !ferror(stdout)) {
        if (session_is_over(session) || session->settings.is_person[zertz_game_turn(session->game)])
            let_person_speak(session);
        else
            let_engine_act(session);
        saving_keep(session);
    }
    saving_put_away(session, "zertz play --resume");
    return !session->failed;
}
