#include "protocol/go_params.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "api/game.h"
#include "base/memory.h"
#include "base/number.h"
#include "book/book.h"
#include "notation/move_write.h"

enum { DEFAULT_THREAT_MILLISECONDS = 1000 };

typedef enum {
    VALUE_NONE,
    VALUE_COUNT,
    VALUE_POSITIVE,
    VALUE_DURATION,
    VALUE_CLOCK, /* a host may let one run below zero */
    VALUE_MOVES
} Value;

typedef struct {
    const char *name;
    Value value;
    ZertzLimit limit;
} Keyword;

static const Keyword KEYWORDS[] = {
    {"movetime", VALUE_DURATION, ZERTZ_LIMIT_MOVETIME},
    {"depth", VALUE_COUNT, ZERTZ_LIMIT_DEPTH},
    {"nodes", VALUE_COUNT, ZERTZ_LIMIT_NODES},
    {"mate", VALUE_POSITIVE, ZERTZ_LIMIT_MATE},
    {"p1time", VALUE_CLOCK, ZERTZ_LIMIT_P1_TIME},
    {"p2time", VALUE_CLOCK, ZERTZ_LIMIT_P2_TIME},
    {"p1inc", VALUE_DURATION, ZERTZ_LIMIT_P1_INCREMENT},
    {"p2inc", VALUE_DURATION, ZERTZ_LIMIT_P2_INCREMENT},
    {"wtime", VALUE_CLOCK, ZERTZ_LIMIT_P1_TIME},
    {"btime", VALUE_CLOCK, ZERTZ_LIMIT_P2_TIME},
    {"winc", VALUE_DURATION, ZERTZ_LIMIT_P1_INCREMENT},
    {"binc", VALUE_DURATION, ZERTZ_LIMIT_P2_INCREMENT},
    {"movestogo", VALUE_COUNT, ZERTZ_LIMIT_MOVES_TO_GO},
    {"infinite", VALUE_NONE, ZERTZ_LIMIT_INFINITE},
    {"ponder", VALUE_NONE, ZERTZ_LIMIT_PONDER},
    {.name = "searchmoves", .value = VALUE_MOVES},
    {0},
};

#define BIT(limit) (1U << (limit))
#define BUDGETS (BIT(ZERTZ_LIMIT_MOVETIME) | BIT(ZERTZ_LIMIT_DEPTH) | BIT(ZERTZ_LIMIT_NODES))

/* The keyword that `text` starts with, or NULL. */
static const Keyword *keyword_at(const char *text) {
    size_t length = strcspn(text, " ");
    for (const Keyword *keyword = KEYWORDS; keyword->name; keyword++)
        if (strlen(keyword->name) == length && strncmp(keyword->name, text, length) == 0)
            return keyword;
    return NULL;
}

static bool parse_value(Value kind, const char *text, double *value) {
    if (kind == VALUE_DURATION) return parse_real(text, 0, DBL_MAX, value);
    if (kind == VALUE_CLOCK) return parse_real(text, -DBL_MAX, DBL_MAX, value);
    int64_t count;
    if (!parse_integer(text, kind == VALUE_POSITIVE, INT64_MAX, &count)) return false;
    *value = (double)count;
    return true;
}

static bool read_limit(GoParams *params, UgiSession *session, const Keyword *keyword,
                       char **arguments) {
    static const char *const EXPECTED[] = {
        [VALUE_COUNT] = "a whole number, 0 or more",
        [VALUE_POSITIVE] = "a whole number, 1 or more",
        [VALUE_DURATION] = "milliseconds, 0 or more",
        [VALUE_CLOCK] = "milliseconds",
    };
    double value = 1;
    if (keyword->value != VALUE_NONE) {
        const char *text = **arguments ? text_next_word(arguments) : "";
        if (!parse_value(keyword->value, text, &value)) {
            refuse(session, "'%s' takes %s, not '%s'", keyword->name, EXPECTED[keyword->value],
                   text_excerpt(text).text);
            return false;
        }
    }
    zertz_limits_set(params->limits, keyword->limit, value);
    return true;
}

