/* Makes a node's children: a placement that forces a jump, and the jumps that follow it, until the
 * attacker is to place again. Removals are spent here only to block: a jump is ruled out by having
 * taken away the ring that it would land on. */
#include <assert.h>

#include "search/params.h"
#include "search/run/guide.h"

enum { BLOCK_TRIES = 5 };
enum { MOST_CHOICES = 6, MOST_HOPS_TRIED = 2000, BATCH = 16 };

typedef struct {
    Run *run;
    bool probing; /* only find the best rank, and add no node */
    int best_rank;
    int hops_left; /* a crowded board has too many chains to try them all */
    /* Children wait here, while what is known of them is fetched from memory. */
    RunNode *batch;
    int waiting;
} Expansion;

static void attacker_to_move(Expansion *expansion, const RunNode *node);
static void defender_to_move(Expansion *expansion, const RunNode *node, Bits jumpers);

/* Each marble is on the board, with a player or in the pool, and each turn has one removal. */
__attribute__((unused)) static bool accounts_balance(const Run *run, const RunNode *node) {
    const Position *root = run->root;
    int before =
        bits_count(position_occupied(root)) + position_total(root, 0) + position_total(root, 1);
    int now = bits_count(node->marbles);
    for (int kind = 0; kind < KINDS; kind++)
        now += tally_count(node->tally, ATTACKER, kind) + tally_count(node->tally, DEFENDER, kind);
    return now == before + min_int(node->turns, run->pool) &&
           node->unspent + bits_count(root->rings & ~node->rings) == node->turns;
}

/* A varied search likes or dislikes each pattern of marbles a little. */
static int whim(const Run *run, const RunNode *node) {
    return run->goal.variety ? (int)(mix(run->salt + node->marbles) >> 56) * RANK_NOISE >> 8 : 0;
}

void expand_visit(Run *run, const RunNode *node) {
    assert(accounts_balance(run, node));
    if (node->plies >= run->goal.plies || !frontier_first_visit(run, node, TO_RANK)) return;
    counter_tick(run->counter);
    groups_finish_by_placing(run, node);
    if (!run->expansions_left || node->turns + 1 >= run->goal.turns ||
        node->plies + 3 > run->goal.plies)
        return;
    RunNode ranked = *node;
    ranked.visits = frontier_count_visit(run, node) & 63;
    Ranks ranks = guide_ranks(run, &ranked);
    ranked.choice_rank = (uint8_t)ranks.choice;
    if (ranks.forcing != UNRANKED)
        frontier_add(run, &ranked, TO_FORCE, ranks.forcing + whim(run, node));
}

static void visit_batch(Expansion *expansion) {
    for (int i = 0; i < expansion->waiting && !run_interrupted(expansion->run); i++)
        expand_visit(expansion->run, &expansion->batch[i]);
    expansion->waiting = 0;
}

static void arrive(Expansion *expansion, const RunNode *node) {
    if (!expansion->probing) {
        frontier_prefetch(expansion->run, node);
        expansion->batch[expansion->waiting++] = *node;
        if (expansion->waiting == BATCH) visit_batch(expansion);
        return;
    }
    counter_tick(expansion->run->counter);
    expansion->best_rank = min_int(expansion->best_rank, guide_ranks(expansion->run, node).forcing);
}

static inline Bits landings(const RunNode *node, Bits jumpers) {
    return bits_in_line(node->marbles, jumpers) & node_vacant(node);
}

static inline bool block(const Expansion *expansion, RunNode *node, Bits cells) {
    return !cells || schedule_removals(expansion->run, node, cells, BLOCK_TRIES);
}

static bool given_up(Expansion *expansion) {
    return expansion->hops_left-- <= 0 || run_interrupted(expansion->run);
}

static void attacker_has_jumped(Expansion *expansion, const RunNode *node) {
    Run *run = expansion->run;
    Bits replies = node_jumpers(node);
    Outlook outlook = material_outlook(&run->material, node->tally, 0);
    /* A profit counts only once the defender has no jump to answer it with. */
    bool stands = !replies || outlook.wins || score_wins(run->material.target);
    if (stands && !expansion->probing) groups_finish_after_jump(run, node);
    if (stands && outlook.reaches) expansion->best_rank = 0;
    if (replies && node->plies < run->goal.plies) defender_to_move(expansion, node, replies);
}

static void attacker_hops(Expansion *expansion, const RunNode *node, int from, bool may_stop) {
    Bits onward = 0;
    FOR_EACH_CELL (d, chain_directions(from, node->marbles, node->rings)) {
        if (given_up(expansion)) return;
        int over = NEIGHBOUR[from][d], to = NEIGHBOUR[over][d];
        RunNode next = *node;
        node_hop(&next, from, over, to, ATTACKER);
        attacker_hops(expansion, &next, to, true);
        onward |= bit(to);
    }
    if (!may_stop || !schedule_may_fit(node, onward)) return;
    RunNode end = *node;
    end.plies++;
    if (block(expansion, &end, onward)) attacker_has_jumped(expansion, &end);
}

static void attacker_to_move(Expansion *expansion, const RunNode *node) {
    Bits jumpers = node_jumpers(node);
    if (!jumpers) {
        arrive(expansion, node);
        return;
    }
    FOR_EACH_CELL (cell, jumpers) attacker_hops(expansion, node, cell, false);
    Bits open = landings(node, jumpers);
    if (!schedule_may_fit(node, open)) return;
    RunNode calm = *node;
    if (block(expansion, &calm, open)) arrive(expansion, &calm);
}

