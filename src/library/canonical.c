#include "library/canonical.h"

#include <pthread.h>
#include <string.h>

#include "rules/mix.h"

enum { PLACES = FRAME_SIDE * FRAME_SIDE, PLACE_BITS = 7 };
enum { GONE, VACANT, FIRST_COLOUR };

/* An import asks for millions of images. So symmetry_turn() is tabulated, with all symmetries of a
 * cell side by side and padded, in which form the compiler takes them at once. */
enum { LANES = 16, ABOVE_ZERO = 2 * FRAME_SIDE };
static uint8_t turned_column[CELLS][LANES], turned_row[CELLS][LANES];

typedef struct {
    uint8_t at[PLACES];
} Image;

static void tabulate_turns(void) {
    for (int cell = 0; cell < CELLS; cell++)
        for (int symmetry = 0; symmetry < MAX_SYMMETRIES; symmetry++) {
            Axial point = symmetry_turn(cell, symmetry);
            turned_column[cell][symmetry] = (uint8_t)(point.column + ABOVE_ZERO);
            turned_row[cell][symmetry] = (uint8_t)(point.row + ABOVE_ZERO);
        }
}

static uint8_t lesser(uint8_t one, uint8_t other) { return one < other ? one : other; }

/* Where each symmetry puts each ring, once its image is pushed into the corner of a square. */
static void place_rings(Bits rings, uint8_t places[CELLS][LANES]) {
    uint8_t left[LANES], low[LANES];
    memset(left, UINT8_MAX, sizeof left);
    memset(low, UINT8_MAX, sizeof low);
    FOR_EACH_CELL (cell, rings)
#pragma GCC unroll 1
        for (int i = 0; i < LANES; i++) {
            left[i] = lesser(left[i], turned_column[cell][i]);
            low[i] = lesser(low[i], turned_row[cell][i]);
        }
    FOR_EACH_CELL (cell, rings)
#pragma GCC unroll 1
        for (int i = 0; i < LANES; i++)
            places[cell][i] = (uint8_t)((turned_column[cell][i] - left[i]) * FRAME_SIDE +
                                        turned_row[cell][i] - low[i]);
}

static int64_t key_of(const Position *position, const Image *image) {
    uint64_t key =
        mix(1U + position->side + 2U * position->variant + 4U * position->optional_isolation);
    for (int owner = 0; owner <= POOL; owner++) {
        const uint8_t *owned = position->owned[owner];
        key = mix(key + (uint64_t)(owned[WHITE] << 16 | owned[GREY] << 8 | owned[BLACK]));
    }
    for (int column = 0; column < FRAME_SIDE; column++) {
        uint64_t word = 0;
        for (int row = 0; row < FRAME_SIDE; row++)
            word = word << 3 | image->at[column * FRAME_SIDE + row];
        key = mix(key + word);
    }
    return (int64_t)key;
}

void canonical_find(const Position *position, Canonical *canonical) {
    static pthread_once_t tabulated = PTHREAD_ONCE_INIT;
    pthread_once(&tabulated, tabulate_turns);
    uint8_t places[CELLS][LANES];
    place_rings(position->rings, places);
    canonical->occupied = position_occupied(position);
    Image images[MAX_SYMMETRIES] = {{{GONE}}};
    FOR_EACH_CELL (cell, position->rings) {
        bool is_vacant = !bits_has(canonical->occupied, cell);
        uint8_t content =
            (uint8_t)(is_vacant ? VACANT : FIRST_COLOUR + position_colour_at(position, cell));
        for (int i = 0; i < MAX_SYMMETRIES; i++) images[i].at[places[cell][i]] = content;
    }
    const Image *least = images;
    for (int i = 1; i < MAX_SYMMETRIES; i++)
        if (memcmp(&images[i], least, sizeof *least) < 0) least = &images[i];
    canonical->key = key_of(position, least);
    canonical->count = 0;
    for (int i = 0; i < MAX_SYMMETRIES; i++) {
        if (memcmp(&images[i], least, sizeof *least) != 0) continue;
        uint8_t *place = memset(canonical->place[canonical->count++], PLACES, NO_CELL + 1);
        FOR_EACH_CELL (cell, position->rings) place[cell] = places[cell][i];
    }
}

/* A bit for each marble taken, by its rank among the image's marbles. */
static int64_t taken_in_image(Bits taken, Bits occupied, const uint8_t *place) {
    int64_t ranks = 0;
    FOR_EACH_CELL (cell, taken) {
        int rank = 0;
        FOR_EACH_CELL (other, occupied) rank += place[other] < place[cell];
        ranks |= (int64_t)1 << rank;
    }
    return ranks;
}

static int64_t move_in_image(Move move, Bits occupied, const uint8_t *place) {
    bool jumps = move.kind == MOVE_JUMP;
    int64_t code =
        jumps ? taken_in_image(move.taken, occupied, place) : 2 * move.colour + move.unclaimed;
    code = code << PLACE_BITS | place[jumps ? move.from : move.ring];
    code = code << PLACE_BITS | place[move.to];
    return code << 2 | move.kind;
}

int64_t canonical_move(const Canonical *canonical, Move move) {
    if (move.kind == MOVE_NONE || move.kind == MOVE_PASS) return move.kind;
    int64_t least = INT64_MAX;
    for (int i = 0; i < canonical->count; i++) {
        int64_t code = move_in_image(move, canonical->occupied, canonical->place[i]);
        if (code < least) least = code;
    }
    return least;
}
