#include "search/run/guide.h"

#include "base/asset.h"
#include "eval/chance.h"
#include "eval/features.h"

#define GUIDE(element) ((uint16_t)offsetof(GuideInputs, element))

enum { EVEN_ODDS_RANK = 16, RANKS_PER_LOG_ODDS = 4 };

typedef struct {
    int cell, use;
    int layer; /* 0 on the rim, 1 just behind it, and 2 further in */
    Bits moat;
} Marble;

typedef struct {
    const Atlas *atlas;
    const RunNode *node;
    Summary summary;
    Terrain terrain;
    Bits trodden;
    int spare;  /* sacrifices that can still be made */
    int slack;  /* marbles that need not be captured */
    int pocket; /* the cheapest moat of a vacant ring */
} View;

INLINE int count_to(Bits set, int most) { return min_int(bits_count(set), most); }

INLINE uint16_t *add_totals(uint16_t *out, const Run *run, const View *view) {
    const RunNode *node = view->node;
    const Terrain *terrain = &view->terrain;
    int need = min_int(view->summary.need, 5), phase = min_int(view->spare / 2, 3);
    Bits leads = terrain->starts & ~terrain->bends & bits_in_line(node->marbles, terrain->bends);
    *out++ = GUIDE(need[view->summary.need][view->slack]);
    *out++ = GUIDE(spare[min_int(view->spare, SPARES - 1)][min_int(view->summary.swaps, 4)]);
    *out++ = GUIDE(unspent[node->unspent][phase]);
    *out++ = GUIDE(removals[min_int(node->unspent + view->spare, 17)][need]);
    *out++ = GUIDE(least[min_int(view->summary.least_spare, SPARES - 1)][view->summary.jump_swaps]);
    *out++ = GUIDE(handicap[min_int(node->choices, 3)][score_wins(run->material.target)]);
    *out++ = GUIDE(stale[0][0]) + node->visits;
    *out++ = GUIDE(terrain[count_to(terrain->levers, 7)][count_to(node->marbles, 4) - 1]);
    *out++ = GUIDE(leads[count_to(terrain->bends, 3)][count_to(leads, 3)][phase]);
    *out++ = GUIDE(pocket[view->pocket][need]);
    *out++ = GUIDE(size[bits_count(node->rings) / 6]);
    return out;
}

INLINE uint16_t *add_marble(uint16_t *out, const View *view, Marble *marble) {
    Bits rings = view->node->rings, around = AROUND[marble->cell];
    int near = bits_count(WITHIN[2][marble->cell] & rings) - 1, use = marble->use;
    int neighbours = bits_count(around & rings);
    const Journey *journey = &view->atlas->journeys[marble->cell];
    marble->layer = (neighbours == DIRECTIONS) + (near == 18);
    *out++ = GUIDE(shape[use][neighbours][bits_count(around & view->terrain.starts) / 2]);
    *out++ = GUIDE(moat[use][count_to(marble->moat, MOATS - 1)]);
    *out++ = GUIDE(surround[near][count_to(around & view->terrain.levers, 3)]);
    *out++ = GUIDE(to_corner[use][journey_stage(journey, view->atlas->cheap)]);
    *out++ = GUIDE(trodden[count_to(marble->moat & view->node->busy, 4)]
                          [count_to(marble->moat & view->trodden, 4)]);
    return out;
}

INLINE uint16_t *add_pair(uint16_t *out, const View *view, const Marble *a, const Marble *b) {
    int offset = OFFSET[a->cell][b->cell];
    int low = min_int(a->layer, b->layer), high = max_int(a->layer, b->layer);
    int ready = (a->use == USE_AS_IS) + (b->use == USE_AS_IS);
    int there = journey_stage(&view->atlas->journeys[a->cell], AROUND[b->cell]);
    int back = journey_stage(&view->atlas->journeys[b->cell], AROUND[a->cell]);
    Bits moat = (a->moat | b->moat) & ~bit(a->cell) & ~bit(b->cell);
    Bits common = AROUND[a->cell] & AROUND[b->cell];
    *out++ = GUIDE(offset[offset][high * (high + 1) / 2 + low]);
    *out++ = GUIDE(joint[count_to(moat, 23)][ready]);
    *out++ = GUIDE(meeting[min_int(there, back)][max_int(there, back)][ready]);
    *out = GUIDE(between[offset & 3][bits_count(common & view->node->rings)]
                        [bits_count(common & view->terrain.bends)]);
    return out + (common != 0);
}

/* The least vacant rings to remove, for groups of one, two and three marbles, and for all. */
typedef struct {
    int cheapest[WEIGHED_GROUPS];
    Bits all;
} Moats;