static bool defender_has_won(const Run *run, const RunNode *node) {
    uint8_t held[COLOURS], room[COLOURS];
    for (int colour = 0; colour < COLOURS; colour++)
        held[colour] = (uint8_t)tally_count(node->tally, DEFENDER, colour);
    return variant_room(run->material.variant, held, run->material.pool, room) <
           tally_count(node->tally, DEFENDER, BLANK);
}

/* Each hop in turn is made the only one, by blocking all the others. */
static void defender_hops(Expansion *expansion, const RunNode *node, Bits jumpers, Bits open) {
    if (bits_count(open) > node->unspent + 1) return;
    FOR_EACH_CELL (to, open) {
        if (given_up(expansion) || !schedule_may_fit(node, open & ~bit(to))) continue;
        RunNode next = *node;
        next.busy |= bit(to);
        if (!block(expansion, &next, open & ~bit(to))) continue;
        Bits from =
            bits_several(jumpers) ? bits_in_line(node->marbles, bit(to)) & jumpers : jumpers;
        if (bits_several(from)) continue; /* no block tells two jumps to one ring apart */
        int over = bits_first(AROUND[bits_first(from)] & AROUND[to]);
        node_hop(&next, bits_first(from), over, to, DEFENDER);
        Bits onward = AROUND[to] & next.marbles ? landings(&next, bit(to)) : 0;
        if (onward && defender_has_won(expansion->run, &next)) continue;
        if (onward) defender_hops(expansion, &next, bit(to), onward);
        next.plies++;
        if (schedule_may_fit(&next, onward) && block(expansion, &next, onward))
            attacker_to_move(expansion, &next);
    }
}

static void defender_to_move(Expansion *expansion, const RunNode *node, Bits jumpers) {
    defender_hops(expansion, node, jumpers, landings(node, jumpers));
}

static RunNode after_chain(const RunNode *node, const ChainWalk *walk) {
    RunNode next = *node;
    for (int hop = 1; hop <= walk->chain.hops; hop++)
        node_hop(&next, walk->chain.cells[hop - 1], walk->over[hop], walk->chain.cells[hop],
                 DEFENDER);
    next.plies++;
    return next;
}

/* Leaves the defender's jumps open, and goes on after the one that looks hardest to beat. The
 * others are left to whoever plays the plan through. */
static void defender_chooses(Expansion *expansion, const RunNode *node, Bits jumpers) {
    ChainWalk walk;
    RunNode hardest;
    int worst_rank = -1, count = 0;
    Move move;
    chain_begin(&walk, jumpers, node->marbles, node->rings);
    while (count <= MOST_CHOICES && chain_next(&walk, &move)) count++;
    if (count < 2 || count > MOST_CHOICES) return;
    chain_begin(&walk, jumpers, node->marbles, node->rings);
    while (chain_next(&walk, &move)) {
        RunNode next = after_chain(node, &walk);
        Expansion probe = {expansion->run, true, UNRANKED, MOST_HOPS_TRIED, NULL, 0};
        attacker_to_move(&probe, &next);
        if (probe.best_rank == UNRANKED) return;
        if (probe.best_rank > worst_rank) hardest = next, worst_rank = probe.best_rank;
    }
    if (worst_rank < 0) return;
    hardest.choice = node->parent;
    hardest.choices += hardest.choices < 3;
    attacker_to_move(expansion, &hardest);
}

/* Every ring that a jump lands on, the later hops included. None unless there is a choice. */
static Bits all_landings(const RunNode *node, Bits jumpers) {
    ChainWalk walk;
    Bits cells = 0;
    int count = 0;
    chain_begin(&walk, jumpers, node->marbles, node->rings);
    for (Move move; count <= MOST_CHOICES && chain_next(&walk, &move); count++)
        for (int hop = 1; hop <= walk.chain.hops; hop++) cells |= bit(walk.chain.cells[hop]);
    return count > 1 ? cells & ~node->marbles : 0;
}

/* One hop may also be blocked, and the choice left among what remains. */
static void offer_choices(Expansion *expansion, const RunNode *node, Bits jumpers) {
    Bits open = all_landings(node, jumpers);
    if (open) defender_chooses(expansion, node, jumpers);
    FOR_EACH_CELL (cell, bits_count(open) > 2 ? open : 0) {
        RunNode next = *node;
        if (schedule_may_fit(node, bit(cell)) && block(expansion, &next, bit(cell)))
            defender_chooses(expansion, &next, node_jumpers(&next));
    }
}

static void trace_path(Run *run, const RunNode *node) {
    run->needed_from[node->turns] = run->needed_from[node->turns + 1] = 0;
    for (Bits needed = 0; node->turns; node = &run->space->nodes[node->parent])
        run->needed_from[node->turns - 1] = needed |= node->busy;
}

typedef void Reply(Expansion *expansion, const RunNode *node, Bits jumpers);

static inline void place_each(Run *run, int32_t index, Reply *reply) {
    const RunNode *node = &run->space->nodes[index];
    RunNode batch[BATCH];
    Expansion expansion = {run, false, UNRANKED, MOST_HOPS_TRIED, batch, 0};
    trace_path(run, node);
    FOR_EACH_CELL (kind, run_supply(run, node))
        FOR_EACH_CELL (cell, bits_near(node->marbles) & node_vacant(node)) {
            RunNode next = *node;
            next.parent = index;
            next.failures = next.visits = 0;
            node_place(&next, cell, kind);
            Bits jumpers = node_jumpers(&next);
            if (jumpers) reply(&expansion, &next, jumpers);
            if (run_interrupted(run)) return;
        }
    visit_batch(&expansion);
}

void expand_forcing(Run *run, int32_t index) { place_each(run, index, defender_to_move); }
void expand_choices(Run *run, int32_t index) { place_each(run, index, offer_choices); }
