#include "protocol/inbox.h"

#include <stdlib.h>
#include <string.h>

/* A script of any length must not outgrow the memory that Hash promises. */
enum { MAX_WAITING_BYTES = 4 << 20 };

void inbox_init(Inbox *inbox) {
    *inbox = (Inbox){.reading = true}; /* until it is opened */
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
    return sizeof(UgiRequest) + strlen(arguments) + 1;
}

bool inbox_post(Inbox *inbox, const UgiCommand *command, const char *arguments) {
    size_t size = request_size(arguments);
    UgiRequest *request = malloc(size);
    if (!request) return false;
    memcpy(request->arguments, arguments, size - sizeof(UgiRequest));
    request->next = NULL;
    request->command = command;
    bool urgent = command->timing == TIMING_PING || command->timing == TIMING_HALT;
    RequestQueue *queue = urgent ? &inbox->urgent : &inbox->ordinary;

    pthread_mutex_lock(&inbox->lock);

    request->number = inbox->posted++;
    inbox->bytes += size;
    *(queue->first ? &queue->last->next : &queue->first) = request;
    queue->last = request;
    pthread_mutex_unlock(&inbox->lock);
    return true;
}

/* Nobody is woken here or at the end of a turn: the same thread takes the next duty. */
void inbox_end_reading(Inbox *inbox, bool more) {
    pthread_mutex_lock(&inbox->lock);
    inbox->reading = false;
    inbox->closed = !more;
    pthread_mutex_unlock(&inbox->lock);
}

void inbox_open(Inbox *inbox, bool expected) {
    inbox_end_reading(inbox, expected);
    pthread_cond_broadcast(&inbox->changed);
}

static RequestQueue *queue_with_oldest(Inbox *inbox) {
    const UgiRequest *ordinary = inbox->ordinary.first, *urgent = inbox->urgent.first;
    return ordinary && (!urgent || ordinary->number < urgent->number) ? &inbox->ordinary
                                                                      : &inbox->urgent;
}

static Duty next_turn(Inbox *inbox, UgiRequest **request) {
    bool idle = inbox->activity == ACTIVITY_IDLE, limited = inbox->activity == ACTIVITY_LIMITED;
    RequestQueue *queue = queue_with_oldest(inbox);
    if (limited && queue->first && queue->first->command->timing != TIMING_ANY)
        queue = &inbox->urgent;
    if (!queue->first) return !inbox->closed || limited ? DUTY_NONE : idle ? DUTY_LEAVE : DUTY_HALT;
    /* A halt keeps its place until all before it has run: it ends those searches, and no later. */
    if (queue->first->command->timing == TIMING_HALT && !idle) return DUTY_HALT;
    *request = queue->first;
    queue->first = queue->first->next;
    if (inbox->bytes > MAX_WAITING_BYTES && !idle) pthread_cond_broadcast(&inbox->changed);
    inbox->bytes -= request_size((*request)->arguments);
    return DUTY_RUN;
}

static Duty next_duty(Inbox *inbox, UgiRequest **request) {
    Duty duty = inbox->turn_taken || inbox->winding_up ? DUTY_NONE : next_turn(inbox, request);
    inbox->turn_taken |= duty == DUTY_RUN || duty == DUTY_HALT;
    inbox->winding_up |= duty == DUTY_HALT;
    if (duty || inbox->reading || inbox->closed || inbox->bytes > MAX_WAITING_BYTES) return duty;
    inbox->reading = true;
    return DUTY_READ;
}

Duty inbox_await_duty(Inbox *inbox, UgiRequest **request) {
    pthread_mutex_lock(&inbox->lock);
    Duty duty;
    while (!(duty = next_duty(inbox, request))) pthread_cond_wait(&inbox->changed, &inbox->lock);
    pthread_mutex_unlock(&inbox->lock);
    if (duty == DUTY_LEAVE) pthread_cond_broadcast(&inbox->changed);
    return duty;
}

void inbox_end_turn(Inbox *inbox) {
    pthread_mutex_lock(&inbox->lock);
    inbox->turn_taken = false;
    if (inbox->winding_up) pthread_cond_broadcast(&inbox->changed);
    pthread_mutex_unlock(&inbox->lock);
}

void inbox_set_activity(Inbox *inbox, Activity activity) {
    pthread_mutex_lock(&inbox->lock);
    inbox->activity = activity;
    unlock_and_wake(inbox);
}

Duty inbox_poll(Inbox *inbox, bool yields, UgiRequest **request) {
    pthread_mutex_lock(&inbox->lock);
    Duty duty = next_turn(inbox, request);
    inbox->turn_taken = !yields || duty == DUTY_RUN;
    pthread_mutex_unlock(&inbox->lock);
    return duty;
}

void inbox_wind_up(Inbox *inbox) {
    pthread_mutex_lock(&inbox->lock);
    inbox->winding_up = true;
    pthread_mutex_unlock(&inbox->lock);
}

void inbox_end_search(Inbox *inbox) {
    pthread_mutex_lock(&inbox->lock);
    while (inbox->turn_taken) pthread_cond_wait(&inbox->changed, &inbox->lock);
    inbox->turn_taken = true;
    inbox->winding_up = false;
    inbox->activity = ACTIVITY_IDLE;
    pthread_mutex_unlock(&inbox->lock);
}
