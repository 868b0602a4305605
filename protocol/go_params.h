/* The arguments of `go` and `threat`, read into parameters for the engine. */
#ifndef PROTOCOL_GO_PARAMS_H
#define PROTOCOL_GO_PARAMS_H

#include "protocol/session.h"

typedef struct {
    ZertzLimits *limits;
    bool is_threat;
    bool ends_by_itself; /* once pondering is over */
    bool ponders;
} GoParams;

/* Fills in parameters that have their `limits` and `is_threat`, or refuses the line. */
bool go_params_read(GoParams *params, UgiSession *session, char *arguments);

#endif
