#include "review/combination.h"

#include <stdlib.h>
#include <string.h>

#include "api/game.h"
#include "base/memory.h"

enum { LONG_JOURNEY = 3 }; /* sacrifices */

int step_colour_taken(const CombinationStep *step, int cell) {
    bool is_placed = step->move.kind == MOVE_PLACE && cell == step->move.to;
    return is_placed ? step->move.colour : position_colour_at(step->before, cell);
}

static bool has_other_jump(const Position *position, Move played) {
    Position after = position_after(position, played);
    ChainWalk walk;
    chain_begin_at(&walk, position);
    for (Move move; chain_next(&walk, &move);)
        if (position_after(position, move).key != after.key) return true;
    return false;
}

static void read_step(CombinationStep *step, const Turn *turn, ZertzOwner winner) {
    const Position *before = &turn[-1].position;
    Move move = turn->move;
    step->before = before;
    step->after = &turn->position;
    step->move = move;
    step->attacks = before->side == winner;
    step->frees = step->blocked_from = step->first_over = NO_CELL;
    if (move.kind == MOVE_JUMP) {
        step->taken = move.taken;
        step->first_over = chain_jumped_cell(move.from, turn->chain.cells[1]);
        step->has_choice = has_other_jump(before, move);
    } else if (move.kind == MOVE_PLACE) {
        step->taken = before->rings & ~step->after->rings & ~bit(move.ring);
        step->sacrifices =
            step->attacks && !position_lost(step->after) && position_jumpers(step->after);
    }
    FOR_EACH_CELL (cell, step->taken) step->marbles.of[step_colour_taken(step, cell)]++;
}

static void trace_marbles(Combination *combination) {
    Provenance now[CELLS];
    for (int cell = 0; cell < CELLS; cell++)
        now[cell] = (Provenance){cell, position_colour_at(combination->steps->before, cell), 0};
    for (int i = 0; i < combination->count; i++) {
        CombinationStep *step = &combination->steps[i];
        Move move = step->move;
        if (move.kind == MOVE_PLACE) now[move.to] = (Provenance){move.to, move.colour, 0};
        memcpy(step->provenance, now, sizeof now);
        if (move.kind != MOVE_JUMP) continue;
        bool is_provoked = i && step[-1].sacrifices;
        now[move.to] =
            now[is_provoked && move.from == step[-1].move.to ? step->first_over : move.from];
        now[move.to].sacrifices += is_provoked;
    }
}

static int ring_of(const CombinationStep *step) {
    return step->attacks && step->move.kind == MOVE_PLACE ? step->move.ring : NO_CELL;
}

/* Where a marble would jump from onto the ring, had it stayed. NO_CELL if none would. */
static int hop_onto(Position position, int ring) {
    position.rings |= bit(ring);
    ChainWalk walk;
    chain_begin_at(&walk, &position);
    for (Move move; chain_next(&walk, &move);)
        for (int hop = 1; hop <= walk.chain.hops; hop++)
            if (walk.chain.cells[hop] == ring) return walk.chain.cells[hop - 1];
    return NO_CELL;
}

/* A jump that the winner would be forced to make spoils a run too, but not one more in a chain. */
static void find_block(Combination *combination, int index) {
    CombinationStep *step = &combination->steps[index];
    for (int i = index + 1; i < combination->count && step->blocked_from == NO_CELL; i++) {
        const CombinationStep *later = &combination->steps[i];
        if (later->attacks && later->move.kind == MOVE_JUMP) continue;
        step->blocked_from = hop_onto(*later->before, step->move.ring);
        step->blocked_step = i;
    }
    if (step->blocked_from != NO_CELL) combination->blocks |= bit(step->move.ring);
}

/* Adds to `wanted` the earlier removals without which one of those rings would not have been free.
 */
static Bits with_prerequisites(Combination *combination, int last, Bits wanted) {
    for (int i = last; i > 0; i--) {
        const CombinationStep *later = &combination->steps[i];
        int held = ring_of(later);
        for (int j = 0; j < i && bits_has(wanted, held); j++) {
            int ring = ring_of(&combination->steps[j]);
            if (ring == NO_CELL || bits_has(bits_exposed(later->before->rings | bit(ring)), held))
                continue;
            wanted |= bit(ring);
            combination->steps[j].frees = held;
        }
    }
    return wanted;
}

