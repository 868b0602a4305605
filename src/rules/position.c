#include "rules/position.h"

Position position_start(Board board, Variant variant) {
    Position position = {.rings = board_rings(board), .variant = (uint8_t)variant};
    for (int colour = 0; colour < COLOURS; colour++)
        position.owned[POOL][colour] = (uint8_t)variant_marbles(variant, colour);
    position.key = position_compute_key(&position);
    return position;
}

uint64_t position_compute_key(const Position *position) {
    uint64_t key = FLAG_KEY[0] * position->side + FLAG_KEY[1] * position->variant +
                   FLAG_KEY[2] * position->optional_isolation;
    FOR_EACH_CELL (cell, position->rings) key += RING_KEY[cell];
    for (int colour = 0; colour < COLOURS; colour++) {
        FOR_EACH_CELL (cell, position->marbles[colour]) key += MARBLE_KEY[colour][cell];
        for (int owner = 0; owner <= POOL; owner++)
            key += COUNT_KEY[owner][colour] * position->owned[owner][colour];
    }
    return key;
}
