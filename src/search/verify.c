#include "search/verify.h"

#include "search/proving.h"
#include "search/pv.h"

enum { NO_PROOF = -1 };

typedef struct {
    Worker *worker;
    int winner, last_ply, depth;
    uint64_t salt;
    uint64_t path[MAX_PLY + 1];
} Verifier;

/* Where the winner's next moves come from. Neither is trusted. */
typedef struct {
    Plan plan;
    RuleId rule; /* the prover's, which goes first */
} Hint;

/* Each of these returns the plies to the win, or NO_PROOF. The line is cut short where it runs into
 * a position that has been verified before. */
static int prove(Verifier *verifier, const Position *position, int ply, const Hint *hint,
                 Line *line);

/* Any repetition within the proof is refused, which is stricter than the rule. Two passes in a row
 * are a repetition too, unless the first was played before the root. */
static bool may_be_drawn(const Verifier *verifier, const Position *position, int ply) {
    for (int earlier = ply - 2; earlier >= 0; earlier -= 2)
        if (verifier->path[earlier] == position->key) return true;
    return search_times_seen(verifier->worker->search, position) >= 2;
}

static bool second_pass(const Verifier *verifier, Move move, int ply) {
    const History *history = verifier->worker->search->history;
    return !ply && move.kind == MOVE_PASS &&
           history->turns[history->count - 1].move.kind == MOVE_PASS;
}

static int prove_move(Verifier *verifier, const Position *position, int ply, Move move,
                      const Hint *hint, Line *rest) {
    Position next = position_after(position, move);
    rest->length = 0;
    if (ply >= verifier->last_ply || second_pass(verifier, move, ply)) return NO_PROOF;
    if (position_lost(&next)) return position->side == verifier->winner ? 1 : NO_PROOF;
    if (counter_tick(&verifier->worker->counter) || may_be_drawn(verifier, &next, ply + 1))
        return NO_PROOF;
    int plies = prove(verifier, &next, ply + 1, hint, rest);
    return plies == NO_PROOF ? NO_PROOF : plies + 1;
}

/* Later searches start from these positions, and may have no time to find the win again. */
static void keep_win(const Verifier *verifier, const Position *position, int ply, Move move,
                     const Plan *rest, int plies) {
    const Worker *worker = verifier->worker;
    TTEntry entry =
        entry_of_win(position, move, rest, score_of_win(plies), max_int(MAX_DEPTH - 2 * ply, 0));
    tt_store(worker->search->tt, worker_key(worker, position), 0, entry);
    tt_store(worker->search->tt, worker_verified_key(worker, position), 0, entry);
}

static int prove_attack(Verifier *verifier, const Position *position, int ply, Move move,
                        const Hint *hint, Line *line) {
    Line rest;
    if (!moves_legal(position, move)) return NO_PROOF;
    int plies = prove_move(verifier, position, ply, move, hint, &rest);
    if (plies == NO_PROOF) return NO_PROOF;
    line_join(line, move, &rest);
    keep_win(verifier, position, ply, move, &hint->plan, plies);
    return plies;
}

/* `longest` is the plies of the line so far, which only a longer one replaces. */
static int prove_defence(Verifier *verifier, const Position *position, int ply, Move move,
                         const Hint *hint, int longest, Line *line) {
    Line rest;
    int plies = prove_move(verifier, position, ply, move, hint, &rest);
    if (plies > longest) line_join(line, move, &rest);
    return plies == NO_PROOF ? NO_PROOF : max_int(plies, longest);
}

static const Rule *rule_of(const Verifier *verifier, RuleId id) {
    return &verifier->worker->search->proofs->store.rules[id];
}

static int prove_all_defences(Verifier *verifier, const Position *position, int ply,
                              const Hint *hint, int longest, Line *line) {
    RuleId id = hint->rule ? hint->rule
                           : proving_recall(verifier->worker->search, position, TO_LOSE,
                                            verifier->last_ply - ply);
    Hint answer = *hint;
    uint32_t used = 0;
    MoveWalk walk;
    moves_begin(&walk, position);
    for (Move move; longest != NO_PROOF && moves_next(&walk, &move);) {
        const Rule *rule = rule_of(verifier, id);
        answer.rule = rule_answers(rule) ? rule->next : id;
        longest = prove_defence(verifier, position, ply, move, &answer, longest, line);
        if (rule_answers(rule) && ++used == rule_span(rule)) id = rule->rest, used = 0;
    }
    return longest;
}

