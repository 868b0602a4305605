/* What is known about a game, as names and values: Player1, Player2, Date, Event and any others. */
#ifndef RECORDS_TAGS_H
#define RECORDS_TAGS_H

#include "base/problem.h"

typedef struct {
    char *name, *value;
} Tag;

/* Starts as all zeros. */
typedef struct {
    Tag *items;
    int count;
} Tags;

/* Adds the tag, or replaces its value. A name is ASCII letters, digits and '_'. The value is kept
 * as one printable line: see text_escape(). */
void tags_set(Tags *tags, const char *name, const char *value);
/* Likewise, and frees `value`. */
void tags_give(Tags *tags, const char *name, char *value);
/* Empty if there is no such tag. Names match in any letter case. */
const char *tags_get(const Tags *tags, const char *name);
void tags_remove(Tags *tags, const char *name);
void tags_clear(Tags *tags);

/* How much of `text` could be a name. */
size_t tags_name_length(const char *text);
bool tags_is_name(const char *text);

#endif
