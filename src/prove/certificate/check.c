/* The verifier. It plays a strategy against every defence, and knows nothing but src/rules/.
 * A claim can be trusted as far as this file and those rules can. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "notation/move_write.h"
#include "prove/certificate/certificate.h"
#include "rules/moves.h"
#include "rules/symmetry.h"

enum { MOST_PLIES = 500 };

/* A position in the line being played. */
typedef struct CheckNode {
    Position position;
    Move move; /* that led here */
    const struct CheckNode *before;
    int ply;
    bool fresh; /* no earlier position can recur, so the result is path-independent */
} CheckNode;

/* The rule is known to win from this position. */
typedef struct {
    Position position;
    RuleId rule;
} Settled;

typedef struct {
    const Certificate *certificate;
    int winner;
    Settled *settled;
    size_t settled_count;
    uint64_t positions;
    Problem *problem;
} Check;

static bool same_position(const Position *a, const Position *b) {
    return a->rings == b->rings && a->side == b->side &&
           !memcmp(a->marbles, b->marbles, sizeof a->marbles) &&
           !memcmp(a->owned, b->owned, sizeof a->owned);
}

/* Rings never come back, nor do marbles to the pool; and until that is empty, a marble that has
 * been jumped can only be replaced from it. */
static CheckNode visit_after(const CheckNode *visit, Move move) {
    CheckNode next = {position_after(&visit->position, move), move, visit, visit->ply + 1, false};
    next.fresh = next.position.rings != visit->position.rings ||
                 (position_total(&visit->position, POOL) && move.kind != MOVE_PASS);
    return next;
}

/* This is stricter than the rules of a draw, and covers two passes in a row. */
static bool repeats(const CheckNode *visit) {
    for (const CheckNode *earlier = visit; !earlier->fresh;) {
        earlier = earlier->before;
        if (same_position(&earlier->position, &visit->position)) return true;
    }
    return false;
}

static bool refuse(const Check *check, const CheckNode *visit, const char *reason) {
    Problem line = {""};
    for (; visit->ply > 0; visit = visit->before) {
        char token[MOVE_SIZE];
        move_write_token(&visit->before->position, check->certificate->board, visit->move, NULL,
                         token);
        problem_set(&line, " %s%s", token, line.text);
    }
    return problem_set(check->problem, "%s, %s%s", reason, *line.text ? "after" : "at the start",
                       line.text);
}

static bool wins(Check *check, const CheckNode *visit, RuleId id);

static bool wins_after(Check *check, const CheckNode *visit, Move move, RuleId id) {
    CheckNode next = visit_after(visit, move);
    check->positions++;
    if (position_lost(&next.position))
        return visit->position.side == check->winner || refuse(check, &next, "the loser wins");
    if (repeats(&next)) return refuse(check, &next, "a position repeats");
    if (next.ply > MOST_PLIES) return refuse(check, &next, "a line is too long");
    return wins(check, &next, id);
}

static bool answers_each_move(Check *check, const CheckNode *visit, MoveWalk *walk, RuleId id) {
    const Rule *rules = check->certificate->strategy.rules;
    Symmetries symmetries;
    symmetries.count = 0;
    if (visit->fresh && !walk->jumping) symmetry_find(&visit->position, &symmetries);
    bool listed = rule_answers(&rules[id]);
    uint32_t used = 0;
    for (Move move; moves_next(walk, &move);) {
        if (move.kind == MOVE_PLACE && !symmetry_is_first(&symmetries, move.to, move.ring))
            continue;
        if (id == NO_RULE) {
            CheckNode next = visit_after(visit, move);
            return refuse(check, &next, "a defence has no answer");
        }
        if (!wins_after(check, visit, move, listed ? rules[id].next : id)) return false;
        if (listed && ++used == rule_span(&rules[id])) id = rules[id].rest, used = 0;
    }
    return !listed || id == NO_RULE || refuse(check, visit, "there are more answers than moves");
}

static bool wins(Check *check, const CheckNode *visit, RuleId id) {
    const Position *position = &visit->position;
    const Rule *rule = &check->certificate->strategy.rules[id];
    if (position->side == check->winner) {
        if (rule_answers(rule)) return refuse(check, visit, "the winner has no move");
        if (!moves_legal(position, rule->move))
            return refuse(check, visit, "the winner's move is illegal");
        return wins_after(check, visit, rule->move, rule->next);
    }
    MoveWalk walk;
    moves_begin(&walk, position);
    if (walk.jumping || !visit->fresh) return answers_each_move(check, visit, &walk, id);
    Settled *settled = &check->settled[(position->key + id) % check->settled_count];
    if (settled->rule == id && same_position(&settled->position, position)) return true;
    if (!answers_each_move(check, visit, &walk, id)) return false;
    *settled = (Settled){*position, id};
    return true;
}

/* The moves that led to the claim have plies below 0. */
static CheckNode *visit_history(const History *history) {
    CheckNode *visits = allocated(calloc((size_t)history->count, sizeof *visits));
    visits[0] = (CheckNode){
        .position = history->turns[0].position, .ply = 1 - history->count, .fresh = true};
    for (int i = 1; i < history->count; i++)
        visits[i] = visit_after(&visits[i - 1], history->turns[i].move);
    return visits;
}

bool certificate_check(const Certificate *certificate, uint64_t *positions, Problem *problem) {
    const History *history = &certificate->history;
    if (history_outcome(history) != ONGOING) return problem_set(problem, "the game is over");
    if (certificate->verdict == VERDICT_UNKNOWN) return problem_set(problem, "nothing is claimed");
    Check check = {.certificate = certificate,
                   .winner = history_now(history)->side ^ (certificate->verdict == VERDICT_LOSS),
                   .settled_count = certificate->strategy.count / 4 + 4096,
                   .problem = problem};
    check.settled = allocated(calloc(check.settled_count, sizeof *check.settled));
    CheckNode *visits = visit_history(history);
    bool proven = wins(&check, &visits[history->count - 1], certificate->strategy.count - 1);
    *positions = check.positions;
    free(visits);
    free(check.settled);
    return proven;
}
