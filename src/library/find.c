#include "library/find.h"

#include <inttypes.h>
#include <stdlib.h>

#include "api/game.h"
#include "base/ascii.h"
#include "library/canonical.h"
#include "library/players.h"
#include "library/sql.h"
#include "records/read.h"
#include "records/setup.h"

/* So many rows are counted to tell a rare condition from a common one. */
enum { COMMON = 2000 };

typedef enum { VISITS, SEATS, GAMES, TABLES } FindTable;
static const char *const TABLE_NAMES[TABLES] = {"visits", "seats", "games"};

/* In the order of the parameters, ?1 to ?10. */
enum { SINCE, UNTIL, POSITION, PLAYER, OPPONENT, SEAT, BOARD, RESULT, ID, LOST, PARAMETERS };

/* Its SQL is put together from constants only. */
typedef struct {
    char *conditions[TABLES]; /* NULL where the table is not needed */
    bool by_winner;
    SqlValue values[PARAMETERS];
} GameQuery;

static bool is_personal(const char *result) {
    return result && (ascii_equal(result, "win") || ascii_equal(result, "loss"));
}

static bool read_result(const char *text, ZertzResult *result) {
    *result = ZERTZ_DRAW;
    return ascii_equal(text, "draw") || setup_parse_result(text, result);
}

bool find_check(const GameFilter *filter, Problem *problem) {
    const char *result = filter->result;
    if (result && !is_personal(result) && !read_result(result, &(ZertzResult){0}))
        return problem_set(problem, "a result is 1-0, 0-1, draw, *, win or loss, not '%s'",
                           text_excerpt(result).text);
    if ((is_personal(result) || filter->side) && !filter->player && !filter->opponent)
        return problem_set(problem, "a side, a win or a loss needs a player");
    if (filter->until && filter->since > filter->until)
        return problem_set(problem, "the dates end before they begin");
    return true;
}

static void require(GameQuery *query, FindTable table, const char *condition, int parameter,
                    int64_t value) {
    append_text(&query->conditions[table], " AND ", condition);
    query->values[parameter].number = value;
}

/* With only an opponent, the search is from that player's side of the table. */
static void require_players(Library *library, const GameFilter *filter, GameQuery *query) {
    bool swapped = !filter->player;
    const char *name = swapped ? filter->opponent : filter->player;
    if (!name) return;
    require(query, SEATS, "player = ?4", PLAYER, players_find(library, name));
    if (filter->opponent && !swapped)
        require(query, SEATS, "opponent = ?5", OPPONENT, players_find(library, filter->opponent));
    if (filter->side) require(query, SEATS, "seat = ?6", SEAT, (filter->side == 2) != swapped);
    if ((query->by_winner = is_personal(filter->result)))
        query->values[LOST].number = ascii_equal(filter->result, "loss") != swapped;
}

static GameQuery query_of(Library *library, const GameFilter *filter) {
    GameQuery query = {0};
    /* An undated game is on neither side of a date. */
    query.values[SINCE].number = filter->since ? filter->since : filter->until != 0;
    query.values[UNTIL].number = filter->until ? filter->until : INT64_MAX;
    if (filter->position) {
        Canonical canonical;
        canonical_find(history_now(&filter->position->history), &canonical);
        require(&query, VISITS, "position = ?3", POSITION, canonical.key);
    }
    require_players(library, filter, &query);
    append_text(&query.conditions[GAMES], "", "TRUE");
    if (filter->board) require(&query, GAMES, "board = ?7", BOARD, strtol(filter->board, NULL, 10));
    ZertzResult result;
    if (filter->result && read_result(filter->result, &result))
        require(&query, GAMES, "result = ?8", RESULT, result);
    if (filter->id) require(&query, GAMES, "lead.game = ?9", ID, filter->id);
    return query;
}

/* SQLite's planner cannot know that one position or player has half of all games, and most have
 * a handful. So the join starts from the table that is seen to have the fewest rows. */
