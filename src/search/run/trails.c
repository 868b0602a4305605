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
} TrailSearch;

static Outlook outlook_of(const TrailSearch *search, Tally gain) {
    return material_outlook(&search->run->material, search->node->tally, gain);
}

/* How soon one of `marbles` can be brought to one of `cells`. */
static int stages_to(const TrailSearch *search, Bits marbles, Bits cells) {
    int least = STAGES;
    FOR_EACH_CELL (cell, marbles)
        least = min_int(least, journey_stage(&search->run->atlas->journeys[cell], cells));
    return least;
}

/* The rank of a trail that marbles of one kind are to complete. Any marble can become a blank. */
static int rank_completed(const TrailSearch *search, const Trail *trail, int kind) {
    Bits sources =
        trail->others & (kind == BLANK ? trail->others : node_marbles_of(search->node, kind));
    int most = min_int(bits_count(sources), search->longest - trail->hops);
    int rebate = FIRST_MISSING_REBATE + (kind == BLANK ? 0 : READY_COLOUR_REBATE);
    for (int missing = max_int(search->need - trail->hops, 1); missing <= most; missing++) {
        int cost = PER_MISSING_MARBLE * missing - rebate;
        if (search->floor + cost >= search->best) break;
        int distance =
            outlook_of(search, trail->gain + (Tally)missing * tally_one(ATTACKER, kind)).distance;
        if (distance < HOPELESS)
            return distance + cost +
                   stages_to(search, sources, AROUND[trail->start] | AROUND[trail->end]);
    }
    return HOPELESS;
}

/* A marble comes to the start; or one that stands two cells off gets another to jump on the way. */
static int stages_to_jumper(const TrailSearch *search, const Trail *trail) {
    int stages = stages_to(search, trail->others, bit(trail->start));
    FOR_EACH_CELL (gap, stages ? AROUND[trail->start] & search->node->rings : 0) {
        Bits jumper = bit(BEYOND[trail->start][gap]) & trail->others;
        if (jumper) stages = min_int(stages, stages_to(search, trail->others & ~jumper, bit(gap)));
    }
    return stages;
}

static void weigh(TrailSearch *search, const Trail *trail) {
    int missing = search->need - trail->hops;
    if (search->floor + PER_MISSING_MARBLE * missing - FIRST_MISSING_REBATE - READY_COLOUR_REBATE >=
        search->best)
        return;
    Outlook outlook = missing > 0 ? (Outlook){false, HOPELESS} : outlook_of(search, trail->gain);
    int rank = (int)outlook.distance;
    for (int kind = 0; kind < KINDS && !outlook.reaches; kind++)
        rank = min_int(rank, rank_completed(search, trail, kind));
    if (rank < search->best)
        search->best =
            min_int(search->best, rank + PER_JUMPER_STAGE * stages_to_jumper(search, trail) / 2);
}

static void follow(TrailSearch *search, Trail trail) {
    bool ends = true;
    FOR_EACH_CELL (over, trail.hops < search->longest ? AROUND[trail.end] & trail.others : 0) {
        int to = BEYOND[trail.end][over];
        if (!bits_has(search->node->rings & ~trail.others, to) || search->hops_left-- <= 0)
            continue;
        Tally gain = trail.gain + tally_one(ATTACKER, node_kind_at(search->node, over));
        follow(search, (Trail){trail.start, to, trail.hops + 1, trail.others & ~bit(over), gain});
        ends = false;
    }
    if (ends && trail.hops) weigh(search, &trail);
}

/* Trails of several hops come first. Shorter ones count only if none of those beats the bar. */
static void search_trails(TrailSearch *search) {
    Bits marbles = search->node->marbles, vacant = node_vacant(search->node), starts = 0, bends = 0;
#pragma GCC unroll 6
    for (int d = 0; d < DIRECTIONS; d++) {
        Bits here = vacant & bits_facing(marbles & bits_facing(vacant, d), d);
        bends |= starts & here;
        starts |= here;
    }
    Bits leads_on = bits_in_line(marbles, bends);
    int bar = search->best;
    FOR_EACH_CELL (cell, starts & ~bends & leads_on)
        follow(search, (Trail){cell, cell, 0, marbles, 0});
    if (search->best < bar) return;
    FOR_EACH_CELL (cell, starts & ~bends & ~leads_on)
        follow(search, (Trail){cell, cell, 0, marbles, 0});
    if (search->best == bar) weigh(search, &(Trail){NO_CELL, NO_CELL, 0, marbles, 0});
}

int rank_trails(const Run *run, const RunNode *node, int bar) {
    /* Unspent removals can block the defender's other jumps. */
    int base = TRAIL_BASE + rank_offset(run, node) - node->unspent * 5 / 4;
    TrailSearch search = {.run = run,
                          .node = node,
                          .best = min_int(bar - base, HOPELESS),
                          .hops_left = MOST_HOPS_TRIED,
                          .longest = min_int(bits_count(node->marbles) - 1, LARGEST_GAIN)};
    search.need = material_need(&run->material, node->tally);
    if (search.longest < max_int(search.need, 1)) return bar;
    search.floor = outlook_of(&search, tally_of_board(node)).distance;
    if (search.floor >= search.best) return bar;
    moat_tour(run->atlas, node->marbles);
    search_trails(&search);
    return search.best < HOPELESS ? clamp_int(base + search.best, 0, bar) : bar;
}
