/* cJSON writes NaN and the infinities as null. */
#include "base/json.h"
#include "bench/match/report.h"

#include "bench/match/schedule.h"
#include "bench/match/sprt_text.h"

enum { REPORT_FORMAT = 1 };

static void add_count(cJSON *object, const char *key, int64_t count) {
    cJSON_AddNumberToObject(object, key, (double)count);
}

static void add_score(cJSON *object, const Score *score, const Sprt *sprt) {
    add_count(object, "games", score_games(score));
    add_count(object, "wins", score->wins);
    add_count(object, "draws", score->draws);
    add_count(object, "losses", score->losses);
    cJSON *counts = cJSON_AddArrayToObject(object, "pentanomial");
    for (int i = 0; i < PAIR_SCORES; i++)
        cJSON_AddItemToArray(counts, cJSON_CreateNumber((double)score->pairs.count[i]));
    Estimate estimate = stats_estimate(&score->pairs);
    cJSON_AddNumberToObject(object, "elo", estimate.elo);
    cJSON_AddNumberToObject(object, "elo_low", estimate.low);
    cJSON_AddNumberToObject(object, "elo_high", estimate.high);
    cJSON_AddNumberToObject(object, "nelo", estimate.normalized);
    if (sprt->model != SPRT_OFF)
        cJSON_AddNumberToObject(object, "llr", stats_sprt(sprt, &score->pairs).llr);
}

static void add_sprt(cJSON *object, const Sprt *sprt, const Pentanomial *pairs) {
    static const char *const VERDICTS[] = {"undecided", "H0", "H1"};
    SprtState state = stats_sprt(sprt, pairs);
    json_add_text(object, "model", sprt_model_name(sprt->model));
    cJSON_AddNumberToObject(object, "elo0", sprt->elo0);
    cJSON_AddNumberToObject(object, "elo1", sprt->elo1);
    cJSON_AddNumberToObject(object, "lower", state.lower);
    cJSON_AddNumberToObject(object, "upper", state.upper);
    json_add_text(object, "verdict", VERDICTS[state.verdict]);
}

static void add_pairing(cJSON *object, const Terms *terms, const Score scores[], Fixture fixture) {
    json_add_text(object, "engine", terms->names[fixture.engines[0]]);
    json_add_text(object, "opponent", terms->names[fixture.engines[1]]);
    add_score(object, &scores[ALL_BOARDS], &terms->sprt);
    if (terms->sprt.model != SPRT_OFF)
        add_sprt(cJSON_AddObjectToObject(object, "sprt"), &terms->sprt, &scores[ALL_BOARDS].pairs);
    cJSON *boards = cJSON_AddArrayToObject(object, "boards");
    for (int board = 0; board < BOARDS; board++) {
        if (!score_games(&scores[board])) continue;
        cJSON *row = json_append_object(boards);
        json_add_text(row, "board", game_rule_name(RULE_BOARD, board));
        add_score(row, &scores[board], &terms->sprt);
    }
}

static void add_engine(cJSON *object, const char *name, const Conduct *conduct) {
    json_add_text(object, "name", name);
    add_count(object, "illegal_moves", conduct->losses[END_ILLEGAL]);
    add_count(object, "crashes", conduct->losses[END_CRASH]);
    add_count(object, "hangs", conduct->losses[END_HANG]);
    add_count(object, "flags", conduct->losses[END_FLAG]);
    add_count(object, "broken_mates", conduct->broken_mates);
}

void report_print_json(const Terms *terms, const MatchTally *tally) {
    cJSON *document = json_document(REPORT_FORMAT);
    add_count(document, "games", tally->games);
    cJSON *engines = cJSON_AddArrayToObject(document, "engines");
    for (int engine = 0; engine < terms->engines; engine++)
        add_engine(json_append_object(engines), terms->names[engine], &tally->conduct[engine]);
    cJSON *pairings = cJSON_AddArrayToObject(document, "pairings");
    for (int pairing = 0; pairing < schedule_pairings(terms->engines); pairing++)
        add_pairing(json_append_object(pairings), terms, tally->scores[pairing],
                    schedule_fixture(terms->engines, 2 * (int64_t)pairing));
    json_print(stdout, document, true);
}
