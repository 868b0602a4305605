#include "search/run/guide.h"

#include "base/asset.h"

#define GUIDE(element) ((uint16_t)offsetof(GuideInputs, element))

enum { EVEN_ODDS_RANK = 16, RANKS_PER_LOG_ODDS = 4, DEAREST_POCKET = 7 };

typedef struct {
    int cell;
    int is_ready; /* its colour is wanted */
    int layer;    /* 0 on the rim, 1 just behind it, and 2 further in */
    Bits moat;    /* without the rings that hold a marble */
} Marble;

typedef struct {
    const Atlas *atlas;
    const RunNode *node;
    Summary summary;
    Landscape landscape;
    Bits trodden;
    int spare; /* sacrifices that can still be made */
    int slack; /* marbles that need not be captured */
} View;

static inline int count_to(Bits set, int most) { return min_int(bits_count(set), most); }

static inline uint16_t *add_totals(uint16_t *out, const Run *run, const View *view) {
    const RunNode *node = view->node;
    const Summary *summary = &view->summary;
    *out++ = GUIDE(need[summary->need][view->slack][score_wins(run->material.target)]);
    *out++ = GUIDE(spare[min_int(view->spare, SPARES - 1)][min_int(summary->swaps, 4)]);
    *out++ = GUIDE(unspent[node->unspent][min_int(view->spare / 2, 3)]);
    *out++ = GUIDE(least[min_int(summary->least_spare, SPARES - 1)][summary->jump_swaps]);
    *out++ = GUIDE(more[summary->more_spare][count_to(node_marbles_of(node, BLANK), 5)]);
    *out++ = GUIDE(stale[0][0]) + node->visits;
    *out++ = GUIDE(length[node->turns][node->choices]);
    *out++ = GUIDE(last_turn[count_to(node->busy & ~node->marbles, 3)]
                            [bits_has(node->marbles, node->cell)][bits_count(node->rings) / 6]);
    return out;
}

static inline uint16_t *add_marble(uint16_t *out, const View *view, int cell, Marble *marble) {
    enum { WITHIN_ONE = 7, WITHIN_TWO = 19 };
    const RunNode *node = view->node;
    int use = view->summary.uses >> 2 * node_kind_at(node, cell) & 3;
    Bits moat = view->atlas->moats[cell] & node->rings;
    *marble = (Marble){.cell = cell,
                       .is_ready = use == USE_AS_IS,
                       .layer = (bits_count(WITHIN[1][cell] & node->rings) == WITHIN_ONE) +
                                (bits_count(WITHIN[2][cell] & node->rings) == WITHIN_TWO),
                       .moat = moat & ~node->marbles};
    *out++ = GUIDE(lines[pattern_of_lines(&view->landscape, cell)]);
    *out++ = GUIDE(flanks[pattern_of_flanks(&view->landscape, cell)]);
    *out++ = GUIDE(moat[use][count_to(moat, MOATS - 1)][count_to(moat & view->trodden, 4) / 2]);
    return out;
}

static inline uint16_t pair_input(const Marble *a, const Marble *b) {
    static const uint8_t LAYERS[3][3] = {{0, 1, 3}, {1, 2, 4}, {3, 4, 5}};
    return GUIDE(
        pair[OFFSET[a->cell][b->cell]][LAYERS[a->layer][b->layer]][a->is_ready + b->is_ready]);
}

/* The least vacant rings to remove, for groups of one, two and three marbles, and for all. */
typedef struct {
    int cheapest[WEIGHED_GROUPS];
    Bits all;
} Moats;

/* The cheapest three are taken to include the cheapest two. `pair` has a bit for each of those. */
static inline int cheapest_three(const Marble *marbles, int count, Bits pair) {
    Bits two = marbles[bits_first(pair)].moat | marbles[bits_last(pair)].moat;
    int least = CELLS;
    FOR_EACH_CELL (i, (bit(count) - 1) & ~pair)
        least = min_int(least, bits_count(two | marbles[i].moat));
    return least;
}

static inline uint16_t *add_marbles(uint16_t *out, const View *view, Moats *moats) {
    Marble marbles[MOST_GUIDED];
    bool is_crowded = bits_count(view->node->marbles) > MOST_PAIRED;
    int count = 0, pair = CELLS << MOST_GUIDED | 1; /* the cost above the members, for min_int() */
    FOR_EACH_CELL (cell, view->node->marbles) {
        Marble *marble = &marbles[count];
        Bits partners = is_crowded ? WITHIN[2][cell] : ~(Bits)0;
        out = add_marble(out, view, cell, marble);
        moats->all |= marble->moat;
        moats->cheapest[0] = min_int(moats->cheapest[0], bits_count(marble->moat));
        for (int i = 0; i < count; i++) {
            int cost = bits_count(marble->moat | marbles[i].moat);
            pair = min_int(pair, cost << MOST_GUIDED | 1 << count | 1 << i);
            *out = pair_input(&marbles[i], marble);
            out += bits_has(partners, marbles[i].cell);
        }
        if (++count == MOST_GUIDED) break;
    }
    moats->cheapest[1] = pair >> MOST_GUIDED;
    moats->cheapest[2] = cheapest_three(marbles, count, (Bits)pair % bit(MOST_GUIDED));
    return out;
}

