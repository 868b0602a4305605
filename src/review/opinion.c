#include "review/opinion.h"

#include "eval/chance.h"
#include <stdio.h>
#include <string.h>

enum { PROVEN_RANK = 1000000 };

bool line_next(const char **line, Token *token) {
    size_t length = strcspn(*line, " ");
    snprintf(token->text, sizeof token->text, "%.*s", (int)length, *line);
    *line += length + ((*line)[length] == ' ');
    return length;
}

Token opinion_move(const Opinion *opinion) {
    Token token;
    const char *line = opinion->line;
    line_next(&line, &token);
    return token;
}

bool opinion_starts_with(const Opinion *opinion, const char *move) {
    return strcmp(opinion_move(opinion).text, move) == 0;
}

static Opinion reversed(const Opinion *opinion, int more_plies) {
    return (Opinion){.proof = -opinion->proof,
                     .plies = opinion->proof ? opinion->plies + more_plies : 0,
                     .score = -opinion->score};
}

Opinion opinion_before(const char *move, const Opinion *after) {
    Opinion before = reversed(after, 1);
    size_t used = (size_t)snprintf(before.line, sizeof before.line, "%s", move);
    const char *rest = after->line;
    for (Token next; line_next(&rest, &next) && used + 1 + strlen(next.text) < sizeof before.line;)
        used += (size_t)snprintf(before.line + used, sizeof before.line - used, " %s", next.text);
    return before;
}

Opinion opinion_after(const char *move, const Opinion *before) {
    Opinion after = reversed(before, -1);
    const char *rest = before->line;
    Token first;
    if (line_next(&rest, &first) && strcmp(first.text, move) == 0)
        memcpy(after.line, rest, strlen(rest) + 1);
    return after;
}

double opinion_chance(const Opinion *opinion) {
    if (opinion->proof) return opinion->proof == PROVEN_WIN;
    return score_chance(opinion->score);
}

int opinion_turns(const Opinion *opinion) { return (opinion->plies + 1) / 2; }

static int rank(const Opinion *opinion) {
    return opinion->proof ? opinion->proof * (PROVEN_RANK - opinion->plies) : opinion->score;
}

bool opinion_beats(const Opinion *one, const Opinion *other) { return rank(one) > rank(other); }
