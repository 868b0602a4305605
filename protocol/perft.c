/* `perft` and `split`. */
#include <inttypes.h>
#include <string.h>

#include "base/number.h"
#include "os/os.h"
#include "protocol/commands.h"

/* A script that follows a count with `isready` or `quit` wants the count, and a person who
 * overreached wants out. So input waits this long, and then is served as during a search. */
enum { UNDISTURBED_MICROSECONDS = 1000000 };

typedef struct {
    UgiSession *session;
    int depth;
    int64_t start;
    uint64_t nodes;
    bool cut_short;
} Count;

static bool keep_counting(void *context) {
    Count *count = context;
    if (!count->cut_short && os_microseconds() - count->start >= UNDISTURBED_MICROSECONDS)
        count->cut_short = !session_catch_up(count->session, false);
    return !count->cut_short;
}

/* NULL if memory runs out. */
static ZertzGame *game_after(const ZertzGame *game, const char *move) {
    ZertzGame *after = zertz_game_copy(game);
    if (!after) return NULL;
    bool ready = zertz_game_play(after, move);
    /* Draws end no sequence in perft, so the history that makes this one must go. */
    if (ready && zertz_game_result(after) == ZERTZ_DRAW) {
        char zip[ZERTZ_POSITION_SIZE];
        zertz_game_position(after, zip);
        ready = zertz_game_set_position(after, zip);
    }
    if (ready) return after;
    zertz_game_free(after);
    return NULL;
}

static bool count_after(const char *move, void *context) {
    Count *count = context;
    ZertzGame *game = game_after(count->session->game, move);
    if (!game) {
        refuse(count->session, "out of memory");
        count->cut_short = true;
        return false;
    }
    uint64_t nodes = zertz_game_perft(game, count->depth - 1, keep_counting, count);
    zertz_game_free(game);
    count->nodes += nodes;
    if (!count->cut_short) reply(count->session, "info string %s %" PRIu64, move, nodes);
    return keep_counting(count);
}

static bool read_depth(UgiSession *session, const char *command, char *arguments, int *depth) {
    const char *word = text_next_word(&arguments);
    if (word && strcmp(word, "depth") == 0) word = text_next_word(&arguments);
    int64_t value;
    if (!word || !parse_integer(word, 0, ZERTZ_MAX_PERFT_DEPTH, &value)) {
        refuse(session, "'%s' takes a depth from 0 to %d, not '%s'", command, ZERTZ_MAX_PERFT_DEPTH,
               text_excerpt(word ? word : "").text);
        return false;
    }
    *depth = (int)value;
    return expect_end(session, command, arguments);
}

static void run_count(UgiSession *session, char *arguments, bool by_move) {
    Count count = {.session = session, .start = os_microseconds()};
    if (!read_depth(session, by_move ? "split" : "perft", arguments, &count.depth)) return;
    inbox_set_activity(&session->inbox, ACTIVITY_LIMITED);
    if (by_move && count.depth > 0)
        zertz_game_moves(session->game, count_after, &count);
    else
        count.nodes = zertz_game_perft(session->game, count.depth, keep_counting, &count);
    inbox_set_activity(&session->inbox, ACTIVITY_IDLE);
    double seconds = (double)(os_microseconds() - count.start) / 1e6;
    if (count.cut_short) reply(session, "info string stopped: the count is incomplete");
    reply(session, "info nodes %" PRIu64 " nps %.0f time %" PRId64, count.nodes,
          seconds > 0 ? (double)count.nodes / seconds : 0, (int64_t)(1000 * seconds));
}

void run_perft(UgiSession *session, char *arguments) { run_count(session, arguments, false); }

void run_split(UgiSession *session, char *arguments) { run_count(session, arguments, true); }
