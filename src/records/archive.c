/* The files in a .zip archive. Nothing is unpacked to disk. */
#include "base/memory.h"
#include "records/reading.h"

#ifdef HAVE_LIBARCHIVE

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <locale.h>
#include <stdlib.h>

/* An archive can be made to hold itself. */
enum { MAX_ARCHIVES = 4 };

static const char *error_of(struct archive *archive) {
    const char *text = archive_error_string(archive);
    return text ? text : "it ends too early";
}

static la_ssize_t give_block(struct archive *archive, void *context, const void **block) {
    Input *input = context;
    *block = input->raw;
    ssize_t size = input_take_block(input);
    if (size < 0) archive_set_error(archive, EIO, "%s", input->problem.text);
    return size;
}

static ssize_t from_entry(void *context, char *bytes, size_t size, Problem *problem) {
    la_ssize_t count = archive_read_data(context, bytes, size);
    if (count >= 0) return count;
    problem_set(problem, "cannot unpack it: %s", error_of(context));
    return -1;
}

/* libarchive gives names in the locale's encoding, and none that this cannot hold. */
static char *next_name(struct archive *archive, struct archive_entry **entry, int *status) {
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t before = uselocale(utf8);
    *status = archive_read_next_header(archive, entry);
    bool has_entry = *status == ARCHIVE_OK || *status == ARCHIVE_WARN;
    const char *name = has_entry ? archive_entry_pathname(*entry) : NULL;
    char *copy = has_entry ? formatted("%s", name ? name : "(unreadable name)") : NULL;
    uselocale(before);
    if (utf8) freelocale(utf8);
    return copy;
}

static void visit_entry(const Reading *outer, struct archive *archive, struct archive_entry *entry,
                        const char *name) {
    if (archive_entry_filetype(entry) != AE_IFREG || reading_ignores(name)) return;
    char *path = formatted("%s/%s", outer->name, name);
    Reading reading = {.visit = outer->visit, .name = path, .archives = outer->archives + 1};
    int64_t size = archive_entry_size_is_set(entry) ? archive_entry_size(entry) : -1;
    reading_dispatch(reading, from_entry, archive, size, true);
    free(path);
}

void archive_visit(const Reading *reading) {
    if (reading->archives == MAX_ARCHIVES) {
        reading_fault(reading, 0, "it passes the limit of %d nested archives", MAX_ARCHIVES);
        return;
    }
    struct archive *archive = allocated(archive_read_new());
    archive_read_support_format_zip_streamable(archive);
    int status = archive_read_open(archive, reading->input, NULL, give_block, NULL);
    while ((status == ARCHIVE_OK || status == ARCHIVE_WARN) && !reading->visit->stopped) {
        struct archive_entry *entry;
        char *name = next_name(archive, &entry, &status);
        if (name) visit_entry(reading, archive, entry, name);
        free(name);
    }
    if (status != ARCHIVE_EOF)
        reading_fault(reading, 0, "cannot read the archive: %s", error_of(archive));
    archive_read_free(archive);
}

#else

void archive_visit(const Reading *reading) {
    reading_fault(reading, 0, "archives need libarchive: install libarchive-dev, and build again");
}

#endif
