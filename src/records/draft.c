#include "records/draft.h"

#include "base/memory.h"
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static void append(Draft *draft, ItemKind kind, int line, const char *text) {
    if (draft->count == draft->capacity) {
        draft->capacity = 2 * draft->capacity + 64;
        draft->items = allocated(realloc(draft->items, (size_t)draft->capacity * sizeof(Item)));
    }
    draft->items[draft->count++] = (Item){kind, line, draft->texts.length};
    buffer_add(&draft->texts, text, strlen(text) + 1);
}

static void overflow(Draft *draft, int line, int limit, const char *what) {
    if (draft->overflowed) return;
    Problem problem;
    problem_set(&problem, "the game passes the limit of %d %s", limit, what);
    append(draft, ITEM_FAULT, line, problem.text);
    draft->overflowed = true;
}

void draft_add(Draft *draft, ItemKind kind, int line, const char *text) {
    if (kind == ITEM_CLOSE && !draft->depth) {
        draft_add_fault(draft, line, "this ) closes no variation");
        return;
    }
    draft->depth += (kind == ITEM_OPEN) - (kind == ITEM_CLOSE);
    if (draft->depth > MAX_NESTING) overflow(draft, line, MAX_NESTING, "nested variations");
    if (draft->count == MAX_ITEMS) overflow(draft, line, MAX_ITEMS, "moves, comments and marks");
    if (!draft->overflowed) append(draft, kind, line, text);
}

void draft_add_fault(Draft *draft, int line, const char *format, ...) {
    Problem problem;
    va_list values;
    va_start(values, format);
    vsnprintf(problem.text, sizeof problem.text, format, values);
    va_end(values);
    draft_add(draft, ITEM_FAULT, line, problem.text);
}

void draft_add_tag(Draft *draft, int line, const char *name, const char *value) {
    if (!draft->line) draft->line = line;
    if (!tags_is_name(name))
        draft_add_fault(draft, line, "a tag's name is letters, digits and _, not '%s'",
                        text_excerpt(name).text);
    else if (draft->tags.count == MAX_TAGS)
        overflow(draft, line, MAX_TAGS, "tags");
    else
        tags_set(&draft->tags, name, value);
}

int draft_count(const Draft *draft, ItemKind kind, int from, int to) {
    int count = 0;
    for (int i = from; i < to; i++) count += draft->items[i].kind == kind;
    return count;
}

void draft_drop(Draft *draft, int count) {
    tags_clear(&draft->tags);
    draft->line = 0;
    draft->dialect = DIALECT_LIST;
    draft->count -= count;
    if (!draft->count) {
        draft->texts.length = 0;
        draft->depth = 0;
        draft->overflowed = false;
        return;
    }
    size_t dropped = draft->items[count].offset;
    draft->texts.length -= dropped;
    memmove(draft->texts.bytes, draft->texts.bytes + dropped, draft->texts.length);
    memmove(draft->items, draft->items + count, (size_t)draft->count * sizeof(Item));
    for (int i = 0; i < draft->count; i++) draft->items[i].offset -= dropped;
}

void draft_free(Draft *draft) {
    tags_clear(&draft->tags);
    buffer_free(&draft->texts);
    free(draft->items);
}
