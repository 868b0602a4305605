/* `zertz play`: sets up the game that the flags ask for, and runs it. */
#include <time.h>

#include "base/interrupt.h"
#include "base/memory.h"
#include "base/message.h"
#include "cli/commands.h"
#include "cli/play/flags.h"
#include "cli/play/loading.h"
#include "cli/play/manual.h"
#include "cli/play/rounds.h"
#include "client/diagram.h"

enum { DEFAULT_LEVEL = 3, DEFAULT_MOVETIME = 1000 };

static const char COMMAND[] = "play";

static int64_t fresh_seed(void) {
    Range seeds = option_range(ZERTZ_OPTION_SEED);
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return seeds.least + (now.tv_sec ^ now.tv_nsec / 1000) % (seeds.most - seeds.least);
}

static int start_new_game(PlaySession *session, const PlayFlags *flags) {
    const AssumedRules *rules = &flags->rules;
    ZertzGame *game = allocated(zertz_game_new());
    if (rules->board) zertz_game_set_rule(game, ZERTZ_RULE_BOARD, rules->board);
    if (rules->variant) zertz_game_set_rule(game, ZERTZ_RULE_VARIANT, rules->variant);
    if (rules->isolation) zertz_game_set_rule(game, ZERTZ_RULE_ISOLATION, rules->isolation);
    int status = KEEP_GOING;
    if (flags->position && !zertz_game_set_position(game, flags->position))
        status = usage_error(COMMAND, "%s", zertz_game_error(game));
    settings_seat_person(&session->settings, zertz_game_turn(game));
    session_set_table(session, allocated(zertz_table_new(game)));
    zertz_game_free(game);
    return status;
}

static int start_old_game(PlaySession *session, const PlayFlags *flags) {
    Problem problem;
    GameSource source = source_at(flags->load);
    source.rules = flags->rules;
    if (flags->game != NOT_GIVEN) source.game = (int)flags->game;
    if (flags->ply != NOT_GIVEN) source.ply = (int)flags->ply;
    bool ready = flags->resume ? loading_resume(session, false, &problem)
                               : loading_load(session, &source, &problem);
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

static int play(PlaySession *session, const PlayFlags *flags) {
    bool is_new = !flags->load && !flags->resume;
    int status = is_new ? start_new_game(session, flags) : start_old_game(session, flags);
    if (status != KEEP_GOING) return status;
    apply_flags(&session->settings, flags, zertz_game_turn(session->game));
    manual_introduce(session);
    puts("Type help or rules at any time.");
    if (is_new && loading_has_interrupted_game())
        session_add_news(session, "Your last game is unfinished: type resume to go back to it.\n");
    return rounds_run(session) ? STATUS_OK : STATUS_FAILURE;
}

static int play_main(int argc, char **argv) {
    PlayFlags flags;
    int status = play_flags_read(&flags, argc, argv);
    if (status != KEEP_GOING) return status;
    PlaySession session = {
        .engine = allocated(zertz_engine_new()),
        .settings = {.level = DEFAULT_LEVEL, .movetime = DEFAULT_MOVETIME, .seed = fresh_seed()},
        .coloured = diagram_wants_colour(),
    };
    interrupt_catch_at_prompt();
    prompt_open(&session.prompt);
    status = play(&session, &flags);
    prompt_close(&session.prompt);
    zertz_engine_free(session.engine);
    zertz_table_free(session.table);
    interrupt_pass_on();
    return status;
}

const Command PLAY_COMMAND = {
    .name = COMMAND,
    .summary = "Play a game in the terminal",
    .usages = {"[OPTION]..."},
    .about = "Play ZÈRTZ in the terminal. During the game, `help` lists the commands.",
    .flags = {PLAY_FLAGS},
    .notes = "Every game is kept, move by move, in $XDG_STATE_HOME/zertz/games (by default under "
             "~/.local/state). Colour is used on a terminal, unless NO_COLOR is set.",
    .run = play_main,
};
