#include "prove/openings/images.h"

#include <string.h>

void images_find(Symmetries *symmetries) {
    Position start = position_start(BOARD_37, STANDARD);
    symmetry_find(&start, symmetries);
    for (int cell = 0; cell <= NO_CELL; cell++)
        symmetries->image[symmetries->count][cell] = (uint8_t)cell;
    symmetries->count++;
}

static Bits bits_image(Bits set, const uint8_t *image) {
    Bits mapped = 0;
    FOR_EACH_CELL (cell, set) mapped |= bit(image[cell]);
    return mapped;
}

bool is_image(const Position *position, const Position *original, const uint8_t *image) {
    if (position->side != original->side ||
        memcmp(position->owned, original->owned, sizeof position->owned) != 0)
        return false;
    for (int colour = 0; colour < COLOURS; colour++)
        if (position->marbles[colour] != bits_image(original->marbles[colour], image)) return false;
    return position->rings == bits_image(original->rings, image);
}

Move move_image(Move move, const uint8_t *image) {
    return move.kind == MOVE_JUMP
               ? move_jump(image[move.from], image[move.to], bits_image(move.taken, image))
               : move_place(move.colour, image[move.to], image[move.ring]);
}
