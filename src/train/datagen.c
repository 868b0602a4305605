/* A turn here is a calm move or a whole run. The ends of the best few are searched in their own
 * right, and the game goes on from the one that holds up best. So each search gives a label for a
 * position that a search was tempted by, and the game is played better than by one search alone. */
#include "train/datagen.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "notation/move_write.h"
#include "notation/zip.h"
#include "rules/mix.h"
#include "rules/moves.h"
#include "search/score.h"

enum { FEW_RANDOM_PLIES = 3, MANY_RANDOM_PLIES = 24, ONE_WILD_GAME_IN = 6, ONE_BLITZ_IN = 7 };
enum { MOST_TURNS = 40, MOST_ROWS = 1000, RANDOM_TRIES = 8, MOST_SACRIFICES = 6 };
enum { LEAST_TRIED = 2, MOST_TRIED = 5, MOST_LOOKS = 3, TURN_EFFORT = 3 };
/* Scores: a fall that calls for a second look, and the most by which chance favours a move. */
enum { DISAPPOINTMENT = 250, NOISE = 50 };
enum { BRANCHES = 3, STILL_OPEN = 700, DECIDED = 1500 };
enum { NOBODY_WON = -1 };

static const char SIDE_LINE[] = "-", UNFINISHED[] = "?", DRAWN[] = "0.5";

typedef struct {
    Position position;
    Move best;
    int score;
    const char *result; /* for the mover, where the game went on from here */
} Row;

typedef struct {
    const Datagen *datagen;
    uint64_t random;
    Board board;
    int count;
    Row rows[MOST_ROWS];
} SelfPlayGame;

static Row *find_row(SelfPlayGame *game, const Position *position) {
    for (Row *row = game->rows; row < game->rows + game->count; row++)
        if (row->position.key == position->key) return row;
    return NULL;
}

/* The rows of the game itself must be in its order, so such a row moves to the end. */
static void keep(SelfPlayGame *game, const Label *label, const char *result) {
    Row *old = find_row(game, &label->position);
    if (old && old->result != SIDE_LINE) return;
    if (old) memmove(old, old + 1, (size_t)(game->rows + --game->count - old) * sizeof *old);
    if (label->best.kind == MOVE_PLACE && game->count < MOST_ROWS)
        game->rows[game->count++] = (Row){label->position, label->best, label->score, result};
}

static Label search(SelfPlayGame *game, const Position *position, int effort) {
    Label label = labeller_search(game->datagen->labeller, position, effort * game->datagen->nodes);
    keep(game, &label, SIDE_LINE);
    return label;
}

static Move random_move(SelfPlayGame *game, const Position *position) {
    if (moves_are_placements(position)) {
        int colour = random_member(&game->random, moves_colours(position));
        int cell = random_member(&game->random, position_vacant(position));
        Bits rings = moves_removals(position_free_rings(position), cell);
        return move_place(colour, cell, random_member(&game->random, rings));
    }
    MoveWalk walk;
    Move chosen = move_pass(), move;
    moves_begin(&walk, position);
    for (int seen = 1; moves_next(&walk, &move); seen++)
        if (!random_below(&game->random, seen)) chosen = move;
    return chosen;
}

/* Returns whether a placement is then due. */
static bool play_due_jumps(SelfPlayGame *game, Position *position) {
    while (!position_lost(position) && position_jumpers(position))
        position_play(position, random_move(game, position));
    return !position_lost(position) && moves_are_placements(position);
}

/* A random placement, of the wanted kind if a few tries find one, and the jumps that follow. False
 * if that ends the game, and then the position stays as it was. */
static bool place_at_random(SelfPlayGame *game, Position *position, bool sacrifice) {
    Move move = random_move(game, position);
    for (int i = 1; i < RANDOM_TRIES && position_is_sacrifice(position, move) != sacrifice; i++)
        move = random_move(game, position);
    Position next = position_after(position, move);
    if (!play_due_jumps(game, &next)) return false;
    *position = next;
    return true;
}

/* A search also evaluates thousands of moves that nobody would play. */
static void label_random_line(SelfPlayGame *game, Position position) {
    if (random_below(&game->random, 2)) return;
    int sacrifices =
        random_below(&game->random, 3) ? 0 : 1 + random_below(&game->random, MOST_SACRIFICES);
    while (sacrifices--) place_at_random(game, &position, true);
    place_at_random(game, &position, false);
    if (!find_row(game, &position)) search(game, &position, 1);
}

/* The best calm move and the best run are both tried, whichever seems better. */
static void promote_other_kind(Label *label) {
    Continuation *all = label->continuations;
    int other = 1;
    while (other < label->count && all[other].is_calm == all[0].is_calm) other++;
    if (other >= label->count) return;
    Continuation promoted = all[other];
    memmove(all + 2, all + 1, (size_t)(other - 1) * sizeof *all);
    all[1] = promoted;
}

