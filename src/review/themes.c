#include "review/themes.h"

#include <string.h>
#include <strings.h>

const char *theme_name(Theme theme) {
    static const char *const NAMES[THEMES] = {"isolation",      "long-jump", "recolouring",
                                              "journey",        "block",     "quiet-move",
                                              "double-capture", "choice",    "empty-pool"};
    return NAMES[theme];
}

ThemeList themes_list(Themes themes, const char *separator) {
    ThemeList list = {""};
    for (Theme theme = 0; theme < THEMES; theme++) {
        size_t used = strlen(list.text);
        if (themes_have(themes, theme))
            snprintf(list.text + used, sizeof list.text - used, "%s%s", used ? separator : "",
                     theme_name(theme));
    }
    return list;
}

static Theme theme_named(const char *name, size_t length) {
    Theme theme = 0;
    while (theme < THEMES && (strlen(theme_name(theme)) != length ||
                              strncasecmp(name, theme_name(theme), length) != 0))
        theme++;
    return theme;
}

bool themes_read(const char *text, Themes *themes, Problem *problem) {
    do {
        int length = (int)strcspn(text, ",");
        Theme theme = theme_named(text, (size_t)length);
        if (theme == THEMES)
            return problem_set(problem, "unknown theme '%.*s': expected %s", length, text,
                               themes_list(~0U, ", ").text);
        *themes |= 1U << theme;
        text += length;
    } while (*text++);
    return true;
}
