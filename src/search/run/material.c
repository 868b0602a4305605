#include "search/run/material.h"

#include <string.h>

#include "eval/terms.h"

enum { SPARE_WORTH = 3, SWAP_COST = 6 }; /* in an outlook's distance */
enum { TARGET_GRAIN = 32 };              /* near targets share their memos */

typedef struct {
    uint8_t held[2][COLOURS], pool[COLOURS];
} Stock;

static int defenders_worth(Variant variant, const uint8_t held[COLOURS]) {
    return WEIGHTS.holding[MOVER][holding_index(variant, held)];
}

int material_worth(Variant variant, const uint8_t own[COLOURS], const uint8_t other[COLOURS]) {
    return -WEIGHTS.holding[WAITER][holding_index(variant, own)] - defenders_worth(variant, other);
}

/* The part of the defender's worth that does not count. */
static inline int discount(const Material *material, const uint8_t held[COLOURS]) {
    return defenders_worth(material->variant, held) * (4 - material->quarters) / 4;
}

void material_open(Material *material, const Position *root, int target, int quarters,
                   MaterialMemo *memo) {
    memcpy(material->pool, root->owned[POOL], COLOURS);
    material->variant = root->variant;
    material->memo = memo;
    material->quarters = quarters;
    material->bias = discount(material, root->owned[!root->side]);
    material_aim(material, target);
}

void material_aim(Material *material, int target) {
    const uint8_t *pool = material->pool;
    material->target = score_wins(target) ? MATE_BOUND : target | (TARGET_GRAIN - 1);
    material->salt = mix((uint64_t)(material->target + material->bias) << 32 |
                         (uint64_t)material->quarters << 28 | (uint64_t)material->variant << 24 |
                         (uint64_t)(pool[WHITE] << 16 | pool[GREY] << 8 | pool[BLACK]));
}

static Stock stock_of(const Material *material, Tally tally) {
    Stock stock;
    for (int colour = 0; colour < COLOURS; colour++) {
        stock.held[ATTACKER][colour] = (uint8_t)tally_count(tally, ATTACKER, colour);
        stock.held[DEFENDER][colour] = (uint8_t)tally_count(tally, DEFENDER, colour);
        stock.pool[colour] = material->pool[colour];
    }
    return stock;
}

/* Completes the attacker's set by one route, and gives the defender what is harmless. */
static bool settle_route(const Material *material, Tally tally, int route, Settlement *settlement) {
    Stock stock = stock_of(material, tally);
    int blanks = tally_count(tally, ATTACKER, BLANK);
    for (int colour = 0; colour < COLOURS; colour++) {
        int goal = route == EACH_COLOUR ? variant_goal_of_each(material->variant)
                   : route == colour    ? variant_goal(material->variant, colour)
                                        : 0;
        int lacking = max_int(goal - stock.held[ATTACKER][colour], 0);
        if (lacking > blanks || lacking > stock.pool[colour]) return false;
        blanks -= lacking;
        stock.pool[colour] = (uint8_t)(stock.pool[colour] - lacking);
        settlement->colours[ATTACKER][colour] = (uint8_t)lacking;
    }
    uint8_t room[COLOURS] = {0};
    int given = tally_count(tally, DEFENDER, BLANK);
    settlement->value = MATE;
    settlement->spare =
        variant_room(material->variant, stock.held[DEFENDER], stock.pool, room) - given;
    if (settlement->spare < 0) return false;
    for (int colour = BLACK; colour >= WHITE; colour--) {
        settlement->colours[DEFENDER][colour] = (uint8_t)min_int(room[colour], given);
        given -= settlement->colours[DEFENDER][colour];
    }
    return true;
}

static inline int worth(const Material *material, const Stock *stock) {
    const uint8_t *given = stock->held[DEFENDER];
    return material_worth(material->variant, stock->held[ATTACKER], given) +
           discount(material, given) - material->bias;
}

/* Colours one blank as suits the attacker best, short of a set. Returns the colour, or -1. */
static inline int colour_blank(const Material *material, Stock *stock, int player) {
    const int16_t *weights = WEIGHTS.holding[player == ATTACKER ? WAITER : MOVER];
    int best = -1, least = MATE;
    uint8_t *held = stock->held[player];
#pragma GCC unroll 3
    for (int colour = 0; colour < COLOURS; colour++) {
        uint8_t more[COLOURS];
        for (int other = 0; other < COLOURS; other++) more[other] = held[other] + (other == colour);
        if (!stock->pool[colour] || variant_wins(material->variant, more)) continue;
        int weight = weights[holding_index(material->variant, more)];
        if (weight < least) best = colour, least = weight;
    }
    if (best >= 0) held[best]++, stock->pool[best]--;
    return best;
}

