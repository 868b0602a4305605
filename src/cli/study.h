/* What zertz review and zertz puzzles share: they analyse the games of files one by one,
 * show the progress, and write to one output. */
#ifndef CLI_STUDY_H
#define CLI_STUDY_H

#include "base/replace.h"
#include "cli/command.h"
#include "records/read.h"
#include "review/analyst.h"

enum { MOST_MOVETIME = 3600000 };

/* Set the fields above the gap. */
typedef struct {
    const char *command;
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

/* For a command whose options start with a Study. */
extern const Flag STUDY_FLAGS[];

/* Takes the files that follow the flags, and gets the analyst and the output ready. Returns
 * KEEP_GOING, or the exit status. */
int study_open(Study *study, char **paths);

void study_games(Study *study);
/* Returns the exit status. A file is replaced only if there is something to `keep`. */
int study_close(Study *study, bool keep);

#endif
