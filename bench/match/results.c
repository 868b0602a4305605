#include "bench/match/results.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/message.h"
#include "base/textfile.h"
#include "bench/match/entry.h"
#include <fcntl.h>

static HalfPair *find_half(const MatchResults *results, int64_t pair) {
    for (size_t i = 0; i < results->half_count; i++)
        if (results->halves[i].pair == pair) return &results->halves[i];
    return NULL;
}

/* A new version of the engine may judge random openings differently, so the second game of a pair
 * must not draw its opening afresh. */
static bool track_half(MatchResults *results, int64_t game, const Tags *tags, Problem *problem) {
    HalfPair *half = find_half(results, game / 2);
    if (half) {
        zertz_game_free(half->opening);
        *half = results->halves[--results->half_count];
        return true;
    }
    ZertzGame *opening = entry_opening(tags, problem);
    if (!opening) return problem_set(problem, "tag Opening: %s", problem->text);
    results->halves = allocated(realloc(results->halves, (results->half_count + 1) * sizeof *half));
    results->halves[results->half_count++] = (HalfPair){game / 2, opening};
    return true;
}

static bool count_record(MatchResults *results, const Tags *tags, Problem *problem) {
    if (!results->tally) {
        if (!terms_read(&results->terms, tags, problem)) return false;
        results->tally = tally_new(results->terms.engines);
    }
    GameOutcome outcome;
    if (!terms_check(&results->terms, tags, problem) ||
        !entry_outcome(tags, &results->terms, &outcome, problem))
        return false;
    if (tally_has(results->tally, outcome.game))
        return problem_set(problem, "game %" PRId64 " is there twice", outcome.game + 1);
    tally_add(results->tally, &outcome);
    if (!*results->shard) return true;
    if (strcmp(entry_shard(tags), results->shard) != 0)
        return problem_set(problem, "this game is of shard %s, not %s", entry_shard(tags),
                           results->shard);
    return track_half(results, outcome.game, tags, problem);
}

enum { ALL_LINES = -1 };

/* `whole` becomes the number of lines before the stump of a last game, or ALL_LINES. */
static bool count_records(MatchResults *results, TextFile *file, int *whole, Problem *problem) {
    Input *input = input_open(input_from_memory, &(Memory){file->text, file->size});
    Tags tags = {0};
    EntryStatus status;
    *whole = 0;
    while ((status = entry_next(input, &tags, &file->line, problem)) == ENTRY_READ &&
           count_record(results, &tags, problem))
        *whole = input->line;
    tags_clear(&tags);
    input_close(input);
    if (status == ENTRY_END) *whole = ALL_LINES;
    if (status == ENTRY_TORN)
        command_failure("match", "warning: %s ends in an unfinished game, which is left out",
                        file->path);
    return status == ENTRY_END || status == ENTRY_TORN || textfile_blame(file, problem);
}

bool results_merge(MatchResults *results, const char *path, Problem *problem) {
    TextFile file;
    int whole;
    bool good =
        textfile_read(&file, path, problem) && count_records(results, &file, &whole, problem);
    textfile_free(&file);
    return good;
}

char *results_openings_of(const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    Input *input = input_open(input_from_descriptor, &descriptor);
    Tags tags = {0};
    entry_next(input, &tags, &(int){0}, &(Problem){0});
    char *openings = formatted("%s", tags_get(&tags, OPENINGS_TAG));
    tags_clear(&tags);
    input_close(input);
    if (descriptor >= 0) close(descriptor);
    return openings;
}

static bool cannot_read(const AppendFile *log, Problem *problem) {
    return problem_set(problem, "cannot read %s: %s", log->path, strerror(errno));
}

/* In the file's own bytes, whatever its line ends; -1 if it cannot be read. */
static off_t size_of_lines(FILE *file, int lines) {
    rewind(file);
    for (int c; lines && (c = getc(file)) != EOF;) {
        int next = c == '\r' ? ungetc(getc(file), file) : EOF;
        if (lines != ALL_LINES) lines -= c == '\n' || (c == '\r' && next != '\n');
    }
    return ferror(file) ? -1 : ftello(file);
}

/* Cuts the file to so many lines, and leaves a blank one at its end for the next game to follow. */
static bool trim(MatchResults *results, int lines, Problem *problem) {
    AppendFile *log = &results->log;
    off_t size = size_of_lines(log->file, lines);
    if (size < 0) return cannot_read(log, problem);
    if (!append_file_cut(log, size, problem)) return false;
    if (!results->tally->games) return true;
    char end[2];
    if (pread(fileno(log->file), end, sizeof end, size - (off_t)sizeof end) != sizeof end)
        return cannot_read(log, problem);
    /* It reaches the file only with a game. */
    if (end[1] != '\n') fputc('\n', log->entry);
    if (end[1] != '\n' || end[0] != '\n') fputc('\n', log->entry);
    return true;
}

static bool take_over(MatchResults *results, const char *path, Problem *problem) {
    TextFile file;
    int whole;
    bool good = textfile_read(&file, path, problem) &&
                (!file.was_utf16 || problem_set(problem, "%s is UTF-16: save it as UTF-8", path)) &&
                count_records(results, &file, &whole, problem) && trim(results, whole, problem);
    textfile_free(&file);
    return good;
}

bool results_begin(MatchResults *results, const char *path, bool resume, Problem *problem) {
    results->tally = tally_new(results->terms.engines);
    if (!path) return true;
    return append_file_open(&results->log, path, resume, problem) &&
           (!resume || take_over(results, path, problem));
}

ZertzGame *results_opening(const MatchResults *results, int64_t pair) {
    const HalfPair *half = find_half(results, pair);
    return half ? allocated(zertz_game_copy(half->opening)) : NULL;
}

bool results_add(MatchResults *results, const GameOutcome *outcome, const ZertzGame *opening,
                 const Record *record, Problem *problem) {
    if (results->log.path) {
        char *entry = entry_format(&results->terms, results->shard, outcome, opening, record);
        fputs(entry, results->log.entry);
        free(entry);
        if (!append_file_commit(&results->log, problem)) return false;
    }
    tally_add(results->tally, outcome);
    return true;
}

void results_free(MatchResults *results) {
    append_file_close(&results->log);
    for (size_t i = 0; i < results->half_count; i++) zertz_game_free(results->halves[i].opening);
    free(results->halves);
    tally_free(results->tally);
    terms_free(&results->terms);
}
