/* `zertz play` saves, loads and resumes games. */
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>

#include "records/read.h"
#include "records/table_record.h"
#include "records/write.h"
#include "tests/cli/play_home.h"
#include "tests/random_table.h"

#define AUTOSAVES ".local/state/zertz/games"
#define QUIETLY " >/dev/null; "
#define TWO_GAMES                                                                                  \
    "printf '[Player1 \"Ann\"]\\n1. Wd4-a1 *\\n\\n[Player1 \"B\\033c\"]\\n1. Gd4-a1 Bb2-g4 "       \
    "1-0\\n'"                                                                                      \
    " >two.zen; "

static const ShellCase SAVING[] = {
    {TWO("Wd4,a1 'save my  game.zen'") "; cat 'my  game.zen'", 0,
     "*in my  game.zen\n*1. Wd4-a1 [*]*"},
    {TWO("Wd4,a1 save Gd6,a2 save") QUIETLY "ls | wc -l; cat zertz-*.zen", 0, "1\n*Gd6-a2*"},
    {TWO("'save \"a b\"' 'save ~/c\\ d'") QUIETLY "ls", 0, "a b\nc d\n"},
    {TWO("'save a' Wd4,a1 'save ./a' Gd6,a2 save") QUIETLY "cat a", 0, "*Gd6-a2*"},
    {"echo mine >a; " TWO("'save a' '' 'save a' no 'save a'") "; cat a", 0,
     "*already*Not saved*Not saved*Not saved*\nmine\n"},
    {"echo mine >a; " TWO("Wd4,a1 'save a' yes") QUIETLY "cat a", 0, "*Wd4-a1*"},
    {TWO("Wd4,a1 'save a' new 'save a' n") "; cat a", 0, "*already*Wd4-a1*"},
    {TWO("'save no/a' 'save .' 'save /dev/full'"), 0, "*No such file*Is a directory*No space*"},
};

static const ShellCase LOADING[] = {
    {PLAY("--level 2 --side second --board 48 --variant blitz --isolation optional --table",
          "'save a'") QUIETLY TYPE("'load a' history"),
     0, "*blitz game on 48 rings, optional isolation, table rules, level 2.*1. Engine *"},
    {TWO("Wd4,a1 'save a'") QUIETLY TYPE("undo") "--load a", 0,
     "*Move 1 was Wd4,a1.*Player 2> *back Wd4*"},
    {TWO("Wd4,a1 'save a'") QUIETLY PLAY("--load a --side second --level 1", "history"), 0,
     "*level 1.*1. You      Wd4,a1\n  2. Engine*"},
    {PLAY("", "Wd4,a1 'save a'") QUIETLY TYPE("history") "--load a --ply 1", 0,
     "*1. You      Wd4,a1\n  2. Engine*"},
    {"echo '1. wd4,a1 2. gd6,a2' >a; " TYPE("history") "--load a --ply 1", 0,
     "*You> history\n  1. Engine   Wd4,a1\nPosition*"},
    {"echo Wd4,a1 >a; zertz play --load a", 0, "a:1: these moves fit more than one board*"},
    {"echo Wd4,a1 >a; zertz play --load a --ply 2", 1, "*a:1: the game ends at move 1*"},
    {"echo '(;GM[22]SU[Zertz];P0[Start P0];P0[RtoB 2 0 D 4];P0[R- A 1];P0[Done])' >a; " TYPE(
         "history") "--load a",
     0, "*1. Engine   Wd4,a1*"},
    {TWO_GAMES TYPE("3 2 history") "--load two.zen", 0,
     "  1  Ann v Player 2, 37 rings, 1 move\n  2  B\\x1bc v *2 moves, 1-0\n*game's number*"
     "ends 1-0, but*Bb2,g4*"},
    {TWO_GAMES "zertz play --load two.zen --game 1", 0, "*Move 1 was Wd4,a1.*"},
    {TWO_GAMES "zertz play --load two.zen --game 3", 1, "zertz play: two.zen has no game 3\n"},
    {TWO_GAMES "zertz play --load .", 1, "  1  two.zen  Ann v *"},
    {TWO_GAMES "zertz play --load two.zen", 1, "*no game was chosen*"},
    {TWO_GAMES "for i in $(seq 12); do cat two.zen; echo; done >a; " TYPE("24") "--load a", 0,
     "* 20  B*There are more*Move 2 was Bb2,g4.*"},
    {"echo Wd4,a1 Gd4,a2 >a; " TWO("Bb2,a1 'load a' load history"), 0,
     "*Nothing was loaded: a:1*is taken*name a file*1. Player 1 Bb2,a1\n*"},
    {TWO("'save a'") QUIETLY "sed 's/Play \"1/Play \"2/' a >b; zertz play --load b", 1,
     "*ZertzPlay is '2'*"},
    {TWO("'save a'") QUIETLY "sed 's/Level \"3/Level \"0/' a >b; zertz play --load b", 1,
     "*EngineLevel*not '0'*"},
    {TABLE(DUE "Bb5,a3 'save a'") QUIETLY "sed 's/Bb5,a3/Bb4,a3/' a >b; zertz play --load b", 1,
     "*TableMoves does not lead*"},
};

