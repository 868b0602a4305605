#include "cli/study.h"

#include <string.h>

#include "bench/host/halt.h"
#include "bench/host/progress.h"
#include "cli/inputs.h"
#include "zertz/zertz.h"

enum { MOST_MOVETIME = 3600000, MOST_GAME = 1000000000, BAR_WIDTH = 30 };
static const int64_t MOST_NODES = 1000000000000;

static bool read_value(Study *study, int flag) {
    const char *command = study->command;
    AnalystSettings *settings = &study->settings;
    int64_t initial, least, most;
    switch (flag) {
    case 'm':
        return flag_real(command, "--movetime", optarg, 1, MOST_MOVETIME, &settings->movetime);
    case 'n': return flag_integer(command, "--nodes", optarg, 1, MOST_NODES, &settings->nodes);
    case 'T':
        zertz_option_range(ZERTZ_OPTION_THREADS, &initial, &least, &most);
        return flag_integer(command, "--threads", optarg, least, most, &settings->threads);
    case 'g': return flag_integer(command, "--game", optarg, 1, MOST_GAME, &study->only_game);
    case 'b': return flag_rule(command, ZERTZ_RULE_BOARD, optarg, &study->rules);
    case 'v': return flag_rule(command, ZERTZ_RULE_VARIANT, optarg, &study->rules);
    case 'i': return flag_rule(command, ZERTZ_RULE_ISOLATION, optarg, &study->rules);
    case 'o': study->out_path = strcmp(optarg, "-") == 0 ? NULL : optarg; return true;
    case 'p': study->plain_progress = true; return true;
    default: return false;
    }
}

int study_flag(Study *study, int flag) {
    if (flag == FLAG_VERSION) return print_version();
    if (flag != FLAG_HELP) return read_value(study, flag) ? KEEP_GOING : STATUS_USAGE;
    fputs(study->help, stdout);
    return STATUS_OK;
}

static bool show_progress(double done, void *context) {
    static const char FULL[BAR_WIDTH + 1] = "##############################";
    Study *study = context;
    int percent = (int)(100 * done);
    if (study->plain_progress && percent != study->percent)
        fprintf(stderr, "progress %d %d\n", study->games, percent);
    else if (percent != study->percent)
        progress_show("Game %d [%-*.*s] %d%%", study->games, BAR_WIDTH, BAR_WIDTH * percent / 100,
                      FULL, percent);
    /* What is written next may go to the same terminal. */
    if (done >= 1) progress_clear();
    study->percent = percent;
    return !halt_requested();
}

int study_open(Study *study, char **paths) {
    const char *command = study->command, *out_path = study->out_path;
    study->paths = paths;
    if (!paths[0]) return usage_error(command, "give a file of games, or - for standard input");
    if (study->only_game && paths[1]) return usage_error(command, "--game takes a single file");
    if (out_path && inputs_include(paths, out_path))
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
    halt_catch_signals();
    return KEEP_GOING;
}

static bool take_game(Record *record, void *context) {
    Study *study = context;
    study->games++;
    study->percent = -1;
    if (!study->on_game(record, study->context) || fflush(study->out) != 0) study->ended = true;
    record_free(record);
    return !study->ended && !halt_requested();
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
    RecordVisitor visitor = {take_game, take_fault, study, study->rules, take_warning};
    for (char **path = study->paths; *path && !study->ended && !halt_requested(); path++)
        records_read_path(*path, &visitor);
}

int study_close(Study *study, bool keep) {
    Problem problem;
    progress_clear();
    analyst_free(study->analyst);
    if (study->out_path && !keep) replacement_abandon(&study->replacement);
    if (study->out_path && keep && !replacement_commit(&study->replacement, &problem))
        return command_failure(study->command, "%s", problem.text);
    if (halt_requested()) return command_failure(study->command, "interrupted");
    return study->faulty ? STATUS_FAILURE : STATUS_OK;
}
