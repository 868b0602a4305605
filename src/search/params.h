/* The search's constants that games have tuned. A build with -Dtuning=true offers each as a UGI
 * option, for bench/tune_search.py. Values are in thousandths of the range from a draw to a win. */
#ifndef SEARCH_PARAMS_H
#define SEARCH_PARAMS_H

// clang-format off
/* X(name, value, least, most) */
#define SEARCH_PARAMS(X)                                                                           \
    X(VALUE_SCALE, 521, 200, 1500)      /* the score that counts as 71% of a win */                \
    X(EXPLORATION, 280, 10, 700)       /* the weight of the bonus for little work */              \
    X(RANK_OFFSET, 28, 5, 100)          /* in tenths; the bonus falls as 1 / (this + rank) */      \
    X(WORK_UNIT, 1418, 100, 5000)       /* the nodes that count as one visit */                    \
    X(FIRST_PLAY_MALUS, 70, -200, 800) /* off the value of a move that has only been guessed */   \
    X(GUESS_TRUST, 543, 0, 1000)        /* the guess's share of that, against its parent's */      \
    X(BACKUP_SOFTNESS, 342, 10, 1500)   /* a move this far behind the best counts half */          \
    X(LEAF_WEIGHT, 50, 0, 500)         /* percent, of a node's own search against its moves' */   \
    X(REFUTED_WEIGHT, 10, 0, 200)       /* percent, of the work on moves that lost by force */     \
    X(CAUTION, 1298, 0, 3000)            /* off the value of a root move with one visit */          \
    X(DOUBT, 468, 0, 1000) \
 X(TWIN_MALUS, 20, 0, 100) \
 X(RING_COST, 2, 1, 8) \
 X(PER_RUN_PROMISE, 10, 0, 20) \
 X(RUN_MALUS, 0, -200, 300) \
 X(WIN_SHARE, 0, 0, 90) \
 X(SHARES_REFUTATIONS, 1, 0, 1) \
 X(REFUTATION_MARGIN, 30, 0, 200) \
 X(VARIED_DEPTH, 4, 1, 4) \
 X(FIRST_LEAF_DEPTH, 0, 0, 2)                                                                   \
    X(LAST_LEAF_DEPTH, 2, 0, 4)         /* after which a leaf gets moves of its own */             \
    X(LEAF_MARGIN, 232, 0, 600)         /* a leaf stops at a score this far behind the best */     \
    X(MOVES_BASE, 15, 2, 40)             /* single moves that a node guesses at first */            \
    X(MOVES_RATE, 103, 0, 400)           /* in tenths; more for the root of its visits */           \
    X(LISTING_SHARE, 52, 10, 95)        /* percent of the work, at most, to keep guesses in hand */ \
    X(ROOT_RUN_SHARE, 37, 2, 70)   /* in tenths: nodes below for each expansion here */       \
    X(RUN_SHARE, 37, 2, 70)                                                                  \
    X(RUN_DEPTH, 2, 0, 3)               /* at which a node tries its new runs */                   \
    X(RUN_DEEPENING, 64, 0, 100) \
 X(RUN_MARGIN, 11, -100, 400)        /* a run is kept within this score of the best */          \
    X(RUN_MOST_LOSS, 183, -100, 500)    /* a run may promise this much less than standing */       \
    X(HUNT_EVERY, 6, 1, 20)             /* one run search in so many discounts its sacrifices */   \
    X(EXPANSIONS, 37, 8, 160)           /* of the run search at depth 0 */                         \
    X(ODDS_PER_DOUBLING, 235, 100, 900) /* of those, by the network's odds of a winning run */     \
    X(USUAL_ODDS, -1443, -2000, 0)                                                                 \
    X(BEYOND_POLISH, 439, 0, 1000)      /* a run this far below alpha is not polished */           \
    X(QUIESCENCE_PLANS, 3, 1, 16)       /* killer plans that a quiescence search replays */        \
    X(LEAF_BLEND, 10, 0, 16)             /* sixteenths of the unsearched score at depth 0 */
// clang-format on

#ifdef TUNING
#define DECLARE_PARAM(name, value, least, most) extern int name;
#else
#define DECLARE_PARAM(name, value, least, most) enum { name = (value) };
#endif
SEARCH_PARAMS(DECLARE_PARAM)

#endif
