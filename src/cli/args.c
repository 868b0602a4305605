#include "cli/args.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "cli/number.h"
#include "zertz/zertz.h"

static void print_program(const char *command) {
    fputs("zertz", stderr);
    if (command) fprintf(stderr, " %s", command);
}

PRINTF_LIKE(2, 0) static void complain(const char *command, const char *format, va_list values) {
    char message[1024];
    vsnprintf(message, sizeof message, format, values);
    print_program(command);
    fputs(": ", stderr);
    text_print(stderr, message);
    fputc('\n', stderr);
}

int usage_error(const char *command, const char *format, ...) {
    va_list values;
    va_start(values, format);
    complain(command, format, values);
    va_end(values);
    fputs("Try `", stderr);
    print_program(command);
    fputs(" --help`.\n", stderr);
    return STATUS_USAGE;
}

int command_failure(const char *command, const char *format, ...) {
    va_list values;
    va_start(values, format);
    complain(command, format, values);
    va_end(values);
    return STATUS_FAILURE;
}

int print_version(void) {
    printf("zertz %s\n", zertz_version());
    return STATUS_OK;
}

int next_flag(int argc, char **argv, const struct option *flags) {
    /* The colon silences getopt, which would print the user's text raw. */
    int flag = getopt_long(argc, argv, ":h", flags, NULL);
    if (flag != ':' && flag != FLAG_WRONG) return flag;
    const char *word = argv[optind - 1];
    if (flag == ':')
        usage_error(argv[0], "%s needs a value", word);
    else if (!optopt)
        usage_error(argv[0], "unknown or ambiguous option '%s'", word);
    else if (strncmp(word, "--", 2) == 0 && strchr(word, '='))
        usage_error(argv[0], "'%s': that option takes no value", word);
    else
        usage_error(argv[0], "unknown option '-%c'", optopt);
    return FLAG_WRONG;
}

bool flag_integer(const char *command, const char *flag, const char *text, int64_t least,
                  int64_t most, int64_t *out) {
    if (parse_integer(text, least, most, out)) return true;
    usage_error(command, "%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'", flag,
                least, most, text);
    return false;
}

bool flag_real(const char *command, const char *flag, const char *text, double least, double most,
               double *out) {
    if (parse_real(text, least, most, out)) return true;
    usage_error(command, "%s takes a number from %.15g to %.15g, not '%s'", flag, least, most,
                text);
    return false;
}

bool flag_shard(const char *command, const char *text, int64_t *shard, int64_t *shards) {
    char part[32];
    size_t length = strcspn(text, "/");
    snprintf(part, sizeof part, "%.*s", (int)length, text);
    if (text[length] && length < sizeof part &&
        parse_integer(text + length + 1, 1, INT32_MAX, shards) &&
        parse_integer(part, 1, *shards, shard))
        return true;
    usage_error(command, "--shard takes K/N, with K from 1 to N, not '%s'", text);
    return false;
}
