/* A thread holds the tree's lock while it walks, and lets go of it while it searches. Each piece of
 * work returns the evidence that it has added. */
#include "search/grow.h"

#include <math.h>
#include <sched.h>

#include "search/edge.h"
#include "search/proving.h"
#include "search/widen.h"

enum { LEAF_NODES = 16384 };  /* the most for a leaf at depth 0; twice that with each depth */
enum { LISTING_NODES = 500 }; /* the most that count as evidence, each time that moves are listed */

static void begin_work(Worker *worker, TreeNode *node) {
    node->busy = true;
    pthread_mutex_unlock(&worker->search->tree->lock);
}

static void end_work(Worker *worker, TreeNode *node) {
    pthread_mutex_lock(&worker->search->tree->lock);
    node->busy = false;
}

/* Once half of the tree's memory has gone, leaves are searched ever deeper before they get moves of
 * their own. A weak level looks no further than its leaves. */
static int last_leaf_depth(const Search *search) {
    const Tree *tree = search->tree;
    if (!search->skill.learned) return MAX_DEPTH;
    return LAST_LEAF_DEPTH + max_int(16 * tree->used / tree->capacity - 7, 0);
}

static void consult_networks(Worker *worker, const Place *place, TreeNode *node) {
    node->prospect = (int16_t)proving_prospect(worker, place);
    if (!worker_has_network(worker) || !moves_are_placements(&place->position)) return;
    int odds = evaluate_winning_run(&worker->evaluator, &place->position);
    node->unseen_win = (1 + tree_value_of(odds)) / 2 * (float)UNSEEN_SHARE / 100;
}

static float search_leaf(Worker *worker, const Place *place, TreeNode *node, int best_score) {
    const Search *search = worker->search;
    int deepest = search->skill.learned ? MAX_DEPTH : search->skill.depth - 1;
    int depth = min_int(node->leaf_depth, deepest), score;
    int alpha = best_score == NO_SCORE ? NO_SCORE : best_score - LEAF_MARGIN;
    int64_t before = counter_nodes(&worker->counter);
    begin_work(worker, node);
    bool finished = edge_search(worker, place, place->position.side ^ node->changes_side, alpha,
                                depth, (int64_t)LEAF_NODES << depth, &score);
    end_work(worker, node);
    if (worker->counter.stopped || node->state == NODE_SOLVED) return 0;
    int64_t nodes = counter_nodes(&worker->counter) - before;
    if (node->state == NODE_GUESSED) consult_networks(worker, place, node);
    node->leaf_work += (float)nodes;
    node->owes_runs = !finished || (node->changes_side && score <= alpha);
    node->leaf_depth = (int8_t)(depth + (depth < LAST_LEAF_DEPTH ? LEAF_STEP : 1));
    node->expansions = (float)(EXPANSIONS << min_int(depth, FULL_DEPTH));
    node->state = !finished || depth >= last_leaf_depth(search) ? NODE_INNER : NODE_LEAF;
    if (!finished) return 0;
    tree_rate(node, score, place->is_over);
    tree_allow_for_unseen_win(node);
    return tree_evidence(nodes);
}

static bool moves_are_due(const TreeNode *node, Selection selection) {
    if (node->all_listed) return node->has_forgotten && !selection.guessed && !selection.next;
    float due = (float)MOVES_RATE / 10 * sqrtf(node->work / (float)WORK_UNIT);
    /* One good move is seldom joined by another from far down the list. Where nearly all moves lose
     * at once, the few that have not still get their share. */
    bool hopes = node->moves_listed < ENOUGH_MOVES || selection.best_score < LEAST_BEARABLE;
    bool runs_low = hopes && selection.guessed < 2 &&
                    node->listing_work <= node->work * (float)LISTING_SHARE / 100;
    return !selection.next || runs_low || (float)node->moves_listed < due;
}

/* The run search at a node is given expansions in proportion to the other work below it, in ever
 * larger portions. It takes fewer where they are not worth it. A move that was dismissed as a leaf
 * and has come back may never have had one. */
static bool runs_are_due(const Place *place, const TreeNode *node, int best_sibling) {
    float rate = (float)(place->ply ? RUN_RATE : ROOT_RUN_RATE) / 1000;
    bool has_come_back = node->owes_runs && tree_score(node) > best_sibling - LEAF_MARGIN;
    return moves_are_placements(&place->position) &&
           (has_come_back || node->expansions <= rate * (node->work - node->run_work));
}

