#include "records/sgf_names.h"

#include <stdlib.h>

#include "base/ascii.h"
#include "records/setup.h"

#define WON_BY "Game won by "

const SgfName SGF_BOARDS[] = {
    {"Zertz", "37"}, {"Zertz+11", "48"}, {"Zertz+24", "61"}, {"Zertz+H", "48"}, {NULL, NULL}};
const SgfName SGF_GAME_TAGS[] = {{"DT", "Date"}, {"GN", "Title"},       {"EV", "Event"},
                                 {"PC", "Site"}, {"TC", "TimeControl"}, {"RO", "Round"},
                                 {NULL, NULL}};
const SgfName SGF_PLAYER_TAGS[] = {
    {"id", "Player"}, {"ranking", "Rating"}, {"time", "Time"}, {NULL, NULL}};
const SgfName SGF_MARKS[] = {{"TE[2", "!!"}, {"TE[", "!"},  {"BM[2", "??"}, {"BM[", "?"},
                             {"IT[", "!?"},  {"DO[", "?!"}, {NULL, NULL}};

const char *sgf_board(const char *name, Problem *problem) {
    name = ascii_skip_spaces(name);
    size_t length = strcspn(name, ASCII_SPACES); /* a seed or a revision may follow */
    for (const SgfName *board = SGF_BOARDS; board->sgf; board++)
        if (strlen(board->sgf) == length && ascii_starts_with(name, board->sgf)) return board->ours;
    problem_set(problem,
                ascii_starts_with(name, "Zertz+xx")
                    ? "the board '%s' is Boardspace's custom one, which goes beyond 61 rings"
                    : "unknown board '%s': expected Zertz, Zertz+11 or Zertz+24, up to 61 rings",
                text_excerpt(name).text);
    return NULL;
}

static bool holds_word(const char *text, const char *word) {
    if (!*word) return false;
    for (const char *at = text; (at = strstr(at, word)); at++)
        if ((at == text || !ascii_is_alphanumeric(at[-1])) &&
            !ascii_is_alphanumeric(at[strlen(word)]))
            return true;
    return false;
}

ZertzResult sgf_result(const char *text, const Tags *tags) {
    ZertzResult result;
    if (setup_parse_result(text, &result)) return result;
    if (ascii_equal(text, "Draw") || ascii_equal(text, "0") ||
        ascii_starts_with(text, "The game is a draw"))
        return ZERTZ_DRAW;
    if (ascii_starts_with(text, WON_BY)) text += strlen(WON_BY);
    const char *one = tags_get(tags, PLAYER_TAGS[0]), *two = tags_get(tags, PLAYER_TAGS[1]);
    /* One name may be a part of the other, as "Ann" is of "Ann Lee". */
    bool names_one = holds_word(text, one) && !(holds_word(text, two) && strstr(two, one));
    bool names_two = holds_word(text, two) && !(holds_word(text, one) && strstr(one, two));
    return names_one == names_two ? ZERTZ_ONGOING : record_win_for(names_two);
}

char *sgf_result_text(const Record *record) {
    ZertzResult result = record->result;
    const char *winner = tags_get(&record->tags, PLAYER_TAGS[result == ZERTZ_PLAYER2_WINS]);
    char *text = result == ZERTZ_ONGOING ? formatted("%s", tags_get(&record->tags, RESULT_TEXT_TAG))
                 : result == ZERTZ_DRAW  ? formatted("The game is a draw")
                                         : formatted(WON_BY "%s", winner);
    if (sgf_is_plain(text) && sgf_result(text, &record->tags) == result) return text;
    free(text);
    return NULL;
}

const char *sgf_ending_step(const Record *record) {
    if (record->result != ZERTZ_PLAYER1_WINS && record->result != ZERTZ_PLAYER2_WINS) return NULL;
    const char *termination = tags_get(&record->tags, "Termination");
    bool is_resigned = ascii_equal(termination, BY_RESIGNATION);
    if (!is_resigned && !ascii_equal(termination, BY_TIME)) return NULL;
    ZertzGame *game = record_game_at(record, record_last(record));
    bool is_open = zertz_game_result(game) == ZERTZ_ONGOING;
    zertz_game_free(game);
    return !is_open ? NULL : is_resigned ? "Resign" : "WinOnTime";
}

bool sgf_is_plain(const char *value) {
    return *value && *value != ' ' && value[strlen(value) - 1] != ' ';
}
