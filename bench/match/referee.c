#include "bench/match/referee.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "bench/match/opening.h"

/* A fixed time a move is for comparing searches, so a busy machine should not decide the game.
 * Keeping to a clock is part of playing, so that has no margin. */
enum { MOVETIME_MARGIN = SECOND };

typedef struct {
    Remote *remote;
    Microseconds clock;
    int64_t moves;
    int64_t must_win_by; /* the length of the game at which an announced mate is due; 0 if none */
} Seat;

typedef struct {
    ZertzGame *game;
    Seat seats[2];
    RecordNode *last; /* in the record */
    FILE *position;   /* the words for `position`, which grow with the game */
    char *position_text;
    size_t position_size;
    bool stop_at_mate;
    Played *played;
} RefereedGame;

/* An engine's words must not pass for ZEN's arrows, nor upset a reader that counts braces. */
static void add_comment(RefereedGame *play, const char *text) {
    char safe[512];
    text_escape(safe, sizeof safe, text);
    for (char *mark = safe; (mark = strpbrk(mark, "{}[]"));) *mark = '?';
    record_comment(play->last, safe);
}

static void make_move(RefereedGame *play, const char *move, const char *comment) {
    int length = zertz_game_length(play->game);
    zertz_game_play(play->game, move);
    play->last = record_add(play->last, zertz_game_move(play->game, length));
    add_comment(play, comment);
    fprintf(play->position, "%s %s", length ? "" : " moves", play->last->move);
}

static void set_up(RefereedGame *play, Remote *const players[2], const ZertzGame *opening) {
    char zip[ZERTZ_POSITION_SIZE];
    play->game = opening_rewind(opening);
    play->played->record = record_new(play->game);
    play->last = play->played->record->root;
    play->position = allocated(open_memstream(&play->position_text, &play->position_size));
    zertz_game_position(play->game, zip);
    if (opening_is_start(play->game))
        fputs("startpos", play->position);
    else
        fprintf(play->position, "fen %s", zip);
    for (int i = 0; i < zertz_game_length(opening); i++)
        make_move(play, zertz_game_move(opening, i), "book");
    for (int side = 0; side < 2; side++)
        play->seats[side] =
            (Seat){.remote = players[side], .clock = players[side]->spec->limits.clock};
}

/* An opponent without a clock is shown as having the mover's, since engines expect both. */
static void describe_clocks(const RefereedGame *play, int mover, char *out, size_t size) {
    const Seat *own = &play->seats[mover], *shown[2];
    int64_t period = own->remote->spec->limits.moves;
    for (int side = 0; side < 2; side++)
        shown[side] = play->seats[side].remote->spec->limits.clock ? &play->seats[side] : own;
    int length = snprintf(out, size,
                          "p1time %" PRId64 " p2time %" PRId64 " p1inc %" PRId64 " p2inc %" PRId64,
                          shown[0]->clock / MILLISECOND, shown[1]->clock / MILLISECOND,
                          shown[0]->remote->spec->limits.increment / MILLISECOND,
                          shown[1]->remote->spec->limits.increment / MILLISECOND);
    if (period)
        snprintf(out + length, size - (size_t)length, " movestogo %" PRId64,
                 period - own->moves % period);
}

static Microseconds time_allowed(const Seat *seat) {
    const EngineSpec *spec = seat->remote->spec;
    if (spec->limits.clock) return seat->clock + spec->margin;
    if (!spec->limits.movetime) return 0;
    return spec->limits.movetime + (spec->has_margin ? spec->margin : MOVETIME_MARGIN);
}

static void charge_clock(Seat *seat, Microseconds elapsed) {
    const EngineLimits *limits = &seat->remote->spec->limits;
    seat->moves++;
    seat->clock = (elapsed < seat->clock ? seat->clock - elapsed : 0) + limits->increment;
    if (limits->moves && seat->moves % limits->moves == 0) seat->clock += limits->clock;
    /* Engines take a time of 0 for no limit. */
    if (seat->clock < MILLISECOND) seat->clock = MILLISECOND;
}

static void note_claim(Seat *seat, int64_t plies, int length) {
    if (plies && (!seat->must_win_by || length + plies < seat->must_win_by))
        seat->must_win_by = length + plies;
}

