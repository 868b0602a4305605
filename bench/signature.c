#include "bench/signature.h"

#include "base/memory.h"
#include "client/local.h"

/* From the engine's own games. */
static const struct {
    const char *board, *variant, *isolation, *zip;
} POSITIONS[] = {
    {"37", "standard", "automatic",
     "oooo/ooooo/oooooo/ooooooo/1oooooo/2ooooo/3oooo 6/8/10 0/0/0 0/0/0 1"},
    {"37", "standard", "automatic",
     "oooo/Woooo/1ooooo/ooWoooo/1oooooo/3oooo/3oooo 4/8/10 0/0/0 0/0/0 1"},
    {"37", "standard", "optional",
     "oo/ooooo/oGoooo/ooooGoB/1oooooo/2ooooo/5oo 6/6/8 0/0/1 0/0/0 2"},
    {"37", "standard", "automatic",
     "3o/ooooW/oooooo/ooooWoo/1oooooo/3ooBo/4ooo 3/8/8 1/0/0 0/0/1 2"},
    {"48", "blitz", "automatic",
     "1Bo1G/oooooo/ooooooo/oooooooo/1ooooooo/2oooooo/3ooooo/4oooo 5/6/8 0/0/0 0/0/0 1"},
    {"48", "standard", "automatic",
     "ooooW/oooooW/oooooo/oooooooo/1oooooo/2ooooo/3ooGo/4oooo 4/7/9 0/0/1 0/0/0 2"},
    {"48", "standard", "automatic",
     "oo2o/oBoooo/ooooooo/oooooooo/1ooooo1o/3ooo/4ooo/5ooo 2/7/6 1/1/1 3/0/2 1"},
    {"61", "standard", "automatic",
     "oooBo/ooooo/ooooooo/oooooooo/ooooooooB/1ooooooo/2ooooooo/3oooGoo/4ooo1o 6/7/8 0/0/0 0/0/0 2"},
    {"61", "blitz", "automatic",
     "1oooo/1ooooo/Woooooo/ooWooooo/oooooooB/1oooooooo/2ooooooo/3oooooo/4ooooo 3/7/8 0/0/0 0/0/0 "
     "2"},
    {"61", "standard", "automatic",
     "oBo1o/ooooGo/ooooooW/1oooooo/Woooooooo/1ooooooo/2ooooooW/3ooooB/4ooo1o 3/7/8 0/0/0 0/0/0 1"},
    {"61", "standard", "automatic",
     "3oo/o1oooo/1Wooooo/oooooooo/oooooooWo/1oooooooo/3ooBooo/4ooo1o/4oo 0/7/6 3/0/1 1/1/2 2"},
};
enum { POSITION_COUNT = sizeof POSITIONS / sizeof *POSITIONS };

static bool set_up(ZertzGame *game, int index) {
    return zertz_game_set_rule(game, ZERTZ_RULE_BOARD, POSITIONS[index].board) &&
           zertz_game_set_rule(game, ZERTZ_RULE_VARIANT, POSITIONS[index].variant) &&
           zertz_game_set_rule(game, ZERTZ_RULE_ISOLATION, POSITIONS[index].isolation) &&
           zertz_game_set_position(game, POSITIONS[index].zip);
}

int64_t signature_search(ZertzEngine *engine, int64_t depth) {
    ZertzGame *game = allocated(zertz_game_new());
    int64_t nodes = 0;
    for (int i = 0; i < POSITION_COUNT && set_up(game, i); i++) {
        zertz_engine_clear(engine);
        nodes += local_search(engine, game, (LocalQuery){.depth = depth}).nodes;
    }
    zertz_game_free(game);
    return nodes;
}
