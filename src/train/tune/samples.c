#include "train/tune/samples.h"

#include <stdlib.h>
#include <string.h>

#include "notation/move_read.h"
#include "notation/zip.h"

enum { GAME, VARIANT, ZIP, SCORE, BEST, RESULT, FIELDS };
enum { MOST_IN_A_GAME = 4096 };

#define HEADING "# zertz selfplay "

static bool read_number(const char *text, long least, long most, int *number) {
    char *end;
    long value = strtol(text, &end, 10);
    *number = (int)value;
    return end > text && !*end && value >= least && value <= most;
}

static bool read_score(const char *text, int *score) {
    if (*text != 'M') return read_number(text, -SAMPLE_MATE / 2, SAMPLE_MATE / 2, score);
    if (!read_number(text + 1, -SAMPLE_MATE / 2, SAMPLE_MATE / 2, score)) return false;
    *score = (*score > 0 ? SAMPLE_MATE : -SAMPLE_MATE) - *score;
    return true;
}

static bool read_result(const char *text, int *result) {
    static const char *const RESULTS[] = {"-", "0", "0.5", "1"};
    for (*result = NO_RESULT; *result <= 2; ++*result)
        if (!strcmp(text, RESULTS[*result - NO_RESULT])) return true;
    return false;
}

static bool read_position(char *const fields[FIELDS], Sample *sample, Problem *problem) {
    Position *position = &sample->position;
    Board board = BOARD_37;
    WrittenMove written;
    Turn turn;
    const char *best = fields[BEST];
    bool blitz = !strcmp(fields[VARIANT], "blitz");
    if (!blitz && strcmp(fields[VARIANT], "standard") != 0)
        return problem_set(problem, "the variant is neither standard nor blitz");
    if (!zip_read(fields[ZIP], blitz ? BLITZ : STANDARD, &board, position, problem)) return false;
    if (position_lost(position) || variant_wins(position->variant, position->owned[position->side]))
        return problem_set(problem, "the game is over");
    /* A small position fits several boards, which name its cells differently. */
    bool legal = move_scan(&best, &written);
    while (legal && !move_read(&written, position, board, &turn, problem))
        legal = board++ < BOARD_61;
    sample->calm = legal && !position_jumpers(&turn.position) &&
                   !position_isolated_by(position, turn.move.to, turn.move.ring);
    return true;
}

static bool read_sample(char *line, Sample *sample, Problem *problem) {
    char *fields[FIELDS];
    for (int i = 0; i < FIELDS; i++) fields[i] = strsep(&line, "\t");
    if (!fields[RESULT]) return problem_set(problem, "expected six fields with tabs between");
    if (!read_number(fields[GAME], 1, INT32_MAX, &sample->game) ||
        !read_score(fields[SCORE], &sample->score) || !read_result(fields[RESULT], &sample->result))
        return problem_set(problem, "the game's number, the score or the result is malformed");
    return read_position(fields, sample, problem);
}

typedef struct {
    Sample samples[MOST_IN_A_GAME];
    int count;
} Game;

static bool read_line(char *line, Game *game, Problem *problem) {
    const char *heading = strstr(line, HEADING);
    if (!heading)
        return game->count < MOST_IN_A_GAME
                   ? read_sample(line, &game->samples[game->count++], problem)
                   : problem_set(problem, "no blank line ends the game");
    game->count = 0; /* the file before this one was cut off */
    return !strncmp(heading, HEADING "1 ", strlen(HEADING "1 ")) ||
           problem_set(problem, "this version of the format is unknown");
}

bool samples_read(FILE *file, SampleVisitor *visit, void *context) {
    Game *game = calloc(1, sizeof *game);
    Problem problem = {"out of memory"};
    char *line = NULL;
    size_t size = 0;
    long number = 0;
    bool good = game, wanted = true;
    while (good && wanted && getline(&line, &size, file) > 0 && strchr(line, '\n')) {
        number++;
        line[strcspn(line, "\r\n")] = '\0';
        good = !*line || read_line(line, game, &problem);
        for (int i = 0; !*line && wanted && i < game->count; i++)
            wanted = visit(&game->samples[i], context);
        if (!*line) game->count = 0;
    }
    if (!good) fprintf(stderr, "tune_eval: line %ld: %s\n", number, problem.text);
    free(line);
    free(game);
    return good && wanted;
}
