#include "protocol/inbox.h"

#include <stdlib.h>
#include <string.h>

/* A script of any length must not outgrow the memory that Hash promises. */
enum { MAX_WAITING_BYTES = 4 << 20 };

void inbox_init(Inbox *inbox) {
    *inbox = (Inbox){0};
    pthread_mutex_init(&inbox->lock, NULL);
    pthread_cond_init(&inbox->changed, NULL);
}

void inbox_destroy(Inbox *inbox) {
    pthread_cond_destroy(&inbox->changed);
    pthread_mutex_destroy(&inbox->lock);
}

static void unlock_and_wake(Inbox *inbox) {
    pthread_mutex_unlock(&inbox->lock);
    pthread_cond_broadcast(&inbox->changed);
}

static size_t request_size(const char *arguments) {
    return sizeof(Request) + strlen(arguments) + 1;
}

bool inbox_post(Inbox *inbox, const Command *command, const char *arguments) {
    size_t size = request_size(arguments);
    Request *request = malloc(size);
    if (!request) return false;
    memcpy(request->arguments, arguments, size - sizeof(Request));
    request->next = NULL;
    request->command = command;
    bool urgent = command->timing == TIMING_PING || command->timing == TIMING_HALT;
    Queue *queue = urgent ? &inbox->urgent : &inbox->ordinary;

    pthread_mutex_lock(&inbox->lock);
    while (inbox->bytes > MAX_WAITING_BYTES) pthread_cond_wait(&inbox->changed, &inbox->lock);
    request->number = inbox->posted++;
    inbox->bytes += size;
    *(queue->first ? &queue->last->next : &queue->first) = request;
    queue->last = request;
    unlock_and_wake(inbox);
    return true;
}

void inbox_close(Inbox *inbox) {
    pthread_mutex_lock(&inbox->lock);
    inbox->closed = true;
    unlock_and_wake(inbox);
}

void inbox_set_search_over(Inbox *inbox, bool over) {
    pthread_mutex_lock(&inbox->lock);
    inbox->search_over = over;
    unlock_and_wake(inbox);
}

static Queue *queue_with_oldest(Inbox *inbox) {
    const Request *ordinary = inbox->ordinary.first, *urgent = inbox->urgent.first;
    return ordinary && (!urgent || ordinary->number < urgent->number) ? &inbox->ordinary
                                                                      : &inbox->urgent;
}

static Event next_event(Inbox *inbox, Activity activity, Request **request) {
    if (inbox->search_over) return EVENT_SEARCH_OVER;
    bool ends_by_itself = activity == ACTIVITY_LIMITED || activity == ACTIVITY_COUNTING;
    Queue *queue = queue_with_oldest(inbox);
    if (ends_by_itself && queue->first && queue->first->command->timing != TIMING_ANY)
        queue = &inbox->urgent;
    if (!queue->first) return inbox->closed && !ends_by_itself ? EVENT_HALT : EVENT_NONE;
    /* A halt keeps its place until all before it has run: it ends those searches, and no later. */
    if (queue->first->command->timing == TIMING_HALT && activity != ACTIVITY_IDLE)
        return EVENT_HALT;
    *request = queue->first;
    queue->first = queue->first->next;
    inbox->bytes -= request_size((*request)->arguments);
    return EVENT_REQUEST;
}

Event inbox_take(Inbox *inbox, Activity activity, Request **request) {
    pthread_mutex_lock(&inbox->lock);
    Event event;
    while ((event = next_event(inbox, activity, request)) == EVENT_NONE &&
           activity != ACTIVITY_COUNTING)
        pthread_cond_wait(&inbox->changed, &inbox->lock);
    unlock_and_wake(inbox);
    return event;
}