/* The moves run to the next keyword. */
static bool read_moves(GoParams *params, UgiSession *session, char **arguments) {
    const char *moves = *arguments;
    if (!*moves || keyword_at(moves)) {
        refuse(session, "'searchmoves' needs at least one move");
        return false;
    }
    char *space = strchr(*arguments, ' ');
    while (space && !keyword_at(space + 1)) space = strchr(space + 1, ' ');
    *arguments = space ? space + 1 : *arguments + strlen(moves);
    if (space) *space = '\0';
    if (zertz_limits_set_moves(params->limits, moves)) return true;
    refuse(session, "out of memory");
    return false;
}

static const Keyword *read_keyword(const GoParams *params, UgiSession *session, char **arguments) {
    const char *word = text_next_word(arguments);
    const Keyword *keyword = keyword_at(word);
    if (params->is_threat &&
        !(keyword && keyword->value != VALUE_MOVES && (BIT(keyword->limit) & BUDGETS))) {
        refuse(session, "'threat' takes movetime, nodes and depth, not '%s'",
               text_excerpt(word).text);
        return NULL;
    }
    if (!keyword)
        refuse(session,
               "'go' takes movetime, depth, nodes, mate, p1time, p2time, p1inc, p2inc, movestogo, "
               "searchmoves, ponder and infinite, not '%s'",
               text_excerpt(word).text);
    return keyword;
}

/* Decides how the search ends, from the set of limits that were `given`. */
static void settle(GoParams *params, unsigned given, ZertzOwner mover) {
    if (params->is_threat) {
        zertz_limits_set(params->limits, ZERTZ_LIMIT_THREAT, 1);
        if (!given)
            zertz_limits_set(params->limits, ZERTZ_LIMIT_MOVETIME, DEFAULT_THREAT_MILLISECONDS);
        params->ends_by_itself = true;
        return;
    }
    ZertzLimit own_clock = mover == ZERTZ_PLAYER1 ? ZERTZ_LIMIT_P1_TIME : ZERTZ_LIMIT_P2_TIME;
    bool limited = given & (BUDGETS | BIT(ZERTZ_LIMIT_MATE) | BIT(own_clock));
    params->ends_by_itself = limited && !(given & BIT(ZERTZ_LIMIT_INFINITE));
    params->ponders = given & BIT(ZERTZ_LIMIT_PONDER);
    if (!limited) zertz_limits_set(params->limits, ZERTZ_LIMIT_INFINITE, 1);
}

/* The engine does this by itself, except at a weak level. */
static void keep_to_book(GoParams *params, const ZertzGame *game) {
    const Position *position = history_now(&game->history);
    BookAnswer book;
    char *moves = NULL, token[MOVE_SIZE];
    book_probe(position, game->board, 0, &book);
    for (int i = 0; i < book.count; i++) {
        move_write_token(position, game->board, book.moves[i], NULL, token);
        append_text(&moves, " ", token);
    }
    if (moves) zertz_limits_set_moves(params->limits, moves);
    free(moves);
}

bool go_params_read(GoParams *params, UgiSession *session, char *arguments) {
    unsigned given = 0;
    bool uses_book = session->checks[USES_BOOK] && !params->is_threat;
    while (*arguments) {
        const Keyword *keyword = read_keyword(params, session, &arguments);
        if (!keyword) return false;
        if (keyword->value == VALUE_MOVES) {
            if (!read_moves(params, session, &arguments)) return false;
            uses_book = false;
        } else {
            if (!read_limit(params, session, keyword, &arguments)) return false;
            given |= BIT(keyword->limit);
        }
    }
    settle(params, given, zertz_game_turn(session->game));
    if (uses_book && params->ends_by_itself && !(given & BIT(ZERTZ_LIMIT_MATE)))
        keep_to_book(params, session->game);
    return true;
}
