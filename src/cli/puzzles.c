/* zertz puzzles: mines games for proven combinations. */
#include <string.h>

#include "base/number.h"
#include "base/progress.h"
#include "cli/commands.h"
#include "cli/study.h"
#include "review/miner.h"

static const char COMMAND[] = "puzzles";
enum { DEFAULT_MOVETIME = 50, DEFAULT_LEAST_TURNS = 2, MOST_OF_EACH = 1000000 };

typedef struct {
    Study study;
    Miner miner;
    int written; /* puzzles */
} PuzzleRun;

static bool read_turns(const Flag *flag, const char *const *words, void *target, Problem *problem) {
    Miner *miner = target;
    const char *text = words[0];
    char first[8];
    int length = (int)strcspn(text, "-");
    if (snprintf(first, sizeof first, "%.*s", length, text) < (int)sizeof first &&
        parse_integer(first, 1, MAX_PUZZLE_TURNS, &miner->least_turns) &&
        parse_integer(text[length] ? text + length + 1 : first, miner->least_turns,
                      MAX_PUZZLE_TURNS, &miner->most_turns))
        return true;
    return problem_set(problem,
                       "--%s takes a number or a range such as 2-10, from 1 to %d, not '%s'",
                       flag->name, MAX_PUZZLE_TURNS, text);
}

static bool read_themes(const Flag *flag, const char *const *words, void *target,
                        Problem *problem) {
    (void)flag;
    return themes_read(words[0], target, problem);
}

static const Flag FLAGS[] = {
    {"turns", "N[-M]", "Only wins in so many turns (default: 2-50)", read_turns,
     .offset = offsetof(PuzzleRun, miner)},
    {"each", "N", "At most N puzzles of each length; it ends when it has them all", read_integer,
     .offset = offsetof(PuzzleRun, miner.most_of_each), .least = 1, .most = MOST_OF_EACH},
    {"forcing", NULL, "Only wins whose line leaves the loser no free move", read_switch,
     .offset = offsetof(PuzzleRun, miner.forcing_only)},
    {"theme", "NAME[,NAME]", "Only wins with these themes, such as long-jump or recolouring",
     read_themes, .offset = offsetof(PuzzleRun, miner.themes)},
    {"missed", NULL, "Only wins that the player missed", read_switch,
     .offset = offsetof(PuzzleRun, miner.missed_only)},
    {"movetime", "MS", "For each position (default: 50)", read_real,
     .offset = offsetof(PuzzleRun, study.settings.movetime), .least = 1, .most = MOST_MOVETIME},
    {0},
};

static void write_puzzle(const MinedPuzzle *puzzle, void *context) {
    PuzzleRun *run = context;
    FILE *out = run->study.out;
    progress_clear();
    if (!run->written++) puzzle_write_heading(out);
    puzzle_write(out, puzzle, run->study.games);
    fflush(out);
}

static bool mine_game(Record *record, void *context) {
    PuzzleRun *run = context;
    miner_dig(&run->miner, record);
    return !miner_is_full(&run->miner);
}

static int puzzles_main(int argc, char **argv) {
    PuzzleRun run = {.study = {.command = COMMAND,
                               .settings.movetime = DEFAULT_MOVETIME,
                               .on_game = mine_game,
                               .context = &run},
                     .miner = {.least_turns = DEFAULT_LEAST_TURNS,
                               .most_turns = MAX_PUZZLE_TURNS,
                               .on_puzzle = write_puzzle,
                               .context = &run}};
    Arguments arguments;
    int status = command_parse(&PUZZLES_COMMAND, argc, argv, &run, &arguments);
    if (status == KEEP_GOING) status = study_open(&run.study, arguments.operands);
    if (status != KEEP_GOING) return status;
    run.miner.analyst = run.study.analyst;
    study_games(&run.study);
    miner_clear(&run.miner);
    if (run.study.games && !run.written) fputs("zertz puzzles: no puzzle was found\n", stderr);
    return study_close(&run.study, run.written);
}

const Command PUZZLES_COMMAND = {
    .name = COMMAND,
    .summary = "Find proven combinations in games",
    .usages = {"FILE... [OPTION]..."},
    .about = "Finds positions with a proven win in games, one for each combination, and prints "
             "them as a suite. A FILE is anything that `zertz convert` reads; - is standard input.",
    .flags = {FLAGS, STUDY_FLAGS},
    .takes_files = true,
    .run = puzzles_main,
};
