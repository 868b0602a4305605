#include "cli/play/requests.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/number.h"
#include "cli/play/choices.h"
#include "cli/play/engine.h"
#include "cli/play/loading.h"
#include "cli/play/manual.h"
#include "cli/play/saving.h"
#include "cli/play/typed_path.h"

static void show_board(PlaySession *session) { session->needs_drawing = true; }

static void show_moves(PlaySession *session, const char *start) {
    if (session_refuse_if_over(session)) return;
    if (*start)
        choices_print_matching(session, strcasecmp(start, "all") == 0 ? "" : start);
    else
        choices_print_summary(session);
}

static void show_history(PlaySession *session) {
    int length = zertz_game_length(session->game);
    for (int i = 0; i < length; i++) {
        ZertzOwner mover = (ZertzOwner)((zertz_game_turn(session->game) + length - i) % 2);
        printf("%3d. %-9s%s\n", i + 1, session_player(session, mover),
               zertz_game_move(session->game, i));
    }
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(session->game, zip);
    printf("Position: %s\n", zip);
}

static bool holds_marble(const PlaySession *session) {
    return zertz_table_state(session->table) >= ZERTZ_TABLE_HOLDS_WHITE;
}

static bool note_jump(const char *move, void *context) {
    *(bool *)context = move[0] == 'x';
    return false;
}

static bool is_jump_due(const PlaySession *session) {
    bool due = false;
    zertz_game_moves(session->game, note_jump, &due);
    return due;
}

static void print_hint(const EngineChoice *choice) {
    if (choice->demands || !choice->answer.move[0]) {
        printf("Hint: %s.\n", choice->demands ? "demand" : "accept");
        return;
    }
    printf("Hint: %s", choice->answer.move);
    if (choice->answer.mate > 0)
        printf(", which wins by your move %" PRId64 " from here", (choice->answer.mate + 1) / 2);
    if (choice->answer.mate < 0) printf(", though best play beats every move");
    puts(".");
}

static void give_hint(PlaySession *session) {
    EngineChoice choice;
    if (session_is_over(session))
        session_refuse_if_over(session);
    else if (holds_marble(session) && is_jump_due(session))
        puts("No hint: you have picked a marble although a jump is due.");
    else if (engine_choose(session, option_range(ZERTZ_OPTION_SKILL).most, &choice))
        print_hint(&choice);
}

/* Goes back to the last turn at which a person acted, and puts their marble back. */
static void undo(PlaySession *session) {
    ZertzTable *table = session->table;
    char *undone = allocated(strdup(""));
    bool was_over = session_is_over(session), found = false;
    while ((!found || holds_marble(session)) && zertz_table_length(table)) {
        char *more = formatted("%s%s%s", zertz_table_event(table, zertz_table_length(table) - 1),
                               *undone ? " " : "", undone);
        free(undone);
        undone = more;
        zertz_table_undo(table);
        found = session->settings.is_person[zertz_game_turn(session->game)];
    }
    if (found) {
        session_add_news(session, "Took back %s.\n", undone);
        /* A finished game keeps its file, and the second try gets another. */
        if (was_over) own_file_forget(&session->copies.kept);
        session_changed(session);
    } else {
        zertz_table_play(table, undone);
        puts("There is no move of yours to take back.");
    }
    free(undone);
}

static void start_again(PlaySession *session) {
    saving_put_away(session, "resume");
    while (zertz_table_length(session->table)) zertz_table_undo(session->table);
    Range seeds = option_range(ZERTZ_OPTION_SEED);
    int64_t *seed = &session->settings.seed;
    *seed = *seed < seeds.most ? *seed + 1 : seeds.least;
    session_add_news(session, "A new game.\n");
}

static void set_level(PlaySession *session, const char *value) {
    Range levels = option_range(ZERTZ_OPTION_SKILL);
    if (parse_integer(value, levels.least, levels.most, &session->settings.level))
        session_changed(session);
    else if (*value)
        printf("Levels run from %" PRId64 " to %" PRId64 ", and '%s' is none. ", levels.least,
               levels.most, text_excerpt(value).text);
    printf("The engine plays at level %" PRId64 ".\n", session->settings.level);
}

