#include "cli/play/requests.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/number.h"
#include "cli/play/choices.h"
#include "cli/play/loading.h"
#include "cli/play/manual.h"
#include "cli/play/saving.h"
#include "cli/play/thought.h"
#include "cli/play/typed_path.h"

static void show_board(Sitting *sitting) { sitting->needs_drawing = true; }

static void show_moves(Sitting *sitting, const char *start) {
    if (sitting_refuse_if_over(sitting)) return;
    if (*start)
        choices_print_matching(sitting, strcasecmp(start, "all") == 0 ? "" : start);
    else
        choices_print_summary(sitting);
}

static void show_history(Sitting *sitting) {
    int length = zertz_game_length(sitting->game);
    for (int i = 0; i < length; i++) {
        ZertzOwner mover = (ZertzOwner)((zertz_game_turn(sitting->game) + length - i) % 2);
        printf("%3d. %-9s%s\n", i + 1, sitting_player(sitting, mover),
               zertz_game_move(sitting->game, i));
    }
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(sitting->game, zip);
    printf("Position: %s\n", zip);
}

static bool holds_marble(const Sitting *sitting) {
    return zertz_table_state(sitting->table) >= ZERTZ_TABLE_HOLDS_WHITE;
}

static bool note_jump(const char *move, void *context) {
    *(bool *)context = move[0] == 'x';
    return false;
}

static bool is_jump_due(const Sitting *sitting) {
    bool due = false;
    zertz_game_moves(sitting->game, note_jump, &due);
    return due;
}

static void print_hint(const Thought *thought) {
    if (thought->demands || !thought->move[0]) {
        printf("Hint: %s.\n", thought->demands ? "demand" : "accept");
        return;
    }
    printf("Hint: %s", thought->move);
    if (thought->mate > 0)
        printf(", which wins by your move %" PRId64 " from here", (thought->mate + 1) / 2);
    if (thought->mate < 0) printf(", though best play beats every move");
    puts(".");
}

static void give_hint(Sitting *sitting) {
    Thought thought;
    if (sitting_is_over(sitting))
        sitting_refuse_if_over(sitting);
    else if (holds_marble(sitting) && is_jump_due(sitting))
        puts("No hint: you have picked a marble although a jump is due.");
    else if (think(sitting, option_range(ZERTZ_OPTION_SKILL).most, &thought))
        print_hint(&thought);
}

/* Goes back to the last turn at which a person acted, and puts their marble back. */
static void undo(Sitting *sitting) {
    ZertzTable *table = sitting->table;
    char *undone = allocated(strdup(""));
    bool was_over = sitting_is_over(sitting), found = false;
    while ((!found || holds_marble(sitting)) && zertz_table_length(table)) {
        char *more = formatted("%s%s%s", zertz_table_event(table, zertz_table_length(table) - 1),
                               *undone ? " " : "", undone);
        free(undone);
        undone = more;
        zertz_table_undo(table);
        found = sitting->settings.is_person[zertz_game_turn(sitting->game)];
    }
    if (found) {
        sitting_add_news(sitting, "Took back %s.\n", undone);
        /* A finished game keeps its file, and the second try gets another. */
        if (was_over) own_file_forget(&sitting->copies.kept);
        sitting_changed(sitting);
    } else {
        zertz_table_play(table, undone);
        puts("There is no move of yours to take back.");
    }
    free(undone);
}

static void start_again(Sitting *sitting) {
    saving_put_away(sitting, "resume");
    while (zertz_table_length(sitting->table)) zertz_table_undo(sitting->table);
    Range seeds = option_range(ZERTZ_OPTION_SEED);
    int64_t *seed = &sitting->settings.seed;
    *seed = *seed < seeds.most ? *seed + 1 : seeds.least;
    sitting_add_news(sitting, "A new game.\n");
}

static void set_level(Sitting *sitting, const char *value) {
    Range levels = option_range(ZERTZ_OPTION_SKILL);
    if (parse_integer(value, levels.least, levels.most, &sitting->settings.level))
        sitting_changed(sitting);
    else if (*value)
        printf("Levels run from %" PRId64 " to %" PRId64 ", and '%s' is none. ", levels.least,
               levels.most, text_excerpt(value).text);
    printf("The engine plays at level %" PRId64 ".\n", sitting->settings.level);
}

static void report_loading(Sitting *sitting, bool loaded, const Problem *problem) {
    if (loaded)
        manual_introduce(sitting);
    else if (!sitting->leaving)
        print_with("Nothing was loaded: ", problem->text, ".");
}

static void load(Sitting *sitting, const char *path) {
    Problem problem = {"name a file, as in load game.zen"};
    Source source = source_at(path);
    report_loading(sitting, *path && loading_load(sitting, &source, &problem), &problem);
}

static void resume(Sitting *sitting) {
    Problem problem;
    report_loading(sitting, loading_resume(sitting, true, &problem), &problem);
}

static void leave(Sitting *sitting) { sitting->leaving = true; }

static void show_help(Sitting *sitting);

typedef enum { PLAIN, TAKES_PATH, FOR_TABLE_RULES } RequestKind;

typedef struct {
    const char *name;
    void (*run)(Sitting *sitting); /* one of these two is set */
    void (*run_with)(Sitting *sitting, const char *argument);
    const char *argument, *summary; /* NULL for a second name */
    RequestKind kind;
} Request;

static const Request REQUESTS[] = {
    {"demand", sitting_demand, NULL, "", "Have a move that overlooked a jump taken back",
     FOR_TABLE_RULES},
    {"accept", sitting_accept, NULL, "", "Let it stand", FOR_TABLE_RULES},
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

static void show_help(Sitting *sitting) {
    manual_moves(sitting);
    puts("Commands:");
    for (const Request *request = REQUESTS; request->summary; request++)
        if (request->kind != FOR_TABLE_RULES || sitting->settings.table_rules)
            printf("  %s %-*s %s\n", request->name, 13 - (int)strlen(request->name),
                   request->argument, request->summary);
}

static const Request *find_request(const char *word, size_t length) {
    for (const Request *request = REQUESTS; request->name; request++)
        if (strlen(request->name) == length && strncasecmp(request->name, word, length) == 0)
            return request;
    return NULL;
}

bool request_run(Sitting *sitting, const char *line) {
    static const char BLANKS[] = " \t\r\n\v\f";
    const char *word = line + strspn(line, BLANKS), *rest = word + strcspn(word, BLANKS);
    const Request *request = find_request(word, (size_t)(rest - word));
    if (!request) return false;
    char *argument = request->kind == TAKES_PATH ? typed_path(rest) : allocated(strdup(rest));
    if (request->kind != TAKES_PATH) text_tidy(argument);
    if (request->run_with)
        request->run_with(sitting, argument);
    else if (*argument)
        printf("Type %s alone, without '%s'.\n", request->name, text_excerpt(argument).text);
    else
        request->run(sitting);
    free(argument);
    return true;
}
