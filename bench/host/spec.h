/* An engine as the command line describes it: the KEY=VALUE words after --engine and --each. */
#ifndef BENCH_HOST_SPEC_H
#define BENCH_HOST_SPEC_H

#include "bench/host/process.h"

enum { MAX_ENGINES = 16, MAX_WORDS = 64 };

/* 0 stands for no such limit. */
typedef struct {
    Microseconds clock, increment;
    int64_t moves; /* the clock is topped up after this many */
    Microseconds movetime;
    int64_t nodes, depth;
} Limits;

typedef struct {
    char *words[MAX_WORDS + 1]; /* owned, and NULL after the last */
    int count;
} Words;

/* Strings that are not owned point into argv. */
typedef struct {
    char *name;          /* owned */
    const char *command; /* NULL for this program */
    const char *directory, *error_file;
    bool in_background;
    Words arguments;
    Words options; /* NAME=VALUE */
    Limits limits;
    bool has_margin;
    Microseconds margin;  /* by which an answer may be late */
    Microseconds timeout; /* for an answer that no clock limits */
} EngineSpec;

typedef struct {
    EngineSpec each; /* what applies to all */
    EngineSpec engines[MAX_ENGINES];
    int count;
} Roster;

/* The lines of --help that list the keys. */
extern const char SPEC_HELP[];

/* `key` is one of the words' keys, such as "movetime". */
bool spec_set(EngineSpec *spec, const char *key, const char *value, Problem *problem);
/* Reads getopt's `optarg`, and the KEY=VALUE words that follow it. */
bool spec_read_words(EngineSpec *spec, int argc, char **argv, Problem *problem);
/* All that bears on how the engine plays, in one spelling. The caller frees it. */
char *spec_describe(const EngineSpec *spec);

/* Adds an engine from the words of --engine. */
bool roster_read_engine(Roster *roster, int argc, char **argv, Problem *problem);
/* Fills in what each engine leaves to `each` or to a default, and checks the whole. */
bool roster_complete(Roster *roster, Problem *problem);
void roster_free(Roster *roster);

#endif