static inline int margin(const View *view, int cost, int sacrifices) {
    return clamp_int(cost - view->node->unspent - sacrifices + 6, 0, MARGINS - 1);
}

static inline uint16_t *add_pocket(uint16_t *out, const View *view) {
    int pocket = DEAREST_POCKET, need = view->summary.need;
    FOR_EACH_CELL (cell, view->atlas->cheap) {
        int cost = bits_count(view->atlas->moats[cell] & view->node->rings);
        pocket = min_int(pocket, cost + DEAREST_POCKET * !bits_has(node_vacant(view->node), cell));
    }
    *out++ = GUIDE(pocket[pocket][min_int(need, 5)]);
    *out++ = GUIDE(alone[margin(view, pocket, view->summary.least_spare)][min_int(need, 2)]);
    return out;
}

/* A larger group pays for more sacrifices, where the target is a profit. */
static inline uint16_t *add_margins(uint16_t *out, const View *view, const Moats *moats) {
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
    return out;
}

int guide_inputs(Run *run, const RunNode *node, Bits trodden, uint16_t inputs[MOST_GUIDE_INPUTS]) {
    Summary summary = material_summary(&run->material, node->tally, node_board_tally(node),
                                       node->turns < run->pool);
    int turns_left =
        min_int(run->goal.turns - node->turns, (run->goal.plies - node->plies + 1) / 2);
    if (summary.is_hopeless || !node->marbles || turns_left < 1) return 0;
    moat_chart(run->atlas, node->marbles);
    View view = {.atlas = run->atlas,
                 .node = node,
                 .summary = summary,
                 .landscape = landscape_of(node->rings, node->marbles),
                 .trodden = trodden,
                 .spare = min_int(summary.spare, turns_left - 1),
                 .slack = clamp_int(bits_count(node->marbles) + 1 - summary.need, 0, 4)};
    Moats moats = {.cheapest = {CELLS}};
    uint16_t *out = add_marbles(add_totals(inputs, run, &view), &view, &moats);
    return (int)(add_margins(add_pocket(out, &view), &view, &moats) - inputs);
}

/* Two units share a lane, so that a row needs no widening. Compilers make slow code of that. */
typedef uint16_t RowLanes __attribute__((vector_size(32), may_alias));
enum { ROW_PARTS = GUIDE_WIDTH / sizeof(RowLanes) };

/* The even bytes' sums are what is left of the whole lanes' without the odd bytes'. */
static inline void sum_rows(const Guide *guide, const uint16_t *inputs, int count,
                            RowLanes units[2 * ROW_PARTS]) {
    RowLanes both[ROW_PARTS] = {0}, odd[ROW_PARTS] = {0};
    for (int input = 0; input < count; input++) {
        const RowLanes *row = (const RowLanes *)guide->rows[inputs[input]];
        for (int i = 0; i < ROW_PARTS; i++) both[i] += row[i], odd[i] += row[i] >> 8;
    }
    const RowLanes *bias = (const RowLanes *)guide->bias;
    uint16_t excess = (uint16_t)(count * GUIDE_ZERO);
    for (int i = 0; i < ROW_PARTS; i++) {
        units[i] = bias[i] + both[i] - (odd[i] << 8) - excess;
        units[ROW_PARTS + i] = bias[ROW_PARTS + i] + odd[i] - excess;
    }
}

static inline int rank_by(const Guide *guide, int output, const int16_t sums[GUIDE_WIDTH]) {
    int32_t odds = guide->output_bias[output];
    for (int i = 0; i < GUIDE_WIDTH; i++)
        odds += (int16_t)max_int(sums[i], 0) * guide->output[output][i];
    return clamp_int(EVEN_ODDS_RANK - odds / ((1 << GUIDE_SHIFT) / RANKS_PER_LOG_ODDS), 0,
                     RANKS - 1);
}

Ranks guide_ranks(Run *run, const RunNode *node) {
    const Guide *guide = (const Guide *)GUIDE_ASSETS->bytes;
    uint16_t inputs[MOST_GUIDE_INPUTS];
    Bits trodden = node->busy | run->needed_from[max_int(node->turns - TURNS_TRODDEN, 0)];
    int count = guide_inputs(run, node, trodden, inputs);
    if (!count) return (Ranks){UNRANKED, UNRANKED};
    _Alignas(RowLanes) int16_t sums[GUIDE_WIDTH];
    sum_rows(guide, inputs, count, (RowLanes *)sums);
    return (Ranks){rank_by(guide, BY_ANY_CHILD, sums), rank_by(guide, BY_CHOICE, sums)};
}