static Bits find_moat(Combination *combination, int capture) {
    Bits border = bits_near(combination->steps[capture].taken), moat = 0;
    for (CombinationStep *step = combination->steps; step <= combination->steps + capture; step++) {
        if (!bits_has(border, ring_of(step))) continue;
        step->digs = true;
        moat |= bit(step->move.ring);
    }
    return with_prerequisites(combination, capture, moat);
}

static void find_purposes(Combination *combination) {
    for (int i = 0; i < combination->count; i++)
        if (ring_of(&combination->steps[i]) != NO_CELL) find_block(combination, i);
    with_prerequisites(combination, combination->count - 1, combination->blocks);
    Bits target = 0, moat = 0;
    for (int i = combination->count - 1; i >= 0; i--) {
        CombinationStep *step = &combination->steps[i];
        if (step->attacks && step->taken) {
            target = step->taken;
            moat = step->move.kind == MOVE_PLACE ? find_moat(combination, i) : 0;
        }
        step->target = target;
        step->moat = moat;
        combination->moats |= moat;
    }
}

static Themes theme_if(bool holds, Theme theme) { return (Themes)holds << theme; }

static Themes themes_of_step(const CombinationStep *step) {
    if (!step->attacks) return theme_if(step->has_choice, THEME_CHOICE);
    bool places = step->move.kind == MOVE_PLACE;
    Themes themes = theme_if(places && step->taken, THEME_ISOLATION) |
                    theme_if(!places && bits_several(step->taken), THEME_LONG_JUMP) |
                    theme_if(step->blocked_from != NO_CELL, THEME_BLOCK) |
                    theme_if(places && !step->taken && !step->sacrifices, THEME_QUIET_MOVE) |
                    theme_if(places && !position_total(step->before, POOL), THEME_EMPTY_POOL);
    FOR_EACH_CELL (cell, step->taken) {
        const Provenance *past = &step->provenance[cell];
        themes |= theme_if(past->colour != step_colour_taken(step, cell), THEME_RECOLOURING) |
                  theme_if(past->sacrifices >= LONG_JOURNEY, THEME_JOURNEY);
    }
    return themes;
}

static void find_themes(Combination *combination) {
    int captures = 0;
    for (int i = 0; i < combination->count; i++) {
        const CombinationStep *step = &combination->steps[i];
        combination->themes |= themes_of_step(step);
        combination->free_moves += !step->attacks && step->move.kind != MOVE_JUMP;
        captures += step->attacks && step->taken;
    }
    combination->themes |= theme_if(captures > 1, THEME_DOUBLE_CAPTURE);
}

Combination *combination_new(const ZertzGame *game, const char *line) {
    ZertzGame *end = allocated(zertz_game_copy(game));
    int first = zertz_game_length(game);
    if (!zertz_game_play(end, line) || zertz_game_length(end) == first ||
        !position_lost(history_now(&end->history))) {
        zertz_game_free(end);
        return NULL;
    }
    Combination *combination = allocated(malloc(sizeof *combination));
    *combination = (Combination){.end = end,
                                 .board = end->board,
                                 .winner = (ZertzOwner)!zertz_game_turn(end),
                                 .count = zertz_game_length(end) - first};
    combination->steps = allocated(calloc((size_t)combination->count, sizeof *combination->steps));
    for (int i = 0; i < combination->count; i++) {
        combination->steps[i].token = zertz_game_move(end, first + i);
        read_step(&combination->steps[i], &end->history.turns[first + i + 1], combination->winner);
    }
    trace_marbles(combination);
    find_purposes(combination);
    find_themes(combination);
    return combination;
}

void combination_free(Combination *combination) {
    if (!combination) return;
    zertz_game_free(combination->end);
    free(combination->steps);
    free(combination);
}

Themes combination_themes(const ZertzGame *game, const char *line) {
    Combination *combination = combination_new(game, line);
    Themes themes = combination ? combination->themes : 0;
    combination_free(combination);
    return themes;
}
