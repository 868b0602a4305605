/* The files of the page, which embed.c builds into the program. */
#ifndef WEB_ASSETS_H
#define WEB_ASSETS_H

#include <stddef.h>

typedef struct {
    const char *path; /* as in a URL, such as "/board/view.js" */
    const unsigned char *bytes;
    size_t size;
} Asset;

/* The last one has no path. */
extern const Asset ASSETS[];

#endif
