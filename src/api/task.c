#include "api/task.h"

#include <stdlib.h>

#include "eval/chance.h"
#include "os/os.h"

struct ZertzInfo {
    int64_t fields[ZERTZ_INFO_LOSS + 1];
    char line[MAX_PLY * MOVE_SIZE];
};

int64_t zertz_info_get(const ZertzInfo *info, ZertzInfoField field) {
    return (unsigned)field <= ZERTZ_INFO_LOSS ? info->fields[field] : 0;
}

const char *zertz_info_line(const ZertzInfo *info) { return info->line; }

static int find_allowed(const Task *task, Move move) {
    for (int i = 0; i < task->allowed_count; i++)
        if (move_equal(task->allowed[i], move)) return i;
    return -1;
}

static bool read_allowed(Task *task, const ZertzGame *game, const char *text, Problem *problem) {
    size_t count = 1;
    WrittenMove written;
    for (const char *rest = text; move_scan(&rest, &written);) count++;
    task->allowed = malloc(count * sizeof *task->allowed);
    task->allowed_paths = malloc(count * sizeof *task->allowed_paths);
    if (!task->allowed || !task->allowed_paths) return problem_set(problem, "out of memory");
    for (Turn turn; move_scan(&text, &written);) {
        if (!game_read_move(game, &written, &turn, problem)) return false;
        if (find_allowed(task, turn.move) >= 0) continue;
        task->allowed[task->allowed_count] = turn.move;
        task->allowed_paths[task->allowed_count++] = turn.chain;
    }
    return true;
}

bool task_open(Task *task, const ZertzGame *game, const ZertzLimits *limits, Problem *problem) {
    *task = (Task){.board = game->board};
    bool ongoing = history_outcome(&game->history) == ONGOING;
    if (ongoing && limits->values.threat) {
        Turn handed_over = {.position = position_after(history_now(&game->history), move_pass())};
        return history_push(&task->history, &handed_over) || problem_set(problem, "out of memory");
    }
    if (!history_copy(&task->history, &game->history)) return problem_set(problem, "out of memory");
    return !ongoing || !limits->moves || read_allowed(task, game, limits->moves, problem);
}

void task_close(Task *task) {
    history_free(&task->history);
    free(task->allowed);
    free(task->allowed_paths);
    *task = (Task){0};
}

/* Spells move `index` of a line, and plays it. */
static void spell_and_play(const Task *task, Position *position, const Line *line, int index,
                           char *text) {
    int allowed = index ? -1 : find_allowed(task, line->moves[0]);
    move_write_token(position, task->board, line->moves[index],
                     allowed < 0 ? NULL : &task->allowed_paths[allowed], text);
    position_play(position, line->moves[index]);
}

static void spell_line(const Task *task, const Line *line, char *text) {
    Position position = *history_now(&task->history);
    for (int i = 0; i < line->length; i++) {
        if (i) *text++ = ' ';
        spell_and_play(task, &position, line, i, text);
        text += strlen(text);
    }
    *text = '\0';
}

/* Only a proof is certain. Draws are too rare to foresee: less than one game in a thousand. */
static void set_score(ZertzInfo *info, int score, bool is_drawn) {
    int mate = score_wins(score)    ? score_plies(score)
               : score_loses(score) ? -score_plies(score)
                                    : 0;
    int win = mate ? 1000 * (mate > 0) : clamp_int((int)lround(1000 * score_chance(score)), 1, 999);
    info->fields[ZERTZ_INFO_CP] = score;
    info->fields[ZERTZ_INFO_MATE] = mate;
    info->fields[ZERTZ_INFO_WIN] = is_drawn ? 0 : win;
    info->fields[ZERTZ_INFO_DRAW] = is_drawn ? 1000 : 0;
    info->fields[ZERTZ_INFO_LOSS] = is_drawn ? 0 : 1000 - win;
}

void task_report_score(int score, ZertzInfoCallback *on_info, void *context) {
    ZertzInfo info = {.fields[ZERTZ_INFO_MULTIPV] = 1};
    set_score(&info, score, false);
    if (on_info) on_info(&info, context);
}

void task_report(const Search *search, const Report *report, void *context) {
    const Task *task = context;
    if (!task->on_info) return;
    ZertzInfo info;
    info.fields[ZERTZ_INFO_DEPTH] = report->depth;
    info.fields[ZERTZ_INFO_SELDEPTH] = report->seldepth;
    info.fields[ZERTZ_INFO_MULTIPV] = report->rank;
    set_score(&info, report->score, report->is_drawn);
    info.fields[ZERTZ_INFO_NODES] = atomic_load(&search->stopping.nodes);
    info.fields[ZERTZ_INFO_MICROSECONDS] = os_microseconds() - search->started;
    info.fields[ZERTZ_INFO_HASHFULL] = tt_permille_used(search->tt, info.fields[ZERTZ_INFO_NODES]);
    spell_line(task, &report->line, info.line);
    task->on_info(&info, task->context);
}

void task_answer(const Task *task, const Line *line) {
    char moves[2][MOVE_SIZE];
    Position position = *history_now(&task->history);
    for (int i = 0; i < min_int(line->length, 2); i++)
        spell_and_play(task, &position, line, i, moves[i]);
    if (task->on_done)
        task->on_done(line->length > 0 ? moves[0] : NULL, line->length > 1 ? moves[1] : NULL,
                      task->context);
}
