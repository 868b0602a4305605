/* zertz bench: prints the search's signature, and its speed. */
#include <inttypes.h>

#include "base/memory.h"
#include "bench/signature.h"
#include "cli/commands.h"
#include "os/os.h"

static const char COMMAND[] = "bench";

static const Flag FLAGS[] = {
    {"depth", "N", "The depth of each search (default: 5)", read_integer, .offset = 0, .least = 1,
     .most = 20},
    {0},
};

static int bench_main(int argc, char **argv) {
    int64_t depth = SIGNATURE_DEPTH;
    Arguments arguments;
    int status = command_parse(&BENCH_COMMAND, argc, argv, &depth, &arguments);
    if (status != KEEP_GOING) return status;
    if (arguments.operand_count)
        return usage_error(COMMAND, "unexpected argument '%s'", arguments.operands[0]);
    ZertzEngine *engine = allocated(zertz_engine_new());
    int64_t start = os_microseconds(), nodes = signature_search(engine, depth);
    double seconds = (double)(os_microseconds() - start) / 1e6;
    zertz_engine_free(engine);
    printf("Kernels: %s\nTime: %.0f ms\n", zertz_kernels(), 1000 * seconds);
    printf("%" PRId64 " nodes %.0f nps\n", nodes, (double)nodes / seconds);
    return STATUS_OK;
}

const Command BENCH_COMMAND = {
    .name = COMMAND,
    .summary = "Print the search's node signature and speed",
    .usages = {"[--depth N]"},
    .about =
        "Searches fixed positions with one thread, and prints the node signature and the speed.",
    .flags = {FLAGS},
    .run = bench_main,
};
