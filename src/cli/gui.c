/* `zertz gui`: reads the flags, starts the server, and waits for Ctrl-C. */
#include <poll.h>
#include <stdio.h>

#include "base/interrupt.h"
#include "base/message.h"
#include "cli/commands.h"
#include "web/browser.h"
#include "web/server/server.h"

/* A browser keeps its storage apart for each port, so the default one must never change. */
enum { DEFAULT_PORT = 3761, MAX_PORT = 65535, HALT_CHECK_MS = 100 };

static const char COMMAND[] = "gui";

typedef struct {
    int64_t port;
    bool no_open;
    const char *engine; /* NULL for this program */
    const char *db;
} GuiOptions;

static const Flag FLAGS[] = {
    {"port", "N", "Listen on this port of 127.0.0.1 (default 3761); 0 picks a free one",
     read_integer, .offset = offsetof(GuiOptions, port), .most = MAX_PORT},
    {"no-open", NULL, "Print the address, but do not open the browser", read_switch,
     .offset = offsetof(GuiOptions, no_open)},
    {"engine", "PROGRAM", "Use another UGI engine", read_text,
     .offset = offsetof(GuiOptions, engine)},
    {"db", "FILE", "The library of games (default: that of `zertz library`)", read_text,
     .offset = offsetof(GuiOptions, db)},
    {0},
};

#ifdef HAVE_GUI

static int serve(const GuiOptions *options) {
    interrupt_catch();
    Problem problem;
    Server *server = server_start((int)options->port, options->engine, options->db, &problem);
    if (!server) return command_failure(COMMAND, "%s", problem.text);
    printf("The board is at %s\n", server_address(server));
    if (options->port == 0)
        printf("The browser keeps games apart for each port: return to these with --port %d.\n",
               server_port(server));
    puts("Press Ctrl-C to end it.");
    /* Without its address the server is of no use. */
    if (fflush(stdout) != 0) interrupt_request();
    Browser browser = {0};
    if (!options->no_open && !interrupt_requested()) browser = browser_open(server_address(server));
    while (!interrupt_requested()) {
        if (browser_has_failed(&browser))
            command_failure(COMMAND, "no browser opened: open the address yourself, or play in "
                                     "the terminal with `zertz play`");
        poll(NULL, 0, HALT_CHECK_MS);
    }
    server_stop(server);
    return STATUS_OK;
}

#else

static int serve(const GuiOptions *options) {
    (void)options;
    return command_failure(COMMAND, "the board needs libmicrohttpd and cJSON: install "
                                    "libmicrohttpd-dev and libcjson-dev, and build again");
}

#endif

static int gui_main(int argc, char **argv) {
    GuiOptions options = {.port = DEFAULT_PORT};
    Arguments arguments;
    int status = command_parse(&GUI_COMMAND, argc, argv, &options, &arguments);
    if (status != KEEP_GOING) return status;
    if (arguments.operand_count)
        return usage_error(COMMAND, "unexpected argument '%s'", arguments.operands[0]);
    return serve(&options);
}

const Command GUI_COMMAND = {
    .name = COMMAND,
    .summary = "Play, analyse and learn on a board in the browser",
    .usages = {"[OPTION]..."},
    .about = "Play, analyse and learn ZÈRTZ on a board in your browser. Ctrl-C ends it.",
    .flags = {FLAGS},
    .notes = "The browser keeps your games, apart for each port.",
    .run = gui_main,
};
