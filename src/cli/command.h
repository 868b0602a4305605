/* A subcommand. Its table of flags drives the parsing, --help, the man page and the completions. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <stddef.h>
#include <stdint.h>

#include "base/message.h"
#include "base/problem.h"
#include "notation/game_rules.h"

typedef struct Flag Flag;

/* Stores the flag's value, which is `words[0]` unless the flag takes several. They end with NULL.
 */
typedef bool FlagReader(const Flag *flag, const char *const *words, void *target, Problem *problem);

struct Flag {
    const char *name; /* without its dashes; NULL ends a table */
    const char
        *value; /* as the help names it; NULL for a switch. FILE and DIR complete to paths. */
    const char *help;
    FlagReader *read;
    size_t offset;                       /* of the target, in the command's options */
    int64_t least, most;                 /* for the reader */
    const char *choices;                 /* for the completions, with spaces between */
    const char *alias;                   /* a second name */
    bool (*continues)(const char *word); /* for several words: is the next one part of them? */
};

typedef struct {
    const char *term, *text; /* NULL ends a table */
} HelpRow;

enum { FLAG_TABLES = 2 };

typedef struct Command {
    const char *name, *summary;
    const char *usages[2]; /* what follows the name */
    const char *about;
    /* Its own flags, and any that it shares. The struct of those comes first in its options. */
    const Flag *flags[FLAG_TABLES];
    const char *heading; /* of `rows` */
    const HelpRow *rows;
    const char *notes;
    bool takes_files;
    /* Commands of its own, named such as "library find". NULL comes last. */
    const struct Command *const *actions;
    /* Takes the command's name as argv[0], and returns the exit status. */
    int (*run)(int argc, char **argv);
} Command;

typedef struct {
    char **operands; /* the words that are not flags; they end with NULL */
    int operand_count;
    const Command *command;
    uint64_t given; /* a bit for each flag */
} Arguments;

enum { KEEP_GOING = -1 }; /* in place of an exit status */

/* Reads the flags into `options`, and answers --help and --version. Returns KEEP_GOING, or the exit
 * status. */
int command_parse(const Command *command, int argc, char **argv, void *options,
                  Arguments *arguments);
/* How many of the flags in `names`, which has spaces between, were given. With NULL, of all. */
int arguments_count_given(const Arguments *arguments, const char *names);
/* The flags are counted through both tables. NULL after the last. */
const Flag *command_flag(const Command *command, int index);

/* Both return STATUS_OK. */
int command_print_help(const Command *command);
int print_version(void);

/* These store a bool, a const char *, an int64_t and a double. Numbers lie from `least` to `most`.
 */
FlagReader read_switch, read_text, read_integer, read_real;
/* A path, or NULL for "-". */
FlagReader read_output;
/* An int64_t within the range of the ZertzOption in `least`. */
FlagReader read_engine_option;
/* The first name of a value of the GameRule in `least`. */
FlagReader read_rule;
/* K/N, into an int64_t[2]. */
FlagReader read_shard;

/* The rows for --board, --variant and --isolation, whose target is an AssumedRules at `at`. */
// clang-format off
#define RULE_FLAGS(at, board_help, variant_help, isolation_help)                                   \
    {"board", "RINGS", board_help, read_rule, (at) + offsetof(AssumedRules, board),                \
     .least = RULE_BOARD, .choices = "37 48 61"},                                                  \
    {"variant", "NAME", variant_help, read_rule, (at) + offsetof(AssumedRules, variant),           \
     .least = RULE_VARIANT, .choices = "standard blitz"},                                          \
    {"isolation", "RULE", isolation_help, read_rule, (at) + offsetof(AssumedRules, isolation),     \
     .least = RULE_ISOLATION, .choices = "automatic optional"}
// clang-format on

#endif
