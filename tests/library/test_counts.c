/* The explorer and the search against a plain scan, on seeded games that share their openings. */
#include <string.h>

#include "library/canonical.h"
#include "library/day.h"
#include "library/explore.h"
#include "library/import.h"
#include "tests/cli/play_home.h"
#include "tests/samples.h"

enum { GAMES = 900, RULE_SETS = 5, QUESTIONS = 400 };

static const char *const NAMES[] = {"Zoë", "Robot", "Σοφός", "o'hara\"; DROP TABLE games; --"};
static const char *const SHOUTED[] = {"ZOË", " robot", "ΣΟΦΌΣ", "O'HARA\"; drop table GAMES; --"};

typedef struct {
    ZertzGame *game;
    int players[2], day;
    ZertzResult result;
} Played;

static Played played[GAMES];
static Library library;

/* The first `plies` of a game, turned or mirrored at random. */
static ZertzGame *turned_opening(const ZertzGame *source, int plies, uint64_t *random) {
    ZertzGame *game = zertz_game_copy(source);
    zertz_game_restart(game);
    Symmetries symmetries;
    symmetry_of_board(game->board, &symmetries);
    const uint8_t *image = symmetries.image[random_below(random, symmetries.count)];
    for (int ply = 1; ply <= plies && ply < source->history.count; ply++) {
        Move move = source->history.turns[ply].move, turned = symmetry_move(image, move);
        turned.unclaimed = move.unclaimed;
        play_move(game, move.kind == MOVE_PASS ? move : turned);
    }
    return game;
}

static Played play_game(int index, uint64_t *random) {
    static const int RULES[RULE_SETS] = {0, 1, 2, 3, 6};
    ZertzGame *game = index < RULE_SETS ? game_with_rules(RULES[index])
                                        : turned_opening(played[random_below(random, index)].game,
                                                         random_below(random, 30), random);
    for (int more = index < RULE_SETS ? 99 : random_below(random, 4);
         more && zertz_game_result(game) == ZERTZ_ONGOING; more--)
        play_random_move(game, random);
    Played fresh = {.game = game, .result = zertz_game_result(game)};
    if (!fresh.result) fresh.result = (ZertzResult)random_below(random, 4);
    for (int seat = 0; seat < 2; seat++) fresh.players[seat] = random_below(random, COUNT(NAMES));
    if (index % 10) fresh.day = 20240101 + A_MONTH * random_below(random, 12);
    return fresh;
}

static void refuse_message(const char *message, void *context) {
    (void)context;
    ck_abort_msg("%s", message);
}

/* In uneven batches, so that positions get their tallies at different times. */
static void fill_library(void) {
    home_enter();
    ck_assert(library_open_or_create(&library, "games.db"));
    Import import = {.library = &library,
                     .listener = {.on_fault = refuse_message, .on_warning = refuse_message}};
    uint64_t random = 1;
    for (int i = 0; i < GAMES; i++) {
        played[i] = play_game(i, &random);
        Record *record = record_new(played[i].game);
        record->result = played[i].result;
        for (int seat = 0; seat < 2; seat++)
            tags_set(&record->tags, PLAYER_TAGS[seat], NAMES[played[i].players[seat]]);
        tags_set(&record->tags, "Date", day_text(played[i].day).text);
        tags_give(&record->tags, "Round", formatted("%d", i));
        ck_assert(import_visitor(&import).on_game(record, &import));
        if (!random_below(&random, 60)) ck_assert(import_commit(&import));
    }
    ck_assert(import_commit(&import));
    ck_assert_int_eq(import.added, GAMES);
}

static void empty_library(void) {
    ck_assert_msg(!library.failed, "%s", library.problem.text);
    library_close(&library);
    for (int i = 0; i < GAMES; i++) zertz_game_free(played[i].game);
    home_leave();
}

/* Does that symmetry, with a shift, take one position to the other? It fills in `image`. */
static bool maps(const Position *from, const Position *to, int symmetry, uint8_t *image) {
    if (from->variant != to->variant || from->optional_isolation != to->optional_isolation ||
        bits_count(from->rings) != bits_count(to->rings))
        return false;
    Axial home = symmetry_corner(to->rings, 0), away = symmetry_corner(from->rings, symmetry);
    FOR_EACH_CELL (cell, from->rings) {
        Axial at = symmetry_turn(cell, symmetry);
        image[cell] = (uint8_t)frame_cell(at.column - away.column + home.column,
                                          at.row - away.row + home.row);
    }
    image[NO_CELL] = NO_CELL;
    return symmetry_maps(image, from, to);
}

