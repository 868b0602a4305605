#include "protocol/lines.h"

#include <string.h>

#include "protocol/commands.h"

static void post(UgiSession *session, const UgiCommand *command, const char *arguments) {
    if (!inbox_post(&session->inbox, command, arguments))
        refuse(session, "out of memory; a line was skipped");
}

static void post_line(LineReader *lines, UgiSession *session) {
    text_tidy(lines->line);
    char *arguments = lines->line;
    const char *name = text_next_word(&arguments);
    if (!name) return;
    const UgiCommand *command = command_named(name);
    if (command)
        post(session, command, arguments);
    else
        post(session, &UNKNOWN_COMMAND, name);
    lines->has_quit = strcmp(name, "quit") == 0;
}

static void end_line(LineReader *lines, UgiSession *session) {
    if (lines->length > 0 && lines->line[lines->length - 1] == '\r') lines->length--;
    lines->line[lines->length] = '\0';
    if (lines->overflowed || lines->length > UGI_MAX_LINE)
        post(session, &OVERLONG_LINE, text_excerpt(lines->line).text);
    else if (strlen(lines->line) < lines->length)
        post(session, &BINARY_LINE, lines->line);
    else
        post_line(lines, session);
    lines->length = 0;
    lines->overflowed = false;
}

bool lines_feed(LineReader *lines, UgiSession *session, const char *bytes, size_t count) {
    if (!count) end_line(lines, session); /* the last line may lack its end */
    for (size_t i = 0; i < count && !lines->has_quit; i++) {
        if (bytes[i] == '\n')
            end_line(lines, session);
        else if (lines->length < sizeof lines->line - 1)
            lines->line[lines->length++] = bytes[i];
        else
            lines->overflowed = true;
    }
    return count && !lines->has_quit;
}
