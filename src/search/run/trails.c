/* Ranks a node by the best trail: a row of marbles that one more, well placed, could jump. */
#include "search/run/rank.h"

enum {
    TRAIL_BASE = 24,
    PER_MISSING_MARBLE = 10,
    FIRST_MISSING_REBATE = 2, /* the last sacrifice brings one marble anyway */
    READY_COLOUR_REBATE = 2,
    PER_JUMPER_STAGE = 7, /* in halves */
    MOST_HOPS_TRIED = 64
};

typedef struct {
    int start, end, hops;
    Bits others; /* the marbles that are not on it */
    Tally gain;
} Trail;

typedef struct {
    const Run *run;
    const RunNode *node;
    int floor; /* no trail's outlook is better than this */
    int need;  /* no shorter trail has an outlook */
    int longest, best, hops_left;
} Survey;

static Outlook outlook_of(const Survey *survey, Tally gain) {
    return ledger_outlook(&survey->run->ledger, survey->node->tally, gain);
}

/* How soon one of `marbles` can be brought to one of `cells`. */
static int stages_to(const Survey *survey, Bits marbles, Bits cells) {
    int least = STAGES;
    FOR_EACH_CELL (cell, marbles)
        least = min_int(least, journey_stage(&survey->run->atlas->journeys[cell], cells));
    return least;
}

/* The rank of a trail that marbles of one kind are to complete. Any marble can become a blank. */
static int rank_completed(const Survey *survey, const Trail *trail, int kind) {
    Bits sources =
        trail->others & (kind == BLANK ? trail->others : node_marbles_of(survey->node, kind));
    int most = min_int(bits_count(sources), survey->longest - trail->hops);
    int rebate = FIRST_MISSING_REBATE + (kind == BLANK ? 0 : READY_COLOUR_REBATE);
    for (int missing = max_int(survey->need - trail->hops, 1); missing <= most; missing++) {
        int cost = PER_MISSING_MARBLE * missing - rebate;
        if (survey->floor + cost >= survey->best) break;
        int distance =
            outlook_of(survey, trail->gain + (Tally)missing * tally_one(ATTACKER, kind)).distance;
        if (distance < HOPELESS)
            return distance + cost +
                   stages_to(survey, sources, AROUND[trail->start] | AROUND[trail->end]);
    }
    return HOPELESS;
}

/* A marble comes to the start; or one that stands two cells off gets another to jump on the way. */
static int stages_to_jumper(const Survey *survey, const Trail *trail) {
    int stages = stages_to(survey, trail->others, bit(trail->start));
    FOR_EACH_CELL (gap, stages ? AROUND[trail->start] & survey->node->rings : 0) {
        Bits jumper = bit(BEYOND[trail->start][gap]) & trail->others;
        if (jumper) stages = min_int(stages, stages_to(survey, trail->others & ~jumper, bit(gap)));
    }
    return stages;
}

static void weigh(Survey *survey, const Trail *trail) {
    int missing = survey->need - trail->hops;
    if (survey->floor + PER_MISSING_MARBLE * missing - FIRST_MISSING_REBATE - READY_COLOUR_REBATE >=
        survey->best)
        return;
    Outlook outlook = missing > 0 ? (Outlook){false, HOPELESS} : outlook_of(survey, trail->gain);
    int rank = (int)outlook.distance;
    for (int kind = 0; kind < KINDS && !outlook.reaches; kind++)
        rank = min_int(rank, rank_completed(survey, trail, kind));
    if (rank < survey->best)
        survey->best =
            min_int(survey->best, rank + PER_JUMPER_STAGE * stages_to_jumper(survey, trail) / 2);
}

static void follow(Survey *survey, Trail trail) {
    bool ends = true;
    FOR_EACH_CELL (over, trail.hops < survey->longest ? AROUND[trail.end] & trail.others : 0) {
        int to = BEYOND[trail.end][over];
        if (!bits_has(survey->node->rings & ~trail.others, to) || survey->hops_left-- <= 0)
            continue;
        Tally gain = trail.gain + tally_one(ATTACKER, node_kind_at(survey->node, over));
        follow(survey, (Trail){trail.start, to, trail.hops + 1, trail.others & ~bit(over), gain});
        ends = false;
    }
    if (ends && trail.hops) weigh(survey, &trail);
}

/* Trails of several hops come first. Shorter ones count only if none of those beats the bar. */
static void survey_trails(Survey *survey) {
    Bits marbles = survey->node->marbles, vacant = node_vacant(survey->node), starts = 0, bends = 0;
#pragma GCC unroll 6
    for (int d = 0; d < DIRECTIONS; d++) {
        Bits here = vacant & bits_facing(marbles & bits_facing(vacant, d), d);
        bends |= starts & here;
        starts |= here;
    }
    Bits leads_on = bits_in_line(marbles, bends);
    int bar = survey->best;
    FOR_EACH_CELL (cell, starts & ~bends & leads_on)
        follow(survey, (Trail){cell, cell, 0, marbles, 0});
    if (survey->best < bar) return;
    FOR_EACH_CELL (cell, starts & ~bends & ~leads_on)
        follow(survey, (Trail){cell, cell, 0, marbles, 0});
    if (survey->best == bar) weigh(survey, &(Trail){NO_CELL, NO_CELL, 0, marbles, 0});
}

int rank_trails(const Run *run, const RunNode *node, int bar) {
    /* Unspent removals can block the defender's other jumps. */
    int base = TRAIL_BASE + rank_offset(run, node) - node->unspent * 5 / 4;
    Survey survey = {.run = run,
                     .node = node,
                     .best = min_int(bar - base, HOPELESS),
                     .hops_left = MOST_HOPS_TRIED,
                     .longest = min_int(bits_count(node->marbles) - 1, LARGEST_GAIN)};
    survey.need = ledger_need(&run->ledger, node->tally);
    if (survey.longest < max_int(survey.need, 1)) return bar;
    survey.floor = outlook_of(&survey, tally_of_board(node)).distance;
    if (survey.floor >= survey.best) return bar;
    moat_tour(run->atlas, node->marbles);
    survey_trails(&survey);
    return survey.best < HOPELESS ? clamp_int(base + survey.best, 0, bar) : bar;
}
