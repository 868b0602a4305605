/* Explanations, held sentence by sentence to the line as the public functions replay it. */
#include <stdlib.h>
#include <string.h>

#include "api/game.h"
#include "client/cells.h"
#include "notation/letters.h"
#include "records/read.h"
#include "review/choices.h"
#include "review/explain.h"
#include "review/words.h"
#include "tests/review/games.h"

#define WORKED "2o/ooooo/oBoooo/ooooooo/1ooGooo/2ooo/3ooo 5/6/7 1/0/0 0/1/2 1"
#define WORKED_LINE                                                                                \
    "Bd2,b2 xc2Be1 Wd1,g1 xd1Bf1 Be1,b3 xf1Bd1 Gc1,c3 xd1Gb1 Wd3,c2 xd3Gf3 Gf2,d3 xf3Gf1 "         \
    "We1,d2 xf1Wd1 Wc1,e1"

enum { MOST_PLIES = 40, TEXT = 160 };
static const char *const NAMES[] = {"Ann", "Bob"};

typedef struct {
    ZertzGame *at[MOST_PLIES + 1]; /* before each ply */
    Token moves[MOST_PLIES];
    int count, ply;
    int sacrifices, digs, blocks, moved, recoloured; /* the sentences so far that say so */
} Replay;

static char letter(const char *colour) { return (char)(*colour - 'a' + 'A'); }
static char cell_at(const Replay *replay, int ply, const char *cell) {
    return zertz_game_cell(replay->at[ply], cell);
}
static bool is_cell(const char *text, const char *cell) { return strncmp(text, cell, 2) == 0; }
static const char *landing(const char *jump) { return jump + strlen(jump) - 2; }
static bool removes(const char *move, const char *ring) {
    return strchr(move, ',') && is_cell(move + 4, ring);
}

static const Cell *cell_between(const Cells *cells, const char *from, const char *to) {
    const Cell *one = cells_find(cells, from), *other = cells_find(cells, to), *cell = cells->items;
    while (2 * cell->x != one->x + other->x || 2 * cell->y != one->y + other->y) cell++;
    return cell;
}

typedef struct {
    const char *from, *to;
    bool found;
} Wanted;

static bool look_for_move(const char *move, void *context) {
    Wanted *wanted = context;
    if (!wanted->from) wanted->found |= removes(move, wanted->to);
    for (const char *hop = move + 1; wanted->from && token_is_jump(move) && hop[2]; hop += 3)
        wanted->found |= is_cell(hop, wanted->from) && is_cell(hop + 3, wanted->to);
    return !wanted->found;
}

/* Would a hop, or without `from` a removal, be legal at that ply if the ring had stayed? */
static bool possible_with(const Replay *replay, int ply, const char *ring, Wanted wanted) {
    ZertzGame *game = zertz_game_copy(replay->at[ply]);
    Position *position = &game->history.turns[game->history.count - 1].position;
    position->rings |= bit(board_cell(game->board, ring[0] - 'a', ring[1] - '0'));
    if (!wanted.from)
        memset(position->marbles, 0, sizeof position->marbles); /* so no jump is due */
    zertz_game_moves(game, look_for_move, &wanted);
    zertz_game_free(game);
    return wanted.found;
}

static bool borders_group(const Replay *replay, const char *ring) {
    Cells cells = cells_of(replay->at[0]);
    const Cell *own = cells_find(&cells, ring);
    for (int ply = replay->ply; ply < replay->count; ply += 2)
        for (const Cell *cell = cells.items; cell < cells.items + cells.count; cell++) {
            int across = abs(cell->x - own->x), up = abs(cell->y - own->y);
            if (across < 2 && across + up == 2 && cell_at(replay, ply, cell->name) != '.' &&
                cell_at(replay, ply + 1, cell->name) == '.' &&
                !removes(replay->moves[ply].text, cell->name))
                return true;
        }
    return false;
}

static bool frees(const Replay *replay, const char *ring, const char *held) {
    for (int ply = replay->ply + 2; ply < replay->count; ply += 2)
        if (removes(replay->moves[ply].text, held))
            return !possible_with(replay, ply, ring, (Wanted){.to = held});
    return false;
}

static bool blocks(const Replay *replay, const char *ring, const char *from) {
    for (int ply = replay->ply + 1; ply < replay->count; ply++)
        if (possible_with(replay, ply, ring, (Wanted){.from = from, .to = ring})) return true;
    return false;
}

