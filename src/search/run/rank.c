/* Ranks a node by how far it is from reaching the target, lowest first, and finishes the runs that
 * are there already. */
#include "search/run/parts.h"

#define PER_REMOVAL P(10, 4)
#define PER_OBSTACLE P(11, 3)
#define MOST_SURPLUS P(12, 1)
#define ISOLATION_BASE P(13, 28)
#define SLACK P(14, 2)
#define PER_MISSING_HOP P(15, 10)
#define JUMP_BASE P(16, 28)
enum { LARGEST_GROUP = 7, MOST_GROUPS = 400, MOST_TRAILS = 64 };

static Tally blanks(int count) { return (Tally)count * tally_one(ATTACKER, BLANK); }

/* A search through the groups of marbles that the attacker could cut off. */
typedef struct {
    Run *run;
    const RunNode *node;
    Tally tally; /* once the last marble has left its supply */
    int kind;    /* of the last marble, or KINDS if the run ends without one */
    int removals;
    int best;
    int floor; /* no group's outlook is better than this */
    int groups_left;
    Bits rim;
    bool finish;
} Survey;

static int removals_rank(const Survey *survey, int cost) {
    return ISOLATION_BASE + PER_REMOVAL * max_int(cost - survey->removals, -MOST_SURPLUS);
}

static bool within_reach(const Survey *survey, int cost) {
    return survey->finish && cost <= survey->removals + SLACK;
}

static void finish_with_placement(const Survey *survey, int cell, Bits group) {
    RunNode last = *survey->node;
    node_place(&last, cell, survey->kind);
    finish_run(survey->run, survey->node, &last, group);
}

/* The last marble plays no part, so it should neither be in the way nor give a jump. */
static void finish_placing_aside(const Survey *survey, Bits group, Bits moat) {
    const RunNode *node = survey->node;
    Bits cells = node_vacant(node) & ~bits_near(group);
    const Bits shunned[] = {moat, bits_near(node->marbles), bits_near(moat),
                            bits_exposed(node->rings)};
    for (size_t i = 0; i < sizeof shunned / sizeof *shunned; i++)
        if (cells & ~shunned[i]) cells &= ~shunned[i];
    if (cells) finish_with_placement(survey, bits_first(cells), group);
}

/* Returns the removals that the group takes. */
static inline int weigh(Survey *survey, Bits group, Bits moat, Outlook outlook) {
    Bits going = moat & survey->node->rings & ~group;
    int cost = bits_count(going);
    int rank = removals_rank(survey, cost) + outlook.distance +
               PER_OBSTACLE * bits_count(going & survey->node->marbles);
    /* With no other marble to sacrifice against, the group itself has to move. */
    if (!(survey->node->marbles & ~group & ~going))
        rank += P(67, 0);
    else if (!(survey->node->marbles & ~group & ~going & survey->rim))
        rank += P(69, 1);
    if (moat & survey->node->busy & ~survey->node->marbles) rank += P(68, 0);
    if (P(83, 0) && rank - P(84, 4) < survey->best && (bits_several(group) || P(83, 0) > 2)) {
        Bits rings = P(83, 0) == 1 ? survey->run->root->rings : survey->node->rings;
        Bits real = moat_of_group(&survey->run->space->moats, rings, group) & survey->node->rings;
        if (bits_count(real) < cost) {
            rank += removals_rank(survey, bits_count(real)) - removals_rank(survey, cost) + PER_OBSTACLE * (bits_count(real & survey->node->marbles) - bits_count(going & survey->node->marbles));
            cost = bits_count(real);
        }
    }
    survey->best = min_int(survey->best, rank);
    return cost;
}

static void weigh_alone(Survey *survey, Bits group, Bits moat, Outlook outlook) {
    if (!within_reach(survey, weigh(survey, group, moat, outlook)) || !outlook.reaches) return;
    if (survey->kind == KINDS)
        finish_run(survey->run, survey->node, survey->node, group);
    else
        finish_placing_aside(survey, group, moat);
}

