#include "prove/book_lines.h"

#include <stdlib.h>

#include "base/memory.h"
#include "notation/move_write.h"
#include "rules/moves.h"

enum { MOST_LINES = 16 };

typedef struct {
    const Rule *rules;
    Board board;
    int winner, count;
    char *text;
} BookLines;

static void follow(BookLines *lines, const Position *position, RuleId id, const char *line);

static void follow_move(BookLines *lines, const Position *position, Move move, RuleId id,
                        const char *line) {
    char token[MOVE_SIZE];
    move_write_token(position, lines->board, move, NULL, token);
    char *longer = formatted("%s%s%s", line, *line ? " " : "", token);
    Position next = position_after(position, move);
    follow(lines, &next, id, longer);
    free(longer);
}

static void follow_jumps(BookLines *lines, const Position *position, RuleId id, const char *line) {
    bool listed = rule_answers(&lines->rules[id]);
    uint32_t used = 0;
    ChainWalk walk;
    chain_begin_at(&walk, position);
    for (Move move; chain_next(&walk, &move);) {
        const Rule *rule = &lines->rules[id];
        follow_move(lines, position, move, listed ? rule->next : id, line);
        if (listed && ++used == rule_span(rule)) id = rule->rest, used = 0;
    }
}

static void follow(BookLines *lines, const Position *position, RuleId id, const char *line) {
    if (lines->count == MOST_LINES) return;
    bool goes_on = !position_lost(position);
    if (goes_on && position->side == lines->winner) {
        follow_move(lines, position, lines->rules[id].move, lines->rules[id].next, line);
    } else if (goes_on && position_jumpers(position)) {
        follow_jumps(lines, position, id, line);
    } else {
        append_text(&lines->text, " | ", line);
        lines->count++;
    }
}

char *winning_lines(const Certificate *certificate) {
    const Position *root = history_now(&certificate->history);
    BookLines lines = {certificate->strategy.rules, certificate->board, root->side, 0, NULL};
    follow(&lines, root, certificate->strategy.count - 1, "");
    return lines.text;
}