static bool removal_is_true(Replay *replay, const char *sentence) {
    const char *ring = sentence + strlen("Removing "), *claim;
    bool digs = strstr(sentence, " digs the moat");
    bool holds = removes(replay->moves[replay->ply].text, ring);
    char name[3] = {ring[0], ring[1]};
    replay->digs += digs;
    holds &= digs == borders_group(replay, name);
    if ((claim = strstr(sentence, " frees "))) holds &= frees(replay, name, claim + 7);
    if ((claim = strstr(sentence, " blocks a jump from "))) {
        holds &= blocks(replay, name, claim + 20);
        replay->blocks++;
    }
    return holds;
}

static bool sacrifice_is_true(Replay *replay, const char *sentence) {
    const char *move = replay->moves[replay->ply].text, *jump = replay->moves[replay->ply + 1].text;
    char verb[16], colour[8], from[3], placed[8], to[3];
    int words = sscanf(
        sentence, "The sacrifice %15s the %7s marble on %2s: a %7s one jumps it, and lands on %2s",
        verb, colour, from, placed, to);
    replay->sacrifices++;
    if (words < 3 || !token_is_jump(jump) || cell_at(replay, replay->ply, from) != letter(colour))
        return false;
    if (strcmp(verb, "moves") == 0)
        return is_cell(jump + 1, from) && is_cell(landing(jump), landing(sentence));
    Cells cells = cells_of(replay->at[0]);
    return words == 5 && letter(placed) == *move && is_cell(jump + 1, move + 1) &&
           is_cell(cell_between(&cells, jump + 1, jump + 4)->name, from) &&
           is_cell(landing(jump), to) &&
           strcmp(verb, strcmp(colour, placed) ? "recolours" : "replaces") == 0;
}

/* It follows the marble backwards, where the explanation went forwards. */
static bool origin_is_true(Replay *replay, const char *sentence) {
    char colour[8], cell[3], old_colour[8], origin[3];
    if (sscanf(sentence, "The %7s on %2s began as the %7s on %2s", colour, cell, old_colour,
               origin) != 4 ||
        cell_at(replay, replay->ply, cell) != letter(colour) ||
        cell_at(replay, replay->ply + 1, cell) == letter(colour))
        return false;
    replay->moved++;
    replay->recoloured += strcmp(colour, old_colour) != 0;
    Cells cells = cells_of(replay->at[0]);
    const char *at = cell;
    for (int ply = replay->ply - 1; ply >= 0; ply--) {
        const char *move = replay->moves[ply].text;
        if (!token_is_jump(move) && is_cell(move + 1, at))
            return is_cell(at, origin) && *move == letter(old_colour);
        if (!token_is_jump(move) || !is_cell(landing(move), at)) continue;
        const char *before = ply % 2 ? replay->moves[ply - 1].text : "x";
        bool was_placed = !token_is_jump(before) && is_cell(before + 1, move + 1);
        at = was_placed ? cell_between(&cells, move + 1, move + 4)->name : move + 1;
    }
    return is_cell(at, origin) && cell_at(replay, 0, origin) == letter(old_colour);
}

static Marbles taken_at(const Replay *replay, int ply) {
    ZertzOwner player = zertz_game_turn(replay->at[ply]);
    Marbles taken = marbles_held(replay->at[ply + 1], player);
    bool places_own = !marbles_total(marbles_held(replay->at[ply], ZERTZ_POOL));
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++)
        taken.of[colour] += (places_own && *replay->moves[ply].text == COLOUR_LETTERS[colour]) -
                            zertz_game_marbles(replay->at[ply], player, colour);
    return taken;
}

static bool sentence_is_true(Replay *replay, const char *sentence) {
    const char *move = replay->moves[replay->ply].text;
    const ZertzGame *game = replay->at[replay->ply];
    char capture[TEXT];
    snprintf(capture, sizeof capture, "It %s %s", token_is_jump(move) ? "takes" : "cuts off",
             words_marbles(taken_at(replay, replay->ply)).text);
    if (!strcmp(sentence, "Forced")) return choices_exhausted(game, move);
    if (!strcmp(sentence, "One of several jumps"))
        return token_is_jump(move) && !choices_exhausted(game, move);
    if (!strcmp(sentence, "A free move")) return !choices_are_jumps(game);
    if (!strcmp(sentence, "A quiet move"))
        return !choices_are_jumps(replay->at[replay->ply + 1]) &&
               !marbles_total(taken_at(replay, replay->ply));
    if (!strncmp(sentence, "Removing ", 9)) return removal_is_true(replay, sentence);
    if (!strncmp(sentence, "The sacrifice ", 14)) return sacrifice_is_true(replay, sentence);
    return !strcmp(sentence, capture) || origin_is_true(replay, sentence);
}

