/* Fills the list of openers: from the run search, by varying its runs, and from the picker. */
#include <stdlib.h>

#include "search/polish.h"
#include "search/prover/openers.h"

enum { LARGE_BOARD = 30, RUNS_VARIED = 32, MOST_POLISHED = 64 };

static int by_score(const void *a, const void *b) {
    const Opener *first = a, *second = b;
    if (first->score != second->score) return second->score - first->score;
    return (first->end > second->end) - (first->end < second->end);
}

void candidates_sort(Openers *openers) {
    qsort(openers->list, (size_t)openers->count, sizeof *openers->list, by_score);
}

static int rate_run(const Openers *openers, const Plan *plan, Position *end) {
    prover_charge(openers->prover, plan->length);
    return replay_prospect(openers->prover, &openers->node->position, plan, end);
}

static bool add_run(Openers *openers, Opener run) {
    Position end;
    int score = rate_run(openers, &run.plan, &end);
    if (score == NO_SCORE) return false;
    run.end = end.key;
    run.score = run.prospect += score;
    Opener *worst = NULL;
    for (Opener *other = openers->list; other < openers->list + openers->count; other++) {
        if (other->end == run.end) return true;
        if (!other->single && (!worst || other->score < worst->score)) worst = other;
    }
    if (openers->run_count < MOST_RUNS)
        openers->list[openers->count++] = run, openers->run_count++;
    else if (worst && worst->score < run.score)
        *worst = run;
    return true;
}

bool candidates_add_run(Openers *openers, const Plan *plan, int bonus) {
    return plan->length && add_run(openers, (Opener){.plan = *plan, .prospect = bonus});
}

/* Half of the searches must beat the best profit yet; the rest also accept one near it. */
static void propose_runs(Openers *openers, int expansions) {
    Prover *prover = openers->prover;
    uint64_t *random = &prover->runs->salt;
    int weighing = random_below(random, WEIGHINGS), *record = &openers->records[weighing];
    int slack = random_below(random, 2) ? 0 : random_below(random, PROFIT_SLACK);
    Run run;
    run_begin(&run, prover->runs, prover->counter, &openers->node->position,
              (RunGoal){.target = *record - slack,
                        .expansions = expansions,
                        .turns = MAX_TURNS,
                        .plies = MAX_PLY,
                        .quarters = weighing + 1,
                        .variety = random_next(random)});
    for (const Proposal *proposal; (proposal = run_next(&run));) {
        if (proposal->value == MATE || !candidates_add_run(openers, &proposal->plan, 0)) {
            run_reject(&run);
            continue;
        }
        if (proposal->choice == NO_NODE) *record = max_int(*record, proposal->value - 1);
        run_raise(&run, *record - slack, MAX_PLY);
    }
    run_end(&run);
}

static int rate_variant(const void *openers, const Plan *plan, int to_beat) {
    (void)to_beat;
    Position end;
    return rate_run(openers, plan, &end);
}

static void polish_runs(Openers *openers, int64_t count) {
    for (int i = 0, done = 0; i < openers->count && done < count && done < MOST_POLISHED; i++) {
        Opener *run = &openers->list[i];
        if (run->single || run->polished || run->refuted) continue;
        Polish best = {run->plan, run->prospect, rate_variant, openers};
        polish_steps(&best, openers->node->position.rings);
        run->polished = true;
        done++;
        add_run(openers, (Opener){.plan = best.plan, .polished = true});
    }
}

/* Polishing changes one thing at a time, and never a ring that the run search chose. */
static void vary_runs(Openers *openers, int64_t count) {
    uint64_t *random = &openers->prover->runs->salt;
    int leaders = min_int(openers->count, RUNS_VARIED);
    for (int i = 0; leaders && i < count && i < MOST_RUNS; i++) {
        Plan plan = openers->list[random_below(random, 1 + random_below(random, leaders))].plan;
        if (plan.length < 2) continue;
        Step *step = &plan.steps[random_below(random, plan.length)];
        Move move = step_move(*step);
        int ring = random_below(random, CELLS);
        if (bits_has(openers->node->position.rings, ring))
            move.ring = (uint8_t)ring;
        else
            move.colour = (uint8_t)random_below(random, COLOURS);
        *step = step_of(move);
        candidates_add_run(openers, &plan, 0);
    }
}

/* On a large board a good run is harder to find than to prove. */
void candidates_find_runs(Openers *openers, int level) {
    bool large = bits_count(openers->node->position.rings) >= LARGE_BOARD;
    int64_t left = level_nodes(level - PROPOSAL_COST + large) / NODES_PER_EXPANSION;
    while (left && !attempt_is_void(openers->prover)) propose_runs(openers, take_expansions(&left));
    candidates_sort(openers);
    polish_runs(openers, level_nodes(level) >> POLISH_COST);
    vary_runs(openers, level_nodes(level - VARIATION_COST));
}

static Opener single_opener(Prover *prover, const Position *position, Move move) {
    Position next = position_after(position, move);
    int score = position_lost(&next)      ? MATE
                : position_jumpers(&next) ? -2 * MAX_EVAL
                                          : prospect(prover, &next);
    prover_charge(prover, 2);
    return (Opener){plan_of(move), next.key, score, score, .single = true};
}

void candidates_add_moves(Openers *openers, int64_t count) {
    for (Move move; count > 0 && !openers->has_every_move;) {
        openers->has_every_move = !calm_first_next(&openers->moves, &move);
        if (openers->has_every_move || !symmetry_is_first(&openers->symmetries, move.to, move.ring))
            continue;
        openers->list[openers->count++] =
            single_opener(openers->prover, &openers->node->position, move);
        count--;
    }
}
