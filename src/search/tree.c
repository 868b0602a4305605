#include "search/tree.h"

#include <assert.h>
#include <math.h>

#include "eval/eval.h"
#include "search/params.h"
#include "search/search.h"

enum { MOST_GUESSES = 48 };

static float thousandths(int count) { return (float)count / 1000; }
static float visits(float work) { return work / (float)WORK_UNIT; }
static bool is_run(const TreeNode *node) { return node->plan.length > 1; }
static bool is_solved(const TreeNode *node) { return node->state == NODE_SOLVED; }
static bool is_won(const TreeNode *node) { return is_solved(node) && score_wins(node->score); }
static bool is_lost(const TreeNode *node) { return is_solved(node) && score_loses(node->score); }

/* Close to the logistic curve, and unlike exp() the same to the last bit on every machine. */
float tree_value_of(int score) {
    float ratio = (float)score / (float)VALUE_SCALE;
    return ratio / sqrtf(1 + ratio * ratio);
}

int tree_score_of(float value) {
    float ratio = value / sqrtf(fmaxf(1 - value * value, 1e-4F));
    return clamp_int((int)lrintf(ratio * (float)VALUE_SCALE), -MAX_EVAL, MAX_EVAL);
}

/* Means of searches lie too near level. And the move that is chosen tends to be an overrated one,
 * the more so the less work it has had. docs/training.md says how this was fitted. */
int tree_calibrated_score(const TreeNode *node) {
    enum { STRETCH = 1280, OPTIMISM = 123 };
    if (is_solved(node)) return node->score;
    float score = thousandths(STRETCH) * (float)tree_score_of(node->value) -
                  OPTIMISM / sqrtf(1 + visits(node->work));
    return clamp_int((int)lrintf(score), -MAX_EVAL, MAX_EVAL);
}

float tree_evidence(int64_t nodes) { return sqrtf(visits((float)nodes)); }

void tree_init(Tree *tree, void *memory, size_t size) {
    size_t capacity = size / sizeof(TreeNode);
    *tree = (Tree){.nodes = memory,
                   .capacity = capacity < INT32_MAX / 16 ? (int)capacity : INT32_MAX / 16};
    pthread_mutex_init(&tree->lock, NULL);
}

void tree_clear(Tree *tree, int lines) {
    tree->nodes[0] = (TreeNode){.state = NODE_INNER, .best_refuted = NO_SCORE};
    tree->unused = NULL;
    tree->touched = tree->used = 1;
    tree->lines = lines;
    tree->turn = 0;
}

static TreeNode *take_node(Tree *tree) {
    if (tree->used == tree->capacity) return NULL;
    tree->used++;
    TreeNode *node = tree->unused ? tree->unused : &tree->nodes[tree->touched++];
    if (tree->unused) tree->unused = node->sibling;
    return node;
}

/* Frees the node that `link` points to, and all below it. */
static void drop(Tree *tree, TreeNode **link) {
    TreeNode *node = *link;
    assert(!node->threads);
    while (node->child) drop(tree, &node->child);
    *link = node->sibling;
    node->sibling = tree->unused;
    tree->unused = node;
    tree->used--;
}

void tree_rate(TreeNode *node, int score, bool final) {
    node->value = tree_value_of(score);
    node->leaf_value = tree_own_value(node);
    node->score = (int16_t)score;
    if (final || score_is_mate(score)) node->state = NODE_SOLVED;
}

static void take_win(TreeNode *node, const TreeNode *winner, int score) {
    node->move = winner->move;
    node->plan = winner->plan;
    tree_rate(node, score, true);
}

bool tree_add(Tree *tree, TreeNode *parent, const TreeNode *guess, int score) {
    TreeNode **end = &parent->child, **worst = NULL;
    int guesses = 0;
    for (; *end; end = &(*end)->sibling) {
        if ((*end)->key == guess->key &&
            (parent != tree->nodes || tree->lines == 1 || move_equal((*end)->move, guess->move))) {
            if (score_wins(score) && !is_solved(*end)) take_win(*end, guess, score);
            return false;
        }
        if ((*end)->state != NODE_GUESSED || (*end)->threads) continue;
        guesses++;
        if (!worst || (*end)->value < (*worst)->value) worst = end;
    }
    bool has_room = guesses < MOST_GUESSES + tree->lines && tree->used < tree->capacity;
    parent->has_forgotten |= !has_room;
    if (!has_room && (!worst || (*worst)->value >= tree_value_of(score))) return true;
    TreeNode *node = has_room ? *end = take_node(tree) : *worst;
    TreeNode *sibling = has_room ? NULL : node->sibling;
    *node = *guess;
    node->sibling = sibling;
    node->best_refuted = NO_SCORE;
    tree_rate(node, score, guess->state == NODE_SOLVED);
    return true;
}