/* The number that follows the words, or 0 if they are missing. */
static int number_at(const char *text, const char *words) {
    const char *at = strstr(text, words);
    if (!at) return 0;
    return (int)strtol(at + strcspn(at, "0123456789"), NULL, 10);
}

static int fewest_for_a_set(const ZertzGame *game, ZertzOwner player) {
    int fewest = MAX_MARBLES;
    for (int more = 0; more < 7 * 7 * 7; more++) {
        const int added[] = {more % 7, more / 7 % 7, more / 49};
        uint8_t held[COLOURS];
        for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++)
            held[colour] = (uint8_t)(zertz_game_marbles(game, player, colour) + added[colour]);
        if (variant_wins(history_now(&game->history)->variant, held))
            fewest = min_int(fewest, added[0] + added[1] + added[2]);
    }
    return fewest;
}

static void check_ending(const ZertzGame *end, const char *text) {
    ZertzOwner loser = zertz_game_turn(end);
    const char *set = strstr(text, "which makes ");
    for (ZertzColour colour = 0; set && colour <= ZERTZ_BLACK; colour++) {
        int held = zertz_game_marbles(end, opponent_of(loser), colour), said = number_at(set, "");
        if (set[14] == *COLOUR_NAMES[colour])
            ck_assert(held == said && held >= zertz_game_goal(end, colour));
        if (set[14] == 'o') ck_assert(held >= said && said == zertz_game_goal_of_each(end));
    }
    ck_assert_int_eq(!set, fewest_for_a_set(end, opponent_of(loser)) > 0);
    ck_assert_int_eq(number_at(text, "is left with"), marbles_total(marbles_held(end, loser)));
    ck_assert_int_eq(marbles_total(marbles_lacking(end, loser)), fewest_for_a_set(end, loser));
    ck_assert(
        strstr(strstr(text, "is left with"), words_marbles(marbles_lacking(end, loser)).text));
}

static void check_whole(const Replay *replay, const Combination *combination) {
    char *text = explain_whole(combination, NAMES);
    ck_assert(strstr(text, NAMES[zertz_game_turn(replay->at[0])]) == text);
    const char *rest = text;
    for (int ply = 0; ply < replay->count; ply += 2)
        if (marbles_total(taken_at(replay, ply)))
            ck_assert_msg((rest = strstr(rest, words_marbles(taken_at(replay, ply)).text)), "%s",
                          text);
    ck_assert_int_eq(number_at(text, "It takes"), replay->sacrifices);
    ck_assert_int_eq(number_at(text, "which bring"), replay->moved);
    ck_assert_int_eq(number_at(text, "and recolour"), replay->recoloured);
    ck_assert_int_eq(number_at(text, "blocked by"), replay->blocks);
    int moat = 0; /* the rings that border a group, or free one that is in the moat */
    for (const CombinationStep *step = combination->steps;
         step < combination->steps + replay->count; step++)
        if (step->move.kind == MOVE_PLACE && bits_has(combination->moats, step->move.ring))
            moat += step->digs || bits_has(combination->moats, step->frees);
    ck_assert_int_eq(number_at(text, "The moat takes"), moat);
    ck_assert_int_ge(moat, replay->digs);
    ck_assert_int_eq(themes_have(combination->themes, THEME_BLOCK), replay->blocks > 0);
    ck_assert_int_eq(themes_have(combination->themes, THEME_RECOLOURING), replay->recoloured > 0);
    check_ending(replay->at[replay->count], text);
    free(text);
}

static Themes check_line(const ZertzGame *start, const char *line) {
    Combination *combination = combination_new(start, line);
    ck_assert_msg(combination, "%s", line);
    Replay replay = {.at = {zertz_game_copy(start)}};
    for (const char *rest = line; line_next(&rest, &replay.moves[replay.count]); replay.count++) {
        replay.at[replay.count + 1] = zertz_game_copy(replay.at[replay.count]);
        ck_assert(zertz_game_play(replay.at[replay.count + 1], replay.moves[replay.count].text));
    }
    for (; replay.ply < replay.count; replay.ply++) {
        char *text = explain_step(combination, replay.ply);
        ck_assert(*text);
        for (char *rest = text; *rest; rest += *rest == ' ') {
            const char *sentence = text_next_part(&rest, '.');
            ck_assert_msg(sentence_is_true(&replay, sentence), "ply %d of %s: %s", replay.ply + 1,
                          line, sentence);
        }
        free(text);
    }
    check_whole(&replay, combination);
    Themes themes = combination->themes;
    for (int ply = 0; ply <= replay.count; ply++) zertz_game_free(replay.at[ply]);
    combination_free(combination);
    return themes;
}

