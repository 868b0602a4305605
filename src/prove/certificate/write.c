/* Writes a certificate. A rule that only one move leads to goes on that move's line. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/replace.h"
#include "notation/game_rules.h"
#include "notation/move_write.h"
#include "notation/zip.h"
#include "prove/certificate/certificate.h"

typedef struct {
    FILE *out;
    Board board;
    const Rule *rules;
    RuleId *lines; /* each rule's number; until it has one, how much it needs a line */
} Writer;

enum { NEEDS_LINE = 2 };

static void write_cell(const Writer *writer, int cell) {
    fprintf(writer->out, "%c%d", 'a' + CELL_COLUMN[cell], board_number(writer->board, cell));
}

static void write_move(const Writer *writer, Move move) {
    fputc(' ', writer->out);
    fputc(move.kind == MOVE_PASS   ? '-'
          : move.kind == MOVE_JUMP ? 'x'
                                   : "WGB"[move.colour],
          writer -> out);
    if (move.kind == MOVE_PASS) return;
    if (move.kind == MOVE_JUMP) write_cell(writer, move.from);
    FOR_EACH_CELL (cell, move.taken) write_cell(writer, cell);
    write_cell(writer, move.to);
    if (move.kind == MOVE_PLACE && move.ring != NO_CELL) {
        fputc(',', writer->out);
        write_cell(writer, move.ring);
    }
    if (move.unclaimed) fputc('~', writer->out);
}

static void write_moves(const Writer *writer, RuleId id) {
    do write_move(writer, writer->rules[id].move);
    while ((id = writer->rules[id].next) && !writer->lines[id]);
    if (id) fprintf(writer->out, " %" PRIu32, writer->lines[id]);
}

static void write_answers(const Writer *writer, RuleId id) {
    fputs(" ?", writer->out);
    for (; id; id = writer->rules[id].rest) {
        const Rule *rule = &writer->rules[id];
        fprintf(writer->out, " %" PRIu32, writer->lines[rule->next]);
        if (rule_span(rule) > 1) fprintf(writer->out, "*%" PRIu32, rule_span(rule));
    }
}

static void write_rules(Writer *writer, RuleId count) {
    writer->lines = allocated(calloc(count, sizeof *writer->lines));
    for (const Rule *rule = writer->rules + 1; rule < writer->rules + count; rule++) {
        bool joins = !rule_answers(rule) && !rule_answers(&writer->rules[rule->next]);
        writer->lines[rule->next] |= joins && !writer->lines[rule->next] ? 1 : NEEDS_LINE;
    }
    writer->lines[count - 1] = NEEDS_LINE;
    writer->lines[NO_RULE] = 0;
    RuleId written = 0;
    for (RuleId id = 1; id < count; id++) {
        writer->lines[id] = writer->lines[id] & NEEDS_LINE ? ++written : 0;
        if (!writer->lines[id]) continue;
        fprintf(writer->out, "%" PRIu32, written);
        (rule_answers(&writer->rules[id]) ? write_answers : write_moves)(writer, id);
        fputc('\n', writer->out);
    }
    free(writer->lines);
}

Certificate certificate_about(const History *history, Board board) {
    Certificate certificate = {.board = board};
    if (!history_copy(&certificate.history, history)) allocated(NULL);
    return certificate;
}

const char *certificate_rule(const Certificate *certificate, GameRule rule) {
    const Position *now = history_now(&certificate->history);
    const int values[GAME_RULES] = {certificate->board, now->variant, now->optional_isolation};
    return game_rule_name(rule, values[rule]);
}

static void write_claim(const Certificate *certificate, FILE *out) {
    const Turn *turns = certificate->history.turns;
    char zip[ZIP_SIZE], token[MOVE_SIZE];
    zip_write(&turns[0].position, certificate->board, zip);
    fprintf(out, "zertz-certificate %d\nboard %s\nvariant %s\nisolation %s\nposition %s\nmoves",
            CERTIFICATE_VERSION, certificate_rule(certificate, RULE_BOARD),
            certificate_rule(certificate, RULE_VARIANT),
            certificate_rule(certificate, RULE_ISOLATION), zip);
    for (int i = 1; i < certificate->history.count; i++) {
        move_write_token(&turns[i - 1].position, certificate->board, turns[i].move, &turns[i].chain,
                         token);
        fprintf(out, " %s", token);
    }
    fprintf(out, "\nclaim %s\n", VERDICT_NAMES[certificate->verdict]);
}

bool certificate_write(const Certificate *certificate, const char *path, Problem *problem) {
    Replacement file;
    if (!replacement_begin(&file, path, problem)) return false;
    write_claim(certificate, file.out);
    Writer writer = {file.out, certificate->board, certificate->strategy.rules, NULL};
    write_rules(&writer, certificate->strategy.count);
    fputs("end\n", file.out);
    return replacement_commit(&file, problem);
}
