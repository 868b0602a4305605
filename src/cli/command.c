#include "cli/command.h"

#include "base/memory.h"
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FLAGS = 64, FIRST_FLAG = 256, HELP = 'h', VERSION = 'V' };

const Flag *command_flag(const Command *command, int index) {
    for (int table = 0; table < FLAG_TABLES; table++)
        for (const Flag *flag = command->flags[table]; flag && flag->name; flag++)
            if (!index--) return flag;
    return NULL;
}

static void list_options(const Command *command, struct option *options) {
    *options++ = (struct option){"help", no_argument, NULL, HELP};
    *options++ = (struct option){"version", no_argument, NULL, VERSION};
    const Flag *flag;
    for (int i = 0; (flag = command_flag(command, i)); i++) {
        int kind = flag->value ? required_argument : no_argument;
        *options++ = (struct option){flag->name, kind, NULL, FIRST_FLAG + i};
        if (flag->alias) *options++ = (struct option){flag->alias, kind, NULL, FIRST_FLAG + i};
    }
}

static int refuse_word(const char *command, const char *word, bool lacks_value) {
    if (lacks_value) return usage_error(command, "%s needs a value", word);
    if (!optopt) return usage_error(command, "unknown or ambiguous option '%s'", word);
    if (strncmp(word, "--", 2) == 0 && strchr(word, '='))
        return usage_error(command, "'%s': that option takes no value", word);
    return usage_error(command, "unknown option '-%c'", optopt);
}

/* Further words are taken by hand, since getopt would take a negative number for a flag. */
static int apply_flag(const Flag *flag, int argc, char **argv, void *options) {
    const char **words = allocated(calloc((size_t)argc + 1, sizeof *words));
    words[0] = optarg;
    for (int i = 1; flag->continues && optind < argc && flag->continues(argv[optind]); i++)
        words[i] = argv[optind++];
    Problem problem;
    bool good = flag->read(flag, words, (char *)options + flag->offset, &problem);
    free(words);
    return good ? KEEP_GOING : usage_error(argv[0], "%s", problem.text);
}

int command_parse(const Command *command, int argc, char **argv, void *options,
                  Arguments *arguments) {
    struct option known[MAX_FLAGS] = {0};
    list_options(command, known);
    *arguments = (Arguments){.command = command};
    optind = 0;
    /* The colon silences getopt, which would print the user's text raw. */
    for (int found; (found = getopt_long(argc, argv, ":h", known, NULL)) != -1;) {
        if (found == HELP) return command_print_help(command);
        if (found == VERSION) return print_version();
        if (found < FIRST_FLAG) return refuse_word(argv[0], argv[optind - 1], found == ':');
        arguments->given |= (uint64_t)1 << (found - FIRST_FLAG);
        int status = apply_flag(command_flag(command, found - FIRST_FLAG), argc, argv, options);
        if (status != KEEP_GOING) return status;
    }
    arguments->operands = argv + optind;
    arguments->operand_count = argc - optind;
    return KEEP_GOING;
}

static bool has_word(const char *words, const char *word) {
    for (size_t length; *words; words += length + (words[length] == ' '))
        if ((length = strcspn(words, " ")) == strlen(word) && !strncmp(words, word, length))
            return true;
    return false;
}

int arguments_count_given(const Arguments *arguments, const char *names) {
    int count = 0;
    const Flag *flag;
    for (int i = 0; (flag = command_flag(arguments->command, i)); i++)
        count += arguments->given >> i & 1 && (!names || has_word(names, flag->name));
    return count;
}
