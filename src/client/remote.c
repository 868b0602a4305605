#include "client/remote.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/wait.h>

#include "base/memory.h"
#include "base/message.h"

enum {
    GREETING_WAIT = 10 * SECOND,
    GRACE = SECOND /* after `stop`, after `quit`, and after a stream closes */
};
static const char THIS_PROGRAM[] = "/proc/self/exe";

static const char *after_prefix(const char *line, const char *prefix) {
    return strncmp(line, prefix, strlen(prefix)) ? NULL : line + strlen(prefix);
}

static Microseconds deadline_within(const Remote *remote, Microseconds wait) {
    return os_microseconds() + (wait < remote->spec->timeout ? wait : remote->spec->timeout);
}

static int end_process(Remote *remote, Microseconds deadline) {
    int status = process_end(remote->process, deadline);
    remote->process = NULL;
    return status;
}

/* `stream` is the engine's own name for the one that gave `status`. */
static Fault fault_on(Remote *remote, const char *stream, IoStatus status, const char *awaited) {
    if (status == IO_OK) return FAULT_NONE;
    /* A process that ends closes its streams a moment before it has a status. */
    bool has_ended =
        status == IO_CLOSED && process_ends_by(remote->process, deadline_within(remote, GRACE));
    int ending = end_process(remote, 0);
    if (status == IO_HALTED) return FAULT_HALTED;
    if (status == IO_TIMEOUT) {
        problem_set(&remote->problem, "sent no %s in time", awaited);
        return FAULT_HANG;
    }
    if (!has_ended)
        problem_set(&remote->problem, "closed its %s before %s", stream, awaited);
    else if (WIFSIGNALED(ending))
        problem_set(&remote->problem, "died of signal %d before %s", WTERMSIG(ending), awaited);
    else
        problem_set(&remote->problem, "exited with status %d before %s", WEXITSTATUS(ending),
                    awaited);
    return FAULT_CRASH;
}

static Fault fault_of(Remote *remote, IoStatus status, const char *awaited) {
    return fault_on(remote, "output", status, awaited);
}

PRINTF_LIKE(2, 3) static Fault tell(Remote *remote, const char *format, ...) {
    char *text = NULL;
    va_list values;
    va_start(values, format);
    int length = vasprintf(&text, format, values);
    va_end(values);
    IoStatus status = process_write(remote->process, allocated(length < 0 ? NULL : text),
                                    os_microseconds() + remote->spec->timeout);
    free(text);
    return fault_on(remote, "input", status, "its next answer");
}

IoStatus remote_read(Remote *remote, Microseconds deadline, UgiLine *line) {
    char *text;
    IoStatus status = process_read_line(remote->process, deadline, &text);
    if (status == IO_OK) ugi_line_read(line, text);
    return status;
}

static void note_option(Remote *remote, const char *offer) {
    const Words *options = &remote->spec->options;
    for (int i = 0; i < options->count; i++) {
        size_t length = strcspn(options->words[i], "=");
        if (!strncasecmp(offer, options->words[i], length) && after_prefix(offer + length, " type"))
            remote->offers[i] = true;
    }
}

static Fault await_word(Remote *remote, const char *word, Microseconds deadline, bool lenient) {
    for (UgiLine line;;) {
        IoStatus status = remote_read(remote, deadline, &line);
        if (status != IO_OK || (line.kind == UGI_OTHER && !strcmp(line.text, word)))
            return fault_of(remote, status, word);
        const char *offer = after_prefix(line.text, "option name ");
        if (offer) note_option(remote, offer);
        if (line.kind == UGI_REFUSAL && (!lenient || strstr(line.text, "not enough memory"))) {
            problem_set(&remote->problem, "refused a command: %s", line.text);
            remote_kill(remote);
            return FAULT_SETUP;
        }
    }
}

static Fault synchronise(Remote *remote, bool lenient) {
    Fault fault = tell(remote, "isready\n");
    Microseconds deadline = os_microseconds() + remote->spec->timeout;
    return fault ? fault : await_word(remote, "readyok", deadline, lenient);
}

static Fault set_options(Remote *remote, char *const *options, bool lenient) {
    Fault fault = FAULT_NONE;
    for (; *options && !fault; options++) {
        int length = (int)strcspn(*options, "=");
        fault =
            tell(remote, "setoption name %.*s value %s\n", length, *options, *options + length + 1);
    }
    return fault ? fault : synchronise(remote, lenient);
}

Fault remote_suggest_options(Remote *remote, char *const *options) {
    return set_options(remote, options, true);
}

static Fault greet(Remote *remote) {
    Microseconds deadline = deadline_within(remote, GREETING_WAIT);
    /* If this fails, the engine has gone already, and may have said why. */
    process_write(remote->process, "ugi\n", deadline);
    Fault fault = await_word(remote, "ugiok", deadline, false);
    return fault ? fault : set_options(remote, remote->spec->options.words, false);
}

static Fault start(Remote *remote) {
    const EngineSpec *spec = remote->spec;
    char *arguments[MAX_WORDS + 2] = {spec->command ? (char *)spec->command : "zertz"};
    memcpy(arguments + 1, spec->arguments.words, sizeof spec->arguments.words);
    Launch launch = {.program = spec->command ? spec->command : THIS_PROGRAM,
                     .arguments = arguments,
                     .directory = spec->directory,
                     .error_file = spec->error_file,
                     .in_background = spec->in_background};
    remote->process = process_start(&launch, &remote->problem);
    Fault fault = remote->process ? greet(remote) : FAULT_SETUP;
    return fault == FAULT_CRASH || fault == FAULT_HANG ? FAULT_SETUP : fault;
}

