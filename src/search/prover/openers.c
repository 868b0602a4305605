/* Openers: runs and single moves that do not end the game, but may leave the defender no way out.
 * They are ranked by their prospects, and by how few of the defences have been hard. */
#include <stdlib.h>

#include "eval/eval.h"
#include "search/prover/defences.h"
#include "search/prover/prover.h"
#include "search/score.h"

enum { MOST_RUNS = 512, RUNS_VARIED = 32, WEIGHINGS = 3, LARGE_BOARD = 30 };
/* In the evaluation's units. */
enum { KNOWN_BONUS = 100, HINT_BONUS = 200, PER_HALVING = 30, MOST_SLACK = 200 };
/* In levels. */
enum { DEAR_LEVEL = 17, PROPOSAL_COST = 2 };
enum { VARIATION_COST = 12, SINGLE_COST = 4, MOST_REACH = 6, USUAL_HARD = 8 };

typedef struct {
    Plan plan;
    uint64_t end; /* the key of the position that it leads to */
    int prospect, score;
    bool single, refuted;
} Opener;

struct Openers {
    Prover *prover;
    const SolverNode *node;
    int run_count, move_count;
    int records[WEIGHINGS]; /* best profits, with sacrifices valued at 1/4, 2/4 and 3/4 */
    Opener runs[MOST_RUNS], moves[];
};

static int by_score(const void *a, const void *b) {
    const Opener *first = a, *second = b;
    if (first->score != second->score) return second->score - first->score;
    return (first->end > second->end) - (first->end < second->end);
}

/* False if the plan does not fit. */
static bool add_run(Openers *openers, const Plan *plan, int bonus) {
    Position end;
    int score = replay_prospect(&openers->node->position, plan, &end);
    prover_charge(openers->prover, 2 * plan->length);
    if (score == NO_SCORE) return false;
    Opener run = {*plan, end.key, score + bonus, score + bonus, false, false};
    Opener *worst = openers->runs;
    for (int i = 0; i < openers->run_count; i++) {
        if (openers->runs[i].end == end.key) return true;
        if (openers->runs[i].score < worst->score) worst = &openers->runs[i];
    }
    if (openers->run_count < MOST_RUNS)
        openers->runs[openers->run_count++] = run;
    else if (worst->score < run.score)
        *worst = run;
    return true;
}

/* Half of the searches must beat the best profit yet; the rest also accept one near it. */
static void propose_runs(Openers *openers, int expansions) {
    Prover *prover = openers->prover;
    uint64_t *random = &prover->runs->salt;
    int weighing = random_below(random, WEIGHINGS), *record = &openers->records[weighing];
    int slack = random_below(random, 2) ? 0 : random_below(random, MOST_SLACK);
    Run run;
    run_begin(&run, prover->runs, prover->counter, &openers->node->position,
              (RunGoal){.target = *record - slack,
                        .expansions = expansions,
                        .turns = MAX_TURNS,
                        .plies = MAX_PLY,
                        .quarters = weighing + 1,
                        .variety = random_next(random)});
    for (const Proposal *proposal; (proposal = run_next(&run));) {
        if (proposal->value == MATE || !add_run(openers, &proposal->plan, 0)) {
            run_reject(&run);
            continue;
        }
        if (proposal->choice == NO_NODE) *record = max_int(*record, proposal->value - 1);
        run_raise(&run, *record - slack, MAX_PLY);
    }
    run_end(&run);
}

/* The run search gives one colouring and one way to spend spare removals. Others may be better. */
static void vary_runs(Openers *openers, int64_t count) {
    uint64_t *random = &openers->prover->runs->salt;
    int leaders = min_int(openers->run_count, RUNS_VARIED);
    qsort(openers->runs, (size_t)openers->run_count, sizeof *openers->runs, by_score);
    for (int i = 0; leaders && i < count && i < MOST_RUNS; i++) {
        Plan plan = openers->runs[random_below(random, 1 + random_below(random, leaders))].plan;
        Step *step = &plan.steps[random_below(random, plan.length)];
        Move move = step_move(*step);
        int ring = random_below(random, CELLS);
        if (bits_has(openers->node->position.rings, ring))
            move.ring = (uint8_t)ring;
        else
            move.colour = (uint8_t)random_below(random, COLOURS);
        *step = step_of(move);
        add_run(openers, &plan, 0);
    }
}

static Opener single_opener(const Position *position, Move move) {
    Position next = position_after(position, move);
    int score = position_lost(&next) ? MATE : position_jumpers(&next) ? -MAX_EVAL : prospect(&next);
    return (Opener){plan_of(move), next.key, score, score, true, false};
}

