#include "cli/play/manual.h"

#include <inttypes.h>
#include <string.h>

static const char HOW_TO_MOVE[] =
    "Moves:\n"
    "  Wd4,a1         Place a white marble on d4 (G grey, B black), remove ring a1\n"
    "  xd1Gd3Wd5      Jump from d1 over grey to d3, and over white to d5;\n"
    "                 d1 d3 d5, or the jump's number, says the same";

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

static const char OPTIONAL_ISOLATION[] =
    "Isolation is optional here: you may leave such a group for a later placement.";

static const char TABLE_RULES[] =
    "By the table rules, a marble that you pick must be played, and nobody points\n"
    "out a jump. If you place instead, your opponent may demand that you take that\n"
    "back and jump, or may play on. If they place too while a jump is there, you\n"
    "may demand in turn.";

static bool has_optional_isolation(const PlaySession *session) {
    return strcmp(zertz_game_rule(session->game, ZERTZ_RULE_ISOLATION), "optional") == 0;
}

void manual_introduce(PlaySession *session) {
    const ZertzGame *game = session->game;
    printf("ZÈRTZ: %s game on %s rings", zertz_game_rule(game, ZERTZ_RULE_VARIANT),
           zertz_game_rule(game, ZERTZ_RULE_BOARD));
    if (has_optional_isolation(session)) fputs(", optional isolation", stdout);
    if (session->settings.table_rules) fputs(", table rules", stdout);
    if (settings_have_engine(&session->settings))
        printf(", level %" PRId64, session->settings.level);
    puts(".");
    int length = zertz_game_length(game);
    if (length)
        session_add_news(session, "Move %d was %s.\n", length, zertz_game_move(game, length - 1));
}

void manual_moves(PlaySession *session) {
    puts(HOW_TO_MOVE);
    if (has_optional_isolation(session))
        puts("  Wd4,a1~        Place, and leave the marbles that are cut off unclaimed");
    if (session->settings.table_rules)
        puts("  W              Pick a white marble, which must then be played, as in d4 a1");
}

void manual_rules(PlaySession *session) {
    const ZertzGame *game = session->game;
    printf("To win, capture %d white, %d grey or %d black marbles, or %d of each colour.\n%s\n",
           zertz_game_goal(game, ZERTZ_WHITE), zertz_game_goal(game, ZERTZ_GREY),
           zertz_game_goal(game, ZERTZ_BLACK), zertz_game_goal_of_each(game), RULES);
    if (has_optional_isolation(session)) puts(OPTIONAL_ISOLATION);
    if (session->settings.table_rules) puts(TABLE_RULES);
}