/* The root keeps the lost moves that took the most work to refute, in case it has no other. */
static void drop_lost_children(Tree *tree, TreeNode *node) {
    for (int kept = node == tree->nodes ? tree->lines : 0;;) {
        TreeNode **easiest = NULL;
        int count = 0;
        for (TreeNode **link = &node->child; *link; link = &(*link)->sibling) {
            if (!is_lost(*link) || (*link)->threads) continue;
            count++;
            if (!easiest || (*link)->work < (*easiest)->work) easiest = link;
        }
        if (!easiest || count <= kept) return;
        node->refuted_work += (*easiest)->work;
        node->best_refuted = (int16_t)max_int(node->best_refuted, (*easiest)->score);
        drop(tree, easiest);
    }
}

/* Returns true, and the score for the player to move, if the children settle it. */
static bool is_settled(const Tree *tree, const TreeNode *node, int *score) {
    bool all_solved = node->all_listed && !node->has_forgotten;
    *score = node->best_refuted;
    for (const TreeNode *child = node->child; child; child = child->sibling) {
        all_solved &= is_solved(child);
        if (is_solved(child)) *score = max_int(*score, child->score);
    }
    return all_solved || (score_wins(*score) && (node != tree->nodes || tree->lines == 1));
}

typedef struct {
    float total, weights;
} Mean;

static void add_to_mean(Mean *mean, float value, float weight) {
    mean->total += weight * value;
    mean->weights += weight;
}

/* A move counts less the further it is behind the best. */
static float weight_of(const TreeNode *parent, const TreeNode *child, float best) {
    float behind = (best - child->value) / thousandths(BACKUP_SOFTNESS);
    float weight = is_solved(child) && !is_lost(child) ? visits(parent->work)
                                                       : sqrtf(child->evidence + visits(1));
    return weight / (1 + behind * behind);
}

/* The maximum would pick whichever move has been misjudged most. Where many moves have lost by
 * force, the others probably do too, so those count as well. And a few poor moves do not condemn a
 * node while a better one waits to be searched. */
static float mean_value(const TreeNode *node) {
    float best = -1, best_guess = -1, least = -1;
    for (const TreeNode *child = node->child; child; child = child->sibling) {
        if (child->state == NODE_GUESSED) {
            best_guess = fmaxf(best_guess, child->value);
            continue;
        }
        best = fmaxf(best, child->value);
        least = fmaxf(least, child->value - thousandths(DOUBT) / sqrtf(1 + visits(child->work)));
    }
    if (best <= -1) least = node->leaf_value - thousandths(DOUBT);
    Mean mean = {0};
    add_to_mean(&mean, node->leaf_value,
                visits((float)PRIOR_WORK + 1 + node->leaf_work * (float)LEAF_WEIGHT / 100));
    add_to_mean(&mean, -1, visits(node->refuted_work * (float)REFUTED_WEIGHT / 100));
    for (const TreeNode *child = node->child; child; child = child->sibling)
        if (child->state != NODE_GUESSED)
            add_to_mean(&mean, child->value, weight_of(node, child, best));
    if (best_guess * mean.weights > mean.total)
        add_to_mean(&mean, best_guess, visits((float)GUESS_WORK));
    return fmaxf(mean.total / mean.weights, least);
}

/* Jumps are few, so the best of them is not the luckiest of many. */
static float best_value(const TreeNode *node) {
    float best = node->all_listed ? -1 : tree_own_value(node);
    for (const TreeNode *child = node->child; child; child = child->sibling)
        best = fmaxf(best, child->value);
    return best;
}

void tree_allow_for_unseen_win(TreeNode *node) {
    if (is_solved(node)) return;
    float chance = node->unseen_win / (1 + node->evidence / (float)UNSEEN_HALVING);
    node->value += chance * ((node->changes_side ? -1.0F : 1.0F) - node->value);
}