static void weigh_with_last_marble(Survey *survey, Bits group, Bits near, Bits moat,
                                   Outlook outlook) {
    Atlas *atlas = survey->run->atlas;
    int least = bits_count(moat & node_vacant(survey->node)) - 1;
    if (removals_rank(survey, least) + outlook.distance >= survey->best &&
        !(outlook.reaches && within_reach(survey, least)))
        return;
    Bits cells = near | atlas->cheap;
    if (P(17, 0)) cells |= bits_near(moat | (atlas->rings & ~survey->node->rings));
    FOR_EACH_CELL (cell, cells & node_vacant(survey->node)) {
        int cost = weigh(survey, group | bit(cell), moat | moat_of_cell(atlas, cell), outlook);
        if (outlook.reaches && within_reach(survey, cost))
            finish_with_placement(survey, cell, group | bit(cell));
    }
}

/* Weighs `group`, and then each larger one that marbles of `others` make. `near` is the cells next
 * to it, and `moat` the union of its members' own moats, which is close enough to its true one. */
static void survey_groups(Survey *survey, Bits group, Bits near, Bits moat, Tally gain,
                          Bits others) {
    const Ledger *ledger = &survey->run->ledger;
    const RunNode *node = survey->node;
    Outlook alone =
        group ? ledger_outlook(ledger, survey->tally, gain) : (Outlook){false, HOPELESS};
    if (alone.distance < HOPELESS) weigh_alone(survey, group, moat, alone);
    if (survey->kind != KINDS) {
        Outlook more =
            ledger_outlook(ledger, survey->tally, gain + tally_one(ATTACKER, survey->kind));
        if (more.distance < HOPELESS) weigh_with_last_marble(survey, group, near, moat, more);
    }
    if (bits_count(group) == LARGEST_GROUP) return;
    /* More marbles are of no use to a group that has all it could have, unless they touch it. */
    if (alone.reaches && alone.distance <= survey->floor && !(near & others)) return;
    FOR_EACH_CELL (cell, others) {
        others &= ~bit(cell);
        Bits wider = moat | moat_of_cell(survey->run->atlas, cell);
        int least = bits_count(wider & node_vacant(node));
        if (removals_rank(survey, least) + survey->floor >= survey->best &&
            !within_reach(survey, least))
            continue;
        if (survey->groups_left-- <= 0 || run_interrupted(survey->run)) return;
        survey_groups(survey, group | bit(cell), near | AROUND[cell], wider,
                      gain + tally_one(ATTACKER, node_kind_at(node, cell)), others);
    }
}

static Tally tally_of_board(const RunNode *node) {
    Bits low = node->kind_bits[0], high = node->kind_bits[1];
    return (Tally)(bits_count(node->marbles & ~low & ~high) | bits_count(low & ~high) << 4 |
                   bits_count(high & ~low) << 8 | bits_count(low & high) << 12);
}

static int survey_all(Run *run, const RunNode *node, int kind, int bar, bool finish) {
    Survey survey = {.run = run,
                     .node = node,
                     .tally = node->tally,
                     .kind = kind,
                     .removals = node->unspent + (kind != KINDS),
                     .best = bar,
                     .groups_left = MOST_GROUPS,
                     .finish = finish};
    survey.rim = bits_exposed(node->rings);
    if (kind < BLANK) survey.tally -= tally_one(ATTACKER, kind);
    Tally everything = tally_of_board(node) + (kind != KINDS ? tally_one(ATTACKER, kind) : 0);
    survey.floor = ledger_outlook(&run->ledger, survey.tally, everything).distance;
    if (survey.floor < HOPELESS) survey_groups(&survey, 0, 0, 0, 0, node->marbles);
    return survey.best;
}

