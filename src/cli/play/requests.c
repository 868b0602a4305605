#include "cli/play/requests.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "cli/number.h"
#include "cli/play/choices.h"
#include "cli/play/thought.h"
#include "cli/text.h"

static const char HOW_TO_MOVE[] =
    "Moves:\n"
    "  Wd4,a1         Place a white marble on d4 (G grey, B black), remove ring a1\n"
    "  xd1Gd3Wd5      Jump from d1 over grey to d3, and over white to d5;\n"
    "                 d1 d3 d5, or the jump's number, says the same\n"
    "Commands:";

static const char RULES[] =
    "A turn is one of these, and a jump is compulsory whenever there is one:\n"
    "  Jump   Take any marble over an adjacent one, in a straight line, to a vacant\n"
    "         ring, and capture the marble jumped. Go on while that marble can.\n"
    "  Place  Put a marble of any colour from the pool on a vacant ring. Then remove\n"
    "         a free ring, if there is one: a vacant ring that lacks two neighbours\n"
    "         side by side. With an empty pool, place one of your captures.\n"
    "If a placement turn leaves a group of rings cut off with none vacant, you\n"
    "capture its marbles. Marbles on the board belong to nobody: give cheap ones\n"
    "away, and your opponent's forced jumps can set up your own.";

static void show_rules(Table *table) {
    const ZertzGame *game = table->game;
    printf("To win, capture %d white, %d grey or %d black marbles, or %d of each colour.\n%s\n",
           zertz_game_goal(game, ZERTZ_WHITE), zertz_game_goal(game, ZERTZ_GREY),
           zertz_game_goal(game, ZERTZ_BLACK), zertz_game_goal_of_each(game), RULES);
}

static void show_board(Table *table) { table->needs_drawing = true; }

static void show_moves(Table *table, const char *start) {
    if (table_refuse_if_over(table)) return;
    if (*start)
        choices_print_matching(table->game, strcasecmp(start, "all") == 0 ? "" : start);
    else
        choices_print_summary(table->game);
}

static void show_history(Table *table) {
    int length = zertz_game_length(table->game);
    for (int i = 0; i < length; i++) {
        ZertzOwner mover = (ZertzOwner)((zertz_game_turn(table->game) + length - i) % 2);
        printf("%3d. %-9s%s\n", i + 1, table_player(table, mover), zertz_game_move(table->game, i));
    }
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(table->game, zip);
    printf("Position: %s\n", zip);
}

static void give_hint(Table *table) {
    int64_t initial, least, full_strength;
    zertz_option_range(ZERTZ_OPTION_SKILL, &initial, &least, &full_strength);
    Thought thought;
    if (table_refuse_if_over(table) || !think(table, full_strength, &thought)) return;
    printf("Hint: %s", thought.move);
    if (thought.mate > 0)
        printf(", which wins by your move %" PRId64 " from here", (thought.mate + 1) / 2);
    if (thought.mate < 0) printf(", though best play beats every move");
    puts(".");
}

/* Goes back to the last turn at which a person moved. */
static void undo(Table *table) {
    ZertzOwner last_mover = (ZertzOwner)!zertz_game_turn(table->game);
    int count = table->is_person[last_mover] ? 1 : 2, length = zertz_game_length(table->game);
    if (length < count) {
        puts("There is no move of yours to take back.");
        return;
    }
    snprintf(table->news, sizeof table->news, "Took back %s%s.",
             zertz_game_move(table->game, length - count), count == 2 ? " and the reply" : "");
    while (count--) zertz_game_undo(table->game);
    table->needs_drawing = true;
}

static void start_again(Table *table) {
    while (zertz_game_length(table->game)) zertz_game_undo(table->game);
    int64_t initial, least, most;
    zertz_option_range(ZERTZ_OPTION_SEED, &initial, &least, &most);
    table->seed = table->seed < most ? table->seed + 1 : least;
    snprintf(table->news, sizeof table->news, "A new game.");
    table->needs_drawing = true;
}

static void set_level(Table *table, const char *value) {
    int64_t initial, least, most;
    zertz_option_range(ZERTZ_OPTION_SKILL, &initial, &least, &most);
    if (*value && !parse_integer(value, least, most, &table->level))
        printf("Levels run from %" PRId64 " to %" PRId64 ", and '%s' is none. ", least, most,
               text_excerpt(value).text);
    printf("The engine plays at level %" PRId64 ".\n", table->level);
}

static void leave(Table *table) { table->leaving = true; }

static void show_help(Table *table);

typedef struct {
    const char *name;
    void (*run)(Table *table); /* one of these two is set */
    void (*run_with)(Table *table, const char *argument);
    const char *argument, *summary; /* NULL for a second name */
} Request;

static const Request REQUESTS[] = {
    {"hint", give_hint, NULL, "", "Ask the engine, at full strength, for a move"},
    {"moves", NULL, show_moves, "[START]", "Show the legal moves, or those that start so"},
    {"undo", undo, NULL, "", "Take back your last move"},
    {"board", show_board, NULL, "", "Draw the board again"},
    {"history", show_history, NULL, "", "List the moves so far, and give the position in ZIP"},
    {"level", NULL, set_level, "[N]", "Show or set the engine's strength, from 1 to 10"},
    {"new", start_again, NULL, "", "Start again"},
    {"rules", show_rules, NULL, "", "Explain the game"},
    {"help", show_help, NULL, "", "Show this text"},
    {"quit", leave, NULL, "", "Leave"},
    {.name = "?", .run = show_help},
    {.name = "exit", .run = leave},
    {0},
};

static void show_help(Table *table) {
    (void)table;
    puts(HOW_TO_MOVE);
    for (const Request *request = REQUESTS; request->summary; request++)
        printf("  %s %-*s %s\n", request->name, 13 - (int)strlen(request->name), request->argument,
               request->summary);
}

bool request_run(Table *table, const char *line) {
    size_t length = strcspn(line, " ");
    const char *argument = line + length + (line[length] == ' ');
    for (const Request *request = REQUESTS; request->name; request++) {
        if (strlen(request->name) != length || strncasecmp(request->name, line, length) != 0)
            continue;
        if (request->run_with)
            request->run_with(table, argument);
        else if (*argument)
            printf("Type %s alone, without '%s'.\n", request->name, text_excerpt(argument).text);
        else
            request->run(table);
        return true;
    }
    return false;
}