/* The first ply at which the game is in that position, or -1. */
static int ply_reaching(const ZertzGame *game, const Position *position) {
    uint8_t image[NO_CELL + 1];
    for (int ply = 0; ply < game->history.count; ply++)
        for (int symmetry = 0; symmetry < MAX_SYMMETRIES; symmetry++)
            if (maps(&game->history.turns[ply].position, position, symmetry, image)) return ply;
    return -1;
}

static bool goes_on_with(const ZertzGame *game, int ply, const Position *position, Move wanted) {
    uint8_t image[NO_CELL + 1];
    for (int symmetry = 0; ply < zertz_game_length(game) && symmetry < MAX_SYMMETRIES; symmetry++) {
        if (!maps(&game->history.turns[ply].position, position, symmetry, image)) continue;
        Move move = game->history.turns[ply + 1].move, turned = symmetry_move(image, move);
        turned.unclaimed = move.unclaimed;
        if (move_equal(move.kind == MOVE_PASS ? move : turned, wanted)) return true;
    }
    return false;
}

static Move move_named(ZertzGame *game, const char *token) {
    ck_assert_msg(zertz_game_play(game, token), "%s", zertz_game_error(game));
    Move move = game->history.turns[game->history.count - 1].move;
    zertz_game_undo(game);
    return move;
}

static void tally(ResultCounts *counts, ZertzResult result, int mover) {
    counts->games++;
    counts->draws += result == ZERTZ_DRAW;
    counts->wins += result == (mover ? ZERTZ_PLAYER2_WINS : ZERTZ_PLAYER1_WINS);
    counts->losses += result == (mover ? ZERTZ_PLAYER1_WINS : ZERTZ_PLAYER2_WINS);
}

static ZertzGame *question(uint64_t *random) {
    int plies = random_below(random, 1 + random_below(random, 40));
    return turned_opening(played[random_below(random, GAMES)].game, plies, random);
}

/* `player` is an index of NAMES, or negative for all. */
static void check_exploration(ZertzGame *game, int player, int side) {
    Exploration found = explore(&library, game, player < 0 ? NULL : SHOUTED[player], side);
    Position position = *position_of(game);
    ResultCounts all = {0}, *each = allocated(calloc((size_t)found.count + 1, sizeof *each));
    for (const Played *one = played; one < played + GAMES; one++) {
        if (player >= 0 && one->players[side ? side - 1 : position.side] != player) continue;
        int ply = ply_reaching(one->game, &position), rows = 0;
        if (ply < 0) continue;
        tally(&all, one->result, position.side);
        for (int i = 0; i < found.count; i++)
            if (goes_on_with(one->game, ply, &position, move_named(game, found.moves[i].token)))
                tally(&each[i], one->result, position.side), rows++;
        ck_assert_int_eq(rows, ply < zertz_game_length(one->game));
    }
    ck_assert_mem_eq(&found.counts, &all, sizeof all);
    for (int i = 0; i < found.count; i++)
        ck_assert_mem_eq(&found.moves[i].counts, &each[i], sizeof *each);
    free(each);
    exploration_free(&found);
}

START_TEST(the_explorer_counts_as_a_scan_does) {
    uint64_t random = 2;
    for (int i = 0; i < QUESTIONS / 4; i++) {
        ZertzGame *game = question(&random);
        check_exploration(game, -1, 0);
        check_exploration(game, i % COUNT(NAMES), i % 3);
        zertz_game_free(game);
    }
}
END_TEST

static int index_of(const char *name) {
    int index = 0;
    while (index < COUNT(SHOUTED) - 1 && SHOUTED[index] != name) index++;
    return index;
}

static bool fits_seat(const Played *one, const GameFilter *filter, int seat) {
    const char *result = filter->result ? filter->result : "";
    return (!filter->player || one->players[seat] == index_of(filter->player)) &&
           (!filter->opponent || one->players[!seat] == index_of(filter->opponent)) &&
           (!filter->side || filter->side == seat + 1) &&
           (!*result || !strcmp(result, record_result_name(one->result)) ||
            (!strcmp(result, "win") && one->result == record_win_for(seat)) ||
            (!strcmp(result, "loss") && one->result == record_win_for(!seat)));
}

