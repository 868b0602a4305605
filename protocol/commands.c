/* The table of commands, and those that only say something. */
#include "protocol/commands.h"

#include <string.h>

static void introduce(UgiSession *session, const char *last_line) {
    reply(session, "id name Zertz %s", zertz_version());
    reply(session, "id author the Zertz project");
    list_options(session);
    reply(session, "%s", last_line);
}

static void run_ugi(UgiSession *session, char *arguments) {
    (void)arguments;
    introduce(session, "ugiok");
}

static void run_uci(UgiSession *session, char *arguments) {
    (void)arguments;
    introduce(session, "uciok");
}

static void run_isready(UgiSession *session, char *arguments) {
    (void)arguments;
    reply(session, "readyok");
}

static void run_help(UgiSession *session, char *arguments);

// clang-format off
static const UgiCommand COMMANDS[] = {
    {"ugi", run_ugi, TIMING_ANY, "", "Name the engine and its options"},
    {"uci", run_uci, TIMING_ANY, NULL, NULL},
    {"isready", run_isready, TIMING_PING, "", "Answer readyok"},
    {"setoption", run_setoption, TIMING_IDLE, "name N value V", "Set an option"},
    {"uginewgame", run_newgame, TIMING_IDLE, "", "Forget the last game"},
    {"ucinewgame", run_newgame, TIMING_IDLE, NULL, NULL},
    {"position", run_position, TIMING_POSITION, "startpos|fen ZIP [moves ...]", "Set the game"},
    {"moves", run_moves, TIMING_POSITION, "MOVE...", "Play on, as in: moves Wd4,a1 Bd6,g4"},
    {"go", run_go, TIMING_IDLE, "[LIMIT]...", "Search, as in: go movetime 1000"},
    {"threat", run_threat, TIMING_IDLE, "[LIMIT]...", "Find the opponent's combination"},
    {"eval", run_eval, TIMING_IDLE, "", "Judge the position without a search"},
    {"stop", NULL, TIMING_HALT, "", "End the search"},
    {"ponderhit", run_ponderhit, TIMING_ANY, "", "Start the clock of go ponder"},
    {"query", run_query, TIMING_ANY, "QUESTION", "p1turn, gameover, result, fen, islegal MOVE"},
    {"movelist", run_movelist, TIMING_ANY, "", "List the legal moves"},
    {"perft", run_perft, TIMING_IDLE, "N", "Count the sequences of N turns"},
    {"split", run_split, TIMING_IDLE, "N", "Count them for each first move"},
    {"d", run_diagram, TIMING_ANY, "", "Draw the position"},
    {"help", run_help, TIMING_ANY, "", "List the commands"},
    {"quit", NULL, TIMING_HALT, "", "End the search and exit"},
    {0},
};
// clang-format on

static void run_help(UgiSession *session, char *arguments) {
    (void)arguments;
    for (const UgiCommand *command = COMMANDS; command->name; command++)
        if (command->usage)
            reply(session, "info string %s %-*s %s", command->name, 37 - (int)strlen(command->name),
                  command->usage, command->summary);
}

const UgiCommand *command_named(const char *name) {
    for (const UgiCommand *command = COMMANDS; command->name; command++)
        if (strcmp(command->name, name) == 0) return command;
    return NULL;
}

static void refuse_unknown(UgiSession *session, char *name) {
    refuse(session, "unknown command '%s'; 'help' lists the commands", text_excerpt(name).text);
}

static void refuse_overlong(UgiSession *session, char *excerpt) {
    refuse(session, "the line '%s' is longer than 1 MiB", excerpt);
}

static void refuse_binary(UgiSession *session, char *start) {
    refuse(session, "a NUL byte follows '%s'; lines are UTF-8 text", text_excerpt(start).text);
}

const UgiCommand UNKNOWN_COMMAND = {.run = refuse_unknown, .timing = TIMING_ANY};
const UgiCommand OVERLONG_LINE = {.run = refuse_overlong, .timing = TIMING_ANY};
const UgiCommand BINARY_LINE = {.run = refuse_binary, .timing = TIMING_ANY};