static const ShellCase RESUMING[] = {
    {PLAY("--level 2 --side second --movetime 20", "hint") QUIETLY "ls -A", 0, ""},
    {PLAY("--level 2", "Wd4,a1") "; " TYPE("history") "--resume", 0,
     "*kept in /*/" AUTOSAVES "/*.zen\n*--resume*level 2.*1. You      Wd4,a1\n  2. Engine*"},
    {TWO("Wd4,a1") QUIETLY TYPE("resume Gd6,a2") "; ls " AUTOSAVES " | wc -l; cat " AUTOSAVES "/*",
     0, "*type resume*Move 1 was Wd4,a1.*\n1\n*Wd4-a1 Gd6-a2*"},
    {TWO("Wd4,a1 new Gd4,a1 new Bd4,a1 resume 2"), 0, "*  2  *1 move\nWhich*Move 1 was Wd4,a1.*"},
    {TWO("Wd4,a1") QUIETLY AT("", "BWo 0/0/0 3/0/0 0/0/0 1", "1") QUIETLY "zertz play --resume", 0,
     "*Move 1 was Wd4,a1.*"},
    {TWO("Wd4,a1") QUIETLY "echo Wz9 >" AUTOSAVES "/z.zen; zertz play --resume", 0,
     "Skipped *z.zen*Wd4,a1*"},
    {"export XDG_STATE_HOME=$HOME/state; " TWO("Wd4,a1") QUIETLY "cat state/zertz/games/*", 0,
     "*Wd4-a1*"},
    {"touch .local; " TWO("Wd4,a1 Gd6,a2"), 0,
     "*cannot be kept*No file has this game*Wd4-a1 Gd6-a2*"},
    {AT("", "BWo 0/0/0 3/0/0 0/0/0 1", "1 undo") QUIETLY "tail -qn 2 " AUTOSAVES
                                                         "/* | grep . | sort",
     0, "[*]\n1. Ba1xa3+w 1-0\n"},
    {"touch .local; " TWO("Wd4,a1 'save a' quit"), 0, "*cannot be kept*> quit\n"},
    {TABLE("G") QUIETLY TYPE("Wd4,a1") "--resume", 0, "*grey marble in hand*must be played*"},
    {TABLE(DUE "Bb5,a3 Bf5,a2")
         QUIETLY TYPE("demand") "--resume" QUIETLY TYPE("history") "--resume",
     0, "*table rules*Press Enter to play xd1Gd3*4. Player 2 Bb5,a3\nPosition*"},
    {AT("--table --two-players", LAST_MOVE, "Wc1,c5")
         QUIETLY TYPE("accept") "--resume; zertz play --resume",
     1, "*Player 1 wins*no unfinished game*"},
};

START_TEST(saves) { shell_check(&SAVING[_i]); }
END_TEST

START_TEST(loads) { shell_check(&LOADING[_i]); }
END_TEST

START_TEST(resumes) { shell_check(&RESUMING[_i]); }
END_TEST

typedef struct {
    pid_t id;
    FILE *in, *out;
} Player;

/* Starts `zertz play` with these flags, and leaves its input open. */
static Player start_player(const char *flags) {
    int in[2], out[2];
    ck_assert(pipe2(in, O_CLOEXEC) == 0 && pipe2(out, O_CLOEXEC) == 0);
    pid_t id = fork();
    if (!id) {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        signal(SIGINT, SIG_DFL);
        signal(SIGHUP, SIG_DFL);
        execlp("sh", "sh", "-c", "exec \"$ZERTZ_PROGRAM\" play $0", flags, NULL);
        _exit(1);
    }
    close(in[0]);
    close(out[1]);
    return (Player){id, fdopen(in[1], "w"), fdopen(out[0], "r")};
}