typedef struct {
    Label label; /* of where it leads */
    int score;   /* for the player who chooses; NO_SCORE before the first */
} Choice;

static void try_continuations(SelfPlayGame *game, Label from, Choice *best) {
    promote_other_kind(&from);
    for (int i = 0, tried = 0; i < from.count && tried < MOST_TRIED; i++) {
        Continuation *next = &from.continuations[i];
        if ((tried >= LEAST_TRIED && next->score <= best->score) ||
            !play_due_jumps(game, &next->end) || find_row(game, &next->end))
            continue;
        tried++;
        Label label = search(game, &next->end, 1);
        int score = (next->end.side == from.position.side ? label.score : -label.score) +
                    random_below(&game->random, NOISE);
        if (score > best->score) *best = (Choice){label, score};
    }
}

/* Where all that seemed good has fallen, a second search knows why, and finds other moves. */
static Choice choose(SelfPlayGame *game, Label *now) {
    Choice best = {.score = NO_SCORE};
    for (int looks = 0; looks < MOST_LOOKS && !score_is_mate(now->score) &&
                        best.score < now->score - DISAPPOINTMENT;
         looks++) {
        *now = search(game, &now->position, TURN_EFFORT);
        if (!score_is_mate(now->score)) try_continuations(game, *now, &best);
    }
    return best;
}

/* Returns the winner. A proof ends the game. */
static int play_out(SelfPlayGame *game, Position position) {
    Label now = {.position = position};
    for (int turn = 0; turn < MOST_TURNS; turn++) {
        Choice choice = choose(game, &now);
        if (abs(now.score) >= DECIDED) return now.position.side ^ (now.score < 0);
        label_random_line(game, now.position);
        keep(game, &now, UNFINISHED);
        if (choice.score == NO_SCORE) break;
        now = choice.label;
    }
    return NOBODY_WON;
}

static void play_branch(SelfPlayGame *game, Position start) {
    int winner = play_out(game, start);
    for (Row *row = game->rows; row < game->rows + game->count; row++)
        if (row->result == UNFINISHED)
            row->result = winner == NOBODY_WON ? DRAWN : winner == row->position.side ? "1" : "0";
}

/* A position that is only ever searched keeps the score that the network gave it. So the game is
 * also played on from a side line, or from sacrifices that lead nowhere. */
static bool find_branch(SelfPlayGame *game, Position *start) {
    for (int i = 0; i < RANDOM_TRIES && game->count; i++) {
        const Row *row = &game->rows[random_below(&game->random, game->count)];
        if (abs(row->score) > STILL_OPEN) continue;
        *start = row->position;
        if (row->result == SIDE_LINE) return true;
        if (random_below(&game->random, 2)) continue;
        do place_at_random(game, start, true);
        while (random_below(&game->random, 2));
        return true;
    }
    return false;
}

/* Most games start as a match does. The others show the network crowded boards. */
static Position open_at_random(SelfPlayGame *game) {
    static const Board BOARDS_BY_WEIGHT[] = {BOARD_37, BOARD_48, BOARD_48, BOARD_61, BOARD_61};
    uint64_t *random = &game->random;
    game->board = BOARDS_BY_WEIGHT[random_below(random, sizeof BOARDS_BY_WEIGHT / sizeof(Board))];
    Position position =
        position_start(game->board, random_below(random, ONE_BLITZ_IN) ? STANDARD : BLITZ);
    bool is_wild = !random_below(random, ONE_WILD_GAME_IN);
    int most = is_wild ? 1 + random_below(random, MANY_RANDOM_PLIES) : FEW_RANDOM_PLIES;
    for (int plies = random_below(random, most) + 1; plies > 0; plies--)
        place_at_random(game, &position, is_wild && !random_below(random, 4));
    return position;
}

static void write_row(const SelfPlayGame *game, const Row *row, FILE *file) {
    char zip[ZIP_SIZE], best[MOVE_SIZE];
    zip_write(&row->position, game->board, zip);
    move_write_token(&row->position, game->board, row->best, NULL, best);
    bool is_mate = score_is_mate(row->score);
    int score = is_mate ? (row->score > 0 ? 1 : -1) * score_plies(row->score) : row->score;
    fprintf(file, "%s\t%s\t%s%d\t%s\t%s\n", row->position.variant == BLITZ ? "blitz" : "standard",
            zip, is_mate ? "M" : "", score, best, row->result);
}

int datagen_play(const Datagen *datagen, int64_t number, FILE *file) {
    SelfPlayGame game = {.datagen = datagen, .random = mix(mix(datagen->seed) + (uint64_t)number)};
    Position start = open_at_random(&game);
    labeller_clear(datagen->labeller);
    play_branch(&game, start);
    for (int i = 0; i < BRANCHES && find_branch(&game, &start); i++) play_branch(&game, start);
    for (int i = 0; i < game.count; i++) {
        fprintf(file, "%" PRId64 "\t", number);
        write_row(&game, &game.rows[i], file);
    }
    return game.count;
}
