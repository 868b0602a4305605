/* `zertz library` as a user runs it, in a home of its own. */
#include <fcntl.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

#include "tests/cli/play_home.h"
#include "tests/runner.h"

#define IMPORT "zertz library import "
#define FIND "zertz library find "
#define EXPLORE "zertz library explore "
#define WITH_CLUB IMPORT "club.zen >/dev/null; "
#define NUMBERS " | awk 'NR > 1 { printf \"%s \", $1 }'"
#define FIXTURES "\"$ZERTZ_SOURCE_ROOT\"/tests/records/fixtures/"
#define LIBRARY ".local/share/zertz/library.db"

/* The second game is the first turned round, and the third reaches its position in another order.
 */
static const char CLUB[] = "[Board \"37\"][Player1 \"Zoë\"][Player2 \"Bob\"][Date \"2024.03.10\"]\n"
                           "Wd4,a1 {A note.} Bb2,g4 (Gd6,a2) Gf2,a4 1-0\n\n"
                           "[Board \"37\"][Player1 \"bob\"][Player2 \"ZOË\"][Date \"2023.12.31\"]\n"
                           "Wd4,g4 Bf4,a1 Gb4,g1 Wd1,d7 0-1\n\n"
                           "[Board \"37\"][Player1 \"Cy\"][Player2 \"Zoë\"][Date \"2024.??.??\"]\n"
                           "Gf2,a4 Bb2,a1 Wd4,g4 Wd7,d1 1/2-1/2\n\n"
                           "[Board \"48\"]\nWd4,a1 *\n";

static void set_up(void) {
    home_enter();
    FILE *file = fopen("club.zen", "w");
    ck_assert(file && fputs(CLUB, file) >= 0 && fclose(file) == 0);
}

