#include "bench/match/ledger.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench/host/textfile.h"
#include "bench/match/entry.h"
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
    ZertzGame *opening = entry_opening(tags, problem);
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
        !entry_outcome(tags, &ledger->terms, &outcome, problem))
        return false;
    if (tally_has(ledger->tally, outcome.game))
        return problem_set(problem, "game %" PRId64 " is there twice", outcome.game + 1);
    tally_add(ledger->tally, &outcome);
    if (!*ledger->shard) return true;
    if (strcmp(entry_shard(tags), ledger->shard) != 0)
        return problem_set(problem, "this game is of shard %s, not %s", entry_shard(tags),
                           ledger->shard);
    return track_half(ledger, outcome.game, tags, problem);
}

enum { ALL_LINES = -1 };

/* `whole` becomes the number of lines before the stump of a last game, or ALL_LINES. */
static bool count_records(Ledger *ledger, TextFile *file, int *whole, Problem *problem) {
    Input *input = input_open(input_from_memory, &(Memory){file->text, file->size});
    Tags tags = {0};
    EntryStatus status;
    *whole = 0;
    while ((status = entry_next(input, &tags, &file->line, problem)) == ENTRY_READ &&
           count_record(ledger, &tags, problem))
        *whole = input->line;
    tags_clear(&tags);
    input_close(input);
    if (status == ENTRY_END) *whole = ALL_LINES;
    if (status == ENTRY_TORN)
        command_failure("match", "warning: %s ends in an unfinished game, which is left out",
                        file->path);
    return status == ENTRY_END || status == ENTRY_TORN || textfile_blame(file, problem);
}

bool ledger_merge(Ledger *ledger, const char *path, Problem *problem) {
    TextFile file;
    int whole;
    bool good =
        textfile_read(&file, path, problem) && count_records(ledger, &file, &whole, problem);
    textfile_free(&file);
    return good;
}

static bool cannot_read(const Logbook *logbook, Problem *problem) {
    return problem_set(problem, "cannot read %s: %s", logbook->path, strerror(errno));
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
static bool trim(Ledger *ledger, int lines, Problem *problem) {
    Logbook *logbook = &ledger->logbook;
    off_t size = size_of_lines(logbook->file, lines);
    if (size < 0) return cannot_read(logbook, problem);
    if (!logbook_cut(logbook, size, problem)) return false;
    if (!ledger->tally->games) return true;
    char end[2];
    if (pread(fileno(logbook->file), end, sizeof end, size - (off_t)sizeof end) != sizeof end)
        return cannot_read(logbook, problem);
    /* It reaches the file only with a game. */
    if (end[1] != '\n') fputc('\n', logbook->entry);
    if (end[1] != '\n' || end[0] != '\n') fputc('\n', logbook->entry);
    return true;
}

static bool take_over(Ledger *ledger, const char *path, Problem *problem) {
    TextFile file;
    int whole;
    bool good = textfile_read(&file, path, problem) &&
                (!file.was_utf16 || problem_set(problem, "%s is UTF-16: save it as UTF-8", path)) &&
                count_records(ledger, &file, &whole, problem) && trim(ledger, whole, problem);
    textfile_free(&file);
    return good;
}

bool ledger_begin(Ledger *ledger, const char *path, bool resume, Problem *problem) {
    ledger->tally = tally_new(ledger->terms.engines);
    if (!path) return true;
    return logbook_open(&ledger->logbook, path, resume, problem) &&
           (!resume || take_over(ledger, path, problem));
}

ZertzGame *ledger_opening(const Ledger *ledger, int64_t pair) {
    const HalfPair *half = find_half(ledger, pair);
    return half ? allocated(zertz_game_copy(half->opening)) : NULL;
}

bool ledger_add(Ledger *ledger, const Outcome *outcome, const ZertzGame *opening,
                const Record *record, Problem *problem) {
    if (ledger->logbook.path) {
        char *entry = entry_format(&ledger->terms, ledger->shard, outcome, opening, record);
        fputs(entry, ledger->logbook.entry);
        free(entry);
        if (!logbook_commit(&ledger->logbook, problem)) return false;
    }
    tally_add(ledger->tally, outcome);
    return true;
}

void ledger_free(Ledger *ledger) {
    logbook_close(&ledger->logbook);
    for (size_t i = 0; i < ledger->half_count; i++) zertz_game_free(ledger->halves[i].opening);
    free(ledger->halves);
    tally_free(ledger->tally);
    terms_free(&ledger->terms);
}
