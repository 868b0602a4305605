/* The zertz program: picks a subcommand. */
#include <stdio.h>
#include <string.h>

#include "base/message.h"
#include "cli/commands.h"
#include "os/streams.h"

static int print_help(void) {
    puts("Usage: zertz [COMMAND] [OPTION]...\n"
         "An engine for the board game ZÈRTZ. With no command it speaks UGI on standard input.\n"
         "\n"
         "Commands:");
    for (const Command *const *command = COMMANDS; *command; command++)
        printf("  %-9s  %s\n", (*command)->name, (*command)->summary);
    puts("\n"
         "Options:\n"
         "  --game NAME  Speak UGI, whatever the name; some hosts always pass this\n"
         "  --help       Show this text; `zertz COMMAND --help` shows a command's\n"
         "  --version    Show the version\n"
         "\n"
         "Exit status: 0 for success, 1 for a failure, 2 for a wrong call.");
    return STATUS_OK;
}

static bool is_game_flag(const char *word) {
    return strcmp(word, "--game") == 0 || strncmp(word, "--game=", strlen("--game=")) == 0;
}

/* The name is whatever the host's user typed, and Zertz plays only one game. */
static int ugi_for_game(int argc, char **argv) {
    int words = strchr(argv[1], '=') ? 2 : 3;
    if (argc < words) return usage_error(NULL, "--game needs a name, such as zertz");
    return argc > words ? usage_error(NULL, "unexpected '%s' after --game", argv[words])
                        : ugi_main();
}

static int dispatch(int argc, char **argv) {
    if (argc < 2) return ugi_main();
    const char *word = argv[1];
    for (const Command *const *command = COMMANDS; *command; command++)
        if (strcmp(word, (*command)->name) == 0) return (*command)->run(argc - 1, argv + 1);
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) return print_help();
    if (is_game_flag(word)) return ugi_for_game(argc, argv);
    if (strcmp(word, "--version") == 0) return print_version();
    return usage_error(NULL, "unknown %s '%s'", word[0] == '-' ? "option" : "command", word);
}

int main(int argc, char **argv) {
    os_prepare_streams();
    int status = dispatch(argc, argv), error = stream_error(stdout);
    /* A full disk must not pass for success, nor hide behind a lesser fault. */
    if (error) return command_failure(NULL, "cannot write to standard output: %s", strerror(error));
    return status;
}
