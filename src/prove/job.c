#include "prove/job.h"

#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/memory.h"
#include "base/message.h"
#include "base/progress.h"
#include "os/os.h"
#include "prove/solver/checkpoint.h"

enum { DEFAULT_MEBIBYTES = 1024, DEFAULT_SAVE_EVERY = 60 };
static int usable_cores(void) {
#ifdef CPU_COUNT
    cpu_set_t cores;
    if (!sched_getaffinity(0, sizeof cores, &cores)) return CPU_COUNT(&cores);
#endif
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

ProofJob job_default(const char *command) {
    return (ProofJob){.command = command,
                      .threads = clamp_int(usable_cores(), 1, MOST_PROVERS),
                      .mebibytes = DEFAULT_MEBIBYTES,
                      .save_every = DEFAULT_SAVE_EVERY};
}

bool job_begin(ProofJob *job, const char *stem, Problem *problem) {
    job->checkpoint = formatted("%s.checkpoint", stem);
    job->solver = solver_new((size_t)job->mebibytes * MEBIBYTE, (int)job->threads);
    if (!job->solver)
        return problem_set(problem, "cannot get %d MiB; give a smaller --memory",
                           (int)job->mebibytes);
    solver_seed(job->solver, (uint64_t)job->seed);
    if (!access(job->checkpoint, F_OK) && !checkpoint_load(job->solver, job->checkpoint, problem))
        return false;
    interrupt_catch();
    return true;
}

void job_start_clock(ProofJob *job) {
    job->started = job->saved = os_microseconds();
    job->first_node = job->solver->stopping.nodes;
}

void job_end(ProofJob *job) {
    solver_free(job->solver);
    free(job->checkpoint);
}

static double seconds_since(int64_t moment) { return (double)(os_microseconds() - moment) / 1e6; }

static int64_t nodes_left(const ProofJob *job) {
    int64_t used = job->solver->stopping.nodes - job->first_node;
    return job->nodes ? job->nodes - used : INT64_MAX;
}

static bool is_called_off(const ProofJob *job) {
    return interrupt_requested() ||
           (job->seconds > 0 && seconds_since(job->started) >= job->seconds);
}

bool job_is_spent(const ProofJob *job) {
    return is_called_off(job) || nodes_left(job) <= 0 || job->solver->out_of_room;
}

static char *describe_progress(const ProofJob *job) {
    ProofEntry entry = solver_root_entry(job->solver);
    return formatted("%.0f s, %.1f million nodes; tried to level %d for a win, %d for a loss",
                     seconds_since(job->started), (double)job->solver->stopping.nodes / 1e6,
                     min_int(entry.failed[TO_WIN], MOST_LEVEL),
                     min_int(entry.failed[TO_LOSE], MOST_LEVEL));
}

/* A checkpoint that cannot be written is no reason to throw away the work in memory. */
static bool watch(Solver *solver, void *context) {
    ProofJob *job = context;
    char *progress = describe_progress(job);
    progress_show("%s", progress);
    if (seconds_since(job->saved) >= job->save_every) {
        Problem problem;
        progress_clear();
        if (checkpoint_save(solver, job->checkpoint, &problem))
            fprintf(stderr, "saved: %s\n", progress);
        else
            command_failure(job->command, "%s", problem.text);
        job->saved = os_microseconds();
    }
    free(progress);
    return !is_called_off(job);
}

void job_spend(ProofJob *job, int64_t nodes) {
    int64_t left = nodes_left(job);
    solver_run(job->solver, nodes < left ? nodes : left, watch, job);
    progress_clear();
    if (job->solver->out_of_room)
        command_failure(job->command, "the proof has outgrown the memory; give more --memory");
}

bool job_certify(ProofJob *job, Certificate *certificate, const char *path, Problem *problem) {
    uint64_t positions;
    solver_conclude(job->solver, certificate);
    if (certificate->verdict == VERDICT_UNKNOWN) return true;
    if (!certificate_check(certificate, &positions, problem))
        return problem_set(problem, "the verifier refused the solver's proof: %s", problem->text);
    return certificate_write(certificate, path, problem);
}