static bool fits(const Played *one, const GameFilter *filter) {
    return (fits_seat(one, filter, 0) || fits_seat(one, filter, 1)) &&
           (!filter->board ||
            !strcmp(filter->board, zertz_game_rule(one->game, ZERTZ_RULE_BOARD))) &&
           one->day >= filter->since &&
           (!filter->until || (one->day && one->day <= filter->until)) &&
           (!filter->position || ply_reaching(one->game, position_of(filter->position)) >= 0);
}

/* Each condition is there about one time in three. */
static GameFilter random_filter(const ZertzGame *position, uint64_t *random) {
    static const char *const RESULTS[] = {"1-0", "0-1", "1/2-1/2", "*", "win", "loss"};
    GameFilter filter = {0};
    if (!random_below(random, 2)) filter.player = SHOUTED[random_below(random, COUNT(NAMES))];
    if (!random_below(random, 3)) filter.opponent = SHOUTED[random_below(random, COUNT(NAMES))];
    bool named = filter.player || filter.opponent;
    if (named && !random_below(random, 3)) filter.side = 1 + random_below(random, 2);
    if (!random_below(random, 3)) filter.result = RESULTS[random_below(random, named ? 6 : 4)];
    if (!random_below(random, 3)) filter.board = zertz_game_rule(position, ZERTZ_RULE_BOARD);
    if (!random_below(random, 4)) filter.since = 20240301;
    if (!random_below(random, 4)) filter.until = 20240901;
    if (!random_below(random, 3)) filter.position = position;
    return filter;
}

typedef struct {
    const GameFilter *filter;
    int64_t last;
    int count;
} Findings;

static void check_found(const FoundGame *game, void *context) {
    Findings *findings = context;
    const Played *one = &played[game->id - 1];
    ck_assert(fits(one, findings->filter));
    ck_assert_str_eq(game->names[1], NAMES[one->players[1]]);
    if (findings->filter->position)
        ck_assert_int_eq(game->ply,
                         ply_reaching(one->game, position_of(findings->filter->position)));
    int64_t order = (int64_t)one->day * GAMES + game->id;
    ck_assert_int_lt(order, findings->last);
    findings->last = order;
    findings->count++;
}

START_TEST(a_search_finds_what_a_scan_does) {
    enum { LIMIT = 20 };
    uint64_t random = 3;
    for (int i = 0; i < QUESTIONS; i++) {
        ZertzGame *position = question(&random);
        GameFilter filter = random_filter(position, &random);
        int count = 0, limit = i % 2 * LIMIT;
        for (int game = 0; game < GAMES; game++) count += fits(&played[game], &filter);
        Findings findings = {&filter, INT64_MAX, 0};
        bool has_more = find_games(&library, &filter, limit, check_found, &findings);
        ck_assert_int_eq(has_more, limit && count > limit);
        ck_assert_int_eq(findings.count, has_more ? limit : count);
        zertz_game_free(position);
    }
}
END_TEST

/* Both land on the same ring, around the same marble or the other. */
START_TEST(jumps_that_take_other_marbles_differ) {
    ZertzGame *game = game_at("WGo/BBG/oWo 0/0/0 0/0/0 0/0/0 1", "");
    Canonical canonical;
    canonical_find(position_of(game), &canonical);
    int count = count_moves(position_of(game));
    ck_assert_int_gt(count, 2);
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++) {
            Move one = nth_move(position_of(game), i), other = nth_move(position_of(game), j);
            ck_assert_int_eq(canonical_move(&canonical, one) == canonical_move(&canonical, other),
                             move_equal(one, other));
        }
    zertz_game_free(game);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite;
    TCase *tests = suite_with_case(&suite, "library/counts");
    tcase_add_checked_fixture(tests, fill_library, empty_library);
    tcase_add_test(tests, the_explorer_counts_as_a_scan_does);
    tcase_add_test(tests, a_search_finds_what_a_scan_does);
    TCase *moves = tcase_create("moves");
    tcase_add_test(moves, jumps_that_take_other_marbles_differ);
    suite_add_tcase(suite, moves);
    return suite;
}
