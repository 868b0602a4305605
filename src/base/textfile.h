/* A text file, read whole and then line by line, in any of the encodings and line ends
 * of base/input.h. */
#ifndef BASE_TEXTFILE_H
#define BASE_TEXTFILE_H

#include "base/problem.h"

typedef struct {
    const char *path;
    char *text;
    size_t size;
    size_t offset; /* of the next line */
    int line;      /* the number of the last one */
    bool was_utf16;
} TextFile;

/* Call textfile_free() whatever this returns. */
bool textfile_read(TextFile *file, const char *path, Problem *problem);
/* The next line, without blanks at its end, to be cut up at will. NULL after the last. */
char *textfile_next_line(TextFile *file);
/* Puts the path and the line's number before the problem, and returns false. */
bool textfile_blame(const TextFile *file, Problem *problem);
void textfile_free(TextFile *file);

#endif
