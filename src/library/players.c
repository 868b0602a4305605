#include "library/players.h"

#include <limits.h>
#include <locale.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "library/sql.h"

static locale_t utf8; /* if the system lacks it, only ASCII is folded */

static void load_locale(void) { utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0); }

/* Returns the bytes that it used. Going by the upper case makes both Greek sigmas alike. */
static size_t fold_character(const char *text, Buffer *folded) {
    wchar_t wide;
    char bytes[MB_LEN_MAX];
    size_t length = mbrtowc(&wide, text, strnlen(text, MB_LEN_MAX), &(mbstate_t){0});
    if (length > MB_LEN_MAX) {
        buffer_add_char(folded, *text);
        return 1;
    }
    wide = (wchar_t)towlower(towupper((wint_t)wide));
    buffer_add(folded, bytes, wcrtomb(bytes, wide, &(mbstate_t){0}));
    return length;
}

char *players_fold(const char *name) {
    static pthread_once_t loaded = PTHREAD_ONCE_INIT;
    pthread_once(&loaded, load_locale);
    Buffer folded = {0};
    locale_t before = uselocale(utf8);
    while (*name) name += fold_character(name, &folded);
    uselocale(before);
    char *text = formatted("%s", buffer_text(&folded));
    buffer_free(&folded);
    text_tidy(text);
    return text;
}

int64_t players_find(Library *library, const char *name) {
    char *folded = players_fold(name);
    int64_t player =
        sql_number(library, "SELECT player FROM players WHERE folded = ?", VALUES(TEXT(folded)));
    free(folded);
    return player;
}

int64_t players_find_or_add(Library *library, const char *name) {
    int64_t player = players_find(library, name);
    if (player) return player;
    char *folded = players_fold(name);
    sql_run(library, "INSERT INTO players VALUES (NULL, ?, ?)", VALUES(TEXT(folded), TEXT(name)));
    free(folded);
    return sqlite3_last_insert_rowid(library->connection);
}

void players_complete(Library *library, const char *prefix, int most,
                      void (*on_name)(const char *name, void *context), void *context) {
    char *folded = players_fold(prefix);
    Rows *rows = sql_rows(library,
                          "SELECT name FROM players WHERE folded >= ?1 AND folded != '' "
                          "AND folded < ?1 || char(0x10FFFF) ORDER BY folded LIMIT ?2",
                          VALUES(TEXT(folded), NUMBER(most)));
    while (sql_next(library, rows)) on_name(sql_text(rows, 0), context);
    free(folded);
}
