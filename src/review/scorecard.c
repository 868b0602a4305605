#include "review/scorecard.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "review/words.h"

/* A move's accuracy falls by a factor of e for each such share of the chance of winning lost. */
static const double ACCURACY_SCALE = 0.25;

static void count_themes(int counts[THEMES], Themes themes) {
    for (Theme theme = 0; theme < THEMES; theme++) counts[theme] += themes_have(themes, theme);
}

void scorecard_add(Scorecard *card, const Review *review, ZertzOwner player) {
    card->games++;
    card->wins += review->record->result == victory_of(player);
    for (int i = 0; i < review->plies; i++) {
        const Stage *stage = &review->stages[i];
        if (stage->player != player) continue;
        card->grades[stage->grade]++;
        if (stage->grade < GRADE_BEST) continue;
        card->choices++;
        card->accuracy_sum += 100 * exp(-stage_graded_cost(stage) / ACCURACY_SCALE);
        card->missed_wins += stage->missed_win;
        card->allowed_wins += stage->loses;
        if (stage->missed_win) count_themes(card->missed_themes, review_themes(review, i));
        if (stage->loses) count_themes(card->allowed_themes, review_themes(review, i + 1));
    }
}

Scorecard scorecard_of(const Review *review, ZertzOwner player) {
    Scorecard card = {0};
    scorecard_add(&card, review, player);
    return card;
}

double scorecard_accuracy(const Scorecard *card) { return card->accuracy_sum / card->choices; }

static NamedScorecard *entry_for(ReviewSummary *summary, const char *name) {
    for (int i = 0; i < summary->count; i++)
        if (strcmp(summary->players[i].name, name) == 0) return &summary->players[i];
    summary->players = allocated(
        realloc(summary->players, (size_t)(summary->count + 1) * sizeof *summary->players));
    summary->players[summary->count] = (NamedScorecard){.name = formatted("%s", name)};
    return &summary->players[summary->count++];
}

void summary_add(ReviewSummary *summary, const Review *review) {
    summary->games++;
    for (ZertzOwner player = ZERTZ_PLAYER1; player <= ZERTZ_PLAYER2; player++) {
        NamedScorecard *place = entry_for(summary, words_player(review, player)), entry = *place;
        scorecard_add(&entry.card, review, player);
        for (; place > summary->players && place[-1].card.games < entry.card.games; place--)
            *place = place[-1];
        *place = entry;
    }
}

void summary_free(ReviewSummary *summary) {
    for (int i = 0; i < summary->count; i++) free(summary->players[i].name);
    free(summary->players);
}