static bool settle_profit(const Material *material, Tally tally, Settlement *settlement) {
    Stock stock = stock_of(material, tally);
    if (variant_wins(material->variant, stock.held[ATTACKER]) ||
        variant_wins(material->variant, stock.held[DEFENDER]))
        return false;
    *settlement = (Settlement){0};
    for (int player = ATTACKER; player <= DEFENDER; player++)
        for (int i = tally_count(tally, player, BLANK); i > 0; i--) {
            int colour = colour_blank(material, &stock, player);
            if (colour < 0) return false;
            settlement->colours[player][colour]++;
        }
    settlement->value = worth(material, &stock);
    if (settlement->value <= material->target) return false;
    while (colour_blank(material, &stock, DEFENDER) >= 0 &&
           worth(material, &stock) > material->target)
        settlement->spare++;
    return true;
}

bool material_settle(const Material *material, Tally tally, Settlement *settlement) {
    bool wins = false;
    for (int route = 0; route < ROUTES; route++) {
        Settlement way;
        if (!settle_route(material, tally, route, &way) || (wins && way.spare <= settlement->spare))
            continue;
        *settlement = way;
        wins = true;
    }
    return wins || (!score_wins(material->target) && settle_profit(material, tally, settlement));
}

static Outlook outlook_without_gain(const Material *material, Tally tally) {
    Settlement settlement;
    if (!material_settle(material, tally, &settlement)) return (Outlook){.distance = HOPELESS};
    return (Outlook){.distance = (int8_t)(-SPARE_WORTH * settlement.spare),
                     .reaches = true,
                     .wins = settlement.value == MATE,
                     .surplus = (int16_t)(settlement.value - material->target)};
}

Outlook material_work_out(const Material *material, Tally tally, Tally gain) {
    if (!gain) return outlook_without_gain(material, tally);
    Outlook outlook = material_outlook(material, tally + gain, 0);
    if (outlook.wins) return outlook;
    /* A marble of the wrong colour can be swapped: a blank jumps it, and stays in its stead. */
    for (int colour = 0; colour < COLOURS; colour++) {
        if (!tally_count(gain, ATTACKER, colour)) continue;
        Tally swapped = gain - tally_one(ATTACKER, colour) + tally_one(ATTACKER, BLANK);
        Outlook later = material_outlook(material, tally + tally_one(DEFENDER, colour), swapped);
        if (later.distance + SWAP_COST >= outlook.distance) continue;
        outlook.distance = (int8_t)(later.distance + SWAP_COST);
        outlook.swaps = later.swaps + 1;
    }
    return outlook;
}

static int need_to_win(const Material *material, Tally tally) {
    int least = MAX_MARBLES, of_each = 0;
    for (int colour = 0; colour < COLOURS; colour++) {
        int held = tally_count(tally, ATTACKER, colour);
        least = min_int(least, variant_goal(material->variant, colour) - held);
        of_each += max_int(variant_goal_of_each(material->variant) - held, 0);
    }
    return max_int(min_int(least, of_each) - tally_count(tally, ATTACKER, BLANK), 0);
}

/* A blank from a pool that lacks no colour is at least as good as any marble on the board. */
int material_count_need(const Material *material, Tally tally) {
    int most = need_to_win(material, tally);
    if (score_wins(material->target)) return most;
    Material generous = *material;
    memset(generous.pool, MAX_MARBLES, sizeof generous.pool);
    Settlement settlement;
    int need = 0;
    for (; need < most && !settle_profit(&generous, tally, &settlement); need++)
        tally += tally_one(ATTACKER, BLANK);
    return need;
}

static unsigned spare_of(Outlook outlook) {
    return (unsigned)clamp_int(
        (SWAP_COST * outlook.swaps - outlook.distance) / SPARE_WORTH + outlook.swaps, 0, 15);
}

Summary material_summarise(const Material *material, Tally tally, Tally board, bool has_blank) {
    Tally blank = tally_one(ATTACKER, BLANK), all = board + has_blank * blank;
    Outlook most = material_outlook(material, tally, all);
    if (most.distance >= HOPELESS) return (Summary){.is_hopeless = true};
    int need = min_int(material_need(material, tally), LARGEST_GAIN);
    Outlook least = material_outlook(material, tally, (Tally)need * blank),
            jump = material_outlook(material, tally, board);
    Summary summary = {.need = need,
                       .spare = spare_of(most),
                       .swaps = min_int(most.swaps, 7),
                       .least_spare = spare_of(least),
                       .more_spare =
                           spare_of(material_outlook(material, tally, (Tally)(need + 1) * blank)),
                       .jump_swaps = jump.distance >= HOPELESS ? 5 : min_int(jump.swaps, 4)};
    for (int kind = 0; kind < KINDS; kind++) {
        if (!tally_count(board, ATTACKER, kind)) continue;
        Tally without = all - tally_one(ATTACKER, kind);
        int use = material_outlook(material, tally, without).distance <= most.distance ? USE_NONE
                  : material_outlook(material, tally, without + blank).swaps < most.swaps
                      ? USE_SWAPPED
                      : USE_AS_IS;
        summary.uses |= use << 2 * kind;
    }
    return summary;
}
