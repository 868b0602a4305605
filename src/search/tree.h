/* The upper tree, which all threads share. Its edges are single moves and whole runs, each with the
 * forced jumps that follow, and its leaves are searched by the alpha-beta.
 *
 * This is only its bookkeeping: grow.c does the searching. Hold the lock for every call. */
#ifndef SEARCH_TREE_H
#define SEARCH_TREE_H

#include <pthread.h>

#include "search/plan.h"
#include "search/score.h"

/* A node begins with a guess, is searched as a leaf, and then gets moves of its own. */
typedef enum { NODE_GUESSED, NODE_LEAF, NODE_INNER, NODE_SOLVED } NodeState;

typedef struct TreeNode {
    Move move; /* the first of its edge */
    Plan plan; /* that the move starts */
    uint64_t key;
    struct TreeNode *child, *sibling;
    /* For the player who chooses the edge. */
    float value;   /* from -1 for a loss to 1 for a win */
    int16_t score; /* once it is solved: a mate, or 0 for a draw */
    /* For the player to move at its end. */
    int16_t best_refuted; /* the longest loss among the moves that have been dropped */
    float leaf_value;
    /* In nodes: all at and below it, its own searches, and that on the moves that were dropped. */
    float work, leaf_work, run_work, listing_work, refuted_work;
    float proof_work; /* the prover's at this node, which the others leave out */
    float evidence;   /* at and below it: see tree_evidence() */
    float unseen_win; /* the chance of a winning run, before any search for it */
    float expansions; /* that its run searches were given */
    int32_t moves_listed;
    uint16_t run_searches;
    int16_t prospect;    /* of a proof that the player to move loses */
    uint8_t state, rank; /* among its siblings, in the order in which they became leaves */
    int8_t leaf_depth;   /* of its next search */
    uint8_t threads;     /* at and below it */
    uint8_t marbles;     /* on the board */
    bool owes_runs;      /* its search as a leaf was cut off before it had looked for them all */
    bool busy;           /* a thread is searching the node itself */
    bool is_forced;      /* its moves are jumps */
    bool changes_side, all_listed, has_forgotten;
} TreeNode;

typedef struct {
    pthread_mutex_t lock;
    TreeNode *nodes, *unused; /* the first node is the root */
    int capacity, touched, used;
    int lines; /* that are wanted at the root */
    int turn;  /* counts visits, so that they go to each line in turn */
} Tree;

void tree_init(Tree *tree, void *memory, size_t size);
void tree_clear(Tree *tree, int lines);

float tree_value_of(int score);
int tree_score_of(float value);
/* For the player who chooses the edge. */
static inline int tree_score(const TreeNode *node) {
    return node->state == NODE_SOLVED ? node->score : tree_score_of(node->value);
}
/* The same, corrected so that its chance (eval/chance.h) agrees with the results of games. */
int tree_calibrated_score(const TreeNode *node);
/* For the player to move there. */
static inline float tree_own_value(const TreeNode *node) {
    return node->changes_side ? -node->value : node->value;
}

/* How much one search of so many nodes adds to the trust in a value. A dear search says little more
 * than a cheap one, so this is not its cost. */
float tree_evidence(int64_t nodes);

/* Adds a copy of `guess`, with that score for its chooser. False if the parent has it already,
 * which then takes the score only if that is a win. */
bool tree_add(Tree *tree, TreeNode *parent, const TreeNode *guess, int score);
/* Takes in a search of the leaf, for its chooser. A mate solves it, as does a `final` draw. */
void tree_rate(TreeNode *node, int score, bool final);
/* Raises the value for the player to move, by the chance of a win that has not been found yet. */
void tree_allow_for_unseen_win(TreeNode *node);
/* Works the node's value out from its children, and drops those that lose by force. */
void tree_back_up(Tree *tree, TreeNode *node);

typedef struct {
    TreeNode *next; /* the child to visit; NULL if all are solved or busy */
    int guessed;    /* children that have only been guessed */
    int best_score; /* among the children that have been searched; NO_SCORE if there is none */
} Selection;

Selection tree_select(Tree *tree, TreeNode *node);
/* Lists up to `most` children that start with different moves, the best first. Returns how many. */
int tree_best_children(const TreeNode *node, const TreeNode **best, int most);

#endif