INLINE uint16_t *add_marbles(uint16_t *out, const View *view, Moats *moats) {
    const RunNode *node = view->node;
    Marble marbles[MOST_GUIDED];
    Bits vacant = node_vacant(node);
    bool is_crowded = bits_count(node->marbles) > MOST_PAIRED;
    int count = 0, *cheapest = moats->cheapest;
    FOR_EACH_CELL (cell, node->marbles) {
        Marble *marble = &marbles[count];
        *marble = (Marble){.cell = cell,
                           .use = view->summary.uses >> 2 * node_kind_at(node, cell) & 3,
                           .moat = view->atlas->moats[cell] & node->rings};
        out = add_marble(out, view, marble);
        moats->all |= marble->moat & vacant;
        cheapest[0] = min_int(cheapest[0], bits_count(marble->moat & vacant));
        for (int i = 0; i < count; i++) {
            if (is_crowded && !bits_has(WITHIN[2][cell], marbles[i].cell)) continue;
            out = add_pair(out, view, &marbles[i], marble);
            Bits two = marble->moat | marbles[i].moat;
            cheapest[1] = min_int(cheapest[1], bits_count(two & vacant));
            for (int j = 0; j < i; j++)
                cheapest[2] = min_int(cheapest[2], bits_count((two | marbles[j].moat) & vacant));
        }
        if (++count == MOST_GUIDED) break;
    }
    return out;
}

INLINE int margin(const View *view, int cost, int sacrifices) {
    return clamp_int(cost - view->node->unspent - sacrifices + 6, 0, MARGINS - 1);
}

/* A larger group pays for more sacrifices, where the target is a profit. */
INLINE uint16_t *add_margins(uint16_t *out, const View *view, const Moats *moats) {
    const Summary *summary = &view->summary;
    int need = summary->need;
    *out++ = GUIDE(all[margin(view, bits_count(moats->all), view->spare)][view->slack]);
#pragma GCC unroll 3
    for (int i = 0; i < WEIGHED_GROUPS; i++) {
        int surplus = i + 2 - need; /* with the last marble placed */
        int paid_for = surplus <= 0   ? summary->least_spare
                       : surplus == 1 ? summary->more_spare
                                      : view->spare;
        *out++ = GUIDE(group[i][margin(view, moats->cheapest[i], min_int(paid_for, view->spare))]
                            [clamp_int(need - i, 0, 3)]);
    }
    *out++ = GUIDE(alone[margin(view, view->pocket, summary->least_spare)][min_int(need, 2)]);
    return out;
}

int guide_inputs(Run *run, const RunNode *node, Bits trodden, uint16_t inputs[MOST_GUIDE_INPUTS]) {
    Summary summary = material_summary(&run->material, node->tally, node_board_tally(node),
                                       node->turns < run->pool);
    int turns_left =
        min_int(run->goal.turns - node->turns, (run->goal.plies - node->plies + 1) / 2);
    if (summary.is_hopeless || !node->marbles || turns_left < 1) return 0;
    moat_chart(run->atlas, node->marbles);
    moat_tour(run->atlas, node->marbles);
    View view = {.atlas = run->atlas,
                 .node = node,
                 .summary = summary,
                 .terrain = find_terrain(node->marbles, node_vacant(node)),
                 .trodden = trodden,
                 .spare = min_int(summary.spare, turns_left - 1),
                 .slack = clamp_int(bits_count(node->marbles) + 1 - summary.need, 0, 4),
                 .pocket = 7};
    FOR_EACH_CELL (cell, run->atlas->cheap & node_vacant(node))
        view.pocket = min_int(view.pocket, bits_count(run->atlas->moats[cell] & node->rings));
    Moats moats = {.cheapest = {CELLS, CELLS, CELLS}};
    uint16_t *out = add_marbles(add_totals(inputs, run, &view), &view, &moats);
    return (int)(add_margins(out, &view, &moats) - inputs);
}

static int rank_of(int odds) {
    return clamp_int(EVEN_ODDS_RANK - odds * RANKS_PER_LOG_ODDS / ODDS_SCALE, 0, RANKS - 1);
}

Ranks guide_ranks(Run *run, const RunNode *node) {
    const Guide *guide = (const Guide *)GUIDE_ASSETS->bytes;
    uint16_t inputs[MOST_GUIDE_INPUTS];
    Bits trodden = node->busy | run->needed_from[max_int(node->turns - TURNS_TRODDEN, 0)];
    int count = guide_inputs(run, node, trodden, inputs), odds[2];
    if (!count) return (Ranks){UNRANKED, UNRANKED};
    evaluate_inputs(guide->rows, &guide->layers, inputs, count, odds);
    return (Ranks){rank_of(odds[BY_ANY_CHILD]), rank_of(odds[BY_CHOICE])};
}
