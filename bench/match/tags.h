/* ZEN's tags: [Name "value"]. */
#ifndef BENCH_MATCH_TAGS_H
#define BENCH_MATCH_TAGS_H

#include "bench/host/problem.h"

enum { MAX_TAGS = 128 };

typedef struct {
    struct {
        char *name, *value;
    } items[MAX_TAGS];
    int count;
} Tags;

/* Keeps a printable copy of the value. Drops the tag if the list is full. */
void tags_add(Tags *tags, const char *name, const char *value);
/* Likewise, and frees `value`. */
void tags_give(Tags *tags, const char *name, char *value);
/* Empty if there is no such tag. */
const char *tags_get(const Tags *tags, const char *name);
/* Adds the tag that is `line`, which it cuts up. False if that is no whole tag. */
bool tags_parse(Tags *tags, char *line);
void tags_write(const Tags *tags, FILE *out);
void tags_clear(Tags *tags);

#endif
