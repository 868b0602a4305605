/* /api/v1/trial: tries a move as a review tries an alternative, and estimates its rival alike. */
#include <stdlib.h>

#include "review/report.h"
#include "review/trial.h"
#include "web/routes/analyst_job.h"
#include "web/routes/fields.h"

/* A limit in nodes makes a slow machine no other judge. */
enum { UNIT_NODES = 500000 };
static const TrialEffort EFFORT = {.refutation = 2.5, .estimate = 1.25, .win = 3};

typedef struct {
    ZertzGame *game;
    Token move, rival; /* the second may be empty */
    bool seeks_win;
} TrialRequest;

static void try_moves(Analyst *analyst, void *subject, cJSON *done) {
    const TrialRequest *request = subject;
    ZertzOwner player = zertz_game_turn(request->game);
    TrialEffort effort = EFFORT;
    effort.win *= request->seeks_win;
    analyst_begin(analyst, effort.refutation + 2 * effort.estimate + effort.win);
    Opinion opinion = trial_of(analyst, request->game, request->move.text, effort);
    cJSON_AddItemToObject(done, "move", review_json_of_move(&opinion, player));
    if (opinion.proof || !*request->rival.text) return;
    opinion = trial_of(analyst, request->game, request->rival.text,
                       (TrialEffort){.estimate = effort.estimate});
    cJSON_AddItemToObject(done, "rival", review_json_of_move(&opinion, player));
}

static void free_request(void *subject) {
    zertz_game_free(((TrialRequest *)subject)->game);
    free(subject);
}

static bool read_move(const cJSON *json, const char *key, ZertzGame *game, Token *token,
                      Problem *problem) {
    const char *move = NULL;
    return field_text(json, key, &move, problem) &&
           (!move || zertz_game_check(game, move, ZERTZ_STYLE_TOKEN, token->text) ||
            problem_set(problem, "%s", zertz_game_error(game)));
}

static bool read_request(const cJSON *json, TrialRequest *request, Problem *problem) {
    ZertzGame *game = request->game;
    return fields_start(json, game, problem) && fields_moves(json, game, problem) &&
           field_flag(json, "win", &request->seeks_win, problem) &&
           read_move(json, "move", game, &request->move, problem) &&
           read_move(json, "rival", game, &request->rival, problem) &&
           (*request->move.text || problem_set(problem, "'move' is needed"));
}

Response route_trial(const Call *call) {
    Problem problem;
    TrialRequest *request = allocated(calloc(1, sizeof *request));
    request->game = allocated(zertz_game_new());
    if (read_request(call->json, request, &problem))
        return analyst_job_start(call, (AnalystWork){UNIT_NODES, try_moves, free_request, request});
    free_request(request);
    return response_error(HTTP_BAD_REQUEST, "%s", problem.text);
}
