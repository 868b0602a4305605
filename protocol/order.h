/* The arguments of `go` and `threat`, read into an order for the engine. */
#ifndef PROTOCOL_ORDER_H
#define PROTOCOL_ORDER_H

#include "protocol/session.h"

typedef struct {
    ZertzLimits *limits;
    bool is_threat;
    bool ends_by_itself; /* once pondering is over */
    bool ponders;
} Order;

/* Fills in an order that has its `limits` and `is_threat`, or refuses the line. */
bool order_read(Order *order, Session *session, char *arguments);

#endif
