/* Reads a certificate. It checks that each rule refers only to earlier ones; whether the rules
 * prove anything is for check.c to say. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/textfile.h"
#include "notation/game_rules.h"
#include "notation/move_read.h"
#include "notation/zip.h"
#include "prove/certificate/certificate.h"

typedef struct {
    TextFile file;
    Certificate *certificate;
    RuleId capacity;
    RuleId *line_rules; /* the first rule of each numbered line; it has the same capacity */
    RuleId lines;
    Problem *problem;
} Reader;

/* NULL at the end of the file. */
static char *next_line(Reader *reader) {
    for (char *line; (line = textfile_next_line(&reader->file));) {
        text_tidy(line);
        if (*line && *line != '#') return line;
    }
    problem_set(reader->problem, "the file is cut off");
    return NULL;
}

/* Returns the rest of the line, or NULL. */
static char *read_field(Reader *reader, const char *name) {
    char *line = next_line(reader);
    if (!line) return NULL;
    const char *word = text_next_word(&line);
    if (!strcmp(word, name)) return line;
    problem_set(reader->problem, "expected '%s', not '%s'", name, text_excerpt(word).text);
    return NULL;
}

static bool read_version(Reader *reader) {
    const char *text = read_field(reader, "zertz-certificate");
    int64_t version;
    if (!text) return problem_set(reader->problem, "this is not a certificate");
    return parse_integer(text, 1, CERTIFICATE_VERSION, &version) ||
           problem_set(reader->problem, "this program cannot read version '%s'",
                       text_excerpt(text).text);
}

static bool read_start(Reader *reader, Position *start) {
    static const char *const FIELDS[GAME_RULES] = {"board", "variant", "isolation"};
    int values[GAME_RULES];
    for (GameRule rule = RULE_BOARD; rule < GAME_RULES; rule++) {
        const char *text = read_field(reader, FIELDS[rule]);
        if (!text || !game_rule_read(rule, text, &values[rule], reader->problem)) return false;
    }
    const char *zip = read_field(reader, "position");
    Board *board = &reader->certificate->board;
    *board = (Board)values[RULE_BOARD];
    if (!zip || !zip_read(zip, values[RULE_VARIANT], board, start, reader->problem)) return false;
    start->optional_isolation = values[RULE_ISOLATION];
    start->key = position_compute_key(start);
    return true;
}

static bool read_game(Reader *reader) {
    Certificate *certificate = reader->certificate;
    Turn turn = {0};
    const char *moves = read_start(reader, &turn.position) ? read_field(reader, "moves") : NULL;
    for (WrittenMove written; moves;) {
        if (!history_push(&certificate->history, &turn)) allocated(NULL);
        if (!move_scan(&moves, &written)) return true;
        if (!move_read_in_game(&written, &certificate->history, certificate->board, &turn,
                               reader->problem))
            break;
    }
    return false;
}

static bool read_claim(Reader *reader) {
    const char *text = read_field(reader, "claim");
    if (!text) return false;
    for (int verdict = VERDICT_WIN; verdict < VERDICTS; verdict++)
        if (!strcmp(text, VERDICT_NAMES[verdict])) reader->certificate->verdict = (Verdict)verdict;
    return reader->certificate->verdict != VERDICT_UNKNOWN ||
           problem_set(reader->problem, "a claim is 'win' or 'loss', not '%s'",
                       text_excerpt(text).text);
}

/* Steps past a cell's name, or returns NO_CELL and stays. */
static int scan_cell(const char **text, Board board) {
    const char *name = *text;
    int cell = name[0] ? board_cell(board, name[0] - 'a', name[1] - '0') : NO_CELL;
    if (cell != NO_CELL) *text += 2;
    return cell;
}

static bool parse_jump(const char *text, Board board, Move *move) {
    int from = scan_cell(&text, board), last = scan_cell(&text, board);
    Bits taken = 0;
    for (int cell; (cell = scan_cell(&text, board)) != NO_CELL; last = cell) taken |= bit(last);
    *move = move_jump(from, last, taken);
    return taken && !*text;
}

static bool parse_move(const char *text, Board board, Move *move) {
    static const char LETTERS[] = "WGB";
    *move = move_pass();
    if (!strcmp(text, "-")) return true;
    if (*text == 'x') return parse_jump(text + 1, board, move);
    const char *letter = strchr(LETTERS, *text++);
    if (!letter) return false;
    *move = move_place((int)(letter - LETTERS), scan_cell(&text, board), NO_CELL);
    if (*text == ',') {
        text++;
        move->ring = (uint8_t)scan_cell(&text, board);
        if (move->ring == NO_CELL) return false;
    }
    move->unclaimed = *text == '~';
    return move->to != NO_CELL && !text[move->unclaimed];
}

