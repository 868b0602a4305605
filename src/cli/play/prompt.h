/* Reads a person's lines: with editing and history on a terminal, where libedit is built in. */
#ifndef CLI_PLAY_PROMPT_H
#define CLI_PLAY_PROMPT_H

#include <stddef.h>

typedef struct {
    struct editline *editor; /* NULL for plain reading */
    struct history *history;
    const char *question;
    char *line;
    size_t capacity;
} Prompt;

void prompt_open(Prompt *prompt);
void prompt_close(Prompt *prompt);

/* The line is the caller's to change, until the next call. NULL at the end of input, and
 * after Ctrl-C. */
char *prompt_read(Prompt *prompt, const char *question);

#endif
