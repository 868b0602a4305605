/* Seeded random commands, sent with random pauses, and held to a model of what each must answer.
 * ZERTZ_COMMANDS=N in the environment sends that many (see scripts/endure). */
#include <fnmatch.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/number.h"
#include "base/text.h"
#include "tests/protocol/host.h"
#include "tests/samples.h"

enum { COMMANDS_A_SESSION = 500, USUAL_COMMANDS = 2000, LONGEST_PAUSE_MICROSECONDS = 1500 };

/* The answers that are counted. Any other must be an `info`, `id` or `option` line. */
typedef enum { BESTMOVE, RESPONSE, READY, GREETING, COUNTED, REFUSAL, ANSWERS } Answer;
static const char *const PATTERNS[ANSWERS] = {"bestmove *", "response*",    "readyok",
                                              "u[gc]iok",   "info nodes *", "info string error: *"};

typedef struct {
    Host *host;
    uint64_t random;
    int sent, due[ANSWERS], heard[ANSWERS];
    ZertzGame *game;                         /* as the engine must have it */
    ZertzGame *searched[COMMANDS_A_SESSION]; /* by each `go` */
    bool endless;                            /* the last search waits for `stop` */
    bool ends_after_ponderhit;
} Model;

#define ANY(model, list) (list)[random_below(&(model)->random, COUNT(list))]

static int below(Model *model, int limit) { return random_below(&model->random, limit); }

static bool is_over(const Model *model) { return zertz_game_result(model->game) != ZERTZ_ONGOING; }

PRINTF_LIKE(2, 3) static void say(Model *model, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char line[1024];
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    host_send(model->host, line);
    host_send(model->host, below(model, 10) ? "\n" : "\r\n");
    model->sent++;
}

static void check_best_move(ZertzGame *game, const char *line) {
    char move[ZERTZ_MOVE_SIZE];
    ck_assert_int_eq(sscanf(line, "bestmove %127s", move), 1);
    if (zertz_game_result(game) != ZERTZ_ONGOING)
        ck_assert_str_eq(move, "none");
    else
        ck_assert_msg(zertz_game_check(game, move, ZERTZ_STYLE_TOKEN, NULL), "%s",
                      zertz_game_error(game));
    zertz_game_free(game);
}

static void hear(Model *model, const char *line) {
    Answer answer = 0;
    while (answer < ANSWERS && fnmatch(PATTERNS[answer], line, 0) != 0) answer++;
    if (answer == ANSWERS) {
        ck_assert_msg(!fnmatch("@(info|id|option) *", line, FNM_EXTMATCH), "stray: %.300s", line);
        return;
    }
    ck_assert_msg(model->heard[answer] < model->due[answer], "not asked for: %.300s", line);
    if (answer == BESTMOVE) check_best_move(model->searched[model->heard[answer]], line);
    model->heard[answer]++;
}

static void await(Model *model, Answer answer) {
    while (model->heard[answer] < model->due[answer]) hear(model, host_read(model->host));
}

/* Notes the refusal that is due if a search without a limit is running. */
static bool is_refused(Model *model) {
    model->due[REFUSAL] += model->endless;
    return model->endless;
}

static void expect_search(Model *model, bool limited, bool ponders) {
    if (is_refused(model)) return;
    model->searched[model->due[BESTMOVE]++] = zertz_game_copy(model->game);
    model->endless = !is_over(model) && (ponders || !limited);
    model->ends_after_ponderhit = limited;
}

static void send_go(Model *model) {
    static const char *const LIMITS[] = {"nodes %d", "movetime 0.%03d", "mate 9 nodes %d",
                                         "depth 2 nodes %d", "p1time 30 p2time 30 nodes %d"};
    char limit[64];
    bool limited = below(model, 5), ponders = !below(model, 6);
    snprintf(limit, sizeof limit, limited ? ANY(model, LIMITS) : "infinite", below(model, 500));
    say(model, "go %s%s", ponders ? "ponder " : "", limit);
    expect_search(model, limited, ponders);
}

static const char *play_a_move(Model *model, ZertzGame *game) {
    play_random_move(game, &model->random);
    return zertz_game_move(game, zertz_game_length(game) - 1);
}

static void send_searchmoves(Model *model) {
    if (is_over(model)) return;
    ZertzGame *copy = zertz_game_copy(model->game);
    say(model, "go searchmoves %s nodes 100", play_a_move(model, copy));
    zertz_game_free(copy);
    expect_search(model, true, false);
}

static void send_stop(Model *model) {
    say(model, "stop");
    model->endless = false;
}

static void send_ponderhit(Model *model) {
    say(model, "ponderhit");
    model->endless &= !model->ends_after_ponderhit;
}

static void send_move(Model *model) {
    if (!is_over(model)) say(model, "moves %s", play_a_move(model, model->game));
}

static void send_position(Model *model) {
    char zip[ZERTZ_POSITION_SIZE];
    if (below(model, 2)) {
        say(model, "position startpos");
        zertz_game_restart(model->game);
        return;
    }
    for (int plies = below(model, 30); plies && !is_over(model); plies--)
        play_a_move(model, model->game);
    zertz_game_position(model->game, zip);
    say(model, "position fen %s", zip);
    ck_assert(zertz_game_set_position(model->game, zip));
}