static void report_loading(PlaySession *session, bool loaded, const Problem *problem) {
    if (loaded)
        manual_introduce(session);
    else if (!session->leaving)
        print_with("Nothing was loaded: ", problem->text, ".");
}

static void load(PlaySession *session, const char *path) {
    Problem problem = {"name a file, as in load game.zen"};
    GameSource source = source_at(path);
    report_loading(session, *path && loading_load(session, &source, &problem), &problem);
}

static void resume(PlaySession *session) {
    Problem problem;
    report_loading(session, loading_resume(session, true, &problem), &problem);
}

static void leave(PlaySession *session) { session->leaving = true; }

static void show_help(PlaySession *session);

typedef enum { PLAIN, TAKES_PATH, FOR_TABLE_RULES } RequestKind;

typedef struct {
    const char *name;
    void (*run)(PlaySession *session); /* one of these two is set */
    void (*run_with)(PlaySession *session, const char *argument);
    const char *argument, *summary; /* NULL for a second name */
    RequestKind kind;
} PlayCommand;

static const PlayCommand REQUESTS[] = {
    {"demand", session_demand, NULL, "", "Have a move that overlooked a jump taken back",
     FOR_TABLE_RULES},
    {"accept", session_accept, NULL, "", "Let it stand", FOR_TABLE_RULES},
    {"hint", give_hint, NULL, "", "Ask the engine, at full strength, for a move", PLAIN},
    {"moves", NULL, show_moves, "[START]", "Show the legal moves, or those that start so", PLAIN},
    {"undo", undo, NULL, "", "Take back your last move", PLAIN},
    {"board", show_board, NULL, "", "Draw the board again", PLAIN},
    {"history", show_history, NULL, "", "List the moves so far, and give the position in ZIP",
     PLAIN},
    {"level", NULL, set_level, "[N]", "Show or set the engine's strength, from 1 to 10", PLAIN},
    {"save", NULL, saving_save, "[FILE]", "Write the game to a file, as ZEN", TAKES_PATH},
    {"load", NULL, load, "FILE", "Take up a game from a file: ZEN, SGF or a list of moves",
     TAKES_PATH},
    {"resume", resume, NULL, "", "Go back to an unfinished game", PLAIN},
    {"new", start_again, NULL, "", "Start again", PLAIN},
    {"rules", manual_rules, NULL, "", "Explain the game", PLAIN},
    {"help", show_help, NULL, "", "Show this text", PLAIN},
    {"quit", leave, NULL, "", "Leave; the game is kept for resuming", PLAIN},
    {.name = "?", .run = show_help},
    {.name = "exit", .run = leave},
    {0},
};

static void show_help(PlaySession *session) {
    manual_moves(session);
    puts("Commands:");
    for (const PlayCommand *request = REQUESTS; request->summary; request++)
        if (request->kind != FOR_TABLE_RULES || session->settings.table_rules)
            printf("  %s %-*s %s\n", request->name, 13 - (int)strlen(request->name),
                   request->argument, request->summary);
}

static const PlayCommand *find_request(const char *word, size_t length) {
    for (const PlayCommand *request = REQUESTS; request->name; request++)
        if (strlen(request->name) == length && strncasecmp(request->name, word, length) == 0)
            return request;
    return NULL;
}

bool request_run(PlaySession *session, const char *line) {
    static const char BLANKS[] = " \t\r\n\v\f";
    const char *word = line + strspn(line, BLANKS), *rest = word + strcspn(word, BLANKS);
    const PlayCommand *request = find_request(word, (size_t)(rest - word));
    if (!request) return false;
    char *argument = request->kind == TAKES_PATH ? typed_path(rest) : allocated(strdup(rest));
    if (request->kind != TAKES_PATH) text_tidy(argument);
    if (request->run_with)
        request->run_with(session, argument);
    else if (*argument)
        printf("Type %s alone, without '%s'.\n", request->name, text_excerpt(argument).text);
    else
        request->run(session);
    free(argument);
    return true;
}
