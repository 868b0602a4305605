/* Who has which marbles in a run, while those that it places have no colour yet ("blanks"), and
 * whether some colouring of the blanks reaches the run's target. */
#ifndef SEARCH_RUN_MATERIAL_H
#define SEARCH_RUN_MATERIAL_H

#include "rules/cpu.h"
#include "rules/mix.h"
#include "rules/position.h"
#include "search/score.h"

enum { BLANK = COLOURS, KINDS };
enum { ATTACKER, DEFENDER };

/* Four bits for each kind of marble: the attacker's, then the defender's. Tallies add. */
typedef uint32_t Tally;

static inline Tally tally_one(int player, int kind) { return (Tally)1 << (16 * player + 4 * kind); }

static inline int tally_count(Tally tally, int player, int kind) {
    return (int)(tally >> (16 * player + 4 * kind) & 15);
}

/* What capturing some marbles would do for the attacker. */
enum { LARGEST_GAIN = 7, HOPELESS = 120, MATERIAL_MEMO = 8192 };
typedef struct {
    int8_t distance;            /* lower with more to give, higher with more swaps */
    bool reaches : 1, wins : 1; /* the target is met as things stand; by a set */
    uint8_t swaps : 6;          /* marbles whose colour must change first */
    int16_t surplus;            /* over the target, where a profit reaches it */
} Outlook;

typedef enum { USE_AS_IS, USE_SWAPPED, USE_NONE, USES } Use;

/* How the attacker stands, for the guide. */
typedef struct {
    unsigned is_hopeless : 1;
    unsigned need : 3;             /* marbles to capture, at least */
    unsigned spare : 4, swaps : 3; /* if all on the board are captured, and one more */
    unsigned least_spare : 4;      /* if only the needed ones are */
    unsigned more_spare : 4;       /* or one more than those */
    unsigned jump_swaps : 3;   /* if no more than those on the board are; 5 if that is hopeless */
    unsigned uses : 2 * KINDS; /* a Use for each kind of marble */
} Summary;

typedef struct {
    uint32_t check;
    union {
        Outlook outlook;
        int need;
        Summary summary;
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

/* What the captures are worth to a player who hands the move over. Neither may have a set. */
int material_worth(Variant variant, const uint8_t own[COLOURS], const uint8_t other[COLOURS])
    PER_CPU(material_worth);

void material_open(Material *material, const Position *root, int target, int quarters,
                   MaterialMemo *memo) PER_CPU(material_open);
void material_aim(Material *material, int target) PER_CPU(material_aim);

/* False if no colouring reaches the target. */
bool material_settle(const Material *material, Tally tally, Settlement *settlement)
    PER_CPU(material_settle);

Outlook material_work_out(const Material *material, Tally tally, Tally gain)
    PER_CPU(material_work_out);
Summary material_summarise(const Material *material, Tally tally, Tally board, bool has_blank)
    PER_CPU(material_summarise);
int material_count_need(const Material *material, Tally tally) PER_CPU(material_count_need);

/* The memo for a question, and whether it holds the answer. If not, the caller fills it in. */
static inline bool material_recall(const Material *material, Tally tally, Tally gain,
                                   MaterialMemo **memo, uint32_t *check) {
    uint64_t hash = ((uint64_t)gain << 32 | tally) * 0x9E3779B97F4A7C15ULL + material->salt;
    *memo = &material->memo[hash / (UINT64_MAX / MATERIAL_MEMO + 1)];
    *check = (uint32_t)(hash >> 20);
    return (*memo)->check == *check;
}

/* `gain` counts marbles that are still on the board, as the attacker's. Its blanks need no swap, so
 * they count as captured, and more questions share a memo. */
static inline Outlook material_outlook(const Material *material, Tally tally, Tally gain) {
    tally += gain & ~(tally_one(ATTACKER, BLANK) - 1);
    gain &= tally_one(ATTACKER, BLANK) - 1;
    MaterialMemo *memo;
    uint32_t check;
    if (!material_recall(material, tally, gain, &memo, &check)) {
        Outlook outlook = material_work_out(material, tally, gain);
        *memo = (MaterialMemo){check, .outlook = outlook};
    }
    return memo->outlook;
}

/* What a run with this outlook would settle for, or NO_SCORE if it falls short. */
static inline int material_value(const Material *material, Outlook outlook) {
    return outlook.wins ? MATE : outlook.reaches ? material->target + outlook.surplus : NO_SCORE;
}

/* `board` is all its marbles, as the attacker's. */
static inline Summary material_summary(const Material *material, Tally tally, Tally board,
                                       bool has_blank) {
    MaterialMemo *memo;
    uint32_t check;
    if (!material_recall(material, tally, board | tally_one(DEFENDER, has_blank), &memo, &check)) {
        Summary summary = material_summarise(material, tally, board, has_blank);
        *memo = (MaterialMemo){check, .summary = summary};
    }
    return memo->summary;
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
