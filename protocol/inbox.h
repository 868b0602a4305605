/* The lines that have been read and not yet run, and the rules for who does what next. One thread
 * at a time reads, and one at a time has the turn to run commands. */
#ifndef PROTOCOL_INBOX_H
#define PROTOCOL_INBOX_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct UgiSession UgiSession;

/* What a command does about a search that is running. */
typedef enum {
    TIMING_ANY,      /* runs, once the lines before it have */
    TIMING_POSITION, /* waits for a limited search; runs beside an unlimited one */
    TIMING_IDLE,     /* waits for a limited search; is refused during an unlimited one */
    TIMING_PING,     /* runs, ahead of any lines that wait */
    TIMING_HALT      /* ends it, and every other search that was asked for earlier */
} Timing;

typedef struct {
    const char *name;
    void (*run)(UgiSession *session, char *arguments); /* may be NULL */
    Timing timing;
    const char *usage; /* for `help`; NULL for a second name */
    const char *summary;
} UgiCommand;

typedef struct UgiRequest {
    struct UgiRequest *next;
    uint64_t number;
    const UgiCommand *command;
    char arguments[];
} UgiRequest;

typedef struct {
    UgiRequest *first, *last;
} RequestQueue;

typedef enum { ACTIVITY_IDLE, ACTIVITY_UNLIMITED, ACTIVITY_LIMITED } Activity;

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    RequestQueue ordinary, urgent; /* apart, so that a `stop` is found without a walk */
    uint64_t posted;
    size_t bytes;
    Activity activity; /* changed only by the thread that has the turn */
    bool reading, turn_taken, closed;
    bool winding_up; /* the search is over or has been halted, and nothing runs until it ends */
} Inbox;

typedef enum {
    DUTY_NONE,
    DUTY_READ, /* post what comes, then inbox_end_reading() */
    DUTY_RUN,  /* run the request and free it, then inbox_end_turn() */
    DUTY_HALT, /* end the activity, then inbox_end_turn() */
    DUTY_LEAVE
} Duty;

void inbox_init(Inbox *inbox);
void inbox_destroy(Inbox *inbox);

/* Lets the waiting threads begin; or, with no input `expected`, leave. */
void inbox_open(Inbox *inbox, bool expected);
Duty inbox_await_duty(Inbox *inbox, UgiRequest **request);

/* False if memory runs out. */
bool inbox_post(Inbox *inbox, const UgiCommand *command, const char *arguments);
void inbox_end_reading(Inbox *inbox, bool more);

/* The rest is for the thread that has the turn. */
void inbox_end_turn(Inbox *inbox);
/* Also calls the other thread in, to read while the activity lasts. */
void inbox_set_activity(Inbox *inbox, Activity activity);
/* During an activity: DUTY_RUN, DUTY_HALT or DUTY_NONE, at once. With `yields`, the last two give
 * the turn up. */
Duty inbox_poll(Inbox *inbox, bool yields, UgiRequest **request);

/* A search that has given the turn up winds up before its answer, and takes it back after. */
void inbox_wind_up(Inbox *inbox);
void inbox_end_search(Inbox *inbox);

#endif