static FindTable rarest_table(Library *library, const GameQuery *query) {
    FindTable rarest = GAMES;
    int64_t fewest = COMMON + 1;
    for (FindTable table = VISITS; table < TABLES; table++) {
        if (!query->conditions[table]) continue;
        char *sql = formatted("SELECT count(*) FROM (SELECT 1 FROM %s AS lead "
                              "WHERE day BETWEEN ?1 AND ?2 AND %s LIMIT %d)",
                              TABLE_NAMES[table], query->conditions[table], COMMON);
        int64_t count = sql_number(library, sql, query->values);
        if (count < fewest) rarest = table, fewest = count;
        free(sql);
    }
    return rarest;
}

/* The plus keeps SQLite from scanning a joined table over the whole range of days. */
static char *joins_from(FindTable first, const GameQuery *query) {
    static const char *const JOINS[TABLES] = {
        "visits ON visits.day = +lead.day AND visits.game = lead.game",
        "seats ON seats.day = +lead.day AND seats.game = lead.game",
        "games ON games.game = lead.game"};
    char *joins = formatted("%s AS lead", TABLE_NAMES[first]);
    for (FindTable table = VISITS; table < TABLES; table++)
        if (query->conditions[table] && table != first)
            append_text(&joins, " CROSS JOIN ", JOINS[table]);
    return joins;
}

static Rows *start_query(Library *library, const GameQuery *query) {
    char *joins = joins_from(rarest_table(library, query), query), *conditions = NULL;
    for (FindTable table = VISITS; table < TABLES; table++)
        if (query->conditions[table]) append_text(&conditions, " AND ", query->conditions[table]);
    if (query->by_winner) append_text(&conditions, " AND ", "result = 1 + (seat != ?10)");
    char *sql = formatted("SELECT lead.game, lead.day,"
                          "  (SELECT name FROM players WHERE player = player1),"
                          "  (SELECT name FROM players WHERE player = player2),"
                          "  board, result, plies, %s, %s "
                          "FROM %s WHERE lead.day BETWEEN ?1 AND ?2 AND %s "
                          "ORDER BY lead.day DESC, lead.game DESC",
                          query->conditions[VISITS] ? "ply" : "0",
                          query->conditions[SEATS] ? "seat" : "0", joins, conditions);
    Rows *rows = sql_rows(library, sql, query->values);
    free(sql);
    free(joins);
    free(conditions);
    return rows;
}

static FoundGame game_in(Rows *rows) {
    return (FoundGame){.id = sql_integer(rows, 0),
                       .day = sql_integer(rows, 1),
                       .names = {sql_text(rows, 2), sql_text(rows, 3)},
                       .board = sql_text(rows, 4),
                       .result = (ZertzResult)(sql_integer(rows, 5) & ZERTZ_DRAW),
                       .plies = (int)sql_integer(rows, 6),
                       .ply = (int)sql_integer(rows, 7),
                       .seat = sql_integer(rows, 8) != 0};
}

bool find_games(Library *library, const GameFilter *filter, int64_t limit, FoundGameVisitor *visit,
                void *context) {
    GameQuery query = query_of(library, filter);
    Rows *rows = start_query(library, &query);
    bool has_more = false;
    for (int64_t count = 0, last = 0; !has_more && sql_next(library, rows);) {
        FoundGame game = game_in(rows);
        if (game.id == last) continue; /* the player has both seats */
        last = game.id;
        has_more = limit && count++ == limit;
        if (!has_more) visit(&game, context);
    }
    sqlite3_reset(rows);
    for (FindTable table = VISITS; table < TABLES; table++) free(query.conditions[table]);
    return has_more;
}

static bool keep_record(Record *record, void *kept) {
    *(Record **)kept = record;
    return false;
}

static void ignore_fault(const char *message, void *context) { (void)message, (void)context; }

Record *find_record(Library *library, int64_t id) {
    Record *record = NULL;
    char name[32];
    snprintf(name, sizeof name, "game %" PRId64, id);
    Rows *rows = sql_rows(library, "SELECT zen FROM records WHERE game = ?", VALUES(NUMBER(id)));
    if (sql_next(library, rows)) {
        const char *zen = sql_text(rows, 0);
        records_read_bytes(
            name, zen, strlen(zen),
            &(RecordVisitor){.on_game = keep_record, .on_fault = ignore_fault, .context = &record});
    }
    sqlite3_reset(rows);
    if (!record) library_fail(library, "%s has no readable %s", library->path, name);
    return record;
}
