/* The lines that have been read and not yet run, and the rules for which may go next. */
#ifndef PROTOCOL_INBOX_H
#define PROTOCOL_INBOX_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Session Session;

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
    void (*run)(Session *session, char *arguments); /* may be NULL */
    Timing timing;
    const char *usage; /* for `help`; NULL for a second name */
    const char *summary;
} Command;

typedef struct Request {
    struct Request *next;
    uint64_t number;
    const Command *command;
    char arguments[];
} Request;

typedef struct {
    Request *first, *last;
} Queue;

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    Queue ordinary, urgent; /* apart, so that a `stop` is found without a walk */
    uint64_t posted;
    size_t bytes;
    bool closed, search_over;
} Inbox;

typedef enum { ACTIVITY_IDLE, ACTIVITY_UNLIMITED, ACTIVITY_LIMITED, ACTIVITY_COUNTING } Activity;

typedef enum {
    EVENT_NONE,    /* only while counting, when nothing is waited for */
    EVENT_REQUEST, /* the caller runs the request and frees it */
    EVENT_HALT,    /* the activity must end */
    EVENT_SEARCH_OVER
} Event;

void inbox_init(Inbox *inbox);
void inbox_destroy(Inbox *inbox);

/* Waits while the inbox is full. False if memory runs out. */
bool inbox_post(Inbox *inbox, const Command *command, const char *arguments);
void inbox_close(Inbox *inbox);
void inbox_set_search_over(Inbox *inbox, bool over);

Event inbox_take(Inbox *inbox, Activity activity, Request **request);

#endif
