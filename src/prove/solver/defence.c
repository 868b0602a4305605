/* Proves a loss for the side to move, by answering every move.
 *
 * Most attempts fail, so they must fail early. The moves are glanced at in a scattered order. Those
 * that do not fall are hard, and their share so far says how much work each of them can have. */
#include <math.h>
#include <stdlib.h>

#include "bench/host/problem.h"
#include "prove/solver/defences.h"
#include "prove/solver/prover.h"

/* In levels. */
enum { LEAST_LEVEL = 6, COUNTER_COST = 6, GLANCE_COST = 5, MOST_GLANCE = 13, SLACK = 1 };
enum { BATCH = 8, BENEFIT_OF_DOUBT = 4, MOVES_LISTED_PER_NODE = 8 };

typedef struct {
    Prover *prover;
    const Spot *spot;
    Fact *fact;
    Defences defences;
    RuleId *answers;
    int level, glance;
    int64_t started;
    int seen, hard; /* the moves glanced at, and those of them that did not fall */
} Siege;

static int hard_expected(const Siege *siege) {
    int64_t unseen = siege->defences.count - siege->seen;
    return siege->hard + (int)(unseen * siege->hard / (siege->seen + BENEFIT_OF_DOUBT));
}

static int level_for_one_of(const Siege *siege, int hard) {
    return min_int(siege->level - 1, level_of(level_nodes(siege->level + SLACK) / hard));
}

/* The first answers cost the most: later ones reuse their plans and meet their transpositions. */
static bool behind_pace(const Siege *siege) {
    double share = sqrt((double)(siege->seen + 1) / siege->defences.count);
    return (double)(prover_nodes(siege->prover) - siege->started) >
           (double)level_nodes(siege->level + SLACK) * share;
}

/* A sacrifice leads to as many defences again, so a glance at it is only a look at the facts. */
static Result answer(Siege *siege, int turn, int level, bool glances) {
    Prover *prover = siege->prover;
    int index = defences_pick(&siege->defences, turn);
    Spot next;
    spot_play(&next, siege->spot, siege->defences.moves[index]);
    meter_tick(&prover->meter);
    if (attempt_is_void(prover)) return OPEN;
    Result result = prove_win(prover, &next, glances && !spot_places(&next) ? REPLAY_ONLY : level);
    prover->refutations += is_proof(result);
    return siege->answers[index] = result;
}

static Result held_by(Siege *siege, int turn, int hard, Result result) {
    siege->fact->blocker = (uint16_t)turn;
    siege->fact->hard = (uint16_t)min_int(hard, UINT16_MAX);
    return result;
}

static Result answer_all(Siege *siege) {
    const Prover *prover = siege->prover;
    int count = siege->defences.count, waiting[BATCH], waiting_count = 0;
    /* Threads start apart, and take up each other's answers when they get there. */
    int first = siege->fact->blocker + (int)((int64_t)count * prover->index / prover->threads);
    siege->started = prover_nodes(prover);
    while (siege->seen < count) {
        int turn = (first + siege->seen++) % count;
        Result result = answer(siege, turn, siege->glance, true);
        if (result == REFUTED) return REFUTED;
        if (result == OPEN) waiting[waiting_count++] = turn, siege->hard++;
        if (!waiting_count) continue;
        int hard = hard_expected(siege), level = level_for_one_of(siege, hard);
        if (level <= siege->glance || behind_pace(siege) || attempt_is_void(siege->prover))
            return held_by(siege, waiting[0], hard, OPEN);
        if (waiting_count < BATCH && siege->seen < count) continue;
        for (int i = 0; i < waiting_count; i++) {
            result = answer(siege, waiting[i], level, false);
            if (!is_proof(result)) return held_by(siege, waiting[i], hard, result);
        }
        waiting_count = 0;
    }
    return store_answers(siege->prover->store, siege->answers, count);
}

/* The move that held out last time goes first, and alone. */
static Result lay_siege(Siege *siege) {
    const Fact *fact = siege->fact;
    Result result = NO_RULE;
    if (fact->hard)
        result = answer(siege, fact->blocker, level_for_one_of(siege, fact->hard), false);
    return is_proof(result) ? answer_all(siege) : result;
}

static Result search_defences(Prover *prover, const Spot *spot, Fact *fact, int level) {
    if (spot_places(spot) && is_proof(prove_win(prover, spot, max_int(level - COUNTER_COST, 1))))
        return REFUTED;
    int most_glance = clamp_int(opener_level(&spot->position) - 2, 1, MOST_GLANCE);
    Siege siege = {.prover = prover,
                   .spot = spot,
                   .fact = fact,
                   .defences = defences_list(spot),
                   .level = level,
                   .glance = clamp_int(level - GLANCE_COST, 1, most_glance)};
    prover_charge(prover, siege.defences.count / MOVES_LISTED_PER_NODE);
    siege.answers = allocated(malloc((size_t)siege.defences.count * sizeof *siege.answers));
    Result result = lay_siege(&siege);
    free(siege.answers);
    free(siege.defences.moves);
    return result;
}

Result prove_loss(Prover *prover, const Spot *spot, int level) {
    if (position_lost(&spot->position)) return NO_RULE;
    if (spot->repeats) return REFUTED;
    Fact fact = facts_find(prover->facts, spot_key(spot));
    Result result = fact_result(&fact, TO_LOSE);
    if (result != OPEN || level < LEAST_LEVEL || level <= fact.failed[TO_LOSE]) return result;
    Attempt attempt;
    attempt_begin(prover, &attempt, &fact, TO_LOSE, level);
    result = search_defences(prover, spot, &attempt.fact, level);
    return attempt_end(prover, &attempt, result);
}
