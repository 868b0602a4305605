#include "cli/study.h"

#include "base/interrupt.h"
#include "base/progress.h"
#include "zertz/zertz.h"

enum { MOST_GAME = 1000000000 };

const Flag STUDY_FLAGS[] = {
    {"nodes", "N", "Nodes in place of time; on one thread the result then repeats exactly",
     read_integer, .offset = offsetof(Study, settings.nodes), .least = 1, .most = 1000000000000},
    {"threads", "N", "Search threads (default: 1)", read_engine_option,
     .offset = offsetof(Study, settings.threads), .least = ZERTZ_OPTION_THREADS},
    {"game", "N", "Only the Nth game of a single FILE", read_integer,
     .offset = offsetof(Study, only_game), .least = 1, .most = MOST_GAME},
    RULE_FLAGS(offsetof(Study, rules), "37, 48 or 61, for games that do not say",
               "standard or blitz, likewise", "automatic or optional, likewise"),
    {"out", "FILE", "Write to this file, not to standard output", read_output,
     .offset = offsetof(Study, out_path)},
    {"progress", NULL, "Print `progress GAME PERCENT` lines on standard error, for a program",
     read_switch, .offset = offsetof(Study, plain_progress)},
    {0},
};

static bool show_progress(double done, void *context) {
    Study *study = context;
    int percent = (int)(100 * done);
    if (study->plain_progress && percent != study->percent)
        fprintf(stderr, "progress %d %d\n", study->games, percent);
    else if (percent != study->percent)
        progress_show("Game %d %s", study->games, progress_bar(done).text);
    /* What is written next may go to the same terminal. */
    if (done >= 1) progress_clear();
    study->percent = percent;
    return !interrupt_requested();
}

int study_open(Study *study, char **paths) {
    const char *command = study->command, *out_path = study->out_path;
    study->paths = paths;
    if (!paths[0]) return usage_error(command, "give a file of games, or - for standard input");
    if (study->only_game && paths[1]) return usage_error(command, "--game takes a single file");
    if (out_path && replacement_is_among(paths, out_path))
        return usage_error(command, "--out would replace %s, which is among the inputs", out_path);

    Problem problem;
    study->settings.on_progress = show_progress;
    study->settings.context = study;
    study->analyst = analyst_new(&study->settings, &problem);
    if (!study->analyst ||
        (out_path && !replacement_begin(&study->replacement, out_path, &problem))) {
        analyst_free(study->analyst);
        return command_failure(command, "%s", problem.text);
    }
    study->out = out_path ? study->replacement.out : stdout;
    if (out_path) replacement_guard(&study->replacement);
    interrupt_catch();
    return KEEP_GOING;
}

static bool take_game(Record *record, void *context) {
    Study *study = context;
    study->games++;
    study->percent = -1;
    if (!study->on_game(record, study->context) || fflush(study->out) != 0) study->ended = true;
    record_free(record);
    return !study->ended && !interrupt_requested();
}

static void take_fault(const char *message, void *context) {
    Study *study = context;
    command_failure(study->command, "%s", message);
    study->faulty = true;
}

static void take_warning(const char *message, void *context) {
    command_failure(((Study *)context)->command, "warning: %s", message);
}

void study_games(Study *study) {
    if (study->only_game) {
        Problem problem;
        Record *record =
            record_load(study->paths[0], (int)study->only_game - 1, &study->rules, &problem);
        if (record)
            take_game(record, study);
        else
            take_fault(problem.text, study);
        return;
    }
    RecordVisitor visitor = {take_game, take_fault, study, study->rules, take_warning, NULL};
    for (char **path = study->paths; *path && !study->ended && !interrupt_requested(); path++)
        records_read_path(*path, &visitor);
}

int study_close(Study *study, bool keep) {
    Problem problem;
    progress_clear();
    analyst_free(study->analyst);
    if (study->out_path && !keep) replacement_abandon(&study->replacement);
    if (study->out_path && keep && !replacement_commit(&study->replacement, &problem))
        return command_failure(study->command, "%s", problem.text);
    if (interrupt_requested()) return command_failure(study->command, "interrupted");
    return study->faulty ? STATUS_FAILURE : STATUS_OK;
}
