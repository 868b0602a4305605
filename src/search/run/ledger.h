/* Who has which marbles in a run, while those that it places have no colour yet ("blanks"), and
 * whether some colouring of the blanks reaches the run's target. */
#ifndef SEARCH_RUN_LEDGER_H
#define SEARCH_RUN_LEDGER_H

#include "rules/cpu.h"
#include "rules/mix.h"
#include "rules/position.h"

enum { BLANK = COLOURS, KINDS };
enum { ATTACKER, DEFENDER };

/* Four bits for each kind of marble: the attacker's, then the defender's. Tallies add. */
typedef uint32_t Tally;

static inline Tally tally_one(int player, int kind) { return (Tally)1 << (16 * player + 4 * kind); }

static inline int tally_count(Tally tally, int player, int kind) {
    return (int)(tally >> (16 * player + 4 * kind) & 15);
}

enum { SPARE_WORTH = 3 }; /* in rank, of each marble that the defender can still be given */

/* What capturing some marbles would do for the attacker. */
enum { LARGEST_GAIN = 7, HOPELESS = 120, LEDGER_MEMO = 8192 };
typedef struct {
    bool reaches; /* the target is met as things stand */
    int16_t
        distance; /* for ranking: lower with more to give, higher if colours must change first */
} Outlook;

typedef struct {
    uint32_t check;
    union {
        Outlook outlook;
        int need;
    };
} LedgerMemo;

typedef struct {
    uint8_t pool[COLOURS];
    Variant variant;
    int target; /* a run must be worth more than this; only a win beats MATE_BOUND */
    /* The defender's marbles count for this many quarters of their worth. `bias` makes up for that
     * at the root. */
    int quarters, bias;
    uint64_t salt;
    LedgerMemo *memo;
} Ledger;

/* The colours for each player's blanks, and what the run is then worth to the attacker. */
typedef struct {
    uint8_t colours[2][COLOURS];
    int value; /* MATE for a win */
    int spare; /* further blanks that the defender could be given */
} Settlement;

void ledger_open(Ledger *ledger, const Position *root, int target, int quarters, LedgerMemo *memo)
    PER_CPU(ledger_open);
void ledger_aim(Ledger *ledger, int target) PER_CPU(ledger_aim);

/* False if no colouring reaches the target. */
bool ledger_settle(const Ledger *ledger, Tally tally, Settlement *settlement)
    PER_CPU(ledger_settle);

Outlook ledger_work_out(const Ledger *ledger, Tally tally, Tally gain) PER_CPU(ledger_work_out);
int ledger_count_need(const Ledger *ledger, Tally tally) PER_CPU(ledger_count_need);

/* The memo for a question, and whether it holds the answer. If not, the caller fills it in. */
static inline bool ledger_recall(const Ledger *ledger, Tally tally, Tally gain, LedgerMemo **memo,
                                 uint32_t *check) {
    uint64_t hash = ((uint64_t)gain << 32 | tally) * 0x9E3779B97F4A7C15ULL + ledger->salt;
    *memo = &ledger->memo[hash / (UINT64_MAX / LEDGER_MEMO + 1)];
    *check = (uint32_t)(hash >> 20);
    return (*memo)->check == *check;
}

/* `gain` counts marbles that are still on the board, as the attacker's. */
static inline Outlook ledger_outlook(const Ledger *ledger, Tally tally, Tally gain) {
    LedgerMemo *memo;
    uint32_t check;
    if (!ledger_recall(ledger, tally, gain, &memo, &check)) {
        Outlook outlook = ledger_work_out(ledger, tally, gain);
        *memo = (LedgerMemo){check, .outlook = outlook};
    }
    return memo->outlook;
}

/* No gain of fewer marbles than this has an outlook. */
static inline int ledger_need(const Ledger *ledger, Tally tally) {
    LedgerMemo *memo;
    uint32_t check;
    if (!ledger_recall(ledger, tally, ~(Tally)0, &memo, &check))
        *memo = (LedgerMemo){check, .need = ledger_count_need(ledger, tally)};
    return memo->need;
}

#endif
