/* zertz puzzles: mines games for proven combinations. */
#include <string.h>

#include "bench/host/progress.h"
#include "cli/commands.h"
#include "cli/number.h"
#include "cli/study.h"
#include "review/miner.h"

static const char COMMAND[] = "puzzles";
enum { DEFAULT_MOVETIME = 50, DEFAULT_LEAST_TURNS = 2, MOST_OF_EACH = 1000000 };

typedef struct {
    Study study;
    Miner miner;
    int written; /* puzzles */
} Hunt;

static const char HELP[] =
    "Usage: zertz puzzles FILE... [OPTION]...\n"
    "Finds positions with a proven win in games, one for each combination, and prints them as a\n"
    "suite. A FILE is anything that `zertz convert` reads; - is standard input.\n"
    "\n"
    "  --turns N[-M]     Only wins in so many turns (default: 2-50)\n"
    "  --each N          At most N puzzles of each length; it ends when it has them all\n"
    "  --forcing         Only wins whose line leaves the loser no free move\n"
    "  --movetime MS     For each position (default: 50)\n" STUDY_HELP;

static const char HEADING[] =
    "# zertz puzzles, format 1\n"
    "# The side to move has a proven win within `turns` of its own turns; no shorter was found.\n"
    "# id\tboard\tposition\tturns\tline\tkind\n";

static const struct option FLAGS[] = {
    STUDY_FLAGS,
    {"turns", required_argument, NULL, 't'},
    {"each", required_argument, NULL, 'e'},
    {"forcing", no_argument, NULL, 'f'},
    {0},
};

static bool read_turns(Miner *miner, const char *text) {
    char first[8];
    int length = (int)strcspn(text, "-");
    if (snprintf(first, sizeof first, "%.*s", length, text) < (int)sizeof first &&
        parse_integer(first, 1, MAX_PUZZLE_TURNS, &miner->least_turns) &&
        parse_integer(text[length] ? text + length + 1 : first, miner->least_turns,
                      MAX_PUZZLE_TURNS, &miner->most_turns))
        return true;
    usage_error(COMMAND, "--turns takes a number or a range such as 2-10, from 1 to %d, not '%s'",
                MAX_PUZZLE_TURNS, text);
    return false;
}

static int apply_flag(Hunt *hunt, int flag) {
    Miner *miner = &hunt->miner;
    switch (flag) {
    case 't': return read_turns(miner, optarg) ? KEEP_GOING : STATUS_USAGE;
    case 'e':
        return flag_integer(COMMAND, "--each", optarg, 1, MOST_OF_EACH, &miner->most_of_each)
                   ? KEEP_GOING
                   : STATUS_USAGE;
    case 'f': miner->forcing_only = true; return KEEP_GOING;
    default: return study_flag(&hunt->study, flag);
    }
}

static void write_puzzle(const MinedPuzzle *puzzle, void *context) {
    Hunt *hunt = context;
    FILE *out = hunt->study.out;
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(puzzle->game, zip);
    progress_clear();
    if (!hunt->written++) fputs(HEADING, out);
    fprintf(out, "g%dp%d\t%s\t%s\t%d\t%s\t%s\n", hunt->study.games, puzzle->ply + 1,
            zertz_game_rule(puzzle->game, ZERTZ_RULE_BOARD), zip, opinion_turns(puzzle->win),
            puzzle->win->line, puzzle->quiet ? "quiet" : "forcing");
    fflush(out);
}

static bool mine_game(Record *record, void *context) {
    Hunt *hunt = context;
    miner_dig(&hunt->miner, record);
    return !miner_is_full(&hunt->miner);
}

int puzzles_main(int argc, char **argv) {
    Hunt hunt = {.study = {.command = COMMAND,
                           .help = HELP,
                           .settings.movetime = DEFAULT_MOVETIME,
                           .on_game = mine_game,
                           .context = &hunt},
                 .miner = {.least_turns = DEFAULT_LEAST_TURNS,
                           .most_turns = MAX_PUZZLE_TURNS,
                           .on_puzzle = write_puzzle,
                           .context = &hunt}};
    int status = KEEP_GOING;
    optind = 0;
    for (int flag; status == KEEP_GOING && (flag = next_flag(argc, argv, FLAGS)) != FLAG_END;)
        status = apply_flag(&hunt, flag);
    if (status == KEEP_GOING) status = study_open(&hunt.study, argv + optind);
    if (status != KEEP_GOING) return status;
    hunt.miner.analyst = hunt.study.analyst;
    study_games(&hunt.study);
    miner_clear(&hunt.miner);
    if (hunt.study.games && !hunt.written) fputs("zertz puzzles: no puzzle was found\n", stderr);
    return study_close(&hunt.study, hunt.written);
}
