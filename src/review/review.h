/* The review of a game's main line: docs/review.md. analyse.h makes one, and report.h writes it. */
#ifndef REVIEW_REVIEW_H
#define REVIEW_REVIEW_H

#include "records/record.h"
#include "review/opinion.h"
#include "review/themes.h"

enum { NO_STAGE = -1 };

typedef enum {
    GRADE_NONE, /* no move, or one played on from a draw by repetition */
    GRADE_FORCED,
    GRADE_LOST, /* every move provably loses */
    GRADE_BEST,
    GRADE_GOOD,
    GRADE_INACCURACY,
    GRADE_MISTAKE,
    GRADE_BLUNDER,
    GRADES
} Grade;

/* A position of the game, and the move that was played in it. Opinions are `player`'s. */
typedef struct {
    ZertzOwner player;
    ZertzResult result;
    const RecordNode *node; /* of the move; NULL in the last position */
    bool forced;            /* there was no other move */
    Proof table;            /* the opening table's verdict */

    Opinion found;  /* the engine's word; its line is empty where it has not been asked */
    Opinion paired; /* likewise: the move played, searched as closely as the move in `found` */
    bool untested;  /* no attempt has been made to refute that move, so it is not offered */
    bool hasty;     /* it seemed a mistake, but has had no second look */
    bool disputed;  /* the second look found a mistake to be a good move */

    /* The rest is derived by review_grade(). */
    Opinion value;  /* with the best move known, which may be the one played */
    Opinion played; /* with the move played */
    Opinion after;  /* the same, as the opponent sees it */
    Grade grade;
    bool uncertain;  /* the grade is in doubt */
    bool loses;      /* the move provably loses, and the position is not known to be lost */
    bool missed_win; /* there was a proven win, and there is none after the move */
} Stage;

typedef struct {
    const Record *record; /* not owned */
    int plies;
    Stage *stages; /* one more than the plies */

    /* Derived by review_grade(). The two moves are the loser's: stages, or NO_STAGE. */
    bool has_loser; /* by the result, or in an unfinished game by proof */
    ZertzOwner loser;
    bool lost_from_start;
    int turning_point; /* provably loses, and no real chance came after it */
    int costliest; /* by estimate, if the game went wrong before the turning point or had none */
} Review;

/* A review in which the engine has said nothing yet. `record` must outlive it. */
Review *review_new(const Record *record);
/* Takes NULL too. */
void review_free(Review *review);

/* The game as it stood at a stage, for the caller to free. */
ZertzGame *review_game_at(const Review *review, int stage);

/* Of the proven win at a stage, whoever has it; none if there is no such win. */
Themes review_themes(const Review *review, int stage);

/* Derives all else from each stage's `found`. It may be called again when those change. */
void review_grade(Review *review);

/* Is the best move known another than the one played, and fit to be offered? */
bool stage_has_alternative(const Stage *stage);
/* The opponent's view after that move, to set beside `after`. */
Opinion stage_after_alternative(const Stage *stage);
/* Does the opening table have the move as lost, where another is not? */
bool stage_loses_by_table(const Stage *stage);
/* The chance of winning that the move played gave up. */
double stage_cost(const Stage *stage);
/* The same, but within what its grade stands for. */
double stage_graded_cost(const Stage *stage);
/* A player's chance of winning in the stage's position. */
double stage_chance(const Stage *stage, ZertzOwner player);

static inline ZertzOwner opponent_of(ZertzOwner player) {
    return player == ZERTZ_PLAYER1 ? ZERTZ_PLAYER2 : ZERTZ_PLAYER1;
}

static inline ZertzResult victory_of(ZertzOwner player) {
    return player == ZERTZ_PLAYER1 ? ZERTZ_PLAYER1_WINS : ZERTZ_PLAYER2_WINS;
}

#endif