/* Moves the hint on past the move. */
static bool find_winning_move(const Verifier *verifier, const Position *position, int ply,
                              Hint *hint, Move *move) {
    int plies = verifier->last_ply - ply;
    if (!hint->rule && !hint->plan.length)
        hint->rule = proving_recall(verifier->worker->search, position, TO_WIN, plies);
    if (!hint->rule)
        return pv_winning_move(verifier->worker, position, ply, plies, verifier->depth, &hint->plan,
                               move);
    *move = rule_of(verifier, hint->rule)->move;
    *hint = (Hint){.rule = rule_of(verifier, hint->rule)->next};
    return true;
}

static int prove(Verifier *verifier, const Position *position, int ply, const Hint *hint,
                 Line *line) {
    Worker *worker = verifier->worker;
    uint64_t key = position->key ^ verifier->salt;
    Verified *verified = &worker->verified[key % VERIFIED_MEMO];
    verifier->path[ply] = worker->path[ply] = position->key;
    if (position->side == verifier->winner) {
        Hint rest = *hint;
        Move move;
        if (!find_winning_move(verifier, position, ply, &rest, &move)) return NO_PROOF;
        return prove_attack(verifier, position, ply, move, &rest, line);
    }
    if (position_jumpers(position))
        return prove_all_defences(verifier, position, ply, hint, 0, line);
    if (verified->key == key && ply + verified->plies <= verifier->last_ply) return verified->plies;
    int plies = prove_all_defences(verifier, position, ply, &(Hint){.rule = hint->rule}, 0, line);
    if (plies != NO_PROOF) *verified = (Verified){key, plies};
    return plies;
}

/* Where the line stops at a position verified before, verifies that again for the rest of it. */
static bool complete_line(Verifier *verifier, const Position *root, int plies, Line *line) {
    Position position = *root;
    verifier->last_ply = plies;
    for (int ply = 0; !position_lost(&position); ply++) {
        verifier->path[ply] = verifier->worker->path[ply] = position.key;
        if (ply == line->length) {
            Line rest = {0};
            if (prove_all_defences(verifier, &position, ply, &(Hint){0}, 0, &rest) == NO_PROOF)
                return false;
            for (int i = 0; i < rest.length; i++) line->moves[line->length++] = rest.moves[i];
        }
        position_play(&position, line->moves[ply]);
    }
    return true;
}

static Hint hint_after(const Verifier *verifier, const Position *root, const Candidate *win) {
    const Rule *rule = rule_of(
        verifier, proving_recall(verifier->worker->search, root, TO_WIN, verifier->last_ply));
    return move_equal(rule->move, win->move) ? (Hint){.rule = rule->next}
                                             : (Hint){.plan = plan_rest(&win->plan, 1)};
}

int verify_mate(Worker *worker, const Candidate *candidate, bool every_move, int depth,
                Line *line) {
    const Position *root = history_now(worker->search->history);
    bool wins = score_wins(candidate->score);
    Verifier verifier = {.worker = worker,
                         .winner = root->side ^ !wins,
                         .depth = depth,
                         .last_ply = wins ? min_int(score_plies(candidate->score), MAX_PLY - 1)
                                          : MAX_PLY - 1,
                         .salt = random_next(&worker->verified_salt),
                         .path = {root->key}};
    proofs_hold(worker->search->proofs);
    Hint hint = wins ? hint_after(&verifier, root, candidate) : (Hint){0};
    worker->path[0] = root->key;
    int plies = wins ? prove_attack(&verifier, root, 0, candidate->move, &hint, line)
                     : prove_defence(&verifier, root, 0, candidate->move, &hint, 0, line);
    if (!wins && every_move) plies = prove_all_defences(&verifier, root, 0, &hint, plies, line);
    bool holds = plies != NO_PROOF && complete_line(&verifier, root, plies, line);
    proofs_release(worker->search->proofs);
    return holds ? plies : 0;
}
