/* Plays each dialogue in protocol/transcripts, whose format protocol/README.md describes. */
#include <glob.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/protocol/host.h"
#include "tests/runner.h"

enum { MAX_DIALOGUES = 256, LINE_SIZE = 512 };

typedef struct {
    char name[LINE_SIZE], path[LINE_SIZE];
    long start;
} Dialogue;

static Dialogue dialogues[MAX_DIALOGUES];
static int dialogue_count;

static bool read_line(FILE *file, char line[LINE_SIZE]) {
    if (!fgets(line, LINE_SIZE, file)) return false;
    line[strcspn(line, "\n")] = '\0';
    return true;
}

/* Byte by byte, which also shows that input may be cut anywhere. */
static void send_unescaped(Host *host, const char *text) {
    while (*text) {
        bool escaped = strncmp(text, "\\x", 2) == 0;
        char byte = *text;
        if (escaped) byte = (char)strtol((char[]){text[2], text[3], '\0'}, NULL, 16);
        host_send_bytes(host, &byte, 1);
        text += escaped ? 4 : 1;
    }
    host_send(host, "\n");
}

START_TEST(dialogue_runs_as_written) {
    FILE *file = fopen(dialogues[_i].path, "r");
    ck_assert(file && fseek(file, dialogues[_i].start, SEEK_SET) == 0);
    Host *host = host_open();
    int answers = 0;
    bool skipping = false;
    for (char line[LINE_SIZE]; read_line(file, line) && line[0] != '=';) {
        if (line[0] == '>') {
            send_unescaped(host, line + 1 + (line[1] == ' '));
        } else if (strncmp(line, "< ", 2) == 0) {
            (skipping ? host_await : host_expect)(host, line + 2);
            answers++;
        } else if (strcmp(line, "end") == 0) {
            host_end_input(host);
        } else {
            ck_assert_msg(!line[0] || line[0] == '#' || strcmp(line, "...") == 0, "bad line: %s",
                          line);
        }
        skipping = strcmp(line, "...") == 0;
    }
    host_close(host);
    fclose(file);
    ck_assert_int_gt(answers, 0);
}
END_TEST

static void find_dialogues(const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) abort();
    for (char line[LINE_SIZE]; read_line(file, line);) {
        if (strncmp(line, "= ", 2) != 0) continue;
        if (dialogue_count == MAX_DIALOGUES) abort();
        Dialogue *dialogue = &dialogues[dialogue_count++];
        snprintf(dialogue->name, sizeof dialogue->name, "%s", line + 2);
        snprintf(dialogue->path, sizeof dialogue->path, "%s", path);
        dialogue->start = ftell(file);
    }
    fclose(file);
}

Suite *test_suite(void) {
    const char *root = getenv("ZERTZ_SOURCE_ROOT");
    glob_t found = {0};
    if (chdir(root ? root : ".") == 0) glob("protocol/transcripts/*.ugi", 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) find_dialogues(found.gl_pathv[i]);
    globfree(&found);

    Suite *suite = suite_create("protocol/transcripts");
    for (int i = 0; i < dialogue_count; i++) {
        TCase *test = tcase_create(dialogues[i].name);
        tcase_add_loop_test(test, dialogue_runs_as_written, i, i + 1);
        suite_add_tcase(suite, test);
    }
    return suite;
}
