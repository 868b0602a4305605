#include "bench/match/record.h"

#include <inttypes.h>
#include <string.h>

#include "bench/match/movetext.h"
#include "bench/match/opening.h"
#include "bench/match/schedule.h"
#include "cli/number.h"
#include "records/record.h"

#define FORMAT_TAG "MatchFormat"
#define FORMAT_VERSION "1"
/* It comes first, so that even the stump of a record can be told from somebody else's text. */
static const char FIRST_LINE[] = "[" FORMAT_TAG " \"" FORMAT_VERSION "\"]";
static const char *const BROKEN_MATE_TAGS[] = {"BrokenMate1", "BrokenMate2"};
static const char DRAW[] = "1/2-1/2";

const char *const ENDING_NAMES[ENDINGS] = {"normal", "illegal move", "crash", "hang",
                                           "time forfeit"};

static const char *result_name(ZertzResult result) {
    return result == ZERTZ_DRAW ? DRAW : movetext_result(result);
}

static void describe_game(Tags *tags, const Terms *terms, const Outcome *outcome,
                          const ZertzGame *opening) {
    char zip[ZERTZ_POSITION_SIZE];
    ZertzGame *start = opening_rewind(opening);
    zertz_game_position(start, zip);
    zertz_game_free(start);
    Fixture fixture = schedule_fixture(terms->engines, outcome->game);
    tags_set(tags, "ZIP", zip);
    for (int side = 0; side < 2; side++)
        tags_set(tags, PLAYER_TAGS[side], terms->names[fixture.players[side]]);
    tags_give(tags, "Game", formatted("%" PRId64, outcome->game + 1));
    tags_set(tags, "Board", BOARD_NAMES[outcome->board]);
    tags_set(tags, "Variant", zertz_game_rule(opening, ZERTZ_RULE_VARIANT));
    tags_give(tags, "Opening", opening_describe(opening));
    /* Not "Result": a reader may hold that tag to ZEN's results, which lack the draw. */
    tags_set(tags, "Outcome", result_name(outcome->result));
    tags_set(tags, "Termination", ENDING_NAMES[outcome->ending]);
    for (int side = 0; side < 2; side++)
        if (outcome->broke_mate[side]) tags_set(tags, BROKEN_MATE_TAGS[side], "yes");
}

char *record_format(const Terms *terms, const char *shard, const Outcome *outcome,
                    const ZertzGame *opening, const char *movetext) {
    Tags tags = {0};
    describe_game(&tags, terms, outcome, opening);
    tags_set(&tags, "MatchShard", shard);
    char *text = NULL;
    size_t size;
    FILE *out = allocated(open_memstream(&text, &size));
    fprintf(out, "%s\n", FIRST_LINE);
    tags_write(&tags, out);
    tags_write(&terms->tags, out);
    fprintf(out, "\n%s\n\n", movetext);
    fclose(out);
    tags_clear(&tags);
    return text;
}

static char *next_filled_line(TextFile *file) {
    char *line;
    while ((line = textfile_next_line(file)) && !*line) continue;
    return line ? line + strspn(line, " \t") : NULL;
}

/* Blanks out comments, which may span lines, and tells whether the result follows the moves. */
static bool ends_game(char *line, bool *in_comment) {
    for (char *c = line; *c; c++) {
        bool hidden = *in_comment || *c == '{';
        *in_comment = hidden && *c != '}';
        if (hidden) *c = ' ';
    }
    text_tidy(line);
    const char *last = strrchr(line, ' ') ? strrchr(line, ' ') + 1 : line;
    return !strcmp(last, "1-0") || !strcmp(last, "0-1") || !strcmp(last, "*");
}

static RecordStatus refuse(Problem *problem, const char *reason) {
    problem_set(problem, "%s", reason);
    return RECORD_BAD;
}

static RecordStatus pass_moves(TextFile *file, char *line, Problem *problem) {
    for (bool in_comment = false; line; line = next_filled_line(file)) {
        if (strstr(line, FIRST_LINE))
            return refuse(problem, "the game before this line has no result");
        if (ends_game(line, &in_comment)) return RECORD_READ;
    }
    return RECORD_TORN;
}

static RecordStatus read_tags_and_moves(TextFile *file, char *line, Tags *tags, Problem *problem) {
    for (; line && *line == '['; line = next_filled_line(file)) {
        if (tags->count && !strcmp(line, FIRST_LINE))
            return refuse(problem, "the game before this line has no moves");
        if (tags_parse(tags, line)) continue;
        if (file->offset == file->size) return RECORD_TORN;
        return refuse(problem, "a tag is written [Name \"value\"]");
    }
    return pass_moves(file, line, problem);
}

RecordStatus record_next(TextFile *file, Tags *tags, Problem *problem) {
    tags_clear(tags);
    char *line = next_filled_line(file);
    if (!line) return RECORD_END;
    if (file->offset == file->size && !strncmp(line, FIRST_LINE, strlen(line))) return RECORD_TORN;
    int first_line = file->line;
    RecordStatus status =
        *line == '[' ? read_tags_and_moves(file, line, tags, problem) : RECORD_BAD;
    const char *version = tags_get(tags, FORMAT_TAG);
    if (!strcmp(version, FORMAT_VERSION)) return status;
    file->line = first_line;
    if (!*version) return refuse(problem, "this is not a game that zertz match wrote");
    problem_set(problem, "this game is in format %s, and this version reads format " FORMAT_VERSION,
                version);
    return RECORD_BAD;
}

static bool bad_tag(const Tags *tags, const char *name, Problem *problem) {
    return problem_set(problem, "tag %s cannot be '%s'", name, tags_get(tags, name));
}

bool record_outcome(const Tags *tags, const Terms *terms, Outcome *outcome, Problem *problem) {
    int64_t number, most = (int64_t)MAX_GAMES * schedule_pairings(terms->engines);
    if (!parse_integer(tags_get(tags, "Game"), 1, most, &number))
        return bad_tag(tags, "Game", problem);
    *outcome = (Outcome){
        .game = number - 1, .board = board_index(tags_get(tags, "Board")), .ending = ENDINGS};
    if (outcome->board < 0) return bad_tag(tags, "Board", problem);

    for (ZertzResult result = ZERTZ_PLAYER1_WINS; result <= ZERTZ_DRAW; result++)
        if (!strcmp(tags_get(tags, "Outcome"), result_name(result))) outcome->result = result;
    if (outcome->result == ZERTZ_ONGOING) return bad_tag(tags, "Outcome", problem);
    for (Ending ending = END_NORMAL; ending < ENDINGS; ending++)
        if (!strcmp(tags_get(tags, "Termination"), ENDING_NAMES[ending])) outcome->ending = ending;
    if (outcome->ending == ENDINGS) return bad_tag(tags, "Termination", problem);

    Fixture fixture = schedule_fixture(terms->engines, outcome->game);
    for (int side = 0; side < 2; side++) {
        if (strcmp(tags_get(tags, PLAYER_TAGS[side]), terms->names[fixture.players[side]]) != 0)
            return bad_tag(tags, PLAYER_TAGS[side], problem);
        outcome->broke_mate[side] = *tags_get(tags, BROKEN_MATE_TAGS[side]);
    }
    return true;
}

const char *record_shard(const Tags *tags) { return tags_get(tags, "MatchShard"); }

ZertzGame *record_opening(const Tags *tags, Problem *problem) {
    return opening_parse(tags_get(tags, "Opening"), tags_get(tags, "Board"),
                         tags_get(tags, "Variant"), problem);
}
