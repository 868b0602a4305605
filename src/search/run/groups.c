/* Looks for groups of marbles that reach the target, and that the removals in hand may suffice to
 * cut off. The run then ends. */
#include "search/run/parts.h"

enum { SLACK = 1 }; /* a true moat may be smaller than the union; a varied search allows for more */
enum { MOST_GROUPS = 400 };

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
    int removals;
    int reach; /* the dearest moat that is worth trying to dig */
    int floor; /* no group's outlook is better than this */
    int need;  /* no smaller group has an outlook, the last marble included */
    int groups_left;
} GroupSearch;

/* Most endings that reach the target are no better than the one that waits to be proposed. */
static inline bool is_richer(const Run *run, Outlook outlook) {
    return material_value(&run->material, outlook) > run->waiting.value;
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
                            bits_exposed(node->rings)};
    for (size_t i = 0; i < sizeof shunned / sizeof *shunned; i++)
        if (cells & ~shunned[i]) cells &= ~shunned[i];
    if (cells) finish_with_placement(search, bits_first(cells), group->marbles);
}

static inline void finish_alone(const GroupSearch *search, const Group *group) {
    if (bits_count(group->moat & search->node->rings & ~group->marbles) > search->reach) return;
    if (search->kind == KINDS)
        finish_run(search->run, search->node, search->node, group->marbles);
    else
        finish_placing_aside(search, group);
}

/* The last marble joins the group, or fills a cheap corner of its own. */
static inline void finish_with_last_marble(const GroupSearch *search, const Group *group,
                                           Outlook outlook) {
    Atlas *atlas = search->run->atlas;
    Bits cells = (group->near | atlas->cheap) & node_vacant(search->node);
    Bits rings = search->node->rings & ~group->marbles;
    moat_chart(atlas, cells);
    FOR_EACH_CELL (cell, cells) {
        if (bits_count((group->moat | atlas->moats[cell]) & rings & ~bit(cell)) > search->reach)
            continue;
        finish_with_placement(search, cell, group->marbles | bit(cell));
        if (!is_richer(search->run, outlook)) return;
    }
}

/* Returns whether the group has all that it could have. */
static inline bool finish_both_ways(const GroupSearch *search, const Group *group, int size) {
    const Material *material = &search->run->material;
    bool is_apart = !(group->near & search->node->marbles & ~group->marbles);
    if (search->kind != KINDS) {
        Outlook more = material_outlook(material, search->tally,
                                        group->gain + tally_one(ATTACKER, search->kind));
        if (more.distance >= HOPELESS) return false;
        if (is_apart && is_richer(search->run, more)) finish_with_last_marble(search, group, more);
    }
    if (!size || size < search->need) return false;
    Outlook alone = material_outlook(material, search->tally, group->gain);
    if (is_apart && is_richer(search->run, alone)) finish_alone(search, group);
    return alone.reaches && alone.distance <= search->floor;
}

/* Tries a group, and then each larger one that marbles of `others` make. */
static void search_groups(GroupSearch *search, const Group *group, Bits others) {
    const RunNode *node = search->node;
    int size = bits_count(group->marbles), lacking = search->need - size - (search->kind != KINDS);
    bool complete = lacking <= 0 && finish_both_ways(search, group, size);
    /* More marbles are of no use to a complete group, unless they touch it. */
    if ((complete && !(group->near & others)) || size == LARGEST_GAIN) return;
    for (int left = bits_count(others); left >= max_int(lacking, 1); left--) {
        int cell = bits_first(others);
        others &= others - 1;
        Bits moat = group->moat | search->run->atlas->moats[cell];
        if (bits_count(moat & node_vacant(node)) > search->reach) continue;
        if (search->groups_left-- <= 0 || run_interrupted(search->run)) return;
        Group larger = {group->marbles | bit(cell), group->near | AROUND[cell], moat,
                        group->gain + tally_one(ATTACKER, node_kind_at(node, cell))};
        search_groups(search, &larger, others);
    }
}

static void search_all_groups(Run *run, const RunNode *node, int kind) {
    int removals = node->unspent + (kind != KINDS);
    GroupSearch search = {.run = run,
                          .node = node,
                          .kind = kind,
                          .removals = removals,
                          .tally = node->tally - (kind < BLANK ? tally_one(ATTACKER, kind) : 0),
                          .reach = removals + SLACK + run_varies(run, VARY_SLACK) % 4,
                          .groups_left = MOST_GROUPS};
    Tally everything = node_board_tally(node) + (kind != KINDS ? tally_one(ATTACKER, kind) : 0);
    search.floor = (int)material_outlook(&run->material, search.tally, everything).distance;
    if (search.floor >= HOPELESS) return;
    search.need = material_need(&run->material, search.tally);
    moat_chart(run->atlas, node->marbles);
    search_groups(&search, &(Group){0}, node->marbles);
}

void groups_finish_by_placing(Run *run, const RunNode *node) {
    FOR_EACH_CELL (kind, run_supply(run, node)) search_all_groups(run, node, kind);
}

void groups_finish_after_jump(Run *run, const RunNode *node) {
    if (is_richer(run, material_outlook(&run->material, node->tally, 0)))
        finish_run(run, node, node, 0);
    if (node->unspent) search_all_groups(run, node, KINDS);
}
