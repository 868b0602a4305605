#include "prove/workflow.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/message.h"
#include "base/replace.h"
#include "notation/zip.h"
#include "prove/solver/checkpoint.h"
#include "prove/solver/frontier.h"

enum { KEY_DIGITS = 16, MEBIBYTES_BESIDE = 64 };
static const char HEADING[] = "# zertz-workflow 1\n";

static bool is_job_file(const struct dirent *entry, const char *ending) {
    return strspn(entry->d_name, "0123456789abcdef") == KEY_DIGITS &&
           !strcmp(entry->d_name + KEY_DIGITS, ending);
}

typedef void FileVisitor(const Workflow *workflow, const char *path);

/* In the order of their names, so that a merge repeats exactly. */
static void each_job_file(const Workflow *workflow, const char *ending, FileVisitor *visit) {
    struct dirent **entries = NULL;
    int count = scandir(workflow->folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        char *path = formatted("%s/%s", workflow->folder, entries[i]->d_name);
        if (is_job_file(entries[i], ending)) visit(workflow, path);
        free(path);
        free(entries[i]);
    }
    free(entries);
}

static bool merge_certificate(Solver *solver, const char *path, Problem *problem) {
    Certificate certificate;
    uint64_t positions;
    bool good = certificate_verify(&certificate, path, &positions, problem) &&
                (solver_accept(solver, &certificate) ||
                 problem_set(problem, "%s needs more --memory", path));
    certificate_free(&certificate);
    return good;
}

/* The count of nodes stays this machine's own: a job's checkpoint counts its earlier rounds again.
 */
static void merge_result(const Workflow *workflow, const char *path) {
    Solver *solver = workflow->job->solver;
    int64_t nodes = solver->stopping.nodes;
    Problem problem;
    if (!(is_checkpoint(path) ? checkpoint_load : merge_certificate)(solver, path, &problem)) {
        command_failure(workflow->job->command, "passing over a result: %s", problem.text);
        if (!solver->out_of_room && !solver->proofs->store.full) unlink(path);
    }
    solver->stopping.nodes = nodes;
}

/* Nobody else's Makeflow may be written over. */
static bool owns_folder(const Workflow *workflow, Problem *problem) {
    if (mkdir(workflow->folder, ACCESSPERMS) && errno != EEXIST)
        return problem_set(problem, "cannot make %s: %s", workflow->folder, strerror(errno));
    char *path = formatted("%s/Makeflow", workflow->folder), line[sizeof HEADING];
    FILE *file = fopen(path, "re");
    bool owns = file ? fgets(line, sizeof line, file) && !strcmp(line, HEADING) : errno == ENOENT;
    if (!owns)
        problem_set(problem, "%s: %s", path, file ? "not written by zertz prove" : strerror(errno));
    if (file) fclose(file);
    free(path);
    return owns;
}

bool workflow_merge(Workflow *workflow, Problem *problem) {
    if (!owns_folder(workflow, problem)) return false;
    each_job_file(workflow, ".result", merge_result);
    Solver *solver = workflow->job->solver;
    if (solver->out_of_room || solver->proofs->store.full)
        return problem_set(problem, "the results in %s need more --memory", workflow->folder);
    workflow_plan(workflow);
    return true;
}

void workflow_plan(Workflow *workflow) {
    free(workflow->jobs);
    workflow->jobs = allocated(calloc((size_t)workflow->most_jobs, sizeof *workflow->jobs));
    workflow->job_count =
        open_positions(workflow->job->solver, workflow->jobs, workflow->most_jobs);
}

static void remove_file(const Workflow *workflow, const char *path) {
    (void)workflow;
    unlink(path);
}

static void retire_result(const Workflow *workflow, const char *path) {
    char *start = formatted("%.*s.start", (int)(strrchr(path, '.') - path), path);
    if (!is_checkpoint(path) || rename(path, start)) {
        remove_file(workflow, path);
        remove_file(workflow, start);
    }
    free(start);
}

static bool has_start(const Workflow *workflow, const char *name) {
    char *path = formatted("%s/%s.start", workflow->folder, name);
    bool exists = !access(path, R_OK);
    free(path);
    return exists;
}

static void write_job(const Workflow *workflow, const Position *position, FILE *out) {
    char name[KEY_DIGITS + 1], zip[ZIP_SIZE];
    snprintf(name, sizeof name, "%016" PRIx64, position->key);
    zip_write(position, workflow->root->board, zip);
    fprintf(out, "\n%s.result: zertz", name);
    if (has_start(workflow, name))
        fprintf(out, " %s.start\n\tcp %s.start %s.result.checkpoint && ", name, name, name);
    else
        fputs("\n\t", out);
    fprintf(out, "$(PROVE) --fen \"%s\" --out %s.result", zip, name);
    fprintf(out, " && (test -e %s.result || mv %s.result.checkpoint %s.result)\n", name, name,
            name);
}

static void write_jobs(const Workflow *workflow, FILE *out) {
    const ProofJob *job = workflow->job;
    fprintf(out, "%sCORES=1\nMEMORY=%" PRId64 "\n", HEADING, job->mebibytes + MEBIBYTES_BESIDE);
    fprintf(out, "PROVE=./zertz prove --board %s --variant %s --isolation %s --threads 1",
            certificate_rule(workflow->root, RULE_BOARD),
            certificate_rule(workflow->root, RULE_VARIANT),
            certificate_rule(workflow->root, RULE_ISOLATION));
    fprintf(out, " --memory %" PRId64, job->mebibytes);
    if (job->nodes) fprintf(out, " --nodes %" PRId64, job->nodes);
    if (job->seconds > 0) fprintf(out, " --time %.3f", job->seconds);
    fputc('\n', out);
    for (int i = 0; i < workflow->job_count; i++) write_job(workflow, &workflow->jobs[i], out);
}

/* Makeflow sends the program to the workers with each job. One that is there already stays. */
static bool link_program(const Workflow *workflow, Problem *problem) {
    char *link = formatted("%s/zertz", workflow->folder);
    char *program = realpath("/proc/self/exe", NULL);
    bool good = !access(link, X_OK) || (program && !symlink(program, link)) ||
                problem_set(problem, "cannot make %s; copy this program there", link);
    free(link);
    free(program);
    return good;
}

bool workflow_write(const Workflow *workflow, Problem *problem) {
    char *path = formatted("%s/Makeflow", workflow->folder);
    char *log = formatted("%s.makeflowlog", path);
    each_job_file(workflow, ".result", retire_result);
    if (solver_root_entry(workflow->job->solver).proof)
        each_job_file(workflow, ".start", remove_file);
    unlink(log); /* or Makeflow would take the new jobs for done */
    Replacement file;
    bool good = link_program(workflow, problem) && replacement_begin(&file, path, problem);
    if (good) write_jobs(workflow, file.out);
    good = good && replacement_commit(&file, problem);
    if (good) printf("%d jobs are open\n", workflow->job_count);
    free(log);
    free(path);
    return good;
}
