#include "search/picker.h"
#include "search/params.h"

static void insert(HalfMove *list, int *count, HalfMove half) {
    int at = (*count)++;
    for (; at > 0 && list[at - 1].score < half.score; at--) list[at] = list[at - 1];
    list[at] = half;
}

/* For the player who moved last. */
static int worth(Evaluator *evaluator, const Position *position) {
    return position_lost(position) ? UNPROVEN_MATE : -evaluate(evaluator, position, FULL_BLEND);
}

static int score_marble(Evaluator *evaluator, const Position *position, int cell, int colour) {
    Position next = position_after(position, move_place(colour, cell, NO_CELL));
    ChainWalk walk;
    Move jump;
    chain_begin_at(&walk, &next);
    if (position_lost(&next) || !chain_next(&walk, &jump)) return worth(evaluator, &next);
    position_play(&next, jump);
    return -worth(evaluator, &next) - SACRIFICE_PENALTY;
}

static int score_ring(Evaluator *evaluator, const Position *position, int ring) {
    Position next = *position;
    position_remove_ring(&next, ring);
    FOR_EACH_CELL (cell, bits_isolated(position_occupied(&next), position_vacant(&next))) {
        position_give(&next, next.side, position_lift(&next, cell), 1);
        position_remove_ring(&next, cell);
    }
    position_switch_side(&next);
    return worth(evaluator, &next);
}

void picker_begin(Picker *picker, const Position *position, Evaluator *evaluator,
                  const MoveOrdering *ordering) {
    picker->position = position;
    picker->marble_count = picker->ring_count = picker->at = 0;
    picker->product = 1;
    picker->last = move_none();
    FOR_EACH_CELL (cell, position_vacant(position))
        FOR_EACH_CELL (colour, moves_colours(position)) {
            int score = score_marble(evaluator, position, cell, colour) +
                        ordering->cell_history[cell][colour];
            insert(picker->marbles, &picker->marble_count,
                   (HalfMove){(int16_t)score, (uint8_t)cell, (uint8_t)colour, 0});
        }
    FOR_EACH_CELL (ring, position_free_rings(position)) {
        int score = score_ring(evaluator, position, ring) + ordering->ring_history[ring];
        insert(picker->rings, &picker->ring_count, (HalfMove){(int16_t)score, (uint8_t)ring, 0, 0});
    }
    if (!picker->ring_count) picker->rings[picker->ring_count++] = (HalfMove){.cell = NO_CELL};
}

/* Moves on to a marble that has a ring left to pair with in this round, or in a later one. */
static bool find_unpaired(Picker *picker) {
    for (;; picker->at++) {
        if (picker->at == picker->marble_count || picker->at >= picker->product) {
            if (picker->product >= picker->marble_count * picker->ring_count) return false;
            picker->product *= 2;
            picker->at = 0;
        }
        int paired = picker->marbles[picker->at].paired;
        if (paired < picker->ring_count && (picker->at + 1) * (paired + 1) <= picker->product)
            return true;
    }
}

bool picker_next(Picker *picker, Move *move) {
    Move *last = &picker->last;
    if (last->kind && !last->unclaimed && moves_may_leave(picker->position, last->to, last->ring)) {
        last->unclaimed = true;
        *move = *last;
        return true;
    }
    while (find_unpaired(picker)) {
        HalfMove *marble = &picker->marbles[picker->at];
        int ring = picker->rings[marble->paired++].cell;
        if (ring == marble->cell && picker->ring_count > 1) continue;
        *move = *last =
            move_place(marble->colour, marble->cell, ring == marble->cell ? NO_CELL : ring);
        return true;
    }
    return false;
}

void calm_first_begin(CalmFirst *order, const Position *position, Evaluator *evaluator) {
    static const MoveOrdering NO_HISTORY;
    picker_begin(&order->calm, position, evaluator, &NO_HISTORY);
    order->sacrifices = order->calm;
}

static bool next_of_kind(Picker *picker, bool sacrifice, Move *move) {
    while (picker_next(picker, move))
        if (position_is_sacrifice(picker->position, *move) == sacrifice) return true;
    return false;
}

bool calm_first_next(CalmFirst *order, Move *move) {
    return next_of_kind(&order->calm, false, move) || next_of_kind(&order->sacrifices, true, move);
}