static const ShellCase CASES[] = {
    {"zertz library", 2, "zertz library: say what to do: *"},
    {"zertz library dance", 2, "zertz library: unknown action 'dance'\n*"},
    {"zertz library find --help", 0, "Usage: zertz library find *--opponent NAME*--db FILE*"},
    {FIND "extra", 2, "zertz library find: unexpected argument 'extra'\n*"},
    {IMPORT, 2, "*give a file of games*"},
    {EXPLORE "; ls -A", 0, "*no library at /*/" LIBRARY ": make one with *\nclub.zen\n"},
    {"touch empty; " FIND "--db empty", 1, "*there is no library at empty*"},

    {IMPORT "club.zen club.zen", 0, "Added 4 games to /*/" LIBRARY "; 4 there already.\n"},
    {"XDG_DATA_HOME=$HOME/data " IMPORT "- <club.zen; ls data/zertz", 0, "Added 4 *\nlibrary.db\n"},
    {"zertz library --db :memory: import club.zen; ls", 0, "Added 4 *\n:memory:\nclub.zen\n"},
    {"for db in a b c d e f; do " IMPORT "club.zen --db $db & " IMPORT
     "club.zen --db $db; wait; done 2>&1 | cut -c-7 | sort | uniq -c",
     0, "      6 Added 0\n      6 Added 4\n"},
    {WITH_CLUB "zertz convert club.zen --to sgf | " IMPORT "-", 0, "Added 0 *; 4 there already.\n"},
    {"for t in '2024-03-10 9:00' '10 Mar 2024 9:00' '2024-03-10 9:30'; do "
     "echo \"[Date \\\"$t\\\"] Wd4,a1 *\"; done | " IMPORT "- --board 37",
     0, "Added 2 games *; 1 there already.\n"},
    {"echo 'Wd4,a1 Wd4,a2' >bad; " IMPORT "bad missing club.zen", 1,
     "*bad:1: ply 2: illegal move*missing: No such file*Added 4 *; 2 could not be read.\n"},
    {"echo '[Date \"01/02/2024\"] Wd4,a1' | " IMPORT "- --board 37", 0,
     "*warning: standard input:1: the date '01/02/2024' is unclear*Added 1 game to *"},
    {IMPORT "club.zen --db club.zen; zertz convert club.zen --to moves | wc -l", 0,
     "*cannot use club.zen: it is not a library\n4\n"},
    {IMPORT "club.zen --db no/folder", 1, "*cannot use no/folder: No such file or directory\n"},
    /* Everything in a record comes back. */
    {"for f in club.zen " FIXTURES "study.zen " FIXTURES "set-up.sgf " FIXTURES
     "boardspace.sgf; do "
     "rm -f db; " IMPORT "\"$f\" --db db >/dev/null; " FIND "--db db --to zen | sort >kept; "
     "zertz convert \"$f\" --to zen | sort | cmp - kept; done 2>/dev/null; wc -l <kept",
     0, "[1-9]*\n"},

    {WITH_CLUB FIND "--player zoË", 0,
     "   Game  Date        Rings  Plies  Result   Players\n"
     "      1  2024.03.10     37      3  1-0      Zoë – Bob\n"
     "      3  2024           37      4  1/2-1/2  Cy – Zoë\n"
     "      2  2023.12.31     37      4  0-1      Bob – Zoë\n"},
    {WITH_CLUB FIND "--opponent bob --result win --side second" NUMBERS, 0, "2 "},
    {WITH_CLUB FIND "--since 2024" NUMBERS, 0, "1 3 "},
    {WITH_CLUB FIND "--until 2023-12" NUMBERS, 0, "2 "},
    {WITH_CLUB FIND "--board 48" NUMBERS, 0, "4 "},
    {WITH_CLUB FIND "--limit 2" NUMBERS, 0, "1 3 "},
    {WITH_CLUB FIND "--fen \"$(" FIND "--game 1 --to zip)\"" NUMBERS, 0, "1 3 2 "},
    {WITH_CLUB FIND "--result draw --out d.sgf; zertz convert d.sgf --to moves", 0,
     "Gf2,a4 Bb2,a1 Wd4,g4 Wd7,d1\n"},
    {WITH_CLUB FIND "--player zo --out club.zen; wc -l <club.zen", 0,
     "*no player 'zo', but it has Zoë\n*club.zen was not written\n11\n"},
    {WITH_CLUB FIND "--to zen --out " LIBRARY, 1, "*is the library itself*"},
    {WITH_CLUB FIND "--player \"$(printf '\\033c')\"", 0, "*no player '\\x1bc'\n"},
    {FIND "--since 2024-02-30", 2, "*expected a date such as *, not '2024-02-30'\n*"},
    {FIND "--since 2024 --until 2023", 2, "*the dates end before they begin\n*"},
    {FIND "--result win", 2, "*needs a player\n*"},
    {FIND "--result 2-0", 2, "*a result is *, not '2-0'\n*"},
    {FIND "--variant blitz", 2, "*need --moves or --fen\n*"},

    {WITH_CLUB EXPLORE "--moves 'Wd4,d1 Bf2,d7 Gb2,g4 '", 0, "*\nAll        0 *"},
    {WITH_CLUB EXPLORE "--moves 'Wd4,g4 Bf4,a1 Gb4,g1'", 0,
     "Results are for Player 2, who is to move.\n"
     "Move     Games     Won   Drawn    Lost  Score\n"
     "Wd1,d7       2       1       1       0    75%\n"
     "All          3       1       1       1    50%\n"},
    {WITH_CLUB EXPLORE "--player BOB", 0,
     "*\nWd4,a1       1       0       0       1     0%\nAll *"},
    {WITH_CLUB EXPLORE "--player zoë --side second", 0, "*\nGb2,g4       1 *\nWd4,a1       1 *"},
    {"echo Gd4,f5 | " IMPORT "- --board 37; " EXPLORE "; " EXPLORE "--moves Gd4,f5", 0,
     "*\nGd4,a2 * -  proven loss\n*Player 2*\nAll * -  proven win\n"},
    {"echo '" LAST_MOVE "' xa1Ga3 | " IMPORT "-; " EXPLORE "--fen '" LAST_MOVE "'", 0,
     "*\nxa1Ga3       1 *"},
    {EXPLORE "--moves 'Wd4,a1 Wd4,a2'", 2, "*illegal move 'Wd4,a2'*"},
#ifdef HAVE_CJSON
    {WITH_CLUB EXPLORE "--board 48 --json", 0,
     "{\"format\":1,\"board\":\"48\",*\"moves\":?{\"move\":\"Wd4,a1\",\"games\":1,*\"score\":null,"
     "*\"latest\":?{\"id\":4,*}\n"},
#endif
#ifdef HAVE_LIBARCHIVE
    {IMPORT FIXTURES "games.zip", 0, "*Added [1-9] games *"},
#endif
};

START_TEST(behaves_as_documented) { shell_check(&CASES[_i]); }
END_TEST

/* The first value that the statement gives, until the next call. */
static const char *ask_file(const char *path, const char *sql) {
    static char value[256];
    sqlite3 *database;
    sqlite3_stmt *rows;
    ck_assert_int_eq(sqlite3_open(path, &database), SQLITE_OK);
    ck_assert_int_eq(sqlite3_prepare_v2(database, sql, -1, &rows, NULL), SQLITE_OK);
    bool has_row = sqlite3_step(rows) == SQLITE_ROW;
    snprintf(value, sizeof value, "%s", has_row ? (const char *)sqlite3_column_text(rows, 0) : "");
    ck_assert_int_eq(sqlite3_finalize(rows), SQLITE_OK);
    sqlite3_close(database);
    return value;
}

START_TEST(another_database_is_left_alone) {
    ask_file("other", "CREATE TABLE games (score)");
    shell_check(&(ShellCase){"cp other old; " IMPORT "club.zen --db other; cmp other old", 0,
                             "*other is another program's database\n"});
    shell_check(&(ShellCase){IMPORT "club.zen --db later", 0, "Added *"});
    ask_file("later", "PRAGMA user_version = 2");
    shell_check(&(ShellCase){FIND "--db later", 1, "*format 2, and this version reads format 1\n"});
}
END_TEST

