/* `zertz play`: sets up the game that the flags ask for, and runs it. */
#include <time.h>

#include "cli/args.h"
#include "cli/commands.h"
#include "cli/diagram.h"
#include "cli/play/flags.h"
#include "cli/play/interrupt.h"
#include "cli/play/loading.h"
#include "cli/play/manual.h"
#include "cli/play/rounds.h"

enum { DEFAULT_LEVEL = 3, DEFAULT_MOVETIME = 1000 };

static const char COMMAND[] = "play";

static int64_t fresh_seed(void) {
    Range seeds = option_range(ZERTZ_OPTION_SEED);
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return seeds.least + (now.tv_sec ^ now.tv_nsec / 1000) % (seeds.most - seeds.least);
}

static int start_new_game(Sitting *sitting, const PlayFlags *flags) {
    const AssumedRules *rules = &flags->rules;
    ZertzGame *game = allocated(zertz_game_new());
    if (rules->board) zertz_game_set_rule(game, ZERTZ_RULE_BOARD, rules->board);
    if (rules->variant) zertz_game_set_rule(game, ZERTZ_RULE_VARIANT, rules->variant);
    if (rules->isolation) zertz_game_set_rule(game, ZERTZ_RULE_ISOLATION, rules->isolation);
    int status = KEEP_GOING;
    if (flags->position && !zertz_game_set_position(game, flags->position))
        status = usage_error(COMMAND, "%s", zertz_game_error(game));
    settings_seat_person(&sitting->settings, zertz_game_turn(game));
    sitting_set_table(sitting, allocated(zertz_table_new(game)));
    zertz_game_free(game);
    return status;
}

static int start_old_game(Sitting *sitting, const PlayFlags *flags) {
    Problem problem;
    Source source = source_at(flags->load);
    source.rules = flags->rules;
    if (flags->game != NOT_GIVEN) source.game = (int)flags->game;
    if (flags->ply != NOT_GIVEN) source.ply = (int)flags->ply;
    bool ready = flags->resume ? loading_resume(sitting, false, &problem)
                               : loading_load(sitting, &source, &problem);
    return ready ? KEEP_GOING : command_failure(COMMAND, "%s", problem.text);
}

static void apply_flags(Settings *settings, const PlayFlags *flags, ZertzOwner to_move) {
    if (flags->level != NOT_GIVEN) settings->level = flags->level;
    if (flags->movetime != NOT_GIVEN) settings->movetime = flags->movetime;
    if (flags->seed != NOT_GIVEN) settings->seed = flags->seed;
    settings->table_rules |= flags->table_rules;
    bool second = flags->side == SIDE_RANDOM ? settings->seed % 2 : flags->side == SIDE_SECOND;
    if (flags->side) settings_seat_person(settings, (ZertzOwner)(to_move ^ second));
    if (flags->two_players)
        settings->is_person[ZERTZ_PLAYER1] = settings->is_person[ZERTZ_PLAYER2] = true;
}

static int play(Sitting *sitting, const PlayFlags *flags) {
    bool is_new = !flags->load && !flags->resume;
    int status = is_new ? start_new_game(sitting, flags) : start_old_game(sitting, flags);
    if (status != KEEP_GOING) return status;
    apply_flags(&sitting->settings, flags, zertz_game_turn(sitting->game));
    manual_introduce(sitting);
    puts("Type help or rules at any time.");
    if (is_new && loading_has_interrupted_game())
        sitting_add_news(sitting, "Your last game is unfinished: type resume to go back to it.\n");
    return rounds_run(sitting) ? STATUS_OK : STATUS_FAILURE;
}

int play_main(int argc, char **argv) {
    PlayFlags flags;
    int status = play_flags_read(&flags, argc, argv);
    if (status != KEEP_GOING) return status;
    Sitting sitting = {
        .engine = allocated(zertz_engine_new()),
        .settings = {.level = DEFAULT_LEVEL, .movetime = DEFAULT_MOVETIME, .seed = fresh_seed()},
        .coloured = diagram_wants_colour(),
    };
    interrupt_catch();
    prompt_open(&sitting.prompt);
    status = play(&sitting, &flags);
    prompt_close(&sitting.prompt);
    zertz_engine_free(sitting.engine);
    zertz_table_free(sitting.table);
    interrupt_pass_on();
    return status;
}
