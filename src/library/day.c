#include "library/day.h"

#include <time.h>

#include "base/ascii.h"

/* Moves `text` past a separator and a number, or else returns 0. */
static int read_part(const char **text) {
    const char *digits = *text + 1;
    if (!ascii_is_among(**text, "-./") || !ascii_is_digit(*digits)) return 0;
    int number = *digits++ - '0';
    if (ascii_is_digit(*digits)) number = 10 * number + *digits++ - '0';
    if (number) *text = digits;
    return number;
}

int64_t day_read(const char *text) {
    enum { YEAR_DIGITS = 4, FIRST_YEAR = 1900 };
    if (strspn(text, ASCII_DIGITS) != YEAR_DIGITS) return UNDATED;
    int year = 0;
    while (ascii_is_digit(*text)) year = 10 * year + *text++ - '0';
    int month = read_part(&text), day = read_part(&text);
    struct tm parts = {.tm_year = year - FIRST_YEAR, .tm_mon = month - 1, .tm_mday = day ? day : 1};
    timegm(&parts); /* moves 30 February into March */
    if ((month && parts.tm_mon != month - 1) || text[strspn(text, ".?")]) return UNDATED;
    return year * A_YEAR + month * A_MONTH + day;
}

bool day_read_limit(const char *text, bool last, int64_t *day, Problem *problem) {
    if (!(*day = day_read(text)))
        return problem_set(problem, "expected a date such as 2024, 2024-03 or 2024-03-10, not '%s'",
                           text_excerpt(text).text);
    if (last) *day += *day % A_YEAR == 0 ? A_YEAR - 1 : *day % A_MONTH == 0 ? A_MONTH - 1 : 0;
    return true;
}

DayText day_text(int64_t day) {
    DayText written = {""};
    int year = (int)(day / A_YEAR), month = (int)(day % A_YEAR / A_MONTH);
    if (day)
        snprintf(written.text, sizeof written.text, "%04d.%02d.%02d", year, month,
                 (int)(day % A_MONTH));
    if (day % A_MONTH == 0) written.text[month ? strlen("2024.03") : strlen("2024")] = '\0';
    return written;
}
