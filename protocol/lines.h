/* Cuts the input into lines, and posts each to the session's inbox. */
#ifndef PROTOCOL_LINES_H
#define PROTOCOL_LINES_H

#include "protocol/session.h"

/* Starts zeroed. */
typedef struct {
    bool has_quit, overflowed;
    size_t length;
    char line[UGI_MAX_LINE + sizeof "\r"];
} LineReader;

/* No bytes mean the end of the input. False once there is nothing more to read. */
bool lines_feed(LineReader *lines, UgiSession *session, const char *bytes, size_t count);

#endif
