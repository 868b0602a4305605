#include "library/import.h"

#include <stdlib.h>

#include "api/game.h"
#include "library/canonical.h"
#include "library/day.h"
#include "library/identity.h"
#include "library/players.h"
#include "library/sql.h"
#include "records/write.h"

/* A batch touches most pages of `visits`, so batches grow with the library. */
enum { LEAST_BATCH = 500, MOST_BATCH = 25000, BATCHES_IN_LIBRARY = 3 };
/* A position gets tallies once it has more visits than this. */
enum { FEW_VISITS = 64 };

static const char BEGIN_BATCH[] =
    "BEGIN IMMEDIATE;"
    "CREATE TEMP TABLE IF NOT EXISTS fresh (position, day, game, ply, move)";

/* Positions are hashes. In their order each page is written once, whatever the cache's size. */
static const char STORE_VISITS[] =
    "INSERT OR IGNORE INTO visits SELECT * FROM fresh ORDER BY position, day, game, ply";

/* A position that has tallies lacks only the games from ?1 on. */
static const char STORE_TALLIES[] =
    "WITH popular AS MATERIALIZED ("
    "  SELECT position,"
    "    iif(EXISTS (SELECT 1 FROM tallies WHERE position = met.position), ?1, 0) AS uncounted"
    "  FROM (SELECT position FROM fresh GROUP BY position) AS met"
    "  WHERE (SELECT 1 FROM visits WHERE position = met.position LIMIT 1 OFFSET ?2)) "
    "INSERT INTO tallies "
    "SELECT position, CASE column1 WHEN 1 THEN player1 WHEN 2 THEN -player2 ELSE 0 END,"
    "  move, result, count(*) "
    "FROM popular CROSS JOIN visits USING (position) CROSS JOIN games USING (game)"
    "  CROSS JOIN (VALUES (0), (1), (2)) "
    "WHERE game >= uncounted GROUP BY 1, 2, 3, 4 "
    "ON CONFLICT DO UPDATE SET games = games + excluded.games";

static void begin_batch(Import *import) {
    sql_script(import->library, BEGIN_BATCH);
    int64_t games = sql_number(import->library, "SELECT max(game) FROM games", NULL);
    import->first_pending = games + 1;
    import->batch_size = clamp_int((int)(games / BATCHES_IN_LIBRARY), LEAST_BATCH, MOST_BATCH);
}

bool import_commit(Import *import) {
    Library *library = import->library;
    if (!import->batch_size) return !library->failed;
    sql_run(library, STORE_VISITS, NULL);
    sql_run(library, STORE_TALLIES, VALUES(NUMBER(import->first_pending), NUMBER(FEW_VISITS)));
    if (sql_script(library, "DELETE FROM fresh; COMMIT")) import->added += import->pending;
    import->pending = import->batch_size = 0;
    return !library->failed;
}

static void add_visits(Library *library, const History *history, int64_t day, int64_t game) {
    for (int ply = 0; ply < history->count; ply++) {
        Canonical canonical;
        canonical_find(&history->turns[ply].position, &canonical);
        Move move = ply + 1 < history->count ? history->turns[ply + 1].move : move_none();
        sql_run(library, "INSERT INTO fresh VALUES (?, ?, ?, ?, ?)",
                VALUES(NUMBER(canonical.key), NUMBER(day), NUMBER(game), NUMBER(ply),
                       NUMBER(canonical_move(&canonical, move))));
    }
}

static void add_game(Library *library, const Record *record, int64_t identity, const char *zen) {
    int64_t day = day_read(tags_get(&record->tags, "Date")), players[2];
    for (int seat = 0; seat < 2; seat++)
        players[seat] = players_find_or_add(library, tags_get(&record->tags, PLAYER_TAGS[seat]));
    ZertzGame *played = record_game_at(record, record_last(record));
    sql_run(library, "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            VALUES(NUMBER(identity), NUMBER(day), TEXT(zertz_game_rule(played, ZERTZ_RULE_BOARD)),
                   NUMBER(record->result), NUMBER(players[0]), NUMBER(players[1]),
                   NUMBER(zertz_game_length(played))));
    int64_t game = sqlite3_last_insert_rowid(library->connection);
    sql_run(library, "INSERT INTO records VALUES (?, ?)", VALUES(NUMBER(game), TEXT(zen)));
    for (int seat = 0; seat < 2; seat++)
        sql_run(library, "INSERT INTO seats VALUES (?, ?, ?, ?, ?)",
                VALUES(NUMBER(players[seat]), NUMBER(day), NUMBER(game), NUMBER(seat),
                       NUMBER(players[!seat])));
    add_visits(library, &played->history, day, game);
    zertz_game_free(played);
}

static void on_fault(const char *message, void *context) {
    Import *import = context;
    import->faults++;
    import->listener.on_fault(message, import->listener.context);
}

static void on_warning(const char *message, void *context) {
    const RecordVisitor *listener = &((Import *)context)->listener;
    listener->on_warning(message, listener->context);
}

static bool keep_going(void *context) {
    const RecordVisitor *listener = &((Import *)context)->listener;
    return listener->keep_going(listener->context);
}

static void warn_of_date(Import *import, const Record *record) {
    const char *date = tags_get(&record->tags, "Date");
    if (!*date || *date == '?' || day_read(date)) return;
    Problem warning;
    problem_set(&warning, "%s:%d: the date '%s' is unclear, so the game counts as undated",
                record->source, record->line, text_excerpt(date).text);
    on_warning(warning.text, import);
}

static void take_new_game(Import *import, const Record *record, int64_t identity) {
    char *zen = NULL;
    size_t size;
    Problem problem;
    FILE *out = allocated(open_memstream(&zen, &size));
    bool written = record_write(out, FORMAT_ZEN, record, &problem);
    fclose(out);
    if (written) {
        warn_of_date(import, record);
        add_game(import->library, record, identity, zen);
        if (++import->pending == import->batch_size) import_commit(import);
    } else {
        problem_set(&problem, "%s:%d: %s", record->source, record->line, problem.text);
        on_fault(problem.text, import);
    }
    free(zen);
}

static bool on_game(Record *record, void *context) {
    Import *import = context;
    if (!import->batch_size) begin_batch(import);
    int64_t identity = identity_of(record);
    if (sql_number(import->library, "SELECT 1 FROM games WHERE identity = ?",
                   VALUES(NUMBER(identity))))
        import->known++;
    else
        take_new_game(import, record, identity);
    record_free(record);
    return !import->library->failed;
}

RecordVisitor import_visitor(Import *import) {
    return (RecordVisitor){.on_game = on_game,
                           .on_fault = on_fault,
                           .on_warning = on_warning,
                           .keep_going = keep_going,
                           .context = import,
                           .rules = import->listener.rules};
}