static float widen(Worker *worker, const Place *place, TreeNode *node, int best_score,
                   bool by_runs) {
    int64_t before = counter_nodes(&worker->counter);
    begin_work(worker, node);
    Widening widening = (by_runs ? widen_by_runs : widen_by_moves)(worker, place, node, best_score);
    end_work(worker, node);
    node->moves_listed = widening.moves_listed;
    node->all_listed = widening.all_listed;
    node->expansions += (float)widening.expansions;
    node->run_searches = (uint16_t)(node->run_searches + by_runs);
    node->owes_runs &= !by_runs;
    int64_t nodes = counter_nodes(&worker->counter) - before;
    *(by_runs ? &node->run_work : &node->listing_work) += (float)nodes;
    return by_runs ? tree_evidence(nodes) : fminf((float)nodes, LISTING_NODES) / (float)WORK_UNIT;
}

static void prove(Worker *worker, const Place *place, TreeNode *node, ProofQuery query) {
    int64_t before = counter_nodes(&worker->counter);
    begin_work(worker, node);
    Candidate proven = proving_try(worker, query);
    if (proven.score > 0) widen_by_win(worker, place, node, &proven);
    end_work(worker, node);
    if (proven.score < 0) tree_rate(node, node->changes_side ? -proven.score : proven.score, true);
    /* Once an aim has been refuted, the prover answers at no cost. */
    node->proof_work +=
        fmaxf((float)(counter_nodes(&worker->counter) - before), (float)query.nodes / 8);
}

static float visit(Worker *worker, const Place *place, TreeNode *node, int best_sibling);

/* Until a move has been searched, nothing says what a run must be worth. */
static float visit_inner(Worker *worker, const Place *place, TreeNode *node, int best_sibling) {
    Selection selection = tree_select(worker->search->tree, node);
    bool has_bar = selection.best_score != NO_SCORE || node->refuted_work > 0 ||
                   (node->moves_listed && !selection.next);
    if (!node->busy && has_bar && runs_are_due(place, node, best_sibling))
        return widen(worker, place, node, selection.best_score, true);
    if (!node->busy && moves_are_due(node, selection)) {
        if (node->all_listed) node->moves_listed = 0, node->has_forgotten = false;
        return widen(worker, place, node, selection.best_score, false);
    }
    TreeNode *child = selection.next;
    if (!child) return 0;
    Place next = edge_play(worker, place, child->move, &child->plan);
    return visit(worker, &next, child, selection.best_score);
}

static void keep_if_won(Worker *worker, const Place *place, const TreeNode *node) {
    const TreeNode *best;
    if (node->state == NODE_SOLVED && tree_best_children(node, &best, 1) &&
        best->state == NODE_SOLVED && score_wins(best->score))
        edge_keep_win(worker, place, best);
}

/* A proof that fails says little about a node's value, so that work earns it no trust. */
static int64_t searched_nodes(const Worker *worker) {
    return counter_nodes(&worker->counter) - worker->proof_nodes;
}

static float visit(Worker *worker, const Place *place, TreeNode *node, int best_sibling) {
    int64_t before = searched_nodes(worker);
    float evidence = 0;
    node->threads++;
    /* The few jumps to choose from are better judged one by one. */
    if (node->state == NODE_GUESSED && position_jumpers(&place->position) &&
        worker->search->skill.learned)
        node->state = NODE_INNER, node->is_forced = true;
    ProofQuery query = proving_due(worker->search, place, node);
    if (query.nodes && !node->busy)
        prove(worker, place, node, query);
    else if (node->state == NODE_INNER)
        evidence = visit_inner(worker, place, node, best_sibling);
    else if (node->state != NODE_SOLVED)
        evidence = search_leaf(worker, place, node, best_sibling);
    node->threads--;
    node->evidence += evidence;
    node->work += (float)(searched_nodes(worker) - before + 1);
    if (node->child || node->all_listed || node->refuted_work > 0)
        tree_back_up(worker->search->tree, node);
    keep_if_won(worker, place, node);
    return evidence;
}

/* A quick win is in the table afterwards, where the root's first moves are looked for. */
static void size_up_root(Worker *worker, const Place *place, TreeNode *root) {
    root->work = 1;
    if (!moves_are_placements(&place->position)) return;
    root->leaf_value = tree_value_of(worker_eval(worker, &place->position, 0));
    root->leaf_depth = 1;
    search_leaf(worker, place, root, NO_SCORE);
    root->state = NODE_INNER;
}

void grow_tree(Worker *worker) {
    Tree *tree = worker->search->tree;
    Place root = edge_root(worker);
    int64_t before = counter_nodes(&worker->counter);
    pthread_mutex_lock(&tree->lock);
    if (!tree->nodes->work && !tree->nodes->busy) size_up_root(worker, &root, tree->nodes);
    if (tree->nodes->state != NODE_SOLVED) visit(worker, &root, tree->nodes, NO_SCORE);
    pthread_mutex_unlock(&tree->lock);
    /* All that was due is in other threads' hands. */
    if (counter_nodes(&worker->counter) == before && worker->search->threads > 1) sched_yield();
    counter_tick(&worker->counter);
}
