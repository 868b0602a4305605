/* Statements on a library. Values reach SQLite only as bound parameters. */
#ifndef LIBRARY_SQL_H
#define LIBRARY_SQL_H

#include <sqlite3.h>
#include <stdint.h>

#include "library/library.h"

typedef sqlite3_stmt Rows;

typedef struct {
    const char *text; /* NULL for a number */
    int64_t number;
} SqlValue;

/* The values of ?1, ?2 and so on, as in VALUES(NUMBER(game), TEXT(name)). */
// clang-format off
#define VALUES(...) ((const SqlValue[]){__VA_ARGS__})
#define NUMBER(value) {.number = (value)}
#define TEXT(value) {.text = (value)}
// clang-format on

/* Starts a statement, which is compiled only the first time. So a loop over its rows must not
 * start it again. Read them to the end, or call sqlite3_reset(). */
Rows *sql_rows(Library *library, const char *sql, const SqlValue *values);
/* Goes to the next row. False at the end, or on failure. */
bool sql_next(Library *library, Rows *rows);
/* A column of the present row. The text is never NULL. */
int64_t sql_integer(Rows *rows, int column);
const char *sql_text(Rows *rows, int column);

/* The first column of the first row, or 0. */
int64_t sql_number(Library *library, const char *sql, const SqlValue *values);
/* These three return false if the library has failed. */
bool sql_run(Library *library, const char *sql, const SqlValue *values);
/* Any number of statements, without parameters. */
bool sql_script(Library *library, const char *sql);
/* Takes one of SQLite's result codes, and records a failure with its cause. */
bool sql_check(Library *library, int status);

#endif
