#include "library/library.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/folders.h"
#include "base/memory.h"
#include "library/sql.h"
#include "library/texts.h"

/* A pragma takes no bound parameter, so these are macros. The first spells "ZRTZ". */
#define APPLICATION_ID 0x5A52545A
#define SCHEMA_VERSION 1
#define QUOTED(text) #text
#define SET_PRAGMA(name, value) "PRAGMA " name " = " QUOTED(value) ";"

enum { LOCK_WAIT_MS = 30000, RETRY_MS = 50 };

bool library_fail(Library *library, const char *format, ...) {
    if (library->failed) return false;
    va_list values;
    va_start(values, format);
    vsnprintf(library->problem.text, sizeof library->problem.text, format, values);
    va_end(values);
    library->failed = true;
    return false;
}

static bool report_missing(Library *library) {
    library->is_missing = !library->failed;
    return library_fail(library,
                        "there is no library at %s: make one with `zertz library import FILE...`",
                        library->path);
}

static bool locate(Library *library, const char *path) {
    *library = (Library){0};
    library->path = path ? formatted("%s", path)
                         : folders_user_path("XDG_DATA_HOME", ".local/share", "zertz/library.db");
    return library->path ||
           library_fail(library, "neither XDG_DATA_HOME nor HOME is set: give --db FILE");
}

static bool connect_to_file(Library *library, int flags) {
    /* SQLite would take ":memory:" or "file:x" for something other than a file. */
    char *name = formatted("%s%s", *library->path == '/' ? "" : "./", library->path);
    int status = sqlite3_open_v2(name, &library->connection,
                                 SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | flags, NULL);
    free(name);
    if (!sql_check(library, status)) return false;
    sqlite3_busy_timeout(library->connection, LOCK_WAIT_MS);
    return sql_script(library, "PRAGMA trusted_schema = OFF; PRAGMA synchronous = NORMAL");
}

/* As a new file is, or one whose first import was killed at once. */
static bool is_blank(Library *library) {
    return !sql_number(library, "PRAGMA schema_version", NULL) && !library->failed;
}

static bool check_version(Library *library) {
    if (sql_number(library, "PRAGMA application_id", NULL) != APPLICATION_ID)
        return library_fail(library, "%s is another program's database", library->path);
    int64_t version = sql_number(library, "PRAGMA user_version", NULL);
    return version == SCHEMA_VERSION ||
           library_fail(library, "%s is a library of format %d, and this version reads format %d",
                        library->path, (int)version, SCHEMA_VERSION);
}

/* With a write-ahead log, readers need not wait for an import. When two processes ask for one at
 * once, SQLite refuses one of them without waiting. */
static void use_log(Library *library) {
    static const char SQL[] = "PRAGMA journal_mode = WAL";
    int status = sqlite3_exec(library->connection, SQL, NULL, NULL, NULL);
    if (status == SQLITE_BUSY) {
        sqlite3_sleep(RETRY_MS);
        status = sqlite3_exec(library->connection, SQL, NULL, NULL, NULL);
    }
    sql_check(library, status);
}

static void create_tables(Library *library) {
    use_log(library);
    sql_script(library, "BEGIN IMMEDIATE");
    if (is_blank(library)) /* or else another process was quicker */
        sql_script(library, LIBRARY_SCHEMA SET_PRAGMA("application_id", APPLICATION_ID)
                                SET_PRAGMA("user_version", SCHEMA_VERSION));
    sql_script(library, "COMMIT");
}

bool library_open(Library *library, const char *path) {
    if (!locate(library, path)) return false;
    if (access(library->path, F_OK) != 0 && errno == ENOENT) return report_missing(library);
    if (!connect_to_file(library, 0)) return false;
    return is_blank(library) ? report_missing(library) : check_version(library);
}

bool library_open_or_create(Library *library, const char *path) {
    Problem problem;
    if (!locate(library, path)) return false;
    if (!path && !folders_make(library->path, &problem))
        return library_fail(library, "%s", problem.text);
    if (!connect_to_file(library, SQLITE_OPEN_CREATE)) return false;
    if (is_blank(library)) create_tables(library);
    return check_version(library);
}

void library_close(Library *library) {
    sqlite3 *connection = library->connection;
    for (Rows *rows; connection && (rows = sqlite3_next_stmt(connection, NULL));)
        sqlite3_finalize(rows);
    sqlite3_close(connection);
    free(library->path);
    library->connection = NULL;
    library->path = NULL;
}
