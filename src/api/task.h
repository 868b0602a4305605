/* A copy of what one search was asked, and the spelling of its answers. */
#ifndef API_TASK_H
#define API_TASK_H

#include "api/game.h"
#include "api/limits.h"
#include "search/search.h"
#include "zertz/engine.h"

typedef struct {
    History history;
    Board board;
    Move *allowed;
    Chain *allowed_paths; /* as the caller wrote them, so that the answer is one of those tokens */
    int allowed_count;
    ZertzInfoCallback *on_info;
    ZertzDoneCallback *on_done;
    void *context;
} Task;

/* False if the limits name an illegal move, or memory runs out. Close the task either way. */
bool task_open(Task *task, const ZertzGame *game, const ZertzLimits *limits, Problem *problem);
void task_close(Task *task);

/* A ReportCallback, whose context is the task. */
void task_report(const Search *search, const Report *report, void *context);

/* Reports a score that no search stands behind. */
void task_report_score(int score, ZertzInfoCallback *on_info, void *context);

/* Calls on_done with the first two moves of the line. */
void task_answer(const Task *task, const Line *line);

#endif
