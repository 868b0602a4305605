/* The flags that zertz match and zertz suite share. */
#ifndef BENCH_HOST_FLAGS_H
#define BENCH_HOST_FLAGS_H

#include "bench/host/roster.h"
#include "cli/args.h"

typedef struct {
    Roster roster;
    const char *variant; /* by its first name; NULL if none was chosen */
    bool json;
} CommonOptions;

enum {
    FLAG_ENGINE = 256,
    FLAG_EACH,
    FLAG_TC,
    FLAG_MOVETIME,
    FLAG_NODES,
    FLAG_DEPTH,
    FLAG_TIMEMARGIN,
    FLAG_VARIANT,
    FLAG_JSON
};

// clang-format off
#define HOST_FLAGS                                                                                 \
    COMMON_FLAGS,                                                                                  \
    {"engine", required_argument, NULL, FLAG_ENGINE},                                              \
    {"each", required_argument, NULL, FLAG_EACH},                                                  \
    {"movetime", required_argument, NULL, FLAG_MOVETIME},                                          \
    {"nodes", required_argument, NULL, FLAG_NODES},                                                \
    {"depth", required_argument, NULL, FLAG_DEPTH},                                                \
    {"timemargin", required_argument, NULL, FLAG_TIMEMARGIN},                                      \
    {"variant", required_argument, NULL, FLAG_VARIANT},                                            \
    {"json", no_argument, NULL, FLAG_JSON}
// clang-format on

/* Applies what next_flag() returned, unless it was one of the command's own flags. `help` is the
 * command's text for --help. Returns KEEP_GOING, or the exit status. */
int common_flag(CommonOptions *options, int flag, int argc, char **argv, const char *help);

#endif
