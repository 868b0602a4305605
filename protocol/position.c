/* The commands that change the game: all of a line, or none of it. */
#include <string.h>

#include "protocol/commands.h"

void run_newgame(UgiSession *session, char *arguments) {
    (void)arguments;
    if (zertz_engine_clear(session->engine))
        zertz_game_restart(session->game);
    else
        refuse(session, "%s", zertz_engine_error(session->engine));
}

/* Ends the line before the word "moves", and returns what followed that word. */
static const char *cut_off_moves(char *line) {
    static const char KEYWORD[] = " moves";
    for (char *found = line; (found = strstr(found, KEYWORD)); found++) {
        const char *after = found + strlen(KEYWORD);
        if (*after && *after != ' ') continue;
        *found = '\0';
        return after;
    }
    return "";
}

/* `zip` is NULL for the start. */
static void replace_game(UgiSession *session, const char *zip, const char *moves) {
    ZertzGame *game = zertz_game_copy(session->game);
    if (!game) {
        refuse(session, "out of memory");
        return;
    }
    if (!zip) zertz_game_restart(game);
    if ((zip && !zertz_game_set_position(game, zip)) || !zertz_game_play(game, moves)) {
        refuse(session, "%s", zertz_game_error(game));
        zertz_game_free(game);
        return;
    }
    zertz_game_free(session->game);
    session->game = game;
}

void run_position(UgiSession *session, char *arguments) {
    const char *moves = cut_off_moves(arguments);
    const char *kind = text_next_word(&arguments);
    if (!kind)
        refuse(session, "'position' needs 'startpos' or 'fen'");
    else if (strcmp(kind, "fen") == 0)
        replace_game(session, arguments, moves);
    else if (strcmp(kind, "startpos") != 0)
        refuse(session, "'position' takes 'startpos' or 'fen', not '%s'", text_excerpt(kind).text);
    else if (*arguments)
        refuse(session, "only 'moves' can follow 'startpos', not '%s'",
               text_excerpt(arguments).text);
    else
        replace_game(session, NULL, moves);
}

void run_moves(UgiSession *session, char *arguments) {
    if (!zertz_game_play(session->game, arguments))
        refuse(session, "%s", zertz_game_error(session->game));
}
