#include "prove/effort.h"

#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/host/halt.h"
#include "bench/host/progress.h"
#include "os/os.h"
#include "prove/solver/checkpoint.h"

enum { DEFAULT_MEBIBYTES = 1024, DEFAULT_SAVE_EVERY = 60 };
enum { MOST_MEBIBYTES = sizeof(size_t) > 4 ? 1 << 18 : 2048 };
static const double MOST_SECONDS = 1e9, LEAST_SECONDS = 0.001;

static const char HELP[] =
    "  --time S          Stop after S seconds (default: no limit)\n"
    "  --nodes N         Stop after N nodes; with one thread, a fresh run then repeats exactly\n"
    "  --threads N       (default: one for each core)\n"
    "  --memory MIB      For all its tables together (default: 1024)\n"
    "  --save-every S    Seconds between checkpoints (default: 60)\n"
    "  --seed N          For the random choices, which can change the time tenfold (default: 0)\n";

static int usable_cores(void) {
#ifdef CPU_COUNT
    cpu_set_t cores;
    if (!sched_getaffinity(0, sizeof cores, &cores)) return CPU_COUNT(&cores);
#endif
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

Effort effort_default(const char *command) {
    return (Effort){.command = command,
                    .threads = clamp_int(usable_cores(), 1, MOST_PROVERS),
                    .mebibytes = DEFAULT_MEBIBYTES,
                    .save_every = DEFAULT_SAVE_EVERY};
}

static bool read_limit(Effort *effort, int flag) {
    const char *command = effort->command;
    switch (flag) {
    case 'T':
        return flag_real(command, "--time", optarg, LEAST_SECONDS, MOST_SECONDS, &effort->seconds);
    case 'N': return flag_integer(command, "--nodes", optarg, 1, INT64_MAX, &effort->nodes);
    case 'J': return flag_integer(command, "--threads", optarg, 1, MOST_PROVERS, &effort->threads);
    case 'R': return flag_integer(command, "--seed", optarg, 0, INT64_MAX, &effort->seed);
    case 'M':
        return flag_integer(command, "--memory", optarg, LEAST_MEBIBYTES, MOST_MEBIBYTES,
                            &effort->mebibytes);
    case 'S':
        return flag_real(command, "--save-every", optarg, LEAST_SECONDS, MOST_SECONDS,
                         &effort->save_every);
    default: return false;
    }
}

int effort_flag(Effort *effort, int flag, const char *help) {
    if (flag == FLAG_VERSION) return print_version();
    if (flag != FLAG_HELP) return read_limit(effort, flag) ? KEEP_GOING : STATUS_USAGE;
    printf("%s%s", help, HELP);
    return STATUS_OK;
}

bool effort_begin(Effort *effort, const char *stem, Problem *problem) {
    effort->checkpoint = formatted("%s.checkpoint", stem);
    effort->solver = solver_new((size_t)effort->mebibytes * MEBIBYTE, (int)effort->threads);
    if (!effort->solver)
        return problem_set(problem, "cannot get %d MiB; give a smaller --memory",
                           (int)effort->mebibytes);
    solver_seed(effort->solver, (uint64_t)effort->seed);
    if (!access(effort->checkpoint, F_OK) &&
        !checkpoint_load(effort->solver, effort->checkpoint, problem))
        return false;
    halt_catch_signals();
    return true;
}

void effort_start_clock(Effort *effort) {
    effort->started = effort->saved = os_microseconds();
    effort->first_node = effort->solver->brake.nodes;
}

void effort_end(Effort *effort) {
    solver_free(effort->solver);
    free(effort->checkpoint);
}

static double seconds_since(int64_t moment) { return (double)(os_microseconds() - moment) / 1e6; }

static int64_t nodes_left(const Effort *effort) {
    int64_t used = effort->solver->brake.nodes - effort->first_node;
    return effort->nodes ? effort->nodes - used : INT64_MAX;
}

static bool is_called_off(const Effort *effort) {
    return halt_requested() ||
           (effort->seconds > 0 && seconds_since(effort->started) >= effort->seconds);
}

bool effort_is_spent(const Effort *effort) {
    return is_called_off(effort) || nodes_left(effort) <= 0 || effort->solver->out_of_room;
}

static char *describe_progress(const Effort *effort) {
    Fact fact = solver_root_fact(effort->solver);
    return formatted("%.0f s, %.1f million nodes; tried to level %d for a win, %d for a loss",
                     seconds_since(effort->started), (double)effort->solver->brake.nodes / 1e6,
                     min_int(fact.failed[TO_WIN], MOST_LEVEL),
                     min_int(fact.failed[TO_LOSE], MOST_LEVEL));
}

/* A checkpoint that cannot be written is no reason to throw away the work in memory. */
static bool watch(Solver *solver, void *context) {
    Effort *effort = context;
    char *progress = describe_progress(effort);
    progress_show("%s", progress);
    if (seconds_since(effort->saved) >= effort->save_every) {
        Problem problem;
        progress_clear();
        if (checkpoint_save(solver, effort->checkpoint, &problem))
            fprintf(stderr, "saved: %s\n", progress);
        else
            command_failure(effort->command, "%s", problem.text);
        effort->saved = os_microseconds();
    }
    free(progress);
    return !is_called_off(effort);
}

void effort_spend(Effort *effort, int64_t nodes) {
    int64_t left = nodes_left(effort);
    solver_run(effort->solver, nodes < left ? nodes : left, watch, effort);
    progress_clear();
    if (effort->solver->out_of_room)
        command_failure(effort->command, "the proof has outgrown the memory; give more --memory");
}

bool effort_certify(Effort *effort, Certificate *certificate, const char *path, Problem *problem) {
    uint64_t positions;
    solver_conclude(effort->solver, certificate);
    if (certificate->verdict == VERDICT_UNKNOWN) return true;
    if (!certificate_check(certificate, &positions, problem))
        return problem_set(problem, "the verifier refused the solver's proof: %s", problem->text);
    return certificate_write(certificate, path, problem);
}
