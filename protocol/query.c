/* The commands that describe the game. */
#include <string.h>

#include "client/diagram.h"
#include "protocol/commands.h"
#include <stdlib.h>

static const char *truth(bool value) { return value ? "true" : "false"; }

/* NULL for an unknown question. */
static const char *answer(const ZertzGame *game, const char *question,
                          char zip[ZERTZ_POSITION_SIZE]) {
    static const char *const RESULTS[] = {
        [ZERTZ_ONGOING] = "none",
        [ZERTZ_PLAYER1_WINS] = "p1win",
        [ZERTZ_PLAYER2_WINS] = "p2win",
        [ZERTZ_DRAW] = "draw",
    };
    if (strcmp(question, "p1turn") == 0) return truth(zertz_game_turn(game) == ZERTZ_PLAYER1);
    if (strcmp(question, "gameover") == 0) return truth(zertz_game_result(game) != ZERTZ_ONGOING);
    if (strcmp(question, "result") == 0) return RESULTS[zertz_game_result(game)];
    if (strcmp(question, "fen") != 0) return NULL;
    zertz_game_position(game, zip);
    return zip;
}

static void query_legality(UgiSession *session, const char *move) {
    if (*move)
        reply(session, "response %s",
              truth(zertz_game_check(session->game, move, ZERTZ_STYLE_TOKEN, NULL)));
    else
        refuse(session, "'islegal' needs a move");
}

void run_query(UgiSession *session, char *arguments) {
    const char *question = *arguments ? text_next_word(&arguments) : "";
    char zip[ZERTZ_POSITION_SIZE];
    const char *response = answer(session->game, question, zip);
    if (strcmp(question, "islegal") == 0)
        query_legality(session, arguments);
    else if (!response)
        refuse(session, "'query' takes p1turn, gameover, result, fen or islegal, not '%s'",
               text_excerpt(question).text);
    else if (expect_end(session, question, arguments))
        reply(session, "response %s", response);
}

/* With no `text` yet, it only measures. */
typedef struct {
    char *text;
    size_t length;
} MoveList;

static bool list_move(const char *move, void *context) {
    MoveList *list = context;
    if (list->text) snprintf(list->text + list->length, strlen(move) + 2, " %s", move);
    list->length += strlen(move) + 1;
    return true;
}

void run_movelist(UgiSession *session, char *arguments) {
    if (!expect_end(session, "movelist", arguments)) return;
    MoveList list = {0};
    zertz_game_moves(session->game, list_move, &list);
    list = (MoveList){calloc(list.length + 1, 1), 0};
    if (list.text) zertz_game_moves(session->game, list_move, &list);
    reply(session, list.text ? "response%s" : "info string error: %s",
          list.text ? list.text : "out of memory");
    free(list.text);
}

void run_diagram(UgiSession *session, char *arguments) {
    (void)arguments;
    Diagram diagram =
        diagram_of(session->game, &(DiagramStyle){.players = {"Player 1", "Player 2"}});
    for (char *rest = diagram.text, *line; (line = text_next_part(&rest, '\n'));)
        if (*line) reply(session, "info string %s", line);
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(session->game, zip);
    reply(session, "info string %s", zip);
}
