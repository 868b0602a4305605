#include "library/sql.h"

#include <errno.h>
#include <string.h>

/* SQLite's own words for these are "disk I/O error" and the like. */
static const char *cause_of(sqlite3 *connection, int status) {
    switch (status) {
    case SQLITE_BUSY: return "another program is writing to it: try again when that has finished";
    case SQLITE_NOTADB: return "it is not a library";
    case SQLITE_CORRUPT: return "it is damaged: import the games into a new library";
    case SQLITE_FULL: return "the disk is full";
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR: break;
    default: return sqlite3_errmsg(connection);
    }
    /* It keeps no error number from a failed commit. */
    int error = errno == EFBIG || errno == EDQUOT ? errno : sqlite3_system_errno(connection);
    return error ? strerror(error) : sqlite3_errmsg(connection);
}

bool sql_check(Library *library, int status) {
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
        return !library->failed;
    return library_fail(library, "cannot use %s: %s", library->path,
                        cause_of(library->connection, status));
}

static Rows *compiled(Library *library, const char *sql) {
    Rows *rows = NULL;
    while ((rows = sqlite3_next_stmt(library->connection, rows)))
        if (!strcmp(sqlite3_sql(rows), sql)) return rows;
    sql_check(library, sqlite3_prepare_v2(library->connection, sql, -1, &rows, NULL));
    return rows;
}

Rows *sql_rows(Library *library, const char *sql, const SqlValue *values) {
    Rows *rows = library->failed ? NULL : compiled(library, sql);
    sqlite3_reset(rows);
    for (int i = 0; values && i < sqlite3_bind_parameter_count(rows); i++)
        sql_check(library,
                  values[i].text
                      // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's own constant
                      ? sqlite3_bind_text(rows, i + 1, values[i].text, -1, SQLITE_TRANSIENT)
                      : sqlite3_bind_int64(rows, i + 1, values[i].number));
    return rows;
}

bool sql_next(Library *library, Rows *rows) {
    if (library->failed) return false;
    int status = sqlite3_step(rows);
    return sql_check(library, status) && status == SQLITE_ROW;
}

int64_t sql_integer(Rows *rows, int column) { return sqlite3_column_int64(rows, column); }

const char *sql_text(Rows *rows, int column) {
    const unsigned char *text = sqlite3_column_text(rows, column);
    return text ? (const char *)text : "";
}

int64_t sql_number(Library *library, const char *sql, const SqlValue *values) {
    Rows *rows = sql_rows(library, sql, values);
    int64_t number = sql_next(library, rows) ? sql_integer(rows, 0) : 0;
    sqlite3_reset(rows);
    return number;
}

bool sql_run(Library *library, const char *sql, const SqlValue *values) {
    sql_number(library, sql, values);
    return !library->failed;
}

bool sql_script(Library *library, const char *sql) {
    return !library->failed &&
           sql_check(library, sqlite3_exec(library->connection, sql, NULL, NULL, NULL));
}
