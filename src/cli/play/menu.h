/* A numbered list of games, for a person to choose from. */
#ifndef CLI_PLAY_MENU_H
#define CLI_PLAY_MENU_H

#include "cli/play/session.h"

enum { MENU_SIZE = 20, MENU_NO_CHOICE = -1 };

/* Starts as all zeros. */
typedef struct {
    struct {
        Record *record; /* NULL for a bad game */
        char *note;     /* why it is bad, or what to show in place of its date */
    } items[MENU_SIZE];
    int count;
    bool has_more;
} Menu;

/* Takes the record over. A full menu drops it, and notes that it `has_more`. */
void menu_add(Menu *menu, Record *record, const char *note);
void menu_free(Menu *menu);

/* Shows the menu, and returns the index chosen. If it `has_more`, that may lie beyond it. */
int menu_ask(const Menu *menu, PlaySession *session);
/* Hands the record over. NULL for a bad game. */
Record *menu_take(Menu *menu, int index, Problem *problem);

#endif
