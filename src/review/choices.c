#include "review/choices.h"

#include <string.h>

#include "api/game.h"
#include "base/memory.h"
#include "book/book.h"

typedef struct {
    const ZertzGame *game;
    const char *excepted;
    FILE *out; /* NULL to stop at the first other move */
    int others;
} Sieve;

static void zip_after(const ZertzGame *game, const char *move, char *zip) {
    ZertzGame *copy = allocated(zertz_game_copy(game));
    zertz_game_play(copy, move);
    zertz_game_position(copy, zip);
    zertz_game_free(copy);
}

bool choices_alike(const ZertzGame *game, const char *one, const char *other) {
    if (strcmp(one, other) == 0) return true;
    if (!token_is_jump(one)) return false;
    char zips[2][ZERTZ_POSITION_SIZE];
    zip_after(game, one, zips[0]);
    zip_after(game, other, zips[1]);
    return strcmp(zips[0], zips[1]) == 0;
}

bool choices_include(const ZertzGame *game, const char *moves, const char *move) {
    for (Token listed; line_next(&moves, &listed);)
        if (choices_alike(game, listed.text, move)) return true;
    return false;
}

static bool sift(const char *move, void *context) {
    Sieve *sieve = context;
    if (choices_include(sieve->game, sieve->excepted, move)) return true;
    if (sieve->out) fprintf(sieve->out, "%s%s", sieve->others ? " " : "", move);
    sieve->others++;
    return sieve->out;
}

char *choices_except(const ZertzGame *game, const char *moves) {
    char *text;
    size_t size;
    Sieve sieve = {game, moves, allocated(open_memstream(&text, &size)), 0};
    BookAnswer book;
    book_probe(history_now(&game->history), game->board, 0, &book);
    for (int i = 0; i < book.count; i++) {
        char token[MOVE_SIZE];
        move_write_token(history_now(&game->history), game->board, book.moves[i], NULL, token);
        sift(token, &sieve);
    }
    if (!book.count) zertz_game_moves(game, sift, &sieve);
    return allocated(fclose(sieve.out) == 0 ? text : NULL);
}

bool choices_exhausted(const ZertzGame *game, const char *moves) {
    Sieve sieve = {game, moves, NULL, 0};
    zertz_game_moves(game, sift, &sieve);
    return !sieve.others;
}

Proof choices_in_table(const ZertzGame *game) {
    BookAnswer book;
    book_probe(history_now(&game->history), game->board, 0, &book);
    return (book.verdict == VERDICT_WIN) - (book.verdict == VERDICT_LOSS);
}

static bool note_kind(const char *move, void *is_jump) {
    *(bool *)is_jump = token_is_jump(move);
    return false;
}

bool choices_are_jumps(const ZertzGame *game) {
    bool is_jump = false;
    zertz_game_moves(game, note_kind, &is_jump);
    return is_jump;
}
