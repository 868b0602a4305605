/* Two threads take turns at the adapter's duties. The one that reads a `go` also searches, and the
 * other reads meanwhile: to wake a thread for the search would take as long as a short proof. */
#include "protocol/ugi.h"

#include <stdlib.h>

#include "protocol/lines.h"

enum { THREADS = 2, READ_SIZE = 1 << 14 };

typedef struct {
    UgiSession session;
    UgiInput *input;
    LineReader lines;
} Ugi;

static void read_some(Ugi *ugi) {
    char bytes[READ_SIZE];
    UgiSession *session = &ugi->session;
    size_t count = ugi->input(bytes, sizeof bytes, session->context);
    inbox_end_reading(&session->inbox, lines_feed(&ugi->lines, session, bytes, count));
}

static void *do_duties(void *context) {
    Ugi *ugi = context;
    UgiSession *session = &ugi->session;
    UgiRequest *request;
    for (Duty duty; (duty = inbox_await_duty(&session->inbox, &request)) != DUTY_LEAVE;) {
        if (duty == DUTY_READ) {
            read_some(ugi);
            continue;
        }
        if (duty == DUTY_HALT)
            zertz_engine_stop(session->engine);
        else
            session_run(session, request);
        inbox_end_turn(&session->inbox);
    }
    return NULL;
}

/* No duty is handed out before both threads exist. */
static bool run_threads(Ugi *ugi) {
    Inbox *inbox = &ugi->session.inbox;
    pthread_t threads[THREADS];
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes)) return false;
    pthread_attr_setstacksize(&attributes, ZERTZ_STACK_SIZE);
    int count = 0;
    while (count < THREADS && !pthread_create(&threads[count], &attributes, do_duties, ugi))
        count++;
    pthread_attr_destroy(&attributes);
    inbox_open(inbox, count == THREADS);
    for (int i = 0; i < count; i++) pthread_join(threads[i], NULL);
    return count == THREADS;
}

bool ugi_serve(UgiInput *input, UgiOutput *output, void *context) {
    Ugi *ugi = calloc(1, sizeof *ugi);
    if (!ugi) return false;
    ugi->input = input;
    bool served = session_init(&ugi->session, output, context) && run_threads(ugi);
    session_destroy(&ugi->session);
    free(ugi);
    return served;
}
