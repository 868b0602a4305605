#include "base/progress.h"

#include <stdarg.h>
#include <sys/ioctl.h>
#include <unistd.h>

void progress_show(const char *format, ...) {
    if (!isatty(STDERR_FILENO)) return;
    char line[160];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    /* A line that wrapped could not be written over. */
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    fprintf(stderr, "\r%.*s\033[K", window.ws_col ? window.ws_col - 1 : (int)sizeof line, line);
}

void progress_clear(void) { progress_show("%s", ""); }

ProgressBar progress_bar(double done) {
    enum { WIDTH = 30 };
    static const char FULL[WIDTH + 1] = "##############################";
    ProgressBar bar;
    int percent = done < 1 ? (int)(100 * done) : 100;
    snprintf(bar.text, sizeof bar.text, "[%-*.*s] %d%%", WIDTH, WIDTH * percent / 100, FULL,
             percent);
    return bar;
}
