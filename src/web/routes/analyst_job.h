/* A stream whose work is an analyst's. It reports the progress, and ends with one event. */
#ifndef WEB_ROUTES_ANALYST_JOB_H
#define WEB_ROUTES_ANALYST_JOB_H

#include "review/analyst.h"
#include "web/routes/routes.h"

typedef struct {
    int64_t nodes; /* the unit of effort; 0 for a review's usual time */
    /* Adds its answer to the event, which is not sent if the analyst was cancelled. */
    void (*work)(Analyst *analyst, void *subject, cJSON *done);
    void (*free_subject)(void *subject);
    void *subject;
} AnalystWork;

Response analyst_job_start(const Call *call, AnalystWork work);

#endif