static void type_and_await(const Player *player, const char *typed, const char *awaited) {
    ck_assert(fputs(typed, player->in) >= 0 && fflush(player->in) == 0);
    char line[512];
    do ck_assert_msg(fgets(line, sizeof line, player->out), "never said '%s'", awaited);
    while (!strstr(line, awaited));
}

static int end_player(const Player *player) {
    int status;
    fclose(player->in);
    waitpid(player->id, &status, 0);
    fclose(player->out);
    return status;
}

static const int SIGNALS[] = {SIGINT, SIGHUP, SIGKILL};

START_TEST(resumes_after_a_signal_in_mid_thought) {
    Player player = start_player("--level 10 --movetime 3600000");
    type_and_await(&player, "Wd4,a1\n", "You played");
    kill(player.id, SIGNALS[_i]);
    if (SIGNALS[_i] == SIGINT) type_and_await(&player, "", "--resume");
    int status = end_player(&player);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGNALS[_i]);
    shell_check(&(ShellCase){"zertz play --resume --movetime 20", 0,
                             "*level 10.*was Wd4,a1*Engine played*"});
}
END_TEST

START_TEST(leaves_a_file_that_another_has_changed) {
    Player player = start_player("--two-players");
    type_and_await(&player, "Wd4,a1\nsave a\n", "Saved");
    shell_check(&(ShellCase){TYPE("Gd6,a2") "--resume" QUIETLY "echo '{Mine}' >>a", 0, ""});
    type_and_await(&player, "Bb2,g4\nsave\nn\n", "Not saved");
    ck_assert_int_eq(end_player(&player), 0);
    shell_check(&(ShellCase){"grep -h '^1' " AUTOSAVES "/* | sort; tail -n 1 a", 0,
                             "1. Wd4-a1 Bb2-g4 [*]\n1. Wd4-a1 Gd6-a2 [*]\n{Mine}\n"});
}
END_TEST

static bool take_record(Record *record, void *context) {
    *(Record **)context = record;
    return true;
}

static void fail_on_fault(const char *message, void *context) {
    (void)context;
    ck_abort_msg("%s", message);
}

static ZertzTable *through_zen(const ZertzTable *table) {
    Record *record = table_to_record(table), *read = NULL;
    Problem problem;
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    ck_assert(record_write(out, FORMAT_ZEN, record, &problem) && fclose(out) == 0);
    RecordVisitor visitor = {.on_game = take_record, .on_fault = fail_on_fault, .context = &read};
    records_read_bytes("zen", text, size, &visitor);
    ZertzTable *again = table_from_record(read, &problem);
    ck_assert_msg(again, "%s in\n%s", problem.text, text);
    free(text);
    record_free(read);
    record_free(record);
    return again;
}

START_TEST(a_table_survives_zen_after_any_event) {
    ZertzGame *start = game_with_rules(_i);
    ZertzTable *table = zertz_table_new(start);
    for (uint64_t random = (uint64_t)_i; zertz_table_result(table) == ZERTZ_ONGOING;) {
        play_random_event(table, &random);
        ZertzTable *again = through_zen(table);
        const ZertzGame *game = zertz_table_game(table), *read = zertz_table_game(again);
        ck_assert_int_eq(zertz_table_state(again), zertz_table_state(table));
        ck_assert_int_eq(zertz_table_result(again), zertz_table_result(table));
        ck_assert_int_eq(zertz_game_length(read), zertz_game_length(game));
        ck_assert_uint_eq(position_of(read)->key, position_of(game)->key);
        zertz_table_free(again);
    }
    zertz_table_free(table);
    zertz_game_free(start);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite;
    TCase *tests = suite_with_case(&suite, "cli/play_files");
    tcase_add_checked_fixture(tests, home_enter, home_leave);
    tcase_add_loop_test(tests, saves, 0, COUNT(SAVING));
    tcase_add_loop_test(tests, loads, 0, COUNT(LOADING));
    tcase_add_loop_test(tests, resumes, 0, COUNT(RESUMING));
    tcase_add_loop_test(tests, resumes_after_a_signal_in_mid_thought, 0, COUNT(SIGNALS));
    tcase_add_test(tests, leaves_a_file_that_another_has_changed);
    tcase_add_loop_test(tests, a_table_survives_zen_after_any_event, 0, 12);
    return suite;
}
