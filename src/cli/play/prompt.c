#include "cli/play/prompt.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/text.h"

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

static char *read_plainly(Prompt *prompt) {
    fputs(prompt->question, stdout);
    fflush(stdout);
    ssize_t length = getline(&prompt->line, &prompt->capacity, stdin);
    if (length < 0) return NULL;
    /* A NUL would hide the rest of the line; an escaped substitute shows in the refusal. */
    for (ssize_t i = 0; i < length; i++)
        if (!prompt->line[i]) prompt->line[i] = '\x1a';
    size_t mark = strlen(BYTE_ORDER_MARK);
    char *line = prompt->line + (strncmp(prompt->line, BYTE_ORDER_MARK, mark) == 0 ? mark : 0);
    for (char *end = line + strlen(line); end > line && strchr("\r\n", end[-1]);) *--end = '\0';
    if (!isatty(STDIN_FILENO)) { /* echoed, so that the output reads as a dialogue */
        text_print(stdout, line);
        putchar('\n');
    }
    return line;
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

/* Only after `save` and `load`, where a file's name makes sense. */
static unsigned char complete_file(EditLine *editor, int key) {
    const LineInfo *line = el_line(editor);
    const size_t length = strlen("save ");
    bool wanted =
        line->cursor >= line->buffer + length && (!strncasecmp(line->buffer, "save ", length) ||
                                                  !strncasecmp(line->buffer, "load ", length));
    return wanted ? _el_fn_complete(editor, key) : CC_ERROR;
}

/* Tab, and Ctrl or Alt with an arrow, which would otherwise type part of their code. */
static void bind_keys(EditLine *editor) {
    static const char *const KEYS[][2] = {
        {"^I", "complete-file"},      {"\\e[1;5D", "ed-prev-word"}, {"\\e[1;3D", "ed-prev-word"},
        {"\\e[1;5C", "em-next-word"}, {"\\e[1;3C", "em-next-word"},
    };
    /* The narrow form would leak its copies of these two strings. */
    el_wset(editor, EL_ADDFN, L"complete-file", L"Complete a file's name", complete_file);
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++)
        el_set(editor, EL_BIND, KEYS[i][0], KEYS[i][1], NULL);
}

static void open_editor(Prompt *prompt) {
    /* In the C locale, libedit would drop the × of a jump and the accents in a file's name. */
    const char *locale = setlocale(LC_CTYPE, "");
    if (!locale || strcmp(locale, "C") == 0) setlocale(LC_CTYPE, "C.UTF-8");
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
    bind_keys(prompt->editor);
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
    char *line = NULL;
    if (!interrupt_requested()) line = prompt->editor ? read_edited(prompt) : read_plainly(prompt);
    if (interrupt_requested()) line = NULL;
    if (!line) putchar('\n');
    return line;
}
