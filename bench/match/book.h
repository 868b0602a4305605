/* The opening of each round: from a file, or random and checked by a short search. */
#ifndef BENCH_MATCH_BOOK_H
#define BENCH_MATCH_BOOK_H

#include "bench/match/opening.h"

typedef struct {
    const char *path;    /* NULL for random openings */
    const char *variant; /* NULL if none was chosen */
    int boards[BOARDS], board_count;
    int64_t seed, plies, nodes;
} BookOptions;

typedef struct {
    char *text;
    bool is_blitz;
} BookLine;

typedef struct {
    BookOptions options;
    BookLine *lines;
    int64_t count;
    uint64_t hash; /* of the lines */
} Book;

/* Call match_book_free() whatever this returns. */
bool match_book_open(Book *book, const BookOptions *options, Problem *problem);
/* The same round always gets the same opening. Any thread may call this. */
ZertzGame *match_book_opening(const Book *book, int64_t round, Problem *problem);
/* What tells one book from another, as text that the caller frees. */
char *match_book_describe(const Book *book);
/* Takes the plies and nodes of random openings from such a text, which it cuts up. */
void match_book_read_description(BookOptions *options, char *text);
void match_book_free(Book *book);

#endif
