/* Searches the groups of marbles that the attacker could cut off: to rank a node by the cheapest
 * that reaches the target, and to finish the run where the removals in hand may suffice. */
#include "search/run/rank.h"

enum {
    PER_REMOVAL = 3,
    PER_OBSTACLE = 1,
    GROUP_BASE = 12,
    SLACK = 1, /* a true moat may be smaller than the union; a varied search allows for more */
    NO_LEVER = 2,
    PER_MEMBER = 2
};
enum { MOST_GROUPS = 400, NO_REACH = -2 };

typedef struct {
    Bits marbles, near;
    Bits moat; /* the union of its members' own moats, which is close enough to its true one */
    Tally gain;
} Group;

typedef struct {
    Run *run;
    const RunNode *node;
    Tally tally; /* once the last marble has left its supply */
    int kind;    /* of the last marble, or KINDS if the run ends without one */
    int removals, base;
    int reach; /* the dearest moat that is worth trying to dig */
    int floor; /* no group's outlook is better than this */
    int need;  /* no smaller group has an outlook, the last marble included */
    int best, groups_left;
    Bits rim;
} GroupSearch;

/* Removals beyond one to spare are of no use. */
static inline int rank_of_cost(const GroupSearch *search, int cost) {
    return search->base + PER_REMOVAL * max_int(cost - search->removals, -1);
}

static inline void weigh(GroupSearch *search, Bits group, Bits moat, Outlook outlook) {
    Bits going = moat & search->node->rings & ~group, marbles = search->node->marbles;
    Bits others = marbles & ~group & ~going;
    /* To earn removals without moving the group takes another marble, at the edge. */
    int rank = rank_of_cost(search, bits_count(going)) + outlook.distance +
               PER_OBSTACLE * bits_count(going & marbles) + PER_MEMBER * bits_count(group) +
               (others && !(others & search->rim) ? NO_LEVER : 0);
    search->best = min_int(search->best, rank);
}

static void finish_with_placement(const GroupSearch *search, int cell, Bits group) {
    const RunNode *node = search->node;
    Bits border = bits_near(group) & node->rings & ~group;
    if (border & node->marbles || bits_count(border) > search->removals) return;
    RunNode last = *node;
    node_place(&last, cell, search->kind);
    finish_run(search->run, node, &last, group);
}

/* The last marble plays no part, so it should neither be in the way nor give a jump. */
static void finish_placing_aside(const GroupSearch *search, const Group *group) {
    const RunNode *node = search->node;
    Bits cells = node_vacant(node) & ~group->near;
    const Bits shunned[] = {group->moat, bits_near(node->marbles), bits_near(group->moat),
                            search->rim};
    for (size_t i = 0; i < sizeof shunned / sizeof *shunned; i++)
        if (cells & ~shunned[i]) cells &= ~shunned[i];
    if (cells) finish_with_placement(search, bits_first(cells), group->marbles);
}

static inline bool touches_no_other(const GroupSearch *search, const Group *group) {
    return !(group->near & search->node->marbles & ~group->marbles);
}

static inline void weigh_alone(GroupSearch *search, const Group *group, Outlook outlook) {
    weigh(search, group->marbles, group->moat, outlook);
    int cost = bits_count(group->moat & search->node->rings & ~group->marbles);
    if (cost > search->reach || !outlook.reaches || !touches_no_other(search, group)) return;
    if (search->kind == KINDS)
        finish_run(search->run, search->node, search->node, group->marbles);
    else
        finish_placing_aside(search, group);
}

/* The last marble joins the group, or fills a cheap corner of its own. */
static inline void weigh_with_last_marble(GroupSearch *search, const Group *group,
                                          Outlook outlook) {
    Atlas *atlas = search->run->atlas;
    Bits cells = (group->near | atlas->cheap) & node_vacant(search->node), diggable = 0;
    Bits rings = search->node->rings & ~group->marbles;
    int cheapest = INT16_MAX;
    if (!cells) return;
    moat_chart(atlas, cells);
    FOR_EACH_CELL (cell, cells) {
        int cost = bits_count((group->moat | atlas->moats[cell]) & rings & ~bit(cell));
        cheapest = min_int(cheapest, cost << 6 | cell);
        diggable |= (Bits)(cost <= search->reach) << cell;
    }
    int best = cheapest & 63;
    weigh(search, group->marbles | bit(best), group->moat | atlas->moats[best], outlook);
    if (!outlook.reaches || !touches_no_other(search, group)) return;
    FOR_EACH_CELL (cell, diggable) finish_with_placement(search, cell, group->marbles | bit(cell));
}