static bool check_puzzle(Record *record, void *count) {
    char *line = NULL;
    for (const RecordNode *node = record->root->child; node; node = node->child)
        append_text(&line, " ", node->move);
    ck_assert_str_eq(themes_list(check_line(record->start, line), ",").text,
                     tags_get(&record->tags, "Themes"));
    free(line);
    record_free(record);
    return ++*(int *)count;
}

static void fail_with(const char *message, void *context) {
    (void)context;
    ck_abort_msg("%s", message);
}

START_TEST(all_that_is_said_of_the_built_in_puzzles_is_true) {
    char *path = formatted("%s/src/web/puzzles.tsv", getenv("ZERTZ_SOURCE_ROOT"));
    int count = 0;
    records_read_path(
        path, &(RecordVisitor){.on_game = check_puzzle, .on_fault = fail_with, .context = &count});
    ck_assert_int_ge(count, 200);
    free(path);
}
END_TEST

START_TEST(explains_the_manuals_example) {
    ZertzGame *game = game_of("37", WORKED, "");
    ck_assert_str_eq(themes_list(check_line(game, WORKED_LINE), " ").text,
                     "isolation recolouring journey block");
    Combination *combination = combination_new(game, WORKED_LINE);
    char *whole = explain_whole(combination, NAMES), *step = explain_step(combination, 2);
    ck_assert_str_eq(
        whole,
        "Ann cuts off 3 white marbles, which makes 4 white. It takes 7 sacrifices, which bring 2 "
        "of the marbles won into place and recolour 2. The moat takes 7 removals. Jumps are "
        "blocked by 3 removals. Bob is left with 10 marbles, 1 black marble short of a set.");
    ck_assert_str_eq(step, "The sacrifice recolours the black marble on e1: a white one jumps it, "
                           "and lands on f1. Removing g1 blocks a jump from e1.");
    ck_assert_int_eq(bits_count(combination->steps[0].target), 3);
    free(whole);
    free(step);
    combination_free(combination);
    zertz_game_free(game);
}
END_TEST

START_TEST(names_the_themes) {
    static const struct {
        const char *zip, *line, *themes;
    } CASES[] = {
        {"W/1o/2ooo/2oooo/2oooo/3ooo/ 0/0/3 3/0/0 2/3/3 1", "Bf2,f4 Bc5,e5 Bd3,b2",
         "isolation quiet-move"},
        {"W/1o/2ooo/2oooo/2oooo/5o/6W 0/0/3 2/0/0 2/3/3 1", "Be2,b2 Bc5,d3 Be4,f4",
         "isolation double-capture"},
        {"W/1o/2ooo/2oooo/2oooo/3ooo/ 0/0/0 3/0/1 2/3/3 1", "Bf2,b2", "isolation empty-pool"},
        {"/BWoWo/oooooo//// 1/1/1 2/0/0 0/0/0 1", "xb1Wb3Wb5", "long-jump"}};
    ZertzGame *game = game_of("37", CASES[_i].zip, "");
    ck_assert_str_eq(themes_list(check_line(game, CASES[_i].line), " ").text, CASES[_i].themes);
    zertz_game_free(game);
}
END_TEST

START_TEST(a_line_that_does_not_win_is_no_combination) {
    ZertzGame *game = game_of("37", WORKED, "");
    ck_assert(!combination_new(game, "") && !combination_new(game, "Bd2,b2 xc2Be1") &&
              !combination_new(game, "Bd2,d4"));
    zertz_game_free(game);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("review/combination");
    TCase *tests = tcase_create("combination");
    tcase_add_test(tests, all_that_is_said_of_the_built_in_puzzles_is_true);
    tcase_add_test(tests, explains_the_manuals_example);
    tcase_add_loop_test(tests, names_the_themes, 0, 4);
    tcase_add_test(tests, a_line_that_does_not_win_is_no_combination);
    suite_add_tcase(suite, tests);
    return suite;
}
