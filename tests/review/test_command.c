/* zertz review, as a user runs it. */
#include "tests/cli/shell.h"
#include "tests/runner.h"

/* Either player wins by placing white on a2, so any engine agrees on these games. */
#define ISLAND "Wo1o/3oo/oooooo/ooooooo/1oooooo/2ooooo/3oooo 1/6/8 2/1/1 2/1/1 2"
#define BLITZ_ISLAND "Wo1o/3oo/oooooo/ooooooo/1oooooo/2ooooo/3oooo 2/6/8 1/1/0 1/0/1 2"
#define GAME(tags, moves) "[ZIP \"" ISLAND "\"]\\n" tags "\\n\\n" moves "\\n\\n"
#define NAMES "[Player1 \"Ann\"]\\n[Player2 \"Bob\"]"
#define HOSTILE "[Player1 \"<img src=x>&\\033[2J\"]"
#define THROWN GAME(NAMES, "1... Gd4-g1! {Why not?} 2. Wa2-g4 1-0")
#define RESIGNED GAME(NAMES "\\n[Termination \"resignation\"]", "1... Gd4-g1 1-0")
#define BAD GAME("", "1... Gd4-d5 *")

#define REVIEW(games) "printf '" games "' | zertz review - --nodes 300 "
#define IN_FOLDER(commands) "d=$(mktemp -d); cd $d; " commands "; s=$?; rm -r $d; exit $s"

