#include "eval/net/inputs.h"

#include "eval/sum.h"

typedef struct {
    int cell, depth, urgency;
} Marble;

INLINE uint16_t *add_routes(uint16_t *out, const Position *position, int role, const Needs *needs,
                            const BoardFeatures *features) {
    int player = position->side ^ role, each = 0;
    for (int colour = 0; colour < COLOURS; colour++) {
        int lacks = variant_goal_of_each(position->variant) - position->owned[player][colour];
        each += clamp_int(lacks, 0, features->on_board[colour]);
        *out++ = INPUT(room[role][colour][needs->room[colour]]);
    }
    for (int route = 0; route < ROUTES; route++) {
        int need = needs->route[route] == CLOSED ? 0 : needs->route[route];
        int here = route == EACH_COLOUR ? each : features->on_board[route];
        *out++ = INPUT(route[role][route][need][min_int(here, 4)]);
    }
    return out;
}

/* From 0 for the next cell, to 4 for five steps or more. */
INLINE int distance_to(int cell, Bits cells) {
    int distance = 0;
    for (int radius = 1; radius <= 4; radius++) distance += !(WITHIN[radius][cell] & cells);
    return distance;
}

INLINE uint16_t *add_marble(uint16_t *out, Marble *marble, Bits rings, Bits rim,
                            const Terrain *terrain) {
    int cell = marble->cell, near = bits_count(WITHIN[2][cell] & rings) - 1;
    int levers = min_int(bits_count(AROUND[cell] & terrain->levers), 3);
    marble->depth = clamp_int((near - 6) / 3, 0, DEPTHS - 1);
    *out++ = INPUT(surround[marble->urgency][near]);
    *out++ = INPUT(far_surround[marble->depth][bits_count(WITHIN[3][cell] & rings) / 2]);
    *out++ = INPUT(grip[bits_count(AROUND[cell] & rings)][bits_has(rim, cell)][levers]);
    *out++ = INPUT(reach[0][marble->urgency][distance_to(cell, terrain->up_to[2])]);
    *out++ = INPUT(reach[1][marble->urgency][distance_to(cell, terrain->up_to[3])]);
    return out;
}

/* Two steps apart or three, each in a line or not; four; more. Neighbours count as the first. */
INLINE int spacing(int a, int b) {
    int across = CELL_COLUMN[a] - CELL_COLUMN[b], up = CELL_ROW[a] - CELL_ROW[b];
    int distance = distance_to(a, bit(b)), in_line = !across | !up | (across == up);
    return distance >= 3 ? distance + 1 : distance ? 2 * (distance - 1) + in_line : 0;
}

INLINE uint16_t *add_pair(uint16_t *out, const Marble *a, const Marble *b, const Terrain *terrain) {
    int apart = spacing(a->cell, b->cell);
    int bends = bits_count(AROUND[a->cell] & AROUND[b->cell] & terrain->bends);
    *out++ = INPUT(pair[apart][min_int(a->depth, b->depth)][max_int(a->depth, b->depth)][bends]);
    *out++ = INPUT(
        pair_urgency[apart][min_int(a->urgency, b->urgency)][max_int(a->urgency, b->urgency)]);
    return out;
}

/* A marble's urgency is 0 where it serves a route that is nearly complete for the mover. */
INLINE uint16_t *add_marbles(uint16_t *out, const Position *position, const Needs *needs,
                             const BoardFeatures *features, Bits rim) {
    const Terrain *terrain = &features->terrain;
    Marble marbles[MOST_DESCRIBED];
    Bits occupied = position_occupied(position);
    int count = 0;
    FOR_EACH_CELL (cell, bits_count(occupied) <= MOST_DESCRIBED ? occupied : 0) {
        int colour = position_colour_at(position, cell);
        int urgency = needs->of_colour[colour] - features->on_board[colour];
        marbles[count] = (Marble){cell, 0, clamp_int(urgency, 0, URGENCIES - 1)};
        out = add_marble(out, &marbles[count], position->rings, rim, terrain);
        for (int i = 0; i < count; i++) out = add_pair(out, &marbles[i], &marbles[count], terrain);
        count++;
    }
    return out;
}

/* Runs end in corners, so each has its own pattern, with weights that all of them share. */
INLINE uint16_t *add_corner(uint16_t *out, const Position *position, int cell, Bits rim,
                            const Terrain *terrain) {
    Bits around = AROUND[cell], vacant = position_vacant(position);
    Bits further = WITHIN[2][cell] & ~WITHIN[1][cell] & position->rings;
    int neighbours = bits_count(around & vacant), all = bits_count(further);
    int in_line = bits_count(further & LANDINGS[cell]);
    *out++ = INPUT(corner[neighbours][min_int(in_line, 4)][min_int(all - in_line, 5)]);
    *out++ = INPUT(flanks[neighbours][bits_count(around & terrain->up_to[3])]
                         [bits_count(around & vacant & ~rim)]);
    *out = INPUT(
        approach[neighbours][distance_to(cell, position_occupied(position))][min_int(all, 7)]);
    return out + (neighbours < 3 || all < 5);
}

INLINE uint16_t *add_shape(uint16_t *out, const Position *position, const Terrain *terrain,
                           Bits rim) {
    int corners = 0, sharp[MOST_SHARP], sharp_count = 0;
    *out++ = INPUT(rim[bits_count(position->rings) / 4][min_int(bits_count(rim), 31)]);
    FOR_EACH_CELL (cell, terrain->up_to[3]) {
        out = add_corner(out, position, cell, rim, terrain);
        if (++corners == MOST_CORNERS) break;
    }
    FOR_EACH_CELL (cell, terrain->up_to[2]) {
        for (int i = 0; i < sharp_count; i++) *out++ = INPUT(sharp_pair[OFFSET[cell][sharp[i]]]);
        sharp[sharp_count++] = cell;
        if (sharp_count == MOST_SHARP) break;
    }
    return out;
}

int inputs_list(const Position *position, uint16_t inputs[MAX_INPUTS]) {
    Bits occupied = position_occupied(position);
    BoardFeatures features = board_features(position);
    Terrain terrain = features.terrain;
    Needs needs[ROLES];
    Sum terms = {.lists = true, .terms = inputs, .first = INPUT(term)};
    add_all(&terms, position, &features, needs);
    uint16_t *out = add_routes(inputs + terms.count, position, MOVER, &needs[MOVER], &features);
    out = add_routes(out, position, WAITER, &needs[WAITER], &features);
    for (int i = 0; i < 3; i++)
        *out++ = INPUT(corners[i][min_int(bits_count(terrain.up_to[i + 1]), 7)]);
    Bits leads = terrain.starts & ~terrain.bends & bits_in_line(occupied, terrain.bends);
    *out++ = INPUT(trails[min_int(bits_count(terrain.bends), 3)][min_int(bits_count(leads), 3)]);
    for (int role = 0; role < ROLES; role++) {
        int holding = holding_index(position->variant, position->owned[position->side ^ role]);
        *out++ = INPUT(holding[role][holding][min_int(features.marbles, 3)]);
    }
    Bits rim = bits_exposed(position->rings);
    out = add_shape(out, position, &terrain, rim);
    return (int)(add_marbles(out, position, &needs[MOVER], &features, rim) - inputs);
}
