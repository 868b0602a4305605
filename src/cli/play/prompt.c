#include "cli/play/prompt.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/text.h"

static char *read_plainly(Prompt *prompt) {
    fputs(prompt->question, stdout);
    fflush(stdout);
    ssize_t length = getline(&prompt->line, &prompt->capacity, stdin);
    if (length < 0) return NULL;
    /* A NUL would hide the rest of the line; an escaped substitute shows in the refusal. */
    for (ssize_t i = 0; i < length; i++)
        if (!prompt->line[i]) prompt->line[i] = '\x1a';
    if (!isatty(STDIN_FILENO)) { /* echoed, so that the output reads as a dialogue */
        text_tidy(prompt->line);
        text_print(stdout, prompt->line);
        putchar('\n');
    }
    return prompt->line;
}

#ifdef HAVE_LIBEDIT
#include <histedit.h>
#include <locale.h>

enum { REMEMBERED_LINES = 200 };

static const char *question_of(EditLine *editor) {
    Prompt *prompt = NULL;
    el_get(editor, EL_CLIENTDATA, &prompt);
    return prompt->question;
}

static void open_editor(Prompt *prompt) {
    setlocale(LC_CTYPE, ""); /* for the × of zertz.app's jumps */
    prompt->history = history_init();
    if (prompt->history) prompt->editor = el_init("zertz", stdin, stdout, stderr);
    if (!prompt->editor) return;
    HistEvent event;
    history(prompt->history, &event, H_SETSIZE, REMEMBERED_LINES);
    history(prompt->history, &event, H_SETUNIQUE, 1);
    el_set(prompt->editor, EL_HIST, history, prompt->history);
    el_set(prompt->editor, EL_CLIENTDATA, prompt);
    el_set(prompt->editor, EL_PROMPT, question_of);
    el_set(prompt->editor, EL_EDITOR, "emacs");
    el_set(prompt->editor, EL_SIGNAL, 1);
    el_source(prompt->editor, NULL);
}

static void close_editor(Prompt *prompt) {
    if (prompt->editor) el_end(prompt->editor);
    if (prompt->history) history_end(prompt->history);
}

static char *read_edited(Prompt *prompt) {
    int length;
    const char *line = el_gets(prompt->editor, &length);
    if (!line) return NULL;
    HistEvent event;
    if (length > 1) history(prompt->history, &event, H_ENTER, line);
    free(prompt->line);
    prompt->line = strdup(line);
    return prompt->line;
}
#else
static void open_editor(Prompt *prompt) { (void)prompt; }
static void close_editor(Prompt *prompt) { (void)prompt; }
static char *read_edited(Prompt *prompt) { return read_plainly(prompt); }
#endif

void prompt_open(Prompt *prompt) {
    *prompt = (Prompt){0};
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)) open_editor(prompt);
}

void prompt_close(Prompt *prompt) {
    close_editor(prompt);
    free(prompt->line);
}

char *prompt_read(Prompt *prompt, const char *question) {
    prompt->question = question;
    char *line = prompt->editor ? read_edited(prompt) : read_plainly(prompt);
    if (!line) putchar('\n');
    return line;
}
