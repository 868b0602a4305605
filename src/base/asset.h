/* Files that embed.c builds into the program. */
#ifndef BASE_ASSET_H
#define BASE_ASSET_H

#include <stddef.h>

typedef struct {
    const char *path;           /* as in a URL, such as "/board/view.js" */
    const unsigned char *bytes; /* they start on a cache line */
    size_t size;
} Asset;

/* The last of each has no path. */
extern const Asset NETWORK_ASSETS[], GUIDE_ASSETS[], PROSPECT_ASSETS[], PAGE_ASSETS[];

#endif
