/* A UGI engine that plays arbitrary legal moves at once, or misbehaves as its argument says. It
 * copies its input to standard error if $MOCK_ECHO is set, and from the game numbered
 * $MOCK_STALL_GAME on it hangs, behind a child of its own. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "zertz/game.h"

typedef struct {
    const char *habit;
    ZertzGame *game;
    int games, searches;
    unsigned dice;
    char move[ZERTZ_MOVE_SIZE];
} Mock;

static bool starts(const char *line, const char *prefix) {
    return !strncmp(line, prefix, strlen(prefix));
}

static bool has_habit(const Mock *mock, const char *habit) { return !strcmp(mock->habit, habit); }

static bool awaits_stop(const Mock *mock) {
    return has_habit(mock, "late") || has_habit(mock, "gloat");
}

static _Noreturn void hang(void) {
    for (;;) pause();
}

/* Takes one of the first few moves, so that the mock's own time is next to nothing. */
static bool consider(const char *move, void *context) {
    Mock *mock = context;
    snprintf(mock->move, sizeof mock->move, "%s", move);
    mock->dice = mock->dice * 1103515245 + 12345;
    return mock->dice >> 16 & 31;
}

static void answer(Mock *mock) {
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(mock->game, zip);
    mock->dice = 0;
    for (const char *c = zip; *c; c++) mock->dice = mock->dice * 31 + (unsigned char)*c;
    zertz_game_moves(mock->game, consider, mock);
    printf("bestmove %s\r\n", mock->move);
}

static void print_mebibyte(void) {
    static char block[1 << 20];
    fwrite(memset(block, 'x', sizeof block), 1, sizeof block, stdout);
}

static void search(Mock *mock) {
    const char *stall_game = getenv("MOCK_STALL_GAME");
    if (stall_game && mock->games >= strtol(stall_game, NULL, 10)) {
        if (fork() == 0) fputs("stalled\n", stderr);
        hang();
    }
    if (has_habit(mock, "crash")) raise(SIGKILL);
    if (has_habit(mock, "exit")) _exit(3);
    if (has_habit(mock, "close")) close(STDOUT_FILENO);
    if (has_habit(mock, "hang") || has_habit(mock, "close")) hang();
    while (has_habit(mock, "flood")) puts("info depth 1 score cp 0");
    while (has_habit(mock, "endless")) print_mebibyte();
    if (has_habit(mock, "long") && !mock->searches++) {
        for (int i = 0; i < 256; i++) print_mebibyte();
        puts("bestmove is not at the start of this line");
    }
    if (has_habit(mock, "illegal")) puts("bestmove }\033[2J{");
    if (starts(mock->habit, "info ")) puts(mock->habit);
    if (has_habit(mock, "gloat")) puts("info score mate 1");
    if (!has_habit(mock, "illegal") && !awaits_stop(mock)) answer(mock);
}

static void set_position(Mock *mock, char *line) {
    char *moves = strstr(line, " moves ");
    if (moves) *moves = '\0';
    zertz_game_restart(mock->game);
    if (starts(line, "position fen "))
        zertz_game_set_position(mock->game, line + strlen("position fen "));
    if (moves) zertz_game_play(mock->game, moves + strlen(" moves "));
}

static void obey(Mock *mock, char *line) {
    const char *value = strrchr(line, ' ');
    if (!strcmp(line, "ugi") && !has_habit(mock, "mute"))
        puts("id name mock\noption name Hash type spin default 1 min 1 max 9\nugiok");
    if (!strcmp(line, "isready")) puts("readyok");
    if (!strcmp(line, "uginewgame")) mock->games++;
    if (starts(line, "setoption name Board "))
        zertz_game_set_rule(mock->game, ZERTZ_RULE_BOARD, value + 1);
    if (starts(line, "setoption name Variant "))
        zertz_game_set_rule(mock->game, ZERTZ_RULE_VARIANT, value + 1);
    if (starts(line, "setoption name Bad ")) puts("info string error: no option Bad");
    if (starts(line, "position ")) set_position(mock, line);
    if (starts(line, "go")) search(mock);
    if (!strcmp(line, "stop") && awaits_stop(mock)) {
        puts("info score mate 1");
        answer(mock);
    }
}

int main(int argc, char **argv) {
    Mock mock = {.habit = argc > 1 ? argv[1] : "", .game = zertz_game_new()};
    char *line = NULL;
    for (size_t size = 0; getline(&line, &size, stdin) > 0 && !starts(line, "quit");
         fflush(stdout)) {
        if (getenv("MOCK_ECHO")) fputs(line, stderr);
        line[strcspn(line, "\n")] = '\0';
        obey(&mock, line);
    }
    free(line);
    zertz_game_free(mock.game);
    return 0;
}