Openers *openers_new(Prover *prover, const SolverNode *node, const Plan *hint) {
    Defences all = defences_list(node, true);
    Openers *openers =
        all.moves ? malloc(sizeof *openers + (size_t)all.count * sizeof(Opener)) : NULL;
    if (!openers) return free(all.moves), NULL;
    openers->prover = prover;
    openers->node = node;
    openers->run_count = 0;
    openers->move_count = all.count;
    const Position *position = &node->position;
    for (int i = 0; i < WEIGHINGS; i++)
        openers->records[i] = material_worth(position->variant, position->owned[position->side],
                                             position->owned[!position->side]);
    for (int i = 0; i < all.count; i++)
        openers->moves[i] = single_opener(&node->position, all.moves[i]);
    free(all.moves);
    prover_charge(prover, 2 * all.count);
    const Plans *known = prover->killers[node->position.side].openers;
    if (hint->length) add_run(openers, hint, HINT_BONUS);
    for (int dear = 0; dear < 2; dear++)
        for (int i = 0; i < known[dear].count; i++)
            add_run(openers, &known[dear].plans[i], KNOWN_BONUS);
    return openers;
}

static Result try_opener(const Openers *openers, Opener *opener, int level) {
    Prover *prover = openers->prover;
    Result result;
    if (opener->single) {
        Move move = step_move(opener->plan.steps[0]);
        SolverNode next;
        solver_node_play(&next, openers->node, move);
        counter_tick(prover->counter);
        result = store_play(prover->store, move, prove_loss(prover, &next, level));
    } else {
        result = replay(prover, openers->node, (ReplayGoal){&opener->plan, level, false});
    }
    int hard = proof_table_find(prover->table, opener->end).hard;
    int bonus = hard ? PER_HALVING * (USUAL_HARD - level_of(hard)) : 0;
    opener->refuted = result == REFUTED;
    opener->score = opener->refuted ? NO_SCORE : opener->prospect + bonus;
    return result;
}

/* REFUTED if each of them is. The opener of rank n gets 1/n of the level's nodes. */
static Result try_list(const Openers *openers, Opener *list, int count, int level, int64_t limit,
                       Plan *won) {
    Prover *prover = openers->prover;
    int open = 0;
    qsort(list, (size_t)count, sizeof *list, by_score);
    for (int i = 0; i < count && !list[i].refuted; i++) {
        if (prover_nodes(prover) >= limit || attempt_is_void(prover)) return OPEN;
        Result result = try_opener(openers, &list[i], level - level_of(open + 1));
        if (is_proof(result)) {
            *won = list[i].plan;
            plans_add(&prover->killers[openers->node->position.side].openers[level >= DEAR_LEVEL],
                      *won);
            return result;
        }
        open += result == OPEN;
    }
    return open ? OPEN : REFUTED;
}

/* A failure costs far less than its level allows, so the levels rise until the work is done. */
static Result try_runs(Openers *openers, int level, Plan *won) {
    Prover *prover = openers->prover;
    int64_t started = prover_nodes(prover), nodes = level_nodes(level);
    int most = min_int(level + MOST_REACH, MOST_LEVEL);
    Result result = OPEN;
    for (; result == OPEN && level <= most && prover_nodes(prover) < started + nodes / 2; level++)
        result = try_list(openers, openers->runs, openers->run_count, level, started + nodes, won);
    return result;
}

static const Opener *best_of(const Opener *list, int count, const Opener *best) {
    for (int i = 0; i < count; i++)
        if (!list[i].refuted && (!best || list[i].score > best->score)) best = &list[i];
    return best;
}

/* Known runs go first, so that a solver which is often stopped and resumed still gets to them. */
Result openers_try(Openers *openers, int level, Plan *best) {
    Prover *prover = openers->prover;
    Result result = try_runs(openers, level - 1, best);
    if (is_proof(result)) return result;
    /* On a large board a good run is harder to find than to prove. */
    bool large = bits_count(openers->node->position.rings) >= LARGE_BOARD;
    int64_t left = level_nodes(large ? level : level - PROPOSAL_COST) / NODES_PER_EXPANSION;
    while (left && !attempt_is_void(prover)) propose_runs(openers, take_expansions(&left));
    vary_runs(openers, level_nodes(level - VARIATION_COST));
    result = try_runs(openers, level - 1, best);
    if (is_proof(result)) return result;
    if (result == OPEN) level -= SINGLE_COST;
    result = try_list(openers, openers->moves, openers->move_count, level,
                      prover_nodes(prover) + level_nodes(level), best);
    const Opener *leader = best_of(openers->runs, openers->run_count, NULL);
    leader = best_of(openers->moves, openers->move_count, leader);
    if (result == OPEN && leader) *best = leader->plan;
    return result;
}
