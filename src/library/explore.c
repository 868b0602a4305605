#include "library/explore.h"

#include <stdlib.h>
#include <string.h>

#include "api/game.h"
#include "book/book.h"
#include "book/first_moves.h"
#include "library/canonical.h"
#include "library/players.h"
#include "library/sql.h"
#include "rules/moves.h"

static const char TALLIED[] = "SELECT move, result, games FROM tallies "
                              "WHERE position = ?1 AND participant = ?2 ORDER BY move";
static const char VISITED[] = "SELECT move, result, 1 FROM visits CROSS JOIN games USING (game) "
                              "WHERE position = ?1 AND ?2 IN (0, player1, -player2) ORDER BY move";

typedef struct {
    Exploration *answer;
    const Position *position;
    Board board;
    Canonical canonical;
} Explorer;

void counts_add(ResultCounts *counts, ZertzResult result, int seat, int64_t games) {
    counts->games += games;
    if (result == ZERTZ_DRAW) counts->draws += games;
    if (result == record_win_for(seat)) counts->wins += games;
    if (result == record_win_for(!seat)) counts->losses += games;
}

double counts_score(const ResultCounts *counts) {
    int64_t decided = counts->wins + counts->draws + counts->losses;
    return decided ? (double)(2 * counts->wins + counts->draws) / (double)(2 * decided) : -1;
}

/* The rows come in the order of their moves. */
static ExploredMove *entry_for(Exploration *answer, int64_t code) {
    int count = answer->count;
    if (count && answer->moves[count - 1].code == code) return &answer->moves[count - 1];
    answer->moves = with_room(answer->moves, count, sizeof *answer->moves);
    answer->moves[count] = (ExploredMove){.code = code};
    return &answer->moves[answer->count++];
}

static void count_games(Library *library, const Explorer *explorer, int64_t participant) {
    const SqlValue values[] = {NUMBER(explorer->canonical.key), NUMBER(participant)};
    bool tallied = sql_number(library, "SELECT 1 FROM tallies WHERE position = ?", values);
    Rows *rows = sql_rows(library, tallied ? TALLIED : VISITED, values);
    for (int mover = explorer->position->side; sql_next(library, rows);) {
        int64_t code = sql_integer(rows, 0), games = sql_integer(rows, 2);
        ZertzResult result = (ZertzResult)sql_integer(rows, 1);
        counts_add(&explorer->answer->counts, result, mover, games);
        if (code != CANONICAL_NO_MOVE)
            counts_add(&entry_for(explorer->answer, code)->counts, result, mover, games);
    }
}

static int by_code(const void *code, const void *entry) {
    int64_t one = *(const int64_t *)code, other = ((const ExploredMove *)entry)->code;
    return (one > other) - (one < other);
}

/* NULL if nobody played it. */
static ExploredMove *entry_of(const Explorer *explorer, Move move) {
    int64_t code = canonical_move(&explorer->canonical, move);
    const Exploration *answer = explorer->answer;
    return bsearch(&code, answer->moves, (size_t)answer->count, sizeof *answer->moves, by_code);
}

/* Matching the asker's own legal moves puts them in the asker's orientation. */
static void name_moves(const Explorer *explorer) {
    MoveWalk walk;
    moves_begin(&walk, explorer->position);
    for (Move move; moves_next(&walk, &move);) {
        ExploredMove *entry = entry_of(explorer, move);
        if (!entry) continue;
        char token[MOVE_SIZE];
        move_write_token(explorer->position, explorer->board, move, &walk.jumps.chain, token);
        if (!*entry->token || strcmp(token, entry->token) < 0)
            memcpy(entry->token, token, sizeof token);
        Position after = position_after(explorer->position, move);
        if (position_lost(&after)) entry->verdict = explorer->answer->verdict = VERDICT_WIN;
    }
}

static void judge(const Explorer *explorer, Move move, Verdict verdict) {
    ExploredMove *entry = entry_of(explorer, move);
    if (entry) entry->verdict = verdict;
}

static void judge_first_move(const char *move, const char *result, bool listed, void *context) {
    const Explorer *explorer = context;
    Turn turn;
    if (listed && strcmp(result, "open") != 0 &&
        opening_line_next(&move, explorer->position, &turn))
        judge(explorer, turn.move, strcmp(result, "win") ? VERDICT_LOSS : VERDICT_WIN);
}

static void ignore_line(const char *moves, void *context) { (void)moves, (void)context; }

static void judge_moves(Explorer *explorer, const BookAnswer *book) {
    const Exploration *answer = explorer->answer;
    for (int i = 0; book->verdict == VERDICT_LOSS && i < answer->count; i++)
        answer->moves[i].verdict = VERDICT_LOSS;
    for (int i = 0; book->verdict == VERDICT_WIN && i < book->count; i++)
        judge(explorer, book->moves[i], VERDICT_WIN);
    first_moves_describe(explorer->position, explorer->board,
                         &(FirstMoveVisitor){judge_first_move, ignore_line, explorer});
}

static int most_played_first(const void *left, const void *right) {
    const ExploredMove *one = left, *other = right;
    if (one->counts.games != other->counts.games)
        return one->counts.games < other->counts.games ? 1 : -1;
    return strcmp(one->token, other->token);
}

Exploration explore(Library *library, const ZertzGame *game, const char *player, int side) {
    Exploration answer = {.filter = {.position = game, .player = player}};
    Explorer explorer = {
        .answer = &answer, .position = history_now(&game->history), .board = game->board};
    canonical_find(explorer.position, &explorer.canonical);
    if (player) answer.filter.side = side ? side : 1 + explorer.position->side;
    int64_t number = player ? players_find(library, player) : 0;
    if (number || !player)
        count_games(library, &explorer, answer.filter.side == 2 ? -number : number);
    BookAnswer book;
    book_probe(explorer.position, explorer.board, 0, &book);
    answer.verdict = book.verdict;
    if (!answer.count) return answer;
    name_moves(&explorer);
    judge_moves(&explorer, &book);
    qsort(answer.moves, (size_t)answer.count, sizeof *answer.moves, most_played_first);
    return answer;
}

void exploration_free(Exploration *exploration) { free(exploration->moves); }

const char *explore_verdict_name(Verdict verdict) {
    return verdict == VERDICT_WIN ? "win" : verdict == VERDICT_LOSS ? "loss" : NULL;
}
