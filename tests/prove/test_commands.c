/* zertz prove, verify and openings, as a user runs them. */
#include <stdio.h>

#include "tests/cli/shell.h"
#include "tests/runner.h"

#define SEVEN "--variant blitz --fen 'oo/ooo/1oo 5/7/9 0/0/0 0/0/0 1' "
#define ELEVEN "--variant blitz --fen 'ooo/oooo/1ooo 5/7/9 0/0/0 0/0/0 1' "
#define EDITED(script) "sed '" script "' $seven >p; zertz verify p"
/* A certificate in blitz, from its position on. */
#define WRITTEN(isolation, text)                                                                   \
    "printf 'zertz-certificate 1\\nboard 37\\nvariant blitz\\nisolation " isolation                \
    "\\nposition " text "\\nend\\n' >p; zertz verify p"

static const ShellCase CASES[] = {
    {"zertz verify $seven", 0, "position oo/ooo/1oo//// *checked 228 positions\nloss\n"},
    {EDITED("s/$/\\r/; 1s/^/\\xef\\xbb\\xbf/"), 0, "*\nloss\n"},
    {EDITED("s/ 8 7$/ 8/"), 1, "*p proves nothing: a defence has no answer, after B*\n"},
    {EDITED("s/ 8 7$/ 8 7 7/"), 1, "*more answers than moves, at the start\n"},
    {EDITED("s/^4 Wc3,b1/4 Wc3,b2/"), 1, "*the winner's move is illegal, after W*\n"},
    {EDITED("s/^4 Wc3,b1 3/4 Wc3,b1 4/"), 1, "*p:12: rule 4 is not an earlier one*cycle\n"},
    {EDITED("s/^4 Wc3,b1 3/4 Wc3,b1 25/"), 1, "*cycle\n"},
    {EDITED("s/^7 \\(.*\\) Wb2,b3/7 \\1/"), 1, "*a defence has no answer*"},
    {EDITED("s/claim loss/claim win/"), 1, "*the winner has no move, at the start\n"},
    {EDITED("s/claim loss/claim unknown/"), 1, "*'win' or 'loss', not 'unknown'\n"},
    {EDITED("s/^moves/moves Wb2,a1/"), 1, "*proves nothing*"},
    {EDITED("s/^9 .*//"), 1, "*expected rule 9 or 'end', not '10'\n"},
    {EDITED("s/^5 Wa2/5 Wz2/"), 1, "*'Wz2' is not a move\n"},
    {EDITED("s/^5 Wa2/5/"), 1, "*the rule has no move\n"},
    {EDITED("s/^3 ? 1\\*3/3 ? 1*0/"), 1, "*'1[*]0' has no valid count\n"},
    {EDITED("s/certificate 1/certificate 2/"), 1, "*cannot read version '2'\n"},
    {EDITED("$d"), 1, "*the file is cut off\n"},
    {EDITED("$a26 Wa1"), 1, "*text follows 'end'\n"},
    {"head -c 400 $seven >p; zertz verify p", 1, "zertz verify: p:*"},
    {": >p; zertz verify p", 1, "*this is not a certificate\n"},
    {"zertz verify p", 1, "*cannot read p: *"},
    {"zertz verify", 2, "*give exactly one FILE*"},
    {WRITTEN("automatic", "ooo 0/0/0 0/0/0 0/0/0 1\\nmoves\\nclaim win\\n1 - - -"), 1,
     "*a position repeats, after - -\n"},
    {WRITTEN("automatic", "oo 0/0/2 0/0/0 0/0/0 1\\nmoves\\nclaim loss\\n1 Ba1"), 1,
     "*the loser wins, after B*"},
    {"zertz prove --isolation optional " SEVEN "--out p && zertz verify p", 0,
     "*optional isolation*loss\n"},

    {"zertz prove " SEVEN "--out p && zertz verify p && ls", 0, "searched *\nloss\n*\nloss\np\n"},
    {"zertz prove " SEVEN "--moves 'Wb2,a1' --out p && zertz verify p", 0, "*\nwin\n*\nwin\n"},
    {"zertz prove --fen 'ooo 0/0/0 0/0/0 0/0/0 1' --out p", 0, "*neither player*\nunknown\n"},
    {"zertz prove --nodes 2000 --estimate --out p && ls", 0,
     "*estimated ?e+* nodes for a win*\nunknown\np.checkpoint\n"},
    {"for seed in 1 2 1; do zertz prove " ELEVEN "--threads 1 --memory 16 --seed $seed --out p | "
     "grep -o '^searched [0-9]*'; done | sort -u | wc -l",
     0, "2\n"},
    {"zertz prove --nodes 20000 --out p", 0, "*\nunknown\n"},
    /* No machine proves this, so only the clock can end it. */
    {"zertz prove --board 61 --memory 16 --time 0.01 --out p", 0, "*\nunknown\n"},
    {"until zertz prove " ELEVEN
     "--threads 1 --memory 16 --nodes 8000 --out p >log; ! grep -q unknown log; do n=.$n; "
     "done; zertz verify p && echo $n",
     0, "*\n..*\n"},
    {"\"$ZERTZ_PROGRAM\" prove --memory 16 --save-every 0.01 --out p 2>log & "
     "until grep -qsE '^saved: .* s, ([1-9]|0.[1-9])' log; "
     "do sleep 0.05; done; kill -9 $!; wait 2>/dev/null; "
     "zertz prove --nodes 1 --threads 1 --out p",
     0, "*searched ? nodes ([1-9]??* in all)*unknown\n"},
    {"zertz prove --nodes 5000 --out p >log; printf x | dd of=p.checkpoint bs=1 seek=60 "
     "conv=notrunc 2>log; zertz prove --out p",
     1, "*p.checkpoint is damaged; delete it*"},
    {"echo x >p.checkpoint; zertz prove --out p", 1, "*p.checkpoint is not a checkpoint*"},
    {"zertz prove --out no/p", 1, "*cannot write no/p: *"},
    {"zertz prove", 2, "*--out FILE is needed*"},
    {"zertz prove --moves Wd4,d5 --out p", 2, "*Wd4,d5*"},
    {"zertz prove --fen 'ooo 0/0/0 0/0/0 0/0/0 1' --moves '- -' --out p", 2, "*the game is over*"},
    {"zertz prove --memory 1 --out p", 2, "*--memory takes a whole number from 8 *"},
    {"mkdir w; echo mine >w/Makeflow; zertz prove --split w --out p; cat w/Makeflow", 0,
     "*w/Makeflow: not written by zertz prove\nmine\n"},

    {"zertz openings t --proofs d --threads 1 --variant standard --moves 'wa1,a2' && "
     "zertz verify d/*.proof && grep -c loss t",
     0, "standard Wa1,a2 loss\nstandard: 0 won, 1 lost, 170 open\nblitz: *\nwin\n1\n"},
    {"zertz openings t --proofs d --nodes 1000 && zertz openings t --proofs d --nodes 1000 && "
     "awk '$4 + 0' t",
     0, "*open\nstandard\tWa2,a1\topen\t*\nstandard\tGa2,a1\topen\t*"},
    {"zertz openings t --proofs d --moves Wd4,g4", 1, "*no row has the move 'Wd4,g4'\n"},
    {"zertz openings t --proofs d --nodes 1 >log; sed -i 's/-$/-\\tnote/' t; "
     "zertz openings t --proofs d",
     1, "*t:3: there are too many columns\n"},
    {"printf '%s\\n' 'setoption name OwnBook value true' 'position startpos moves Gd4,a2' "
     "'go depth 1' 'go depth 1 searchmoves Wa1,g1' | zertz | grep bestmove >log; "
     "grep -c \"^standard.Gd4,a2.*-.$(head -n 1 log | cut -c 10-) \" "
     "\"$ZERTZ_SOURCE_ROOT/src/book/openings.tsv\"; tail -n 1 log",
     0, "1\nbestmove Wa1,g1\n"},
    {"echo mine >t; zertz openings t --proofs d; cat t", 0, "*t does not start with *\nmine\n"},
    {"printf '# zertz-openings 1\\nblitz Wd4,d5 open 0 - - -\\n' >t; zertz openings t --proofs d",
     1, "*t:2: column 2 cannot be 'Wd4,d5'\n"},
};

/* Each case has an empty folder. */
START_TEST(behaves_as_documented) {
    char command[900];
    snprintf(command, sizeof command,
             "seven=\"$ZERTZ_SOURCE_ROOT/tests/prove/seven.proof\"; d=$(mktemp -d); "
             "trap 'rm -r \"$d\"' EXIT; cd \"$d\"; %s",
             CASES[_i].command);
    shell_check(&(ShellCase){command, CASES[_i].status, CASES[_i].output});
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("prove/commands");
    TCase *tests = tcase_create("commands");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, behaves_as_documented, 0, COUNT(CASES));
    suite_add_tcase(suite, tests);
    return suite;
}