static void describe_answer(const Answer *answer, char *out, size_t size) {
    char score[32] = "", depth[32] = "";
    if (answer->score_kind == SCORE_CP)
        snprintf(score, sizeof score, "%+.2f", (double)answer->score / 100);
    if (answer->score_kind == SCORE_MATE)
        snprintf(score, sizeof score, "%cM%lld", answer->score > 0 ? '+' : '-',
                 llabs(answer->score));
    if (answer->depth) snprintf(depth, sizeof depth, "/%" PRId64, answer->depth);
    snprintf(out, size, "%s%s%s%.3fs", score, depth, *score ? " " : "",
             (double)answer->elapsed / SECOND);
}

static Fault take_turn(RefereedGame *play, int mover) {
    Seat *seat = &play->seats[mover];
    char clocks[160] = "", comment[96];
    if (seat->remote->spec->limits.clock) describe_clocks(play, mover, clocks, sizeof clocks);
    fflush(play->position);
    GoRequest request = {.position = play->position_text,
                         .go = clocks,
                         .allowed = time_allowed(seat),
                         .stop_at_mate = play->stop_at_mate};
    Answer answer;
    Fault fault = remote_search(seat->remote, &request, &answer);
    if (fault) return fault;
    if (!zertz_game_check(play->game, answer.move, ZERTZ_STYLE_TOKEN, NULL)) {
        problem_set(&seat->remote->problem, "%s", zertz_game_error(play->game));
        return FAULT_ILLEGAL;
    }
    charge_clock(seat, answer.elapsed);
    note_claim(seat, answer.shortest_mate, zertz_game_length(play->game));
    describe_answer(&answer, comment, sizeof comment);
    make_move(play, answer.move, comment);
    play->played->moves++;
    return FAULT_NONE;
}

/* Plays to the end of the game, or to a fault of `*side`. */
static Fault play_out(RefereedGame *play, int *side) {
    const char *board = zertz_game_rule(play->game, ZERTZ_RULE_BOARD);
    const char *variant = zertz_game_rule(play->game, ZERTZ_RULE_VARIANT);
    Fault fault = FAULT_NONE;
    for (int seat = 0; seat < 2 && !fault; seat++) {
        *side = seat;
        fault = remote_new_game(play->seats[seat].remote, board, variant);
    }
    while (!fault && zertz_game_result(play->game) == ZERTZ_ONGOING) {
        *side = zertz_game_turn(play->game) == ZERTZ_PLAYER2;
        fault = take_turn(play, *side);
    }
    return fault;
}

/* A claim that a forfeit cut short is not held against the engine. */
static bool broke_mate(const RefereedGame *play, int side) {
    int64_t due = play->seats[side].must_win_by, length = zertz_game_length(play->game);
    ZertzResult result = zertz_game_result(play->game);
    if (!due) return false;
    if (result == ZERTZ_ONGOING) return length >= due;
    return result != record_win_for(side) || length > due;
}

static void forfeit(RefereedGame *play, int side, Fault fault) {
    static const Ending ENDING_OF[FAULTS] = {[FAULT_ILLEGAL] = END_ILLEGAL,
                                             [FAULT_CRASH] = END_CRASH,
                                             [FAULT_HANG] = END_HANG,
                                             [FAULT_LATE] = END_FLAG};
    Remote *remote = play->seats[side].remote;
    Played *played = play->played;
    played->outcome.result = record_win_for(!side);
    played->outcome.ending = ENDING_OF[fault];
    problem_set(&played->fault, "%s: %s", remote->spec->name, remote->problem.text);
    add_comment(play, played->fault.text);
    remote_quit(remote);
}

bool referee_play(Remote *const players[2], const ZertzGame *opening, bool stop_at_mate,
                  Played *played) {
    *played = (Played){.outcome.board = board_index(zertz_game_rule(opening, ZERTZ_RULE_BOARD))};
    RefereedGame play = {.stop_at_mate = stop_at_mate, .played = played};
    set_up(&play, players, opening);
    int side = 0;
    Fault fault = play_out(&play, &side);
    played->outcome.result = zertz_game_result(play.game);
    if (fault) forfeit(&play, side, fault);
    for (side = 0; side < 2; side++) played->outcome.broke_mate[side] = broke_mate(&play, side);
    played->record->result = played->outcome.result;
    fclose(play.position);
    free(play.position_text);
    zertz_game_free(play.game);
    return fault != FAULT_SETUP && fault != FAULT_HALTED;
}
