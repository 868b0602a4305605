/* An engine as the command line describes it: the KEY=VALUE words after --engine and --each. */
#ifndef CLIENT_SPEC_H
#define CLIENT_SPEC_H

#include "client/process.h"

enum { MAX_NAME = 60, MAX_WORDS = 64 };

/* 0 stands for no such limit. */
typedef struct {
    Microseconds clock, increment;
    int64_t moves; /* the clock is topped up after this many */
    Microseconds movetime;
    int64_t nodes, depth;
} EngineLimits;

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
    EngineLimits limits;
    bool has_margin;
    Microseconds margin;  /* by which an answer may be late */
    Microseconds timeout; /* for an answer that no clock limits */
} EngineSpec;

/* `key` is one of the words' keys, such as "movetime". */
bool spec_set(EngineSpec *spec, const char *key, const char *value, Problem *problem);
/* The KEY=VALUE words end with NULL. */
bool spec_read_words(EngineSpec *spec, const char *const *words, Problem *problem);
/* All that bears on how the engine plays, in one spelling. The caller frees it. */
char *spec_describe(const EngineSpec *spec);
void spec_free(EngineSpec *spec);

/* Takes `word` over, even if there is no room for it. */
bool words_add(Words *words, char *word, Problem *problem);

#endif
