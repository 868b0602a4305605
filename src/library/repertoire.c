#include "library/repertoire.h"

#include <stdlib.h>
#include <string.h>

#include "api/game.h"
#include "book/book.h"
#include "library/canonical.h"
#include "records/setup.h"

/* Lines seldom repeat beyond two plies, and a score over fewer games says nothing. */
enum { OPENING_PLIES = 2, LEAST_GAMES = 3 };

/* One game's way through one opening position. */
typedef struct {
    int64_t key;
    const SelectedGame *game;
    Position position;
    Board board;
    int plies;
    WeakOpening opening;
} OpeningVisit;

typedef struct {
    OpeningVisit *items;
    int count;
} OpeningVisits;

static void add_visits(OpeningVisits *visits, const SelectedGame *selected, const Record *record) {
    ZertzGame *game = allocated(zertz_game_copy(record->start));
    WeakOpening opening = {.rings = selected->rings, .seat = selected->seat};
    for (const RecordNode *node = record->root->child; node && node->ply <= OPENING_PLIES;
         node = node->child) {
        size_t used = strlen(opening.line);
        snprintf(opening.line + used, sizeof opening.line - used, "%s%s", used ? " " : "",
                 node->move);
        zertz_game_play(game, node->move);
        const Position *position = history_now(&game->history);
        Canonical canonical;
        canonical_find(position, &canonical);
        visits->items = with_room(visits->items, visits->count, sizeof *visits->items);
        visits->items[visits->count++] =
            (OpeningVisit){canonical.key, selected, *position, game->board, node->ply, opening};
    }
    zertz_game_free(game);
}

static int compare_openings(const OpeningVisit *one, const OpeningVisit *other) {
    if (one->key != other->key) return one->key < other->key ? -1 : 1;
    return one->game->seat - other->game->seat;
}

static int by_opening_and_latest(const void *left, const void *right) {
    const OpeningVisit *one = left, *other = right;
    int order = compare_openings(one, other);
    return order ? order : (one->game > other->game) - (one->game < other->game);
}

static bool is_refuted(const OpeningVisit *visit) {
    if (visit->plies > 1 || visit->game->seat) return false;
    BookAnswer answer;
    book_probe(&visit->position, visit->board, 0, &answer);
    return answer.verdict == VERDICT_WIN;
}

/* Sums the visits from `*next` on that share an opening, and moves past them. */
static WeakOpening next_opening(const OpeningVisit **next, const OpeningVisit *end,
                                double usual_score) {
    const OpeningVisit *first = *next;
    WeakOpening opening = first->opening;
    ResultCounts *counts = &opening.counts;
    for (; *next < end && !compare_openings(first, *next); ++*next)
        counts_add(counts, (*next)->game->result, opening.seat, 1);
    int64_t decided = counts->wins + counts->draws + counts->losses;
    opening.shortfall = (usual_score - counts_score(counts)) * (double)decided;
    opening.is_refuted = is_refuted(first);
    return opening;
}

/* An insertion into a short list that is in order. Returns its new length. */
static int keep_if_worse(WeakOpening *worst, int count, int most, const WeakOpening *opening) {
    int at = count;
    for (; at && worst[at - 1].shortfall < opening->shortfall; at--)
        if (at < most) worst[at] = worst[at - 1];
    if (at < most) worst[at] = *opening;
    return count + (count < most);
}

int repertoire_weaknesses(Library *library, const Selection *selection, double usual_score,
                          WeakOpening *worst, int most) {
    OpeningVisits visits = {0};
    for (int i = 0; i < selection->count; i++) {
        Record *record = find_record(library, selection->games[i].id);
        if (record && setup_is_usual(record)) add_visits(&visits, &selection->games[i], record);
        record_free(record);
    }
    if (!visits.count) return 0;
    qsort(visits.items, (size_t)visits.count, sizeof *visits.items, by_opening_and_latest);
    int count = 0;
    for (const OpeningVisit *next = visits.items, *end = next + visits.count; next < end;) {
        WeakOpening opening = next_opening(&next, end, usual_score);
        if (opening.is_refuted || (opening.counts.games >= LEAST_GAMES && opening.shortfall > 0))
            count = keep_if_worse(worst, count, most, &opening);
    }
    free(visits.items);
    return count;
}
