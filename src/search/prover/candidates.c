/* Fills the list of openers: from the run search, by polishing its runs, and from the picker. */
#include <stdlib.h>

#include "search/polish.h"
#include "search/prover/openers.h"

enum { WIDEST_SEARCH = 2048 /* expansions */, MOST_POLISHED = 64 };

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

/* The run that leads to a proof is seldom the most profitable. Were only better ones accepted, one
 * rich run would hide it for good. */
static void propose_runs(Openers *openers, int expansions) {
    Prover *prover = openers->prover;
    uint64_t *random = &prover->runs->salt;
    int weighing = random_below(random, WEIGHINGS), *record = &openers->records[weighing];
    int slack = LEAST_SLACK + random_below(random, PROFIT_SLACK);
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
        Polish best = {run->plan, run->prospect, rate_variant, openers, 0};
        polish_steps(&best, openers->node->position.rings);
        run->polished = true;
        done++;
        add_run(openers, (Opener){.plan = best.plan, .polished = true});
    }
}

/* Several narrow searches find more kinds of run than one wide one. */
void candidates_find_runs(Openers *openers, int level) {
    int64_t left = level_nodes(level - PROPOSAL_COST) / NODES_PER_EXPANSION;
    for (; left > 0 && !attempt_is_void(openers->prover); left -= WIDEST_SEARCH)
        propose_runs(openers, left < WIDEST_SEARCH ? (int)left : WIDEST_SEARCH);
    candidates_sort(openers);
    polish_runs(openers, level_nodes(level) >> POLISH_COST);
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
