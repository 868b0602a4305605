/* The search's constants that games have tuned. A build with -Dtuning=true offers each as a UGI
 * option, for bench/tune_search.py. The tree's values run from -1 to 1, and are in thousandths
 * here. */
#ifndef SEARCH_PARAMS_H
#define SEARCH_PARAMS_H

// clang-format off
/* X(name, value, least, most) */
#define SEARCH_PARAMS(X)                                                                           \
    X(VALUE_SCALE, 440, 200, 1500)      /* the score whose value is 0.71 */                        \
    X(WORK_UNIT, 1418, 100, 5000)       /* the nodes that count as one visit */                    \
    /* Which child to visit. */                                                                    \
    X(EXPLORATION, 305, 10, 700)        /* the weight of the bonus for little work */              \
    X(RANK_OFFSET, 28, 5, 100)          /* in tenths; the bonus falls as 1 / (this + rank) */      \
    X(GUESS_TRUST, 400, 0, 1000)        /* a guess's weight, against its parent's value */         \
    X(FIRST_PLAY_MALUS, 15, -200, 800)  /* off the value of a move that has only been guessed */   \
    X(TWIN_MALUS, 28, 0, 100)           /* and for each searched sibling on the same cell */       \
    X(RUN_BONUS, 90, -100, 200)         /* on top of the value of a run */                         \
    /* A node's value. */                                                                          \
    X(BACKUP_SOFTNESS, 280, 10, 1500)   /* a move this far behind the best counts half */          \
    X(PRIOR_WORK, 900, 0, 30000)        /* the nodes that its own search counts for at least */    \
    X(LEAF_WEIGHT, 30, 0, 500)          /* and the percentage of that search's real work */        \
    X(REFUTED_WEIGHT, 25, 0, 200)       /* likewise for the work on moves that lost by force */    \
    X(GUESS_WORK, 2500, 0, 10000)       /* the nodes that its best guess counts for */             \
    X(DOUBT, 800, 0, 2000)              /* it is at most this far below a child with one visit */  \
    X(UNSEEN_SHARE, 55, 0, 100)         /* percent of the chance of a winning run */               \
    X(UNSEEN_HALVING, 7, 1, 40)         /* the evidence that halves that */                        \
    /* Which move to play. */                                                                      \
    X(CAUTION, 400, 0, 1000)            /* for each marble, off a move with no evidence */         \
    X(RUN_MALUS, 170, -200, 400)        /* off that of a run, which cannot be taken back */        \
    /* Leaves. */                                                                                  \
    X(LEAF_STEP, 2, 1, 3)               /* in depth, from one search to the next */                \
    X(LAST_LEAF_DEPTH, 2, 0, 4)         /* after which a leaf gets moves of its own */             \
    X(LEAF_MARGIN, 100, 0, 600)         /* a leaf stops at a score this far behind the best */     \
    X(GUESS_BLEND, 12, 0, 16)           /* sixteenths of the unsearched score, in a guess */       \
    X(STAND_MALUS, 90, 0, 200)          /* off standing pat, where runs are searched for */        \
    X(QUIESCENCE_PLANS, 3, 1, 16)       /* killer plans that a quiescence search replays */        \
    /* New single moves. */                                                                        \
    X(MOVES_BASE, 10, 2, 40)            /* that a node guesses at first */                         \
    X(MOVES_RATE, 105, 0, 400)          /* in tenths; more for the square root of its visits */    \
    X(LISTING_SHARE, 52, 10, 95)        /* percent of the work, at most, to keep guesses in hand */\
    X(ENOUGH_MOVES, 110, 20, 4000)      /* no more are listed for that reason */                   \
    X(LEAST_BEARABLE, -330, -1500, 0)   /* unless the best of them scores below this */            \
    X(SACRIFICE_PENALTY, 150, 0, 500)   /* in the picker's order */                                \
    /* New runs. */                                                                                \
    X(ROOT_RUN_RATE, 80, 10, 200)       /* expansions for each thousand of its other nodes */      \
    X(RUN_RATE, 46, 5, 100)             /* likewise, below the root */                             \
    X(WIN_SHARE, 28, 0, 90)             /* percent of that, for an outright win alone */           \
    X(DISCOUNT_EVERY, 4, 1, 20)         /* one run search in so many discounts its sacrifices */   \
    X(RUN_DEPTH, 1, 0, 3)               /* at which a node tries its first runs */                 \
    X(RUN_DEEPENING, 64, 0, 100)        /* hundredths of a depth more, for each doubling */        \
    X(RUN_MARGIN, -10, -100, 400)       /* a run is kept within this score of the best */          \
    X(RUN_MOST_LOSS, 200, -100, 500)    /* a run may promise this much less than standing */       \
    X(TARGET_SCALE, 75, 30, 100)        /* percent of alpha that its captures must be worth */     \
    X(TARGET_SLACK, 80, -100, 300)      /* less this */                                            \
    X(BEYOND_POLISH, 570, 0, 1000)      /* a run this far below alpha is not polished */           \
    X(POLISH_GAIN, 25, 0, 100)          /* the least for which a step is changed */                \
    X(EXPANSIONS, 52, 8, 160)           /* of the run search at depth 0 */                         \
    X(USUAL_ODDS, -1400, -2000, 0)      /* of a winning run, at which it gets just those */        \
    X(ODDS_PER_DOUBLING, 400, 100, 900) /* and twice as many */                                    \
    /* When the tree calls the prover. */                                                          \
    X(PROOF_SHARE, 10, 0, 100)          /* percent of a node's work, to prove that it wins */      \
    X(LEAST_LEAD, 200, 0, 1000)         /* the value from which it gets more */                    \
    X(LEAD_SLOPE, 200, 0, 1000)         /* percent, for a value higher by 1 */                     \
    X(LEAST_PROSPECT, -900, -4000, 0)   /* from which its loss is to be proven */                  \
    X(PROSPECT_SLOPE, 40, 0, 300)       /* percent, for a prospect higher by 1000 */               \
    X(LEAF_PROSPECT, 200, -800, 1500)   /* from which even a leaf's is */                          \
    X(WIN_PORTION, 16000, 1000, 60000)  /* the fewest nodes that are worth a call */               \
    X(LOSS_PORTION, 6000, 100, 30000)   /* likewise, for a loss */                                 \
    /* The prover. A cost is in levels, and a prospect has the units of a score. */                \
    X(PROPOSAL_COST, 2, 0, 4)           /* of the run search, when it looks for openers */         \
    X(LEAST_SLACK, 150, 0, 500)         /* which may be worth this much less than the best */      \
    X(PROFIT_SLACK, 400, 1, 800)        /* and at random up to this much more */                   \
    X(POLISH_COST, 11, 7, 15)           /* of polishing one of them */                             \
    X(MOVE_COST, 9, 5, 13)              /* of listing a single move */                             \
    X(LAG_PER_LEVEL, 290, 100, 900)     /* an opener so far behind the best gets a level less */   \
    X(PER_CHOICE, 600, 0, 1200)         /* off its prospect, for each choice of jumps */           \
    X(PER_HALVING, 80, 0, 200)          /* more, for each halving of its hard defences */          \
    X(KNOWN_BONUS, 200, 0, 600)         /* if it has won elsewhere */                              \
    X(HINT_BONUS, 400, 0, 800)          /* if it came nearest in the last attempt */               \
    X(COUNTER_COST, 6, 3, 9)            /* of the look for a win of the defender's own */          \
    X(PROBE_COST, 4, 2, 7)              /* of the first look at each defence */                    \
    /* When the run search gives up. */                                                            \
    X(GOOD_WIN_RANK, 26, 16, 40)        /* up to this mean rank it takes all its expansions */     \
    X(WIN_RANK_COST, 40, 0, 80)         /* hundredths of a halving, for each rank more */          \
    X(GOOD_PROFIT_RANK, 24, 14, 40)     /* likewise where the target is a profit */                \
    X(PROFIT_RANK_COST, 30, 0, 60)                                                                 \
    /* Which of the run search's queues goes next. The lowest claim does. */                       \
    X(CLAIM_PER_RANK, 3, 1, 10)                                                                    \
    X(CLAIM_PER_EFFORT, 1, 0, 8)        /* for each quarter of a doubling */                       \
    X(CHOICE_CLAIM, 60, 0, 200)         /* for moves that leave the defender a choice */           \
    X(CHOICE_PER_TURN, 15, 0, 50)                                                                  \
    X(CHOICE_VARIETY, 35, 0, 70)        /* the most that a varied search takes off that */         \
    X(RANK_NOISE, 4, 0, 16)             /* and that it adds to a node's rank */
// clang-format on

#ifdef TUNING
#define DECLARE_PARAM(name, value, least, most) extern int name;
#else
#define DECLARE_PARAM(name, value, least, most) enum { name = (value) };
#endif
SEARCH_PARAMS(DECLARE_PARAM)

#endif