Fault remote_introduce(Remote *remote, const char *command) {
    const Words *options = &remote->spec->options;
    Fault fault = start(remote);
    for (int i = 0; i < options->count && !fault; i++)
        if (!remote->offers[i])
            command_failure(command, "warning: %s does not offer option.%s", remote->spec->name,
                            options->words[i]);
    return fault;
}

Fault remote_new_game(Remote *remote, const char *board, const char *variant) {
    Fault fault = remote->process ? FAULT_NONE : start(remote);
    if (!fault)
        fault = tell(remote,
                     "setoption name Board value %s\nsetoption name Variant value %s\n"
                     "uginewgame\n",
                     board, variant);
    return fault ? fault : synchronise(remote, false);
}

Fault remote_start_search(Remote *remote, const char *position, const char *go) {
    return tell(remote, "position %s\n%s\n", position, go);
}

void remote_stop_search(Remote *remote) {
    Microseconds deadline = deadline_within(remote, 2 * GRACE);
    if (tell(remote, "stop\n")) return;
    for (UgiLine line; remote_read(remote, deadline, &line) == IO_OK;)
        if (line.kind == UGI_BESTMOVE || line.kind == UGI_RESPONSE) return;
    remote_quit(remote);
}

void remote_kill(Remote *remote) {
    if (remote->process) end_process(remote, 0);
}

static void note_info(Answer *answer, const UgiLine *info) {
    int64_t mate = info->figures[INFO_MATE];
    if (mate > 0 && !info->is_upper_bound) {
        if (!answer->shortest_mate) answer->first_mate_after = answer->elapsed;
        if (!answer->shortest_mate || mate < answer->shortest_mate) answer->shortest_mate = mate;
    }
    bool is_best_line = !info->has[INFO_MULTIPV] || info->figures[INFO_MULTIPV] == 1;
    if (!is_best_line || !(info->has[INFO_CP] || mate)) return;
    answer->score_kind = mate ? SCORE_MATE : SCORE_CP;
    answer->score = mate ? mate : info->figures[INFO_CP];
    if (info->figures[INFO_DEPTH]) answer->depth = info->figures[INFO_DEPTH];
}

/* Reads until `bestmove`, or with `until_mate` until a win is announced. */
static IoStatus follow_search(Remote *remote, Microseconds started, Microseconds deadline,
                              bool until_mate, Answer *answer) {
    for (UgiLine line; !*answer->move && !(until_mate && answer->shortest_mate);) {
        IoStatus status = remote_read(remote, deadline, &line);
        answer->elapsed = os_microseconds() - started;
        if (status != IO_OK) return status;
        if (line.kind == UGI_INFO) note_info(answer, &line);
        if (line.kind == UGI_BESTMOVE)
            snprintf(answer->move, sizeof answer->move, "%s", *line.text ? line.text : "none");
    }
    return IO_OK;
}

static Fault send_go(Remote *remote, const char *words) {
    const EngineLimits *limits = &remote->spec->limits;
    char movetime[40] = "", nodes[40] = "", depth[40] = "";
    if (limits->movetime)
        snprintf(movetime, sizeof movetime, " movetime %.13g",
                 (double)limits->movetime / MILLISECOND);
    if (limits->nodes) snprintf(nodes, sizeof nodes, " nodes %" PRId64, limits->nodes);
    if (limits->depth) snprintf(depth, sizeof depth, " depth %" PRId64, limits->depth);
    return tell(remote, "go%s%s%s%s%s\n", *words ? " " : "", words, movetime, nodes, depth);
}

static Fault time_search(Remote *remote, const GoRequest *request, Answer *answer) {
    Microseconds started = os_microseconds();
    Microseconds deadline = started + (request->allowed ? request->allowed : remote->spec->timeout);
    Fault fault = send_go(remote, request->go);
    if (fault) return fault;
    IoStatus status = follow_search(remote, started, deadline, request->stop_at_mate, answer);
    if (status == IO_OK && !*answer->move) {
        if ((fault = tell(remote, "stop\n"))) return fault;
        status = follow_search(remote, started, deadline, false, answer);
    }
    /* Whether it answers `stop` tells a slow engine from a hung one. */
    if (status == IO_TIMEOUT && request->allowed) {
        if ((fault = tell(remote, "stop\n"))) return fault;
        status = follow_search(remote, started, deadline_within(remote, GRACE), false, answer);
    }
    return fault_of(remote, status, "bestmove");
}

Fault remote_search(Remote *remote, const GoRequest *request, Answer *answer) {
    *answer = (Answer){0};
    Fault fault = tell(remote, "position %s\n", request->position);
    /* Reading the position is not thinking time, and lines left from before are no answer. */
    if (!fault) fault = synchronise(remote, false);
    if (!fault) fault = time_search(remote, request, answer);
    if (fault || !request->allowed || answer->elapsed <= request->allowed) return fault;
    problem_set(&remote->problem, "took %.1f ms of %.1f allowed",
                (double)answer->elapsed / MILLISECOND, (double)request->allowed / MILLISECOND);
    return FAULT_LATE;
}

void remote_quit(Remote *remote) {
    if (!remote->process) return;
    Microseconds deadline = deadline_within(remote, GRACE);
    process_write(remote->process, "quit\n", deadline);
    end_process(remote, deadline);
}

bool remote_ends_run(const Remote *remote, Fault fault, Problem *problem) {
    if (fault == FAULT_SETUP)
        problem_set(problem, "%s: %s", remote->spec->name, remote->problem.text);
    if (fault == FAULT_HALTED) problem_set(problem, "interrupted");
    return fault == FAULT_SETUP || fault == FAULT_HALTED;
}