int rank_isolation(Run *run, const RunNode *node, int bar, bool finish) {
    int rank = bar - node->handicap;
    FOR_EACH_CELL (kind, run_supply(run, node)) rank = survey_all(run, node, kind, rank, finish);
    return max_int(rank + node->handicap, 0);
}

void rank_finish_after_jump(Run *run, const RunNode *node) {
    if (ledger_outlook(&run->ledger, node->tally, 0).reaches) finish_run(run, node, node, 0);
    if (node->unspent) survey_all(run, node, KINDS, 0, true);
}

/* A search through the trails of marbles that one more marble, well placed, could jump. */
typedef struct {
    const Ledger *ledger;
    const RunNode *node;
    int most_hops, best, trails_left;
    int start;
} Trails;

/* A sacrifice moves a marble two cells, and one that is not on the trail must get to its start. */
static int jumper_distance(const Trails *trails, Bits others) {
    Bits reach = bits_near(AROUND[trails->start]);
    if (reach & others) return 0;
    reach = bits_near(reach);
    if (reach & others) return P(60, 2);
    return bits_near(reach) & others ? P(61, 3) : P(62, 7);
}

static void weigh_trail(Trails *trails, Bits others, Tally gain, int hops) {
    for (int missing = 0; hops + missing <= trails->most_hops; missing++) {
        int distance =
            ledger_outlook(trails->ledger, trails->node->tally, gain + blanks(missing)).distance;
        int rank = distance + PER_MISSING_HOP * missing - (missing ? P(63, 2) : 0);
        if (rank < trails->best)
            trails->best = min_int(trails->best, rank + jumper_distance(trails, others));
        if (distance < HOPELESS) return;
    }
}

static void follow_trails(Trails *trails, int at, Bits marbles, Tally gain, int hops) {
    unsigned open =
        hops < trails->most_hops ? chain_directions(at, marbles, trails->node->rings) : 0;
    if (!open || (hops > 1 && P(64, 0))) weigh_trail(trails, marbles, gain, hops);
    FOR_EACH_CELL (d, open) {
        if (trails->trails_left-- <= 0) return;
        int over = NEIGHBOUR[at][d];
        follow_trails(trails, NEIGHBOUR[over][d], marbles & ~bit(over),
                      gain + tally_one(ATTACKER, node_kind_at(trails->node, over)), hops + 1);
    }
}

int rank_jumps(const Run *run, const RunNode *node, int bar) {
    /* One marble does the jumping, and a sacrifice must come first. */
    int base = JUMP_BASE + node->handicap - bits_count(node->marbles) * P(19, 0) / 4 -
               node->unspent * P(18, 4) / 4;
    Trails trails = {&run->ledger, node,      min_int(bits_count(node->marbles) - 1, LARGEST_GROUP),
                     bar - base,   P(65, 64), NO_CELL};
    if (trails.most_hops < 1 ||
        base + ledger_outlook(&run->ledger, node->tally, tally_of_board(node)).distance >= bar)
        return bar;
    Bits vacant = node_vacant(node), starts = 0, turns = 0;
#pragma GCC unroll 6
    for (int d = 0; d < DIRECTIONS; d++) {
        Bits here = vacant & bits_facing(node->marbles & bits_facing(vacant, d), d);
        turns |= starts & here;
        starts |= here;
    }
    FOR_EACH_CELL (cell,
                   bits_in_line(node->marbles, turns) & vacant & (P(66, 1) ? ~turns : ~0ULL)) {
        trails.start = cell;
        follow_trails(&trails, cell, node->marbles, 0, 0);
    }
    FOR_EACH_CELL (cell, node->marbles & bits_near(starts)) {
        trails.start = cell;
        weigh_trail(&trails, node->marbles & ~bit(cell),
                    tally_one(ATTACKER, node_kind_at(node, cell)), 1);
    }
    weigh_trail(&trails, 0, 0, 0);
    return clamp_int(base + trails.best, 0, bar);
}
