/* The themes of a combination: docs/review.md. combination.h finds them. */
#ifndef REVIEW_THEMES_H
#define REVIEW_THEMES_H

#include "base/problem.h"

typedef enum {
    THEME_ISOLATION,
    THEME_LONG_JUMP,
    THEME_RECOLOURING,
    THEME_JOURNEY,
    THEME_BLOCK,
    THEME_QUIET_MOVE,
    THEME_DOUBLE_CAPTURE,
    THEME_CHOICE,
    THEME_EMPTY_POOL,
    THEMES
} Theme;

typedef unsigned Themes; /* a bit for each */

static inline bool themes_have(Themes themes, Theme theme) { return themes >> theme & 1; }

/* As files and flags spell it: "long-jump". */
const char *theme_name(Theme theme);

typedef struct {
    char text[128];
} ThemeList;

ThemeList themes_list(Themes themes, const char *separator);
/* Reads names with commas between. */
bool themes_read(const char *text, Themes *themes, Problem *problem);

#endif
