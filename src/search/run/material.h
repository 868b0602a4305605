/* Who has which marbles in a run, while those that it places have no colour yet ("blanks"), and
 * whether some colouring of the blanks reaches the run's target. */
#ifndef SEARCH_RUN_MATERIAL_H
#define SEARCH_RUN_MATERIAL_H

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
enum { LARGEST_GAIN = 7, HOPELESS = 120, MATERIAL_MEMO = 8192 };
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
} MaterialMemo;

typedef struct {
    uint8_t pool[COLOURS];
    Variant variant;
    int target; /* a run must be worth more than this; only a win beats MATE_BOUND */
    /* The defender's marbles count for this many quarters of their worth. `bias` makes up for that
     * at the root. */
    int quarters, bias;
    uint64_t salt;
    MaterialMemo *memo;
} Material;

/* The colours for each player's blanks, and what the run is then worth to the attacker. */
typedef struct {
    uint8_t colours[2][COLOURS];
    int value; /* MATE for a win */
    int spare; /* further blanks that the defender could be given */
} Settlement;

void material_open(Material *material, const Position *root, int target, int quarters,
                   MaterialMemo *memo) PER_CPU(material_open);
void material_aim(Material *material, int target) PER_CPU(material_aim);

/* False if no colouring reaches the target. */
bool material_settle(const Material *material, Tally tally, Settlement *settlement)
    PER_CPU(material_settle);

Outlook material_work_out(const Material *material, Tally tally, Tally gain)
    PER_CPU(material_work_out);
int material_count_need(const Material *material, Tally tally) PER_CPU(material_count_need);

/* The memo for a question, and whether it holds the answer. If not, the caller fills it in. */
static inline bool material_recall(const Material *material, Tally tally, Tally gain,
                                   MaterialMemo **memo, uint32_t *check) {
    uint64_t hash = ((uint64_t)gain << 32 | tally) * 0x9E3779B97F4A7C15ULL + material->salt;
    *memo = &material->memo[hash / (UINT64_MAX / MATERIAL_MEMO + 1)];
    *check = (uint32_t)(hash >> 20);
    return (*memo)->check == *check;
}

/* `gain` counts marbles that are still on the board, as the attacker's. */
static inline Outlook material_outlook(const Material *material, Tally tally, Tally gain) {
    MaterialMemo *memo;
    uint32_t check;
    if (!material_recall(material, tally, gain, &memo, &check)) {
        Outlook outlook = material_work_out(material, tally, gain);
        *memo = (MaterialMemo){check, .outlook = outlook};
    }
    return memo->outlook;
}

/* No gain of fewer marbles than this has an outlook. */
static inline int material_need(const Material *material, Tally tally) {
    MaterialMemo *memo;
    uint32_t check;
    if (!material_recall(material, tally, ~(Tally)0, &memo, &check))
        *memo = (MaterialMemo){check, .need = material_count_need(material, tally)};
    return memo->need;
}

#endif
