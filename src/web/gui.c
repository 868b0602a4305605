/* `zertz gui`: reads the flags, starts the server, and waits for Ctrl-C. */
#include <poll.h>
#include <stdio.h>

#include "bench/host/halt.h"
#include "cli/args.h"
#include "cli/commands.h"
#include "web/browser.h"
#include "web/server/server.h"

/* A browser keeps its storage apart for each port, so the default one must never change. */
enum { DEFAULT_PORT = 3761, MAX_PORT = 65535, HALT_CHECK_MS = 100 };

static const char COMMAND[] = "gui";

static const char HELP[] =
    "Usage: zertz gui [OPTION]...\n"
    "Play, analyse and learn ZÈRTZ on a board in your browser. Ctrl-C ends it.\n"
    "\n"
    "  --port N          Listen on this port of 127.0.0.1 (default 3761); 0 picks a free one\n"
    "  --no-open         Print the address, but do not open the browser\n"
    "  --engine PROGRAM  Use another UGI engine\n"
    "  --help            Show this text\n"
    "  --version         Show the version\n"
    "\n"
    "The browser keeps your games, apart for each port.";

static const struct option FLAGS[] = {
    COMMON_FLAGS,
    {"port", required_argument, NULL, 'p'},
    {"no-open", no_argument, NULL, 'n'},
    {"engine", required_argument, NULL, 'e'},
    {0},
};

typedef struct {
    int64_t port;
    bool opens_browser;
    const char *engine; /* NULL for this program */
} Choices;

#ifdef HAVE_GUI

static int serve(const Choices *choices) {
    halt_catch_signals();
    Problem problem;
    Server *server = server_start((int)choices->port, choices->engine, &problem);
    if (!server) return command_failure(COMMAND, "%s", problem.text);
    printf("The board is at %s\n", server_address(server));
    if (choices->port == 0)
        printf("The browser keeps games apart for each port: return to these with --port %d.\n",
               server_port(server));
    puts("Press Ctrl-C to end it.");
    /* Without its address the server is of no use. */
    if (fflush(stdout) != 0) halt_request();
    Browser browser = {0};
    if (choices->opens_browser && !halt_requested()) browser = browser_open(server_address(server));
    while (!halt_requested()) {
        if (browser_has_failed(&browser))
            command_failure(COMMAND, "no browser opened: open the address yourself, or play in "
                                     "the terminal with `zertz play`");
        poll(NULL, 0, HALT_CHECK_MS);
    }
    server_stop(server);
    return STATUS_OK;
}

#else

static int serve(const Choices *choices) {
    (void)choices;
    return command_failure(COMMAND, "the board needs libmicrohttpd and cJSON: install "
                                    "libmicrohttpd-dev and libcjson-dev, and build again");
}

#endif

int gui_main(int argc, char **argv) {
    Choices choices = {.port = DEFAULT_PORT, .opens_browser = true};
    optind = 0;
    for (int flag; (flag = next_flag(argc, argv, FLAGS)) != FLAG_END;) {
        switch (flag) {
        case FLAG_HELP: return puts(HELP) < 0 ? STATUS_FAILURE : STATUS_OK;
        case FLAG_VERSION: return print_version();
        case 'n': choices.opens_browser = false; break;
        case 'e': choices.engine = optarg; break;
        case 'p':
            if (flag_integer(COMMAND, "--port", optarg, 0, MAX_PORT, &choices.port)) break;
            return STATUS_USAGE;
        default: return STATUS_USAGE;
        }
    }
    if (optind < argc) return usage_error(COMMAND, "unexpected argument '%s'", argv[optind]);
    return serve(&choices);
}