static void send_rule(Model *model) {
    static const char *const NAMES[] = {"Board", "Variant", "Isolation"};
    static const char *const VALUES[][3] = {
        {"37", "48", "61"}, {"standard", "blitz", "basic"}, {"automatic", "optional", "optional"}};
    int rule = below(model, COUNT(NAMES));
    const char *value = ANY(model, VALUES[rule]);
    say(model, "setoption name %s value %s", NAMES[rule], value);
    if (!is_refused(model)) ck_assert(zertz_game_set_rule(model->game, (ZertzRule)rule, value));
}

static void send_option(Model *model) {
    static const char *const SETTINGS[] = {
        "Threads value 1",       "Threads value 2",     "Threads value 4",
        "Hash value 1",          "Hash value 2",        "MultiPV value 1",
        "MultiPV value 3",       "Skill value 2",       "Skill value 10",
        "Seed value 7",          "Ponder value true",   "MoveOverhead value 0",
        "OwnBook value true",    "OwnBook value false", "EvalFile value none",
        "EvalFile value builtin"};
    say(model, "setoption name %s", ANY(model, SETTINGS));
    is_refused(model);
}

static void send_new_game(Model *model) {
    say(model, "uginewgame");
    if (!is_refused(model)) zertz_game_restart(model->game);
}

static void send_question(Model *model) {
    static const struct {
        const char *line;
        Answer answer;
        bool needs_idleness;
    } QUESTIONS[] = {
        {"isready", READY, false},         {"isready", READY, false},
        {"ugi", GREETING, false},          {"uci", GREETING, false},
        {"query p1turn", RESPONSE, false}, {"query result", RESPONSE, false},
        {"query fen", RESPONSE, false},    {"query islegal Wd4,a1", RESPONSE, false},
        {"movelist", RESPONSE, false},     {"threat nodes 200", RESPONSE, true},
        {"perft 1", COUNTED, true},        {"d", ANSWERS, false},
        {"help", ANSWERS, false},
    };
    int index = below(model, COUNT(QUESTIONS));
    say(model, "%s", QUESTIONS[index].line);
    if (QUESTIONS[index].needs_idleness && is_refused(model)) return;
    if (QUESTIONS[index].answer != ANSWERS) model->due[QUESTIONS[index].answer]++;
}

static void send_nonsense(Model *model) {
    static const char *const STARTS[] = {
        "",       "go ",        "go depth ", "go searchmoves ",
        "moves ", "position ",  "query ",    "position fen ",
        "perft ", "setoption ", "threat ",   "setoption name Hash value "};
    char junk[40] = "?";
    for (int i = below(model, sizeof junk - 1); i > 0; i--)
        junk[i] = (char)(' ' + below(model, 224));
    const char *start = ANY(model, STARTS);
    /* A finished game is answered before its moves are looked at. */
    if (is_over(model) && strstr(start, "searchmoves")) return;
    say(model, "%s%s", start, junk);
    model->due[REFUSAL]++;
}

/* The next line then meets a search as it starts, while it runs, as it ends, or after it. */
static void let_time_pass(Model *model) {
    switch (below(model, 3)) {
    case 0: usleep((useconds_t)below(model, LONGEST_PAUSE_MICROSECONDS)); break;
    case 1: await(model, READY); break;
    default:
        if (!model->endless) await(model, BESTMOVE);
    }
}

static void take_a_step(Model *model) {
    static const struct {
        void (*take)(Model *);
        int percent;
    } STEPS[] = {{send_go, 20},       {send_searchmoves, 1}, {send_stop, 15},
                 {send_ponderhit, 3}, {send_move, 12},       {send_position, 4},
                 {send_rule, 2},      {send_option, 3},      {send_new_game, 1},
                 {send_question, 10}, {send_nonsense, 4},    {let_time_pass, 25}};
    int index = 0;
    for (int lot = below(model, 100); lot >= STEPS[index].percent; index++)
        lot -= STEPS[index].percent;
    STEPS[index].take(model);
}

START_TEST(answers_each_command_as_documented) {
    Model model = {.host = host_open(), .random = (uint64_t)_i, .game = zertz_game_new()};
    say(&model, "setoption name Hash value 1");
    while (model.sent < COMMANDS_A_SESSION - 1) take_a_step(&model);
    say(&model, "%s", _i % 2 ? "quit" : "stop");
    host_end_input(model.host);
    for (const char *line; (line = host_read(model.host));) hear(&model, line);
    for (Answer answer = 0; answer < ANSWERS; answer++)
        ck_assert_msg(model.heard[answer] == model.due[answer], "%d lines like '%s', not %d",
                      model.heard[answer], PATTERNS[answer], model.due[answer]);
    host_close(model.host);
    zertz_game_free(model.game);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite;
    TCase *tests = suite_with_case(&suite, "protocol/random");
    const char *wish = getenv("ZERTZ_COMMANDS");
    int64_t commands = USUAL_COMMANDS;
    /* With no test added, the run fails. */
    if (!wish || parse_integer(wish, 1, INT32_MAX, &commands))
        tcase_add_loop_test(tests, answers_each_command_as_documented, 0,
                            (int)((commands - 1) / COMMANDS_A_SESSION + 1));
    return suite;
}