void tree_back_up(Tree *tree, TreeNode *node) {
    if (node->state != NODE_INNER) return;
    drop_lost_children(tree, node);
    int score, sign = node->changes_side ? -1 : 1;
    if (is_settled(tree, node, &score))
        tree_rate(node, sign * score, true);
    else
        node->value = (float)sign * (node->is_forced ? best_value(node) : mean_value(node));
    tree_allow_for_unseen_win(node);
}

/* A value errs twice as much with six marbles on the board as with one. */
static float caution(const TreeNode *node) {
    enum { CROWDED = 7 };
    return thousandths(CAUTION * (2 + min_int(node->marbles, CROWDED))) /
           sqrtf(1 + 1.5F * node->evidence);
}

/* How well a child would do as the move to play. One that has stood up to much search is worth more
 * than one with a slightly higher, shallow value. */
static float merit(const TreeNode *node) {
    enum { WON = 100, LOST = -100, GUESSED = -10 };
    if (is_won(node)) return (float)(WON + node->score);
    if (is_lost(node)) return LOST - 1000 / (1 + visits(node->work));
    if (is_solved(node)) return 0;
    return node->value - caution(node) + (node->state == NODE_GUESSED ? GUESSED : 0) -
           (is_run(node) ? thousandths(RUN_MALUS) : 0);
}

static bool starts_like_any(const TreeNode *node, const TreeNode *const *others, int count) {
    while (count--)
        if (move_equal(others[count]->move, node->move)) return true;
    return false;
}

int tree_best_children(const TreeNode *node, const TreeNode **best, int most) {
    for (int count = 0; count < most; count++) {
        best[count] = NULL;
        for (const TreeNode *child = node->child; child; child = child->sibling)
            if ((!best[count] || merit(child) > merit(best[count])) &&
                !starts_like_any(child, best, count))
                best[count] = child;
        if (!best[count]) return count;
    }
    return most;
}

/* PUCT, with the order of first search in place of a policy. A guess tends to be too good, so it
 * is drawn towards what the searched moves have turned out to be worth. */
static float urgency(const TreeNode *parent, const TreeNode *child, int searched, int twins) {
    float value = child->value, trust = thousandths(GUESS_TRUST);
    bool guessed = child->state == NODE_GUESSED;
    if (guessed && searched && !parent->is_forced)
        value =
            trust * value + (1 - trust) * tree_own_value(parent) - thousandths(FIRST_PLAY_MALUS);
    if (guessed) value -= thousandths(TWIN_MALUS * twins);
    if (is_run(child)) value += thousandths(RUN_BONUS);
    float rank =
        (float)(guessed ? searched : min_int(child->rank, searched)) + (float)RANK_OFFSET / 10;
    return value + thousandths(EXPLORATION) * sqrtf(visits(parent->work)) /
                       (rank * (1 + visits(child->work)));
}

/* For several lines, the root's visits go in turn to the best move that is not among the first
 * 0, 1, 2 and so on. */
Selection tree_select(Tree *tree, TreeNode *node) {
    const TreeNode *better[MAX_MULTIPV];
    int left_out =
        node == tree->nodes ? tree_best_children(node, better, tree->turn++ % tree->lines) : 0;
    Selection selection = {.best_score = NO_SCORE};
    int searched = 0;
    uint8_t twins[MAX_STEPS + 1][NO_CELL + 1] = {0}; /* searched, by length and first cell */
    const TreeNode *best = NULL;
    for (const TreeNode *child = node->child; child; child = child->sibling) {
        uint8_t *count = &twins[child->plan.length][child->move.to];
        *count += child->state != NODE_GUESSED && *count < UINT8_MAX;
        if (is_lost(child) || starts_like_any(child, better, left_out)) continue;
        if (child->state == NODE_GUESSED) continue;
        searched++;
        if (!best || merit(child) > merit(best)) best = child;
    }
    if (best) selection.best_score = tree_score_of(best->value);
    float most = -INFINITY;
    for (TreeNode *child = node->child; child; child = child->sibling) {
        if (is_solved(child) || (child->busy && child->state != NODE_INNER) ||
            starts_like_any(child, better, left_out))
            continue;
        selection.guessed +=
            child->state == NODE_GUESSED && child->score > selection.best_score - LEAF_MARGIN;
        float claim = urgency(node, child, searched, twins[child->plan.length][child->move.to]);
        if (claim > most) most = claim, selection.next = child;
    }
    if (selection.next && selection.next->state == NODE_GUESSED)
        selection.next->rank = (uint8_t)min_int(searched, UINT8_MAX);
    return selection;
}
