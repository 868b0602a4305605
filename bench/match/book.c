#include "bench/match/book.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/interrupt.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/textfile.h"
#include "client/local.h"
#include "rules/mix.h"

enum {
    FAIR_CP = 100,    /* a lead of one black marble */
    MAX_TRIES = 50,   /* after so many, the fairest will do */
    DECIDED = 1000000 /* the imbalance of a won or lost opening */
};

static uint64_t mix_value(uint64_t state, uint64_t value) {
    state ^= value;
    return random_next(&state);
}

static uint64_t mix_text(uint64_t state, const char *text) {
    for (; *text; text++) state = mix_value(state, (unsigned char)*text);
    return state;
}

static bool add_line(Book *book, const char *text, int board, Problem *problem) {
    ZertzGame *game =
        opening_parse(text, game_rule_name(RULE_BOARD, board), book->options.variant, problem);
    if (!game) return false;
    BookLine line = {.text = opening_describe(game),
                     .is_blitz = !strcmp(zertz_game_rule(game, ZERTZ_RULE_VARIANT), "blitz")};
    zertz_game_free(game);
    book->lines = allocated(realloc(book->lines, (size_t)(book->count + 1) * sizeof line));
    book->lines[book->count++] = line;
    book->hash = mix_value(mix_text(book->hash, line.text), line.is_blitz);
    return true;
}

/* Bare moves are played on each board of the match. */
static bool read_line(Book *book, char *text, Problem *problem) {
    const BookOptions *options = &book->options;
    text[strcspn(text, "#")] = '\0';
    for (char *quote; (quote = strchr(text, '"'));) *quote = ' '; /* from a spreadsheet */
    text_tidy(text);
    if (!*text) return true;
    bool has_board = opening_names_board(text) || strchr(text, '/');
    if (has_board) return add_line(book, text, options->boards[0], problem);
    for (int i = 0; i < options->board_count; i++)
        if (!add_line(book, text, options->boards[i], problem))
            return problem_set(problem, "on %s rings: %s",
                               game_rule_name(RULE_BOARD, options->boards[i]), problem->text);
    return true;
}

bool match_book_open(Book *book, const BookOptions *options, Problem *problem) {
    *book = (Book){.options = *options};
    if (!options->path) return true;
    TextFile file;
    bool good = textfile_read(&file, options->path, problem);
    for (char *line; good && (line = textfile_next_line(&file));)
        good = read_line(book, line, problem) || textfile_blame(&file, problem);
    textfile_free(&file);
    return good && (book->count || problem_set(problem, "%s has no openings", options->path));
}

/* The move with the greatest hash wins, so the order in which moves come does not matter. */
typedef struct {
    uint64_t seed, best;
    char move[ZERTZ_MOVE_SIZE];
} Lottery;

static bool draw_lot(const char *move, void *context) {
    Lottery *lottery = context;
    uint64_t lot = mix_text(lottery->seed, move);
    if (lot >= lottery->best) {
        lottery->best = lot;
        snprintf(lottery->move, sizeof lottery->move, "%s", move);
    }
    return true;
}

static void play_at_random(ZertzGame *game, uint64_t seed, int64_t plies) {
    for (int ply = 0; ply < plies && zertz_game_result(game) == ZERTZ_ONGOING; ply++) {
        Lottery lottery = {.seed = mix_value(seed, (uint64_t)ply)};
        zertz_game_moves(game, draw_lot, &lottery);
        zertz_game_play(game, lottery.move);
    }
}

/* A fresh engine each time: what one had learned would make the verdict depend on the past. */
static int64_t imbalance_of(const ZertzGame *game, int64_t nodes) {
    if (!nodes) return 0;
    int64_t initial, least, most;
    ZertzEngine *engine = allocated(zertz_engine_new());
    zertz_option_range(ZERTZ_OPTION_HASH, &initial, &least, &most);
    zertz_engine_set(engine, ZERTZ_OPTION_HASH, least);
    LocalAnswer answer = local_search(engine, game, (LocalQuery){.nodes = nodes});
    zertz_engine_free(engine);
    return answer.mate ? DECIDED : llabs(answer.cp);
}

static ZertzGame *random_opening(const BookOptions *options, int64_t round, Problem *problem) {
    const char *board = game_rule_name(RULE_BOARD, options->boards[round % options->board_count]);
    uint64_t seed = mix_value(mix_value((uint64_t)options->seed, 0), (uint64_t)round);
    ZertzGame *fairest = NULL;
    int64_t least = INT64_MAX;
    for (int try = 0; try < MAX_TRIES && least > FAIR_CP && !interrupt_requested(); try++) {
        ZertzGame *game = allocated(opening_parse("", board, options->variant, problem));
        play_at_random(game, mix_value(seed, (uint64_t)try), options->plies);
        bool is_over = zertz_game_result(game) != ZERTZ_ONGOING;
        int64_t imbalance = is_over ? INT64_MAX : imbalance_of(game, options->nodes);
        zertz_game_free(imbalance < least ? fairest : game);
        if (imbalance >= least) continue;
        least = imbalance;
        fairest = game;
    }
    if (!fairest)
        problem_set(problem, "found no random opening of %" PRId64 " plies", options->plies);
    return fairest;
}

ZertzGame *match_book_opening(const Book *book, int64_t round, Problem *problem) {
    if (!book->count) return random_opening(&book->options, round, problem);
    const BookLine *line = &book->lines[round % book->count];
    return opening_parse(line->text, game_rule_name(RULE_BOARD, 0),
                         line->is_blitz ? "blitz" : "standard", problem);
}

char *match_book_describe(const Book *book) {
    const BookOptions *options = &book->options;
    if (book->count)
        return formatted("file count=%" PRId64 " hash=%016" PRIx64, book->count, book->hash);
    char boards[16] = "";
    for (int i = 0; i < options->board_count; i++)
        snprintf(boards + strlen(boards), sizeof boards - strlen(boards), "%s%s", i ? "," : "",
                 game_rule_name(RULE_BOARD, options->boards[i]));
    return formatted("random board=%s variant=%s seed=%" PRId64 " plies=%" PRId64 " nodes=%" PRId64,
                     boards, options->variant ? options->variant : "standard", options->seed,
                     options->plies, options->nodes);
}

void match_book_read_description(BookOptions *options, char *text) {
    for (char *value; (value = text_next_word(&text));) {
        const char *key = text_next_part(&value, '=');
        if (key && !strcmp(key, "plies")) parse_integer(value, 0, INT32_MAX, &options->plies);
        if (key && !strcmp(key, "nodes")) parse_integer(value, 0, INT32_MAX, &options->nodes);
    }
}

void match_book_free(Book *book) {
    for (int64_t i = 0; i < book->count; i++) free(book->lines[i].text);
    free(book->lines);
}
