#include "records/read.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "records/reading.h"

/* The folders that are being read, innermost first, since a link can lead back to one. */
typedef struct Folder {
    const struct stat *status;
    const struct Folder *outer;
} Folder;

static void read_path(Visit *visit, const char *path, const Folder *folder);

static void cannot_read(Visit *visit, const char *path) {
    reading_fault(&(Reading){.visit = visit, .name = path}, 0, "%s", strerror(errno));
}

typedef struct {
    int descriptor;
    double *done, per_byte;
} MeasuredFile;

static ssize_t from_measured(void *context, char *bytes, size_t size, Problem *problem) {
    MeasuredFile *file = context;
    ssize_t count = input_from_descriptor(&file->descriptor, bytes, size, problem);
    if (count > 0) *file->done += (double)count * file->per_byte;
    return count;
}

static void read_descriptor(Visit *visit, const char *name, int descriptor, int64_t size,
                            bool member) {
    MeasuredFile file = {descriptor, visit->done, size > 0 ? visit->share / (double)size : 0};
    reading_dispatch((Reading){.visit = visit, .name = name}, from_measured, &file, size, member);
}

static int compare_names(const void *one, const void *other, void *names) {
    return strcmp((char *)names + *(const uint32_t *)one, (char *)names + *(const uint32_t *)other);
}

/* The names are packed, unlike scandir()'s: they are all that grows with the size of a folder. */
static size_t list_folder(DIR *listing, Buffer *names, uint32_t **sorted) {
    size_t count = 0;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (reading_ignores(entry->d_name)) continue;
        buffer_add(names, entry->d_name, strlen(entry->d_name) + 1);
        count++;
    }
    *sorted = allocated(calloc(count + 1, sizeof **sorted));
    for (size_t i = 1; i < count; i++)
        (*sorted)[i] = (*sorted)[i - 1] + (uint32_t)strlen(names->bytes + (*sorted)[i - 1]) + 1;
    qsort_r(*sorted, count, sizeof **sorted, compare_names, names->bytes);
    return count;
}

static void read_folder(Visit *visit, const char *path, const Folder *folder) {
    for (const Folder *outer = folder->outer; outer; outer = outer->outer)
        if (outer->status->st_ino == folder->status->st_ino &&
            outer->status->st_dev == folder->status->st_dev)
            return;
    DIR *listing = opendir(path);
    if (!listing) {
        cannot_read(visit, path);
        return;
    }
    Buffer names = {0};
    uint32_t *sorted;
    size_t count = list_folder(listing, &names, &sorted);
    closedir(listing);
    const char *slash = path[strlen(path) - 1] == '/' ? "" : "/";
    double start = *visit->done, share = visit->share;
    for (size_t i = 0; i < count && !visit->stopped; i++) {
        visit->share = share / (double)count;
        *visit->done = start + (double)i * visit->share;
        char *inner = formatted("%s%s%s", path, slash, names.bytes + sorted[i]);
        read_path(visit, inner, folder);
        free(inner);
    }
    free(sorted);
    buffer_free(&names);
}

static void read_file(Visit *visit, const char *path, int64_t size, bool member) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        cannot_read(visit, path);
        return;
    }
    read_descriptor(visit, path, descriptor, size, member);
    close(descriptor);
}

/* A pipe or a device is read only where it is named: in a folder, it might never answer. */
static void read_path(Visit *visit, const char *path, const Folder *folder) {
    struct stat status;
    if (stat(path, &status) != 0)
        cannot_read(visit, path);
    else if (S_ISDIR(status.st_mode))
        read_folder(visit, path, &(Folder){&status, folder});
    else if (S_ISREG(status.st_mode) || !folder)
        read_file(visit, path, status.st_size, folder != NULL);
}

static bool conclude(Visit *visit, const char *name) {
    if (!visit->games && !visit->faults)
        reading_fault(&(Reading){.visit = visit, .name = name}, 0, "there is no game in it");
    return !visit->faults;
}

bool records_read_path(const char *path, const RecordVisitor *visitor) {
    return records_read_path_measured(path, visitor, &(double){0});
}

bool records_read_path_measured(const char *path, const RecordVisitor *visitor, double *done) {
    Visit visit = {.visitor = visitor, .done = done, .share = 1};
    *done = 0;
    if (strcmp(path, "-") != 0)
        read_path(&visit, path, NULL);
    else
        read_descriptor(&visit, path = "standard input", STDIN_FILENO, -1, false);
    return conclude(&visit, path);
}

bool records_read_bytes(const char *name, const char *bytes, size_t size,
                        const RecordVisitor *visitor) {
    Visit visit = {.visitor = visitor};
    Memory memory = {bytes, size};
    reading_dispatch((Reading){.visit = &visit, .name = name}, input_from_memory, &memory,
                     (int64_t)size, false);
    return conclude(&visit, name);
}

typedef struct {
    int wanted, met;
    Record *record;
    Problem *problem;
} GameLookup;

static bool keep_wanted(Record *record, void *context) {
    GameLookup *search = context;
    if (search->met++ == search->wanted)
        search->record = record;
    else
        record_free(record);
    return search->met <= search->wanted;
}

static void note_fault(const char *message, void *context) {
    GameLookup *search = context;
    if (search->met++ <= search->wanted) problem_set(search->problem, "%s", message);
}

Record *record_load(const char *path, int index, const AssumedRules *rules, Problem *problem) {
    GameLookup search = {.wanted = index, .problem = problem};
    RecordVisitor visitor = {.on_game = keep_wanted, .on_fault = note_fault, .context = &search};
    if (rules) visitor.rules = *rules;
    bool is_faultless = records_read_path(path, &visitor);
    if (search.met <= index && (is_faultless || search.met > 1))
        problem_set(problem, "%s has no game %d: it has %d", path, index + 1, search.met);
    return search.record;
}
