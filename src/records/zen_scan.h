/* Splits ZEN, or a list of moves, into tokens. It does not ask whether a move is one. */
#ifndef RECORDS_ZEN_SCAN_H
#define RECORDS_ZEN_SCAN_H

#include "base/input.h"
#include "records/draft.h"

/* Starts as all zeros; free `buffer` at the end. The strings last until the next token. */
typedef struct {
    ItemKind kind;
    const char *tag;  /* if not NULL, the token is a tag of this name, and `kind` means nothing */
    const char *text; /* a tag's still has its escapes: see zen_tags.h */
    char mark[3];     /* that a comment held as [%mark ?], and that its text now lacks */
    int line;
    Buffer buffer;
} ZenToken;

/* False at the end of the input. A fault leaves the input at the start of a later token. */
bool zen_scan(Input *input, ZenToken *token);

/* Skips what may stand between the tokens of a line, and returns the next character. */
char zen_skip_blanks(Input *input);
bool zen_starts_tag(const char *text);
/* Does the line at `text` hold words, such as a title, and not tokens? */
bool zen_is_prose(const char *text);

/* The kind of a text that is just "resign", "draw" or the like; ITEM_MOVE for any other. */
ItemKind zen_kind_of_ending(const char *text);

/* zertz.app refuses a mark on a move, so Zertz puts it into the comment, after this. */
#define ZEN_MARK "[%mark "

/* ZEN cannot escape a character in a comment, so Zertz writes these three as \xNN. Returns the one
 * that `text` starts with in that form, or NUL. */
char zen_escaped_character(const char *text);

#endif
