#include "bench/match/entry.h"

#include <inttypes.h>
#include <string.h>

#include "base/ascii.h"
#include "base/memory.h"
#include "base/number.h"
#include "bench/match/opening.h"
#include "bench/match/schedule.h"
#include "records/writers.h"
#include "records/zen_scan.h"

#define FORMAT_TAG "MatchFormat"
#define FORMAT_VERSION "1"
/* It comes first, so that even the stump of an entry can be told from somebody else's text. */
static const char FIRST_LINE[] = "[" FORMAT_TAG " \"" FORMAT_VERSION "\"]";
static const char *const BROKEN_MATE_TAGS[] = {"BrokenMate1", "BrokenMate2"};

const char *const ENDING_NAMES[ENDINGS] = {"normal", "illegal move", "crash", "hang",
                                           "time forfeit"};

static void describe_game(Tags *tags, const Terms *terms, const GameOutcome *outcome,
                          const ZertzGame *opening, const Record *record) {
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(record->start, zip);
    Fixture fixture = schedule_fixture(terms->engines, outcome->game);
    tags_set(tags, "ZIP", zip);
    for (int side = 0; side < 2; side++)
        tags_set(tags, PLAYER_TAGS[side], terms->names[fixture.players[side]]);
    tags_give(tags, "Game", formatted("%" PRId64, outcome->game + 1));
    tags_set(tags, "Board", game_rule_name(RULE_BOARD, outcome->board));
    tags_set(tags, "Variant", zertz_game_rule(opening, ZERTZ_RULE_VARIANT));
    tags_give(tags, "Opening", opening_describe(opening));
    tags_set(tags, "Outcome", record_result_name(outcome->result));
    tags_set(tags, "Termination", ENDING_NAMES[outcome->ending]);
    for (int side = 0; side < 2; side++)
        if (outcome->broke_mate[side]) tags_set(tags, BROKEN_MATE_TAGS[side], "yes");
}

char *entry_format(const Terms *terms, const char *shard, const GameOutcome *outcome,
                   const ZertzGame *opening, const Record *record) {
    Tags tags = {0};
    tags_set(&tags, FORMAT_TAG, FORMAT_VERSION);
    describe_game(&tags, terms, outcome, opening, record);
    tags_set(&tags, "MatchShard", shard);
    for (int i = 0; i < terms->tags.count; i++)
        tags_set(&tags, terms->tags.items[i].name, terms->tags.items[i].value);
    char *text = NULL;
    size_t size;
    FILE *out = allocated(open_memstream(&text, &size));
    /* It refuses only variations, and there are none. */
    zen_write_with_tags(out, record, &tags, &(Problem){0});
    fclose(out);
    tags_clear(&tags);
    return text;
}

static EntryStatus refuse(Problem *problem, const char *reason) {
    problem_set(problem, "%s", reason);
    return ENTRY_BAD;
}

/* Joined files can have the stump of a game in the middle, where nothing may be cut. */
static EntryStatus read_tags_and_moves(Input *input, ZenToken *token, Tags *tags,
                                       Problem *problem) {
    for (bool in_moves = false, has_result = false; zen_scan(input, token);) {
        if ((token->tag && in_moves) || (!token->tag && strstr(token->text, FIRST_LINE)))
            return refuse(problem, "the game before this line has no result");
        if (token->tag && (*tags_get(tags, token->tag) || tags->count == MAX_TAGS))
            return refuse(problem, "the game before this line has no moves");
        if (token->tag) {
            tags_set(tags, token->tag, token->text);
            continue;
        }
        if (token->kind == ITEM_FAULT)
            return input_skip_spaces(input) ? refuse(problem, token->text) : ENTRY_TORN;
        in_moves = true;
        if (token->kind != ITEM_COMMENT) has_result = token->kind == ITEM_RESULT;
        char next = zen_skip_blanks(input);
        if (has_result && (!next || next == '\n')) return ENTRY_READ;
    }
    return ENTRY_TORN;
}

static bool is_stump_of_first_line(const char *text) {
    size_t length = strcspn(text, "\n");
    return !strncmp(text, FIRST_LINE, length) && !*ascii_skip_spaces(text + length) &&
           strlen(text) < INPUT_AHEAD;
}

EntryStatus entry_next(Input *input, Tags *tags, int *line, Problem *problem) {
    tags_clear(tags);
    if (!input_skip_spaces(input)) return ENTRY_END;
    if (is_stump_of_first_line(input_ahead(input))) return ENTRY_TORN;
    *line = input->line;
    ZenToken token = {0};
    EntryStatus status =
        input_peek(input) == '[' ? read_tags_and_moves(input, &token, tags, problem) : ENTRY_BAD;
    buffer_free(&token.buffer);
    const char *version = tags_get(tags, FORMAT_TAG);
    if (!*version) return refuse(problem, "this is not a game that zertz match wrote");
    if (!strcmp(version, FORMAT_VERSION)) {
        *line = token.line;
        return status;
    }
    problem_set(problem, "this game is in format %s, and this version reads format " FORMAT_VERSION,
                version);
    return ENTRY_BAD;
}

static bool bad_tag(const Tags *tags, const char *name, Problem *problem) {
    return problem_set(problem, "tag %s cannot be '%s'", name, tags_get(tags, name));
}

bool entry_outcome(const Tags *tags, const Terms *terms, GameOutcome *outcome, Problem *problem) {
    int64_t number, most = (int64_t)MAX_GAMES * schedule_pairings(terms->engines);
    if (!parse_integer(tags_get(tags, "Game"), 1, most, &number))
        return bad_tag(tags, "Game", problem);
    *outcome = (GameOutcome){
        .game = number - 1, .board = board_index(tags_get(tags, "Board")), .ending = ENDINGS};
    if (outcome->board < 0) return bad_tag(tags, "Board", problem);

    for (ZertzResult result = ZERTZ_PLAYER1_WINS; result <= ZERTZ_DRAW; result++)
        if (!strcmp(tags_get(tags, "Outcome"), record_result_name(result)))
            outcome->result = result;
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

const char *entry_shard(const Tags *tags) { return tags_get(tags, "MatchShard"); }

ZertzGame *entry_opening(const Tags *tags, Problem *problem) {
    return opening_parse(tags_get(tags, "Opening"), tags_get(tags, "Board"),
                         tags_get(tags, "Variant"), problem);
}
