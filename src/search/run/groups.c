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
} Survey;

/* Removals beyond one to spare are of no use. */
static inline int rank_of_cost(const Survey *survey, int cost) {
    return survey->base + PER_REMOVAL * max_int(cost - survey->removals, -1);
}

static inline void weigh(Survey *survey, Bits group, Bits moat, Outlook outlook) {
    Bits going = moat & survey->node->rings & ~group, marbles = survey->node->marbles;
    Bits others = marbles & ~group & ~going;
    /* To earn removals without moving the group takes another marble, at the edge. */
    int rank = rank_of_cost(survey, bits_count(going)) + outlook.distance +
               PER_OBSTACLE * bits_count(going & marbles) + PER_MEMBER * bits_count(group) +
               (others && !(others & survey->rim) ? NO_LEVER : 0);
    survey->best = min_int(survey->best, rank);
}

static void finish_with_placement(const Survey *survey, int cell, Bits group) {
    const RunNode *node = survey->node;
    Bits border = bits_near(group) & node->rings & ~group;
    if (border & node->marbles || bits_count(border) > survey->removals) return;
    RunNode last = *node;
    node_place(&last, cell, survey->kind);
    finish_run(survey->run, node, &last, group);
}

/* The last marble plays no part, so it should neither be in the way nor give a jump. */
static void finish_placing_aside(const Survey *survey, const Group *group) {
    const RunNode *node = survey->node;
    Bits cells = node_vacant(node) & ~group->near;
    const Bits shunned[] = {group->moat, bits_near(node->marbles), bits_near(group->moat),
                            survey->rim};
    for (size_t i = 0; i < sizeof shunned / sizeof *shunned; i++)
        if (cells & ~shunned[i]) cells &= ~shunned[i];
    if (cells) finish_with_placement(survey, bits_first(cells), group->marbles);
}

static inline bool touches_no_other(const Survey *survey, const Group *group) {
    return !(group->near & survey->node->marbles & ~group->marbles);
}

static inline void weigh_alone(Survey *survey, const Group *group, Outlook outlook) {
    weigh(survey, group->marbles, group->moat, outlook);
    int cost = bits_count(group->moat & survey->node->rings & ~group->marbles);
    if (cost > survey->reach || !outlook.reaches || !touches_no_other(survey, group)) return;
    if (survey->kind == KINDS)
        finish_run(survey->run, survey->node, survey->node, group->marbles);
    else
        finish_placing_aside(survey, group);
}

/* The last marble joins the group, or fills a cheap corner of its own. */
static inline void weigh_with_last_marble(Survey *survey, const Group *group, Outlook outlook) {
    Atlas *atlas = survey->run->atlas;
    Bits cells = (group->near | atlas->cheap) & node_vacant(survey->node), diggable = 0;
    Bits rings = survey->node->rings & ~group->marbles;
    int cheapest = INT16_MAX;
    if (!cells) return;
    moat_chart(atlas, cells);
    FOR_EACH_CELL (cell, cells) {
        int cost = bits_count((group->moat | atlas->moats[cell]) & rings & ~bit(cell));
        cheapest = min_int(cheapest, cost << 6 | cell);
        diggable |= (Bits)(cost <= survey->reach) << cell;
    }
    int best = cheapest & 63;
    weigh(survey, group->marbles | bit(best), group->moat | atlas->moats[best], outlook);
    if (!outlook.reaches || !touches_no_other(survey, group)) return;
    FOR_EACH_CELL (cell, diggable) finish_with_placement(survey, cell, group->marbles | bit(cell));
}

static inline bool may_rank_best(const Survey *survey, int size, int least_cost,
                                 int least_distance) {
    return rank_of_cost(survey, least_cost) + least_distance + PER_MEMBER * size < survey->best;
}

/* Returns whether the group has all that it could have. */
static inline bool weigh_both_ways(Survey *survey, const Group *group, int size) {
    const Ledger *ledger = &survey->run->ledger;
    if (survey->kind != KINDS) {
        Outlook more =
            ledger_outlook(ledger, survey->tally, group->gain + tally_one(ATTACKER, survey->kind));
        int least = bits_count(group->moat & node_vacant(survey->node)) - 1;
        if (more.distance >= HOPELESS) return false;
        if (may_rank_best(survey, size + 1, least, more.distance) ||
            (least <= survey->reach && more.reaches && touches_no_other(survey, group)))
            weigh_with_last_marble(survey, group, more);
    }
    if (!size || size < survey->need) return false;
    Outlook alone = ledger_outlook(ledger, survey->tally, group->gain);
    if (alone.distance < HOPELESS) weigh_alone(survey, group, alone);
    return alone.reaches && alone.distance <= survey->floor;
}

/* Weighs a group, and then each larger one that marbles of `others` make. */
static void survey_groups(Survey *survey, const Group *group, Bits others) {
    const RunNode *node = survey->node;
    int size = bits_count(group->marbles), lacking = survey->need - size - (survey->kind != KINDS);
    bool complete = lacking <= 0 && weigh_both_ways(survey, group, size);
    /* More marbles are of no use to a complete group, unless they touch it. */
    if ((complete && !(group->near & others)) || size == LARGEST_GAIN) return;
    for (int left = bits_count(others); left >= max_int(lacking, 1); left--) {
        int cell = bits_first(others);
        others &= others - 1;
        Bits moat = group->moat | survey->run->atlas->moats[cell];
        int cost = bits_count(moat & node_vacant(node));
        if (cost > survey->reach &&
            !may_rank_best(survey, max_int(size + 1, survey->need), cost, survey->floor))
            continue;
        if (survey->groups_left-- <= 0 || run_interrupted(survey->run)) return;
        Group larger = {group->marbles | bit(cell), group->near | AROUND[cell], moat,
                        group->gain + tally_one(ATTACKER, node_kind_at(node, cell))};
        survey_groups(survey, &larger, others);
    }
}

static int survey_all(Run *run, const RunNode *node, int kind, int bar, bool finish) {
    int removals = node->unspent + (kind != KINDS);
    Survey survey = {.run = run,
                     .node = node,
                     .kind = kind,
                     .removals = removals,
                     .tally = node->tally - (kind < BLANK ? tally_one(ATTACKER, kind) : 0),
                     .base = GROUP_BASE + rank_offset(run, node),
                     .reach =
                         finish ? removals + SLACK + run_varies(run, VARY_SLACK) % 4 : NO_REACH,
                     .best = bar,
                     .groups_left = MOST_GROUPS,
                     .rim = bits_exposed(node->rings)};
    Tally everything = tally_of_board(node) + (kind != KINDS ? tally_one(ATTACKER, kind) : 0);
    survey.floor = ledger_outlook(&run->ledger, survey.tally, everything).distance;
    if (survey.floor >= HOPELESS) return bar;
    survey.need = ledger_need(&run->ledger, survey.tally);
    moat_chart(run->atlas, node->marbles);
    survey_groups(&survey, &(Group){0}, node->marbles);
    return survey.best;
}

int rank_groups(Run *run, const RunNode *node, int bar, bool finish) {
    FOR_EACH_CELL (kind, run_supply(run, node)) bar = survey_all(run, node, kind, bar, finish);
    return max_int(bar, 0);
}

void rank_finish_after_jump(Run *run, const RunNode *node) {
    if (ledger_outlook(&run->ledger, node->tally, 0).reaches) finish_run(run, node, node, 0);
    if (node->unspent) survey_all(run, node, KINDS, -UNRANKED, true);
}