/* Libraries on users' disks hold these numbers. If they change, so must the schema's version. */
START_TEST(stored_numbers_stay_the_same) {
    shell_check(&(ShellCase){"echo '[Player1 \"Ann\"][Date \"2024-03-10 9:00\"]" DUE
                             "xd1Gd3 *' | " IMPORT "- --board 37 --db db",
                             0, "Added 1 *"});
    ck_assert_str_eq(ask_file("db", "SELECT identity FROM games"), "2250737557367651992");
    ck_assert_str_eq(ask_file("db", "SELECT position || ' ' || move FROM visits WHERE ply = 2"),
                     "-2791318163832313944 132721");
    ck_assert_str_eq(ask_file("db", "SELECT position || ' ' || move FROM visits WHERE ply = 3"),
                     "788828559641531526 82558");
}
END_TEST

enum { MANY = 3000, KILLS = 20 };

/* Returns the size of the file. */
static long write_many_games(void) {
    FILE *file = fopen("many.zen", "w");
    ck_assert_ptr_nonnull(file);
    for (int i = 0; i < MANY; i++)
        fprintf(file,
                "[Board \"37\"][Player1 \"p%d\"][Round \"%d\"]\n%cd4,a1 Bb2,g4 G%c2,a4 1-0\n\n",
                i % 7, i, "WGB"[i % 3], "efg"[i / 3 % 3]);
    long size = ftell(file);
    ck_assert_int_eq(fclose(file), 0);
    return size;
}

static void assert_sound(void) {
    ck_assert_str_eq(ask_file("db", "PRAGMA integrity_check"), "ok");
    ck_assert_str_eq(ask_file("db",
                              "SELECT count(*) = (SELECT count(*) FROM records)"
                              "  AND 2 * count(*) = (SELECT count(*) FROM seats)"
                              "  AND total(plies + 1) = (SELECT count(*) FROM visits) FROM games"),
                     "1");
}

static void assert_completes(void) {
    shell_check(&(ShellCase){IMPORT "many.zen --db db; " IMPORT "many.zen --db whole", 0, "*"});
    assert_sound();
    shell_check(&(ShellCase){
        "for db in db whole; do { " EXPLORE "--db $db; " EXPLORE "--db $db --player p3; " FIND
        "--db $db --to zen; } >$db.txt; done; cmp db.txt whole.txt && grep -c ^.Round db.txt",
        0, "3000\n"});
}

/* The import is given only a part of the games, so it is at work, or waiting, when it is killed. */
static void kill_import_after(long bytes, int signal_number) {
    static char games[1 << 18];
    FILE *file = fopen("many.zen", "r");
    ck_assert(file && fread(games, 1, (size_t)bytes, file) == (size_t)bytes && fclose(file) == 0);
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    const char *program = getenv("ZERTZ_PROGRAM");
    ck_assert_ptr_nonnull(program);
    pid_t child = fork();
    if (!child) {
        if (!freopen("log", "w", stdout)) _exit(2);
        dup2(STDOUT_FILENO, STDERR_FILENO);
        dup2(ends[0], STDIN_FILENO);
        close(ends[1]);
        execl(program, "zertz", "library", "import", "-", "--db", "db", NULL);
        _exit(1);
    }
    close(ends[0]);
    ck_assert_int_gt(fcntl(ends[1], F_SETPIPE_SZ, 4096), 0);
    ck_assert_int_eq(write(ends[1], games, (size_t)bytes), bytes);
    int status;
    ck_assert_int_eq(kill(child, signal_number), 0);
    close(ends[1]);
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert(signal_number == SIGKILL ? WIFSIGNALED(status) : WEXITSTATUS(status) == 1);
}

START_TEST(a_killed_import_is_sound_and_can_be_completed) {
    long size = write_many_games();
    for (int kill = 1; kill <= KILLS; kill++) {
        kill_import_after(size * kill / KILLS, kill == KILLS / 2 ? SIGTERM : SIGKILL);
        assert_sound();
    }
    ck_assert_str_eq(ask_file("db", "SELECT count(*) BETWEEN 1 AND 2999 FROM games"), "1");
    assert_completes();
}
END_TEST

START_TEST(a_full_disk_is_survived) {
    write_many_games();
    shell_check(
        &(ShellCase){"ulimit -f 1500; " IMPORT "many.zen --db db", 1,
                     "Added [1-9]*cannot use db: File too large\n*same command completes*"});
    assert_sound();
    assert_completes();
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("library/commands");
    TCase *tests = tcase_create("commands");
    tcase_add_checked_fixture(tests, set_up, home_leave);
    tcase_add_loop_test(tests, behaves_as_documented, 0, COUNT(CASES));
    tcase_add_test(tests, another_database_is_left_alone);
    tcase_add_test(tests, stored_numbers_stay_the_same);
    tcase_add_test(tests, a_killed_import_is_sound_and_can_be_completed);
    tcase_add_test(tests, a_full_disk_is_survived);
    suite_add_tcase(suite, tests);
    return suite;
}
