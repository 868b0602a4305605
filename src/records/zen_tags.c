#include "records/zen_tags.h"

#include "base/ascii.h"
#include "records/setup.h"

static const char QUOTE[] = "\\x22", BACKSLASH[] = "\\x5c";

/* The character that `text` starts with as one of those two, or NUL. */
static char hex_escaped(const char *text) {
    if (!strncmp(text, QUOTE, strlen(QUOTE))) return '"';
    return strncmp(text, BACKSLASH, strlen(BACKSLASH)) ? '\0' : '\\';
}

/* zertz.app takes no quote in a value, escaped or not, and shows a backslash as it stands. */
void zen_tag_write(FILE *out, const Tag *tag) {
    fprintf(out, "[%s \"", tag->name);
    for (const char *at = tag->value; *at; at++) {
        if (*at == '"' || hex_escaped(at))
            fputs(*at == '"' ? QUOTE : BACKSLASH, out);
        else
            fputc(*at, out);
    }
    fputs("\"]\n", out);
}

/* Match files of that format do not state it. */
static bool is_format_1(const Tags *tags) {
    const char *version = tags_get(tags, FORMAT_TAG);
    return !strcmp(*version ? version : tags_get(tags, MATCH_FORMAT_TAG), "1");
}

static void undo_backslashes(char *to) {
    const char *from = to;
    for (; *from; from++) {
        from += *from == '\\' && ascii_is_among(from[1], "\\\"");
        *to++ = *from;
    }
    *to = '\0';
}

static void undo_hex(char *to) {
    for (const char *from = to; *from;) {
        char escaped = hex_escaped(from);
        *to++ = (char)(escaped ? escaped : *from);
        from += escaped ? strlen(QUOTE) : 1;
    }
    *to = '\0';
}

/* zertz.app escapes nothing, so only an escaped quote shows that a stranger follows PGN's rule. */
void zen_tags_unescape(Tags *tags) {
    bool is_old = is_format_1(tags), is_ours = *tags_get(tags, FORMAT_TAG);
    for (int i = 0; i < tags->count; i++) {
        char *value = tags->items[i].value;
        if (is_old || strstr(value, "\\\""))
            undo_backslashes(value);
        else if (is_ours)
            undo_hex(value);
    }
}

static void rename_tag(Tags *tags, const char *from, const char *to) {
    if (!*tags_get(tags, from) || *tags_get(tags, to)) return;
    tags_set(tags, to, tags_get(tags, from));
    tags_remove(tags, from);
}

/* cutegames lets its user choose which colour stands for the first player, and writes it first. */
static bool black_is_first(const Tags *tags) {
    if (!ascii_equal(tags_get(tags, "Site"), "CuteGames")) return false;
    for (int i = 0; i < tags->count && !ascii_equal(tags->items[i].name, "White"); i++)
        if (ascii_equal(tags->items[i].name, "Black")) return true;
    return false;
}

static void adopt_pgn_tags(Tags *tags) {
    int black = black_is_first(tags) ? 0 : 1;
    rename_tag(tags, "White", PLAYER_TAGS[!black]);
    rename_tag(tags, "Black", PLAYER_TAGS[black]);
    if (ascii_equal(tags_get(tags, "FEN"), "startpos")) tags_remove(tags, "FEN");
    rename_tag(tags, "FEN", "ZIP");
}

Dialect zen_tags_interpret(Tags *tags) {
    zen_tags_unescape(tags);
    if (is_format_1(tags)) return DIALECT_FORMAT_1;
    /* zertz.app requires a ZIP. Moves beside a FEN are an engine's, with the board's names. */
    Dialect dialect = *tags_get(tags, "ZIP") ? DIALECT_APP : DIALECT_PLAIN;
    if (!*tags_get(tags, FORMAT_TAG)) adopt_pgn_tags(tags);
    return dialect;
}
