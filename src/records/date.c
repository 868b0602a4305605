#include "records/date.h"

#include <time.h>

#include "base/ascii.h"

typedef struct {
    char text[sizeof "2024.12.25"]; /* empty for none */
} Date;

static Date date_of(const struct tm *parts) {
    enum { FIRST_YEAR = 1900 };
    struct tm day = {.tm_year = parts->tm_year, .tm_mon = parts->tm_mon, .tm_mday = parts->tm_mday};
    Date date = {""};
    if (day.tm_year < 0 || day.tm_year > 9999 - FIRST_YEAR) return date;
    timegm(&day); /* moves 30 February into March */
    if (day.tm_mday == parts->tm_mday) strftime(date.text, sizeof date.text, "%Y.%m.%d", &day);
    return date;
}

static bool is_time_or_nothing(const char *rest) {
    if (!*rest) return true;
    const char *hour = rest + strspn(rest, "T, ");
    return hour > rest && ascii_is_digit(*hour) && hour[strspn(hour, ASCII_DIGITS)] == ':';
}

/* Boardspace writes Java's form, which has a zone and then the year last. */
static Date read_java_date(const char *text) {
    struct tm parts = {0};
    const char *rest = strptime(text, "%a %b %d %H:%M:%S", &parts);
    if (rest) rest = strrchr(rest, ' ');
    if (rest) rest = strptime(rest + 1, "%Y", &parts);
    return rest && !*rest ? date_of(&parts) : (Date){""};
}

static Date read_date(const char *text) {
    static const char *const FORMS[] = {
        "%Y-%m-%d", "%Y.%m.%d",  "%Y/%m/%d",     "%d.%m.%Y",    "%m.%d.%Y",     "%d/%m/%Y",
        "%m/%d/%Y", "%d-%m-%Y",  "%m-%d-%Y",     "%d %b %Y",    "%d-%b-%Y",     "%d. %b %Y",
        "%b %d %Y", "%b %d, %Y", "%a, %d %b %Y", "%a %b %d %Y", "%a, %b %d, %Y"};
    Date found = read_java_date(text);
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++) {
        struct tm parts = {0};
        const char *rest = strptime(text, FORMS[i], &parts);
        Date date = rest && is_time_or_nothing(rest) ? date_of(&parts) : (Date){""};
        if (!*date.text) continue;
        if (*found.text && strcmp(found.text, date.text) != 0) return (Date){""};
        found = date;
    }
    return found;
}

void date_make_sortable(Tags *tags) {
    const char *text = tags_get(tags, "Date");
    if (!*text) return;
    Date date = read_date(text);
    if (!*date.text || !strcmp(date.text, text)) return;
    tags_set(tags, DATE_TEXT_TAG, text);
    tags_set(tags, "Date", date.text);
}

void date_restore(Tags *tags) {
    const char *text = tags_get(tags, DATE_TEXT_TAG), *sortable = tags_get(tags, "Date");
    if (!*text || !*sortable || !strcmp(text, sortable)) return;
    if (strcmp(read_date(text).text, sortable) != 0) return;
    tags_set(tags, "Date", text);
    tags_remove(tags, DATE_TEXT_TAG);
}
