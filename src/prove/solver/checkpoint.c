#include "prove/solver/checkpoint.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/replace.h"

enum { VERSION = 1, LEAST_COST = 9, SHARE_SAVED = 4 };
static const char MAGIC[16] = "zertz-checkpoint";

/* The rules follow, and then the entries, all as they lie in memory. */
typedef struct {
    char magic[sizeof MAGIC];
    uint32_t version, rule_count;
    uint64_t entry_count;
    int64_t nodes;
    uint64_t checksum;
} Head;

typedef struct {
    Head head;
    Strategy strategy;
    ProofEntry *entries;
} Snapshot;

static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (uint64_t word, at = 0; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, (const char *)bytes + at, sizeof word);
        hash = mix_in(hash, word);
    }
    return hash;
}

/* The sum includes a Zobrist key, so that a build with other keys refuses the file. */
static uint64_t checksum(const Snapshot *snapshot) {
    uint64_t hash = mix_in(position_start(BOARD_61, BLITZ).key, (uint64_t)snapshot->head.nodes);
    hash = hash_bytes(hash, snapshot->strategy.rules, snapshot->head.rule_count * sizeof(Rule));
    return hash_bytes(hash, snapshot->entries, snapshot->head.entry_count * sizeof(ProofEntry));
}

typedef struct {
    size_t of_cost[UINT8_MAX + 1], count, room;
    int least_cost;
    ProofEntry *entries;
} Selection;

static void count_entry(ProofEntry *entry, void *context) {
    ((Selection *)context)->of_cost[entry->cost]++;
}

static void copy_entry(ProofEntry *entry, void *context) {
    Selection *selection = context;
    if (entry->cost >= selection->least_cost && selection->count < selection->room)
        selection->entries[selection->count++] = *entry;
}

static Selection select_entries(ProofTable *table) {
    Selection selection = {.room = table->buckets * ENTRIES_PER_BUCKET / SHARE_SAVED,
                           .least_cost = ROOT_COST};
    proof_table_each(table, count_entry, &selection);
    size_t wanted = selection.of_cost[ROOT_COST];
    while (selection.least_cost > LEAST_COST &&
           (wanted += selection.of_cost[selection.least_cost - 1]) <= selection.room)
        selection.least_cost--;
    selection.entries = allocated(malloc(selection.room * sizeof(ProofEntry)));
    proof_table_each(table, copy_entry, &selection);
    return selection;
}

static Snapshot take_snapshot(Solver *solver) {
    Selection selection = select_entries(&solver->proofs->table);
    RuleId *proofs = allocated(malloc((selection.count + 1) * sizeof *proofs));
    for (size_t i = 0; i < selection.count; i++) proofs[i] = selection.entries[i].proof;
    Strategy strategy = solver_extract(solver, proofs, selection.count);
    for (size_t i = 0; i < selection.count; i++) selection.entries[i].proof = proofs[i];
    free(proofs);
    Snapshot snapshot = {{"", VERSION, strategy.count, selection.count, solver->stopping.nodes, 0},
                         strategy,
                         selection.entries};
    memcpy(snapshot.head.magic, MAGIC, sizeof MAGIC);
    snapshot.head.checksum = checksum(&snapshot);
    return snapshot;
}

bool checkpoint_save(Solver *solver, const char *path, Problem *problem) {
    Replacement file;
    if (!replacement_begin(&file, path, problem)) return false;
    Snapshot snapshot = take_snapshot(solver);
    fwrite(&snapshot.head, sizeof snapshot.head, 1, file.out);
    fwrite(snapshot.strategy.rules, sizeof(Rule), snapshot.head.rule_count, file.out);
    fwrite(snapshot.entries, sizeof(ProofEntry), snapshot.head.entry_count, file.out);
    free(snapshot.strategy.rules);
    free(snapshot.entries);
    return replacement_commit(&file, problem);
}

static bool read_head(FILE *file, Head *head) {
    return fread(head, sizeof *head, 1, file) == 1 && !memcmp(head->magic, MAGIC, sizeof MAGIC);
}

bool is_checkpoint(const char *path) {
    Head head;
    FILE *file = fopen(path, "rbe");
    if (!file) return false;
    bool is_one = read_head(file, &head);
    fclose(file);
    return is_one;
}

static bool has_promised_size(FILE *file, const Head *head) {
    struct stat status;
    return !fstat(fileno(file), &status) && head->rule_count &&
           head->entry_count < (uint64_t)status.st_size &&
           (uint64_t)status.st_size == sizeof *head + head->rule_count * sizeof(Rule) +
                                           head->entry_count * sizeof(ProofEntry);
}

/* Returns what is wrong, or NULL. */
static const char *read_snapshot(FILE *file, Snapshot *snapshot) {
    const Head *head = &snapshot->head;
    if (!read_head(file, &snapshot->head)) return "is not a checkpoint";
    if (head->version != VERSION) return "is a checkpoint of another version";
    if (!has_promised_size(file, head)) return "is cut off or damaged";
    snapshot->strategy =
        (Strategy){allocated(malloc(head->rule_count * sizeof(Rule))), head->rule_count};
    snapshot->entries = allocated(malloc((head->entry_count + 1) * sizeof(ProofEntry)));
    bool whole =
        fread(snapshot->strategy.rules, sizeof(Rule), head->rule_count, file) == head->rule_count &&
        fread(snapshot->entries, sizeof(ProofEntry), head->entry_count, file) == head->entry_count;
    return whole && checksum(snapshot) == head->checksum ? NULL : "is damaged";
}

static bool absorb(Solver *solver, Snapshot *snapshot) {
    RuleId *ids = solver_import(solver, &snapshot->strategy);
    if (!ids) return false;
    for (size_t i = 0; i < snapshot->head.entry_count; i++) {
        snapshot->entries[i].proof = ids[snapshot->entries[i].proof];
        proof_table_add(&solver->proofs->table, &snapshot->entries[i]);
    }
    solver->stopping.nodes += snapshot->head.nodes;
    free(ids);
    return true;
}

bool checkpoint_load(Solver *solver, const char *path, Problem *problem) {
    FILE *file = fopen(path, "rbe");
    if (!file) return problem_set(problem, "cannot read %s: %s", path, strerror(errno));
    Snapshot snapshot = {0};
    const char *fault = read_snapshot(file, &snapshot);
    fclose(file);
    bool loaded =
        fault ? problem_set(problem, "%s %s; delete it to go on without", path, fault)
              : absorb(solver, &snapshot) || problem_set(problem, "%s needs more --memory", path);
    free(snapshot.strategy.rules);
    free(snapshot.entries);
    return loaded;
}