static inline bool may_rank_best(const GroupSearch *search, int size, int least_cost,
                                 int least_distance) {
    return rank_of_cost(search, least_cost) + least_distance + PER_MEMBER * size < search->best;
}

/* Returns whether the group has all that it could have. */
static inline bool weigh_both_ways(GroupSearch *search, const Group *group, int size) {
    const Material *material = &search->run->material;
    if (search->kind != KINDS) {
        Outlook more = material_outlook(material, search->tally,
                                        group->gain + tally_one(ATTACKER, search->kind));
        int least = bits_count(group->moat & node_vacant(search->node)) - 1;
        if (more.distance >= HOPELESS) return false;
        if (may_rank_best(search, size + 1, least, more.distance) ||
            (least <= search->reach && more.reaches && touches_no_other(search, group)))
            weigh_with_last_marble(search, group, more);
    }
    if (!size || size < search->need) return false;
    Outlook alone = material_outlook(material, search->tally, group->gain);
    if (alone.distance < HOPELESS) weigh_alone(search, group, alone);
    return alone.reaches && alone.distance <= search->floor;
}

/* Weighs a group, and then each larger one that marbles of `others` make. */
static void search_groups(GroupSearch *search, const Group *group, Bits others) {
    const RunNode *node = search->node;
    int size = bits_count(group->marbles), lacking = search->need - size - (search->kind != KINDS);
    bool complete = lacking <= 0 && weigh_both_ways(search, group, size);
    /* More marbles are of no use to a complete group, unless they touch it. */
    if ((complete && !(group->near & others)) || size == LARGEST_GAIN) return;
    for (int left = bits_count(others); left >= max_int(lacking, 1); left--) {
        int cell = bits_first(others);
        others &= others - 1;
        Bits moat = group->moat | search->run->atlas->moats[cell];
        int cost = bits_count(moat & node_vacant(node));
        if (cost > search->reach &&
            !may_rank_best(search, max_int(size + 1, search->need), cost, search->floor))
            continue;
        if (search->groups_left-- <= 0 || run_interrupted(search->run)) return;
        Group larger = {group->marbles | bit(cell), group->near | AROUND[cell], moat,
                        group->gain + tally_one(ATTACKER, node_kind_at(node, cell))};
        search_groups(search, &larger, others);
    }
}

static int search_all_groups(Run *run, const RunNode *node, int kind, int bar, bool finish) {
    int removals = node->unspent + (kind != KINDS);
    GroupSearch search = {.run = run,
                          .node = node,
                          .kind = kind,
                          .removals = removals,
                          .tally = node->tally - (kind < BLANK ? tally_one(ATTACKER, kind) : 0),
                          .base = GROUP_BASE + rank_offset(run, node),
                          .reach = finish ? removals + SLACK + run_varies(run, VARY_SLACK) % 4
                                          : NO_REACH,
                          .best = bar,
                          .groups_left = MOST_GROUPS,
                          .rim = bits_exposed(node->rings)};
    Tally everything = tally_of_board(node) + (kind != KINDS ? tally_one(ATTACKER, kind) : 0);
    search.floor = material_outlook(&run->material, search.tally, everything).distance;
    if (search.floor >= HOPELESS) return bar;
    search.need = material_need(&run->material, search.tally);
    moat_chart(run->atlas, node->marbles);
    search_groups(&search, &(Group){0}, node->marbles);
    return search.best;
}

int rank_groups(Run *run, const RunNode *node, int bar, bool finish) {
    FOR_EACH_CELL (kind, run_supply(run, node))
        bar = search_all_groups(run, node, kind, bar, finish);
    return max_int(bar, 0);
}

void rank_finish_after_jump(Run *run, const RunNode *node) {
    if (material_outlook(&run->material, node->tally, 0).reaches) finish_run(run, node, node, 0);
    if (node->unspent) search_all_groups(run, node, KINDS, -UNRANKED, true);
}
