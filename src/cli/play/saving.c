#include "cli/play/saving.h"

#include "cli/play/autosave.h"
#include "records/table_record.h"
#include "records/write.h"

static Record *make_record(const PlaySession *session) {
    Record *record =
        session->settings.table_rules ? table_to_record(session->table) : record_new(session->game);
    char date[32];
    strftime(date, sizeof date, "%Y.%m.%d", localtime(&(time_t){time(NULL)}));
    tags_set(&record->tags, "Date", date);
    settings_write(&session->settings, &record->tags);
    return record;
}

void saving_keep(PlaySession *session) {
    Copies *copies = &session->copies;
    if (!copies->begun || !copies->stale) return;
    Problem problem;
    Record *record = make_record(session);
    copies->at_risk = !autosave_write(&copies->kept, record, &problem);
    record_free(record);
    if (copies->at_risk && !copies->warned)
        print_with("The game cannot be kept for resuming: ", problem.text,
                   ".\nType save FILE to put it elsewhere.");
    copies->warned = copies->at_risk;
    copies->stale = false;
}

static void print_record(const PlaySession *session) {
    puts("No file has this game. To keep it, copy these lines into one:\n");
    Record *record = make_record(session);
    record_write(stdout, FORMAT_ZEN, record, &(Problem){0});
    record_free(record);
    putchar('\n');
}

void saving_put_away(PlaySession *session, const char *way_back) {
    Copies *copies = &session->copies;
    if (copies->at_risk) {
        print_record(session);
    } else if (copies->kept.path && !copies->warned) {
        print_with("The game is kept in ", copies->kept.path, "");
        if (!session_is_over(session)) printf("To go on with it, type: %s\n", way_back);
    }
    own_file_forget(&copies->kept);
    own_file_forget(&copies->saved);
    *copies = (Copies){0};
}

static bool may_write(PlaySession *session, const char *path) {
    struct stat status;
    bool holds_something = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    if (!holds_something || own_file_is_at(&session->copies.saved, path)) return true;
    print_with("There is a file ", path, " already.");
    if (session_confirm(session, "Replace all that it holds?", false)) return true;
    puts("Not saved. Type save with another name.");
    return false;
}

void saving_save(PlaySession *session, const char *path) {
    OwnFile *file = &session->copies.saved;
    if (!*path && file->path) path = file->path;
    if (*path && !may_write(session, path)) return;
    Problem problem;
    Record *record = make_record(session);
    if (*path ? own_file_write(file, path, record, &problem)
              : own_file_update(file, "zertz-", record, &problem)) {
        session->copies.at_risk = false;
        print_with("Saved, as ZEN, in ", file->path, "");
    } else {
        print_refusal(problem.text);
    }
    record_free(record);
}
