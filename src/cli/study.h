/* What zertz review and zertz puzzles share: they put the games of files to an analyst, one by one,
 * show the progress, and write to one output. */
#ifndef CLI_STUDY_H
#define CLI_STUDY_H

#include "cli/args.h"
#include "records/read.h"
#include "records/replace.h"
#include "review/analyst.h"

/* Set the fields above the gap. */
typedef struct {
    const char *command, *help;
    AnalystSettings settings;
    /* Studies a game. Returning false ends the reading. */
    bool (*on_game)(Record *record, void *context);
    void *context;

    AssumedRules rules;
    const char *out_path;
    bool plain_progress;
    int64_t only_game; /* from 1; 0 for all */
    char **paths;      /* ends with NULL */

    /* These are valid between study_open() and study_close(). */
    Analyst *analyst;
    FILE *out;
    Replacement replacement;
    int games;   /* begun so far */
    int percent; /* the last that was shown */
    bool faulty, ended;
} Study;

// clang-format off
#define STUDY_FLAGS                                                                                \
    COMMON_FLAGS,                                                                                  \
    {"movetime", required_argument, NULL, 'm'},                                                    \
    {"nodes", required_argument, NULL, 'n'},                                                       \
    {"threads", required_argument, NULL, 'T'},                                                     \
    {"game", required_argument, NULL, 'g'},                                                        \
    {"board", required_argument, NULL, 'b'},                                                       \
    {"variant", required_argument, NULL, 'v'},                                                     \
    {"isolation", required_argument, NULL, 'i'},                                                   \
    {"out", required_argument, NULL, 'o'},                                                         \
    {"progress", no_argument, NULL, 'p'}

#define STUDY_HELP                                                                                 \
    "  --nodes N         Nodes in place of time; on one thread the result then repeats exactly\n"  \
    "  --threads N       Search threads (default: 1)\n"                                            \
    "  --game N          Only the Nth game of a single FILE\n"                                     \
    "  --board RINGS     37, 48 or 61, for games that do not say\n"                                \
    "  --variant NAME    standard or blitz, likewise\n"                                            \
    "  --isolation RULE  automatic or optional, likewise\n"                                        \
    "  --out FILE        Write to this file, not to standard output\n"                             \
    "  --progress        Print `progress GAME PERCENT` lines on standard error, for a program\n"   \
    "  --help            Show this text\n"                                                         \
    "  --version         Show the version\n"
// clang-format on

/* These return KEEP_GOING, or the exit status. */
/* Applies what next_flag() returned, unless it was one of the command's own flags. */
int study_flag(Study *study, int flag);
/* Takes the files that follow the flags, and gets the analyst and the output ready. */
int study_open(Study *study, char **paths);

void study_games(Study *study);
/* Returns the exit status. A file is replaced only if there is something to `keep`. */
int study_close(Study *study, bool keep);

#endif