static const ShellCase CASES[] = {
    {REVIEW(THROWN), 0,
     "Ann (P1) against Bob (P2)\n37 rings, standard rules. Ann won.\n\n"
     "Bob was provably lost after 1... Gd4,g1. Bob missed 1 forced win.\n\n"
     "Ann: accuracy 100%.\nBob: accuracy 2%, 1 blunder, 1 missed win, 1 allowed win.\n\n"
     "The turning point: 1... Gd4,g1\n*(Gd4)*"
     "Proven: After this move, Ann wins by force in 1 turn. Ann cuts off 2 white*makes 4 white.*"
     "short of*set.\n  Themes: isolation.\n    2. Wa2,g4\n        It cuts off 2 white marbles.\n\n"
     "  Proven: Instead, Bob could have won by force in 1 turn.*"
     "  1  1...  Gd4,g1          P1 wins in 1   blunder: turns a win into a loss\n"
     "        Better (P2 has won): 1... Wa2,??\n        {Why not?}\n"
     "  2  2.    Wa2,g4          P1 has won     best\n*"},
    {REVIEW(THROWN RESIGNED), 0,
     "*\nSummary of 2 games\n\nAnn won 2 of 2 games\n  With accuracy 100%.\n\n"
     "Bob won 0 of 2 games\n  With accuracy 2%, 2 blunders, 2 missed wins, *isolation (2).\n"},
    {REVIEW(THROWN) "| grep -c Summary", 1, "0\n"},
    {REVIEW(THROWN RESIGNED) "--to html", 0,
     "*class=\"target\"*<p>It cuts off 2 white marbles.</p>*<h2>Summary of 2 games*<dt>Bob</dt>*"},
    {REVIEW(RESIGNED), 0, "*Ann won by resignation.*The turning point: 1... Gd4,g1*2. Wa2,*"},
    {REVIEW(GAME(NAMES, "1... Gd4-g1 0-1")), 0, "*\nThe game ended while Ann had a forced win.*"},
    {REVIEW(GAME(NAMES, "*")), 0, "*unfinished.\n\nAnn was provably lost from the start.*"},
    {REVIEW(BLITZ_ISLAND "\\nGd4,g1 Wa2,g4\\n"), 0, "*blitz rules*makes 3 white.*"},
    {REVIEW("Wd4,a1 Bb3,g4") "--board 61", 0, "zertz review: warning: *not 61\n*37 rings*"},
    {REVIEW("We5,a1") "--board 61 --variant blitz", 0,
     "*61 rings, blitz rules. The game is unfinished.\n\nNo turning point was found.*"},

    /* ZEN keeps the player's mark and comment, and a second review adds no remark twice. */
    {REVIEW(THROWN) "--to zen | tr '\\n' ' '", 0,
     "*1... Gd4-g1 {[[]%mark !] Why not? P1 wins in 1, blunder: *The turning point. Proven: *( "
     "1... "
     "Wa2-*1-0*"},
    {REVIEW(THROWN) "--to zen | zertz review - --nodes 300 --to zen | grep -c 'turning point'", 0,
     "1\n"},
    {REVIEW(RESIGNED) "--to zen | tr '\\n' ' '", 0,
     "*1... Gd4-g1 {[[]%mark [?][?]] *( 1... Gd4-g1 2. Wa2-*1-0*"},
    {REVIEW(RESIGNED THROWN) "--to zen | zertz convert --to moves", 0, "*Gd4,g1\n*Gd4,g1 Wa2,g4\n"},

    {REVIEW(
         THROWN RESIGNED) "--to html | grep -o '<!doctype\\|<article\\|</main\\|id=\"game.-ply1'",
     0, "<!doctype\n<article\nid=\"game1-ply1\n<article\nid=\"game2-ply1\n</main\n"},
    {REVIEW(THROWN) "--to html | grep -c '<script\\|src=\\|href=\"[^#]\\|url([^#]'", 1, "0\n"},
    {REVIEW(GAME(HOSTILE, "1... Gd4-g1 {</p><img>} *")) "--to html | grep -c '<img'", 1, "0\n"},
    {REVIEW(GAME(HOSTILE, "*")) "--to html", 0, "*<bdi>&#60;img src=x&#62;&#38;\\x1b?2J</bdi>*"},
    {REVIEW(GAME(HOSTILE, "*")), 0, "<img src=x>&\\x1b?2J (P1) against Player 2 (P2)\n*"},

#ifdef HAVE_CJSON
    {REVIEW(THROWN RESIGNED) "--to json | tr -d '\"' | tr '[]' '<>'", 0,
     "{format:1,games:<\n{players:<Ann,Bob>,board:37,*result:1-0,*turning_point:1,"
     "costliest_move:null,findings:<{kind:turning_point,ply:1,*"
     "combination:{winner:1,text:Ann cuts off*,themes:<isolation>,blocks:<>,lacking:<2,0,0>,"
     "steps:<{move:Wa2,g4,text:It cuts off 2 white "
     "marbles.,takes:<2,0,0>,target:<a1,a2>,moat:<>}>}*"
     "scorecards:<{name:Ann,*accuracy:100,*},{name:Bob,*missed_wins:1,allowed_wins:1,*}>,"
     "puzzles:<{ply:1,player:2,position:" ISLAND ",turns:1,*themes:<isolation>}>,"
     "start_score:{proven:true,winner:2,plies:1,chance:0},"
     "moves:<{ply:1,player:2,move:Gd4,g1,grade:blunder,uncertain:false,*loses:true,missed_win:true,"
     "*"
     "score:{proven:true,winner:1,plies:1,chance:1},line:<Wa2,g4>,alternative:{move:Wa2,??,"
     "line:<Wa2,*>,score:{proven:true,winner:2,plies:0,chance:0}},comment:Why not?},*"
     "alternative:null}>},\n{players:*}\n>,summary:<{name:Ann,games:2,wins:2,*}>}\n"},
#else
    {REVIEW(THROWN) "--to json", 1, "zertz review: *libcjson-dev*"},
#endif

    {REVIEW(THROWN RESIGNED) "--progress >/dev/null", 0,
     "progress 1 0\n*progress 1 100\nprogress 2 0\n*progress 2 100\n"},
    {REVIEW(THROWN RESIGNED) "--game 2 | grep ' rings'", 0,
     "37 rings, standard rules. Ann won by resignation.\n"},
    {REVIEW(THROWN) "--game 2", 1, "zertz review: *"},
    {REVIEW(BAD THROWN), 1, "zertz review: *illegal move*d5 is not free*The turning point*"},
    {REVIEW(THROWN) ">/dev/full", 1, "zertz: cannot write to standard output: No space*"},
    {IN_FOLDER(REVIEW(THROWN) "--out a.HTML; ls -A; head -n 1 a.HTML"), 0,
     "a.HTML\n<!doctype html>\n"},
    {IN_FOLDER("echo old >a; " REVIEW(BAD) "--out a; ls -A; cat a"), 0, "*not free*\na\nold\n"},
    {IN_FOLDER("printf '" THROWN "' >a; zertz review a --out ./a"), 2, "*among the inputs\n*"},
    {IN_FOLDER("printf 'Wd4,a1\\n' >a; echo old >b; mkfifo p; "
               "\"$ZERTZ_PROGRAM\" review a --board 37 --movetime 3600000 --progress --out b 2>p & "
               "{ read first; kill $!; tail -n 1; } <p; wait $!; echo $?; ls -A; cat b"),
     0, "zertz review: interrupted\n1\na\nb\np\nold\n"},

    {"zertz review --help", 0, "Usage: zertz review *--movetime*--nodes*"},
    {"zertz review", 2, "zertz review: give a file of games, *"},
    {"zertz review - --to pdf", 2, "*--to takes text, html, zen or json, not 'pdf'\n*"},
    {"zertz review - --movetime 0", 2, "*--movetime takes a number from 1 *"},
    {"zertz review - --board 38", 2, "*unknown board '38'*"},
    {"zertz review a b --game 1", 2, "*--game takes a single file\n*"},
    {"zertz review /no/such.sgf --to html", 1, "zertz review: */no/such.sgf*directory\n"},
};

START_TEST(behaves_as_documented) { shell_check(&CASES[_i]); }
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("review/command");
    TCase *tests = tcase_create("command");
    tcase_add_loop_test(tests, behaves_as_documented, 0, COUNT(CASES));
    suite_add_tcase(suite, tests);
    return suite;
}
