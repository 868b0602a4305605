#include "cli/play/saving.h"

#include "cli/play/shelf.h"
#include "cli/play/table_record.h"
#include "records/write.h"

static Record *make_record(const Sitting *sitting) {
    Record *record =
        sitting->settings.table_rules ? table_to_record(sitting->table) : record_new(sitting->game);
    char date[32];
    strftime(date, sizeof date, "%Y.%m.%d", localtime(&(time_t){time(NULL)}));
    tags_set(&record->tags, "Date", date);
    settings_write(&sitting->settings, &record->tags);
    return record;
}

void saving_keep(Sitting *sitting) {
    Copies *copies = &sitting->copies;
    if (!copies->begun || !copies->stale) return;
    Problem problem;
    Record *record = make_record(sitting);
    copies->at_risk = !shelf_keep(&copies->kept, record, &problem);
    record_free(record);
    if (copies->at_risk && !copies->warned)
        print_with("The game cannot be kept for resuming: ", problem.text,
                   ".\nType save FILE to put it elsewhere.");
    copies->warned = copies->at_risk;
    copies->stale = false;
}

static void print_record(const Sitting *sitting) {
    puts("No file has this game. To keep it, copy these lines into one:\n");
    Record *record = make_record(sitting);
    record_write(stdout, FORMAT_ZEN, record, &(Problem){0});
    record_free(record);
    putchar('\n');
}

void saving_put_away(Sitting *sitting, const char *way_back) {
    Copies *copies = &sitting->copies;
    if (copies->at_risk) {
        print_record(sitting);
    } else if (copies->kept.path && !copies->warned) {
        print_with("The game is kept in ", copies->kept.path, "");
        if (!sitting_is_over(sitting)) printf("To go on with it, type: %s\n", way_back);
    }
    own_file_forget(&copies->kept);
    own_file_forget(&copies->saved);
    *copies = (Copies){0};
}

static bool may_write(Sitting *sitting, const char *path) {
    struct stat status;
    bool holds_something = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    if (!holds_something || own_file_is_at(&sitting->copies.saved, path)) return true;
    print_with("There is a file ", path, " already.");
    if (sitting_confirm(sitting, "Replace all that it holds?", false)) return true;
    puts("Not saved. Type save with another name.");
    return false;
}

void saving_save(Sitting *sitting, const char *path) {
    OwnFile *file = &sitting->copies.saved;
    if (!*path && file->path) path = file->path;
    if (*path && !may_write(sitting, path)) return;
    Problem problem;
    Record *record = make_record(sitting);
    if (*path ? own_file_write(file, path, record, &problem)
              : own_file_update(file, "zertz-", record, &problem)) {
        sitting->copies.at_risk = false;
        print_with("Saved, as ZEN, in ", file->path, "");
    } else {
        print_refusal(problem.text);
    }
    record_free(record);
}
