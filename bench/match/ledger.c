#include "bench/match/ledger.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bench/match/record.h"
#include "cli/args.h"

static HalfPair *find_half(const Ledger *ledger, int64_t pair) {
    for (size_t i = 0; i < ledger->half_count; i++)
        if (ledger->halves[i].pair == pair) return &ledger->halves[i];
    return NULL;
}

/* A new version of the engine may judge random openings differently, so the second game of a pair
 * must not draw its opening afresh. */
static bool track_half(Ledger *ledger, int64_t game, const Tags *tags, Problem *problem) {
    HalfPair *half = find_half(ledger, game / 2);
    if (half) {
        zertz_game_free(half->opening);
        *half = ledger->halves[--ledger->half_count];
        return true;
    }
    ZertzGame *opening = record_opening(tags, problem);
    if (!opening) return problem_set(problem, "tag Opening: %s", problem->text);
    ledger->halves = allocated(realloc(ledger->halves, (ledger->half_count + 1) * sizeof *half));
    ledger->halves[ledger->half_count++] = (HalfPair){game / 2, opening};
    return true;
}

static bool count_record(Ledger *ledger, const Tags *tags, Problem *problem) {
    if (!ledger->tally) {
        if (!terms_read(&ledger->terms, tags, problem)) return false;
        ledger->tally = tally_new(ledger->terms.engines);
    }
    Outcome outcome;
    if (!terms_check(&ledger->terms, tags, problem) ||
        !record_outcome(tags, &ledger->terms, &outcome, problem))
        return false;
    if (tally_has(ledger->tally, outcome.game))
        return problem_set(problem, "game %" PRId64 " is there twice", outcome.game + 1);
    tally_add(ledger->tally, &outcome);
    if (!*ledger->shard) return true;
    if (strcmp(record_shard(tags), ledger->shard) != 0)
        return problem_set(problem, "this game is of shard %s, not %s", record_shard(tags),
                           ledger->shard);
    return track_half(ledger, outcome.game, tags, problem);
}

/* `whole` becomes the size of the file without the stump of a last game. */
static bool count_records(Ledger *ledger, TextFile *file, size_t *whole, Problem *problem) {
    Tags tags = {0};
    RecordStatus status;
    do {
        *whole = file->offset;
        status = record_next(file, &tags, problem);
    } while (status == RECORD_READ && count_record(ledger, &tags, problem));
    tags_clear(&tags);
    if (status == RECORD_END) *whole = file->size;
    if (status == RECORD_TORN)
        command_failure("match", "warning: %s ends in an unfinished game, which is left out",
                        file->path);
    return status == RECORD_END || status == RECORD_TORN || textfile_blame(file, problem);
}

bool ledger_merge(Ledger *ledger, const char *path, Problem *problem) {
    TextFile file;
    size_t whole;
    bool good =
        textfile_read(&file, path, problem) && count_records(ledger, &file, &whole, problem);
    textfile_free(&file);
    return good;
}

static bool cannot_write(const Ledger *ledger, Problem *problem) {
    return problem_set(problem, "cannot write %s: %s", ledger->path, strerror(errno));
}

/* Cuts the file to `size`, and leaves a blank line at its end for the next game to follow. */
static bool trim(Ledger *ledger, size_t size, Problem *problem) {
    int descriptor = fileno(ledger->out);
    if (ftruncate(descriptor, (off_t)size) != 0) return cannot_write(ledger, problem);
    if (!ledger->tally->games) return true;
    char end[2];
    if (pread(descriptor, end, sizeof end, (off_t)(size - sizeof end)) != sizeof end)
        return cannot_write(ledger, problem);
    /* Buffered: it reaches the file only with a game. */
    if (end[1] != '\n') fputc('\n', ledger->out);
    if (end[1] != '\n' || end[0] != '\n') fputc('\n', ledger->out);
    return true;
}

static bool take_over(Ledger *ledger, Problem *problem) {
    struct stat status;
    if (fstat(fileno(ledger->out), &status) != 0 || !S_ISREG(status.st_mode))
        return problem_set(problem, "cannot resume %s: it is not a regular file", ledger->path);
    TextFile file;
    size_t whole;
    bool good =
        textfile_read(&file, ledger->path, problem) &&
        (!file.was_utf16 || problem_set(problem, "%s is UTF-16: save it as UTF-8", ledger->path)) &&
        count_records(ledger, &file, &whole, problem) && trim(ledger, whole, problem);
    textfile_free(&file);
    return good;
}

bool ledger_begin(Ledger *ledger, const char *path, bool resume, Problem *problem) {
    ledger->tally = tally_new(ledger->terms.engines);
    ledger->path = path;
    if (!path) return true;
    ledger->out = fopen(path, resume ? "a+e" : "axe");
    if (!ledger->out && errno == EEXIST)
        return problem_set(problem,
                           "%s exists: add --resume to go on with it, or name another file", path);
    if (!ledger->out) return cannot_write(ledger, problem);
    /* Some network file systems have no locks, and a cluster must be able to use them. */
    if (flock(fileno(ledger->out), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return problem_set(problem, "another match is writing to %s", path);
    return !resume || take_over(ledger, problem);
}

ZertzGame *ledger_opening(const Ledger *ledger, int64_t pair) {
    const HalfPair *half = find_half(ledger, pair);
    return half ? allocated(zertz_game_copy(half->opening)) : NULL;
}

bool ledger_add(Ledger *ledger, const Outcome *outcome, const ZertzGame *opening,
                const char *movetext, Problem *problem) {
    if (ledger->out) {
        char *record = record_format(&ledger->terms, ledger->shard, outcome, opening, movetext);
        bool written = (fputs(record, ledger->out) != EOF && fflush(ledger->out) == 0) ||
                       cannot_write(ledger, problem);
        free(record);
        if (!written) return false;
    }
    tally_add(ledger->tally, outcome);
    return true;
}

void ledger_free(Ledger *ledger) {
    if (ledger->out) fclose(ledger->out);
    for (size_t i = 0; i < ledger->half_count; i++) zertz_game_free(ledger->halves[i].opening);
    free(ledger->halves);
    tally_free(ledger->tally);
    terms_free(&ledger->terms);
}
