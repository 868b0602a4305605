#include "tests/bench/harness.h"

#include <ftw.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/problem.h"

enum { MAX_FILE = 1 << 20, MAX_READS = 4096 };

static char *folder;
static char *texts[MAX_READS];
static int text_count;

static void enter_scratch(void) {
    const char *parent = getenv("TMPDIR"), *mock = getenv("ZERTZ_MOCK");
    ck_assert_ptr_nonnull(mock);
    folder = formatted("%s/zertz-test-XXXXXX", parent ? parent : "/tmp");
    ck_assert(mkdtemp(folder) && chdir(folder) == 0 && symlink(mock, "mock") == 0);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void leave_scratch(void) {
    nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
    free(folder);
    while (text_count) free(texts[--text_count]);
}

TCase *scratch_case(Suite *suite, const char *name) {
    TCase *tests = tcase_create(name);
    tcase_add_checked_fixture(tests, enter_scratch, leave_scratch);
    tcase_set_timeout(tests, 120);
    suite_add_tcase(suite, tests);
    return tests;
}

pid_t start_zertz(const char *arguments) {
    char *command = formatted("exec \"$ZERTZ_PROGRAM\" %s >out 2>err", arguments);
    pid_t pid = fork();
    if (pid == 0) _exit(execl("/bin/sh", "sh", "-c", command, (char *)NULL));
    free(command);
    ck_assert_int_gt(pid, 0);
    return pid;
}

int finish_zertz(pid_t pid) {
    int status;
    ck_assert_int_eq(waitpid(pid, &status, 0), pid);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void expect_zertz(int status, const char *format, ...) {
    char arguments[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(arguments, sizeof arguments, format, values);
    va_end(values);
    int got = finish_zertz(start_zertz(arguments));
    ck_assert_msg(got == status, "zertz %s: status %d: %.1500s", arguments, got, read_file("err"));
}

static char *load(const char *path) {
    char *text = allocated(calloc(MAX_FILE, 1));
    FILE *file = fopen(path, "r");
    if (!file) return text;
    size_t size = fread(text, 1, MAX_FILE - 1, file);
    fclose(file);
    ck_assert_uint_lt(size, MAX_FILE - 1);
    return text;
}

char *read_file(const char *path) {
    ck_assert_int_lt(text_count, MAX_READS);
    return texts[text_count++] = load(path);
}

void write_bytes(const char *path, const char *bytes, size_t size) {
    FILE *file = allocated(fopen(path, "w"));
    ck_assert_uint_eq(fwrite(bytes, 1, size, file), size);
    ck_assert_int_eq(fclose(file), 0);
}

void write_file(const char *path, const char *text) { write_bytes(path, text, strlen(text)); }

int count_in(const char *path, const char *text) {
    char *whole = load(path);
    int count = 0;
    for (const char *at = whole; (at = strstr(at, text)); at++) count++;
    free(whole);
    return count;
}

void expect_in(const char *path, const char *text) {
    char *whole = read_file(path);
    text_tidy(whole);
    ck_assert_msg(strstr(whole, text), "no '%s' in %s: %.2000s", text, path, whole);
}