static bool parse_reference(Reader *reader, const char *text, RuleId *id) {
    int64_t line;
    if (!parse_integer(text, 1, INT64_MAX, &line))
        return problem_set(reader->problem, "'%s' is not a rule's number", text_excerpt(text).text);
    if (line > reader->lines)
        return problem_set(reader->problem,
                           "rule %" PRId64 " is not an earlier one, so play could go in a cycle",
                           line);
    *id = reader->line_rules[line];
    return true;
}

static bool add_rule(Reader *reader, Rule rule, RuleId *id) {
    Strategy *strategy = &reader->certificate->strategy;
    if (strategy->count == reader->capacity) {
        if (reader->capacity > INT32_MAX) return problem_set(reader->problem, "too many rules");
        size_t capacity = reader->capacity = reader->capacity ? 2 * reader->capacity : 1024;
        strategy->rules = allocated(realloc(strategy->rules, capacity * sizeof rule));
        reader->line_rules = allocated(realloc(reader->line_rules, capacity * sizeof *id));
    }
    strategy->rules[ *id = strategy->count++] = rule;
    return true;
}

/* `id` comes in as the rule for the words after this one. */
static bool read_answer(Reader *reader, char *word, RuleId *id) {
    char *star = strchr(word, '*');
    int64_t span = 1;
    RuleId next = NO_RULE;
    if (star && !parse_integer(star + 1, 1, UINT32_MAX, &span))
        return problem_set(reader->problem, "'%s' has no valid count", text_excerpt(word).text);
    if (star) *star = '\0';
    return parse_reference(reader, word, &next) &&
           add_rule(reader, rule_answer((uint32_t)span, next, *id), id);
}

static bool read_step(Reader *reader, const char *word, RuleId *id) {
    Move move;
    if (*id == NO_RULE && *word >= '0' && *word <= '9') return parse_reference(reader, word, id);
    if (!parse_move(word, reader->certificate->board, &move))
        return problem_set(reader->problem, "'%s' is not a move", text_excerpt(word).text);
    return add_rule(reader, rule_play(move, *id), id);
}

/* The words are read from the last to the first, since each refers to those after it. */
static bool read_rule(Reader *reader, char *line) {
    int64_t number = reader->lines + (int64_t)1;
    const char *label = text_next_word(&line);
    if (!parse_integer(label, number, number, &number))
        return problem_set(reader->problem, "expected rule %" PRId64 " or 'end', not '%s'", number,
                           text_excerpt(label).text);
    bool answers = !strncmp(line, "? ", 2);
    if (answers) line += 2;
    RuleId id = NO_RULE, first_new = reader->certificate->strategy.count;
    for (char *end = line + strlen(line); end > line;) {
        char *space = memrchr(line, ' ', (size_t)(end - line)), *word = space ? space + 1 : line;
        if (!(answers ? read_answer(reader, word, &id) : read_step(reader, word, &id)))
            return false;
        end = space ? space : line;
        *end = '\0';
    }
    if (id < first_new) return problem_set(reader->problem, "the rule has no move");
    reader->line_rules[++reader->lines] = id;
    return true;
}

static bool read_rules(Reader *reader) {
    RuleId blank;
    char *line;
    add_rule(reader, (Rule){0}, &blank);
    while ((line = next_line(reader)) && strcmp(line, "end") != 0)
        if (!read_rule(reader, line)) return false;
    return line && (!next_line(reader) || problem_set(reader->problem, "text follows 'end'"));
}

bool certificate_read(Certificate *certificate, const char *path, Problem *problem) {
    *certificate = (Certificate){0};
    Reader reader = {.certificate = certificate, .problem = problem};
    bool good = textfile_read(&reader.file, path, problem) &&
                ((read_version(&reader) && read_game(&reader) && read_claim(&reader) &&
                  read_rules(&reader)) ||
                 textfile_blame(&reader.file, problem));
    textfile_free(&reader.file);
    free(reader.line_rules);
    return good;
}

void certificate_free(Certificate *certificate) {
    history_free(&certificate->history);
    free(certificate->strategy.rules);
}

bool certificate_verify(Certificate *certificate, const char *path, uint64_t *positions,
                        Problem *problem) {
    return certificate_read(certificate, path, problem) &&
           (certificate_check(certificate, positions, problem) ||
            problem_set(problem, "%s proves nothing: %s", path, problem->text));
}
