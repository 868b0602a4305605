#include "cli/play/autosave.h"

#include "base/folders.h"
#include "base/memory.h"
#include <dirent.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

/* With its final slash. NULL if the environment names no home. */
static char *find_folder(void) {
    return folders_user_path("XDG_STATE_HOME", ".local/state", "zertz/games/");
}

bool autosave_write(OwnFile *file, const Record *record, Problem *problem) {
    char *folder = find_folder();
    if (!folder) return problem_set(problem, "neither XDG_STATE_HOME nor HOME is set");
    bool kept = folders_make(folder, problem) && own_file_update(file, folder, record, problem);
    free(folder);
    return kept;
}

static int latest_first(const void *left, const void *right) {
    const Autosave *a = left, *b = right;
    if (a->changed.tv_sec != b->changed.tv_sec)
        return a->changed.tv_sec < b->changed.tv_sec ? 1 : -1;
    if (a->changed.tv_nsec != b->changed.tv_nsec)
        return a->changed.tv_nsec < b->changed.tv_nsec ? 1 : -1;
    return strverscmp(b->path, a->path);
}

/* An empty file is a name that another game has only just reserved. */
static void add_file(Autosaves *saves, char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || !status.st_size) {
        free(path);
        return;
    }
    saves->games = allocated(realloc(saves->games, (saves->count + 1) * sizeof *saves->games));
    saves->games[saves->count++] = (Autosave){path, status.st_mtim};
}

Autosaves autosaves_list(void) {
    Autosaves saves = {0};
    char *folder = find_folder();
    DIR *entries = folder ? opendir(folder) : NULL;
    for (const struct dirent *entry; entries && (entry = readdir(entries));)
        if (fnmatch("*.zen", entry->d_name, FNM_PERIOD) == 0)
            add_file(&saves, formatted("%s%s", folder, entry->d_name));
    if (entries) closedir(entries);
    free(folder);
    if (saves.count) qsort(saves.games, saves.count, sizeof *saves.games, latest_first);
    return saves;
}

void autosaves_free(Autosaves *saves) {
    for (size_t i = 0; i < saves->count; i++) free(saves->games[i].path);
    free(saves->games);
}
