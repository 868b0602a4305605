#include "review/words.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "notation/letters.h"
#include "records/setup.h"

PRINTF_LIKE(2, 3) static void append(Phrase *phrase, const char *format, ...) {
    size_t used = strlen(phrase->text);
    va_list values;
    va_start(values, format);
    vsnprintf(phrase->text + used, sizeof phrase->text - used, format, values);
    va_end(values);
}

const char *words_player(const Review *review, ZertzOwner player) {
    static const char *const UNNAMED[] = {"Player 1", "Player 2"};
    const Tags *tags = &review->record->tags;
    const char *name = tags_get(tags, PLAYER_TAGS[player]);
    bool tells_apart = strcmp(name, tags_get(tags, PLAYER_TAGS[opponent_of(player)])) != 0;
    return *name && strcmp(name, "?") != 0 && tells_apart ? name : UNNAMED[player];
}

/* Plies since the first player's move 1, which a set-up game may lack. */
static int counted_plies(const Review *review, int stage) {
    return stage + (review->stages[0].player == ZERTZ_PLAYER2);
}

Phrase words_number(const Review *review, int stage) {
    Phrase phrase = {0};
    int plies = counted_plies(review, stage);
    append(&phrase, "%d%s", plies / 2 + 1, plies % 2 ? "..." : ".");
    return phrase;
}

Phrase words_move(const Review *review, int stage, const char *move) {
    Phrase phrase = words_number(review, stage);
    append(&phrase, " %s", move);
    return phrase;
}

static Phrase score(const Opinion *opinion, ZertzOwner holder) {
    Phrase phrase = {0};
    int leader = 1 + (int)(opinion_chance(opinion) > 0.5 ? holder : opponent_of(holder));
    if (opinion->proof && !opinion->plies)
        append(&phrase, "P%d has won", leader);
    else if (opinion->proof)
        append(&phrase, "P%d wins in %d", leader, opinion_turns(opinion));
    else if (abs(opinion->score) >= EXPECTED_WIN)
        append(&phrase, "P%d should win", leader);
    else
        append(&phrase, "%+.2f",
               (holder == ZERTZ_PLAYER1 ? opinion->score : -opinion->score) / 100.0);
    return phrase;
}

Phrase words_score(const Stage *stage) {
    return stage[1].result == ZERTZ_DRAW ? (Phrase){"draw"} : score(&stage->after, stage[1].player);
}

Phrase words_alternative_score(const Stage *stage) {
    Opinion after = stage_after_alternative(stage);
    return score(&after, opponent_of(stage->player));
}

const char *words_alternative(const Stage *stage) {
    if (stage->grade == GRADE_LOST) return "Lasts longer";
    return stage->grade == GRADE_BEST          ? "As good"
           : stage->played.proof == PROVEN_WIN ? "Quicker"
                                               : "Better";
}

Phrase words_marbles(Marbles marbles) {
    Phrase phrase = {0};
    int left = marbles_total(marbles), last = 0;
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++) {
        if (!marbles.of[colour]) continue;
        last = marbles.of[colour];
        left -= last;
        const char *joint = !*phrase.text ? "" : left ? ", " : " and ";
        append(&phrase, "%s%d %s", joint, last, COLOUR_NAMES[colour]);
    }
    append(&phrase, "%s marble%s", last ? "" : "no", last == 1 ? "" : "s");
    return phrase;
}

Phrase words_count(int count, const char *noun) {
    Phrase phrase = {0};
    int stem = (int)strlen(noun) - (count != 1 && noun[strlen(noun) - 1] == 'y');
    append(&phrase, "%d %.*s%s", count, stem, noun, count == 1 ? "" : noun[stem] ? "ies" : "s");
    return phrase;
}

const char *words_grade(Grade grade) {
    static const char *const NAMES[GRADES] = {"none", "forced",     "lost",    "best",
                                              "good", "inaccuracy", "mistake", "blunder"};
    return NAMES[grade];
}

const char *words_mark(Grade grade) {
    static const char *const MARKS[] = {"?!", "?", "??"};
    return grade >= GRADE_INACCURACY ? MARKS[grade - GRADE_INACCURACY] : "";
}

const char *words_flaw(const Stage *stage) {
    if (stage->loses) return stage->missed_win ? "turns a win into a loss" : "loses by force";
    if (stage_loses_by_table(stage)) return "loses by the opening table";
    return stage->missed_win ? "misses a forced win" : "";
}

Phrase words_verdict(const Stage *stage) {
    Phrase phrase = {0};
    const char *flaw = words_flaw(stage);
    append(&phrase, "%s%s%s%s", words_grade(stage->grade), stage->uncertain ? " (uncertain)" : "",
           *flaw ? ": " : "", flaw);
    return phrase;
}

char *words_line(const Review *review, int stage, const char *line, int most) {
    char *text;
    size_t size;
    FILE *out = allocated(open_memstream(&text, &size));
    Token move;
    for (int ply = 0; ply < most && line_next(&line, &move); ply++) {
        bool numbered = !ply || counted_plies(review, stage + ply) % 2 == 0;
        fprintf(out, "%s%s", ply ? " " : "",
                numbered ? words_move(review, stage + ply, move.text).text : move.text);
    }
    if (*line) fputs(" ...", out);
    return allocated(fclose(out) == 0 ? text : NULL);
}

char *words_scorecard(const Scorecard *card) {
    if (!card->choices) return formatted("no move with a choice");
    char *text = formatted("accuracy %.0f%%", scorecard_accuracy(card));
    for (Grade grade = GRADE_BLUNDER; grade >= GRADE_INACCURACY; grade--)
        if (card->grades[grade])
            append_text(&text, ", ", words_count(card->grades[grade], words_grade(grade)).text);
    if (card->missed_wins)
        append_text(&text, ", ", words_count(card->missed_wins, "missed win").text);
    if (card->allowed_wins)
        append_text(&text, ", ", words_count(card->allowed_wins, "allowed win").text);
    return text;
}

static void append_commonest(Phrase *phrase, const char *label, const int counts[THEMES]) {
    Theme commonest = 0;
    for (Theme theme = 0; theme < THEMES; theme++)
        if (counts[theme] > counts[commonest]) commonest = theme;
    if (counts[commonest])
        append(phrase, "%sMost %s: %s (%d).", *phrase->text ? " " : "", label,
               theme_name(commonest), counts[commonest]);
}

char *words_weak_themes(const Scorecard *card) {
    Phrase phrase = {0};
    append_commonest(&phrase, "missed", card->missed_themes);
    append_commonest(&phrase, "allowed", card->allowed_themes);
    return formatted("%s", phrase.text);
}

static const char *manner_of_win(const Review *review) {
    const char *termination = tags_get(&review->record->tags, "Termination");
    if (review->stages[review->plies].result == review->record->result) return "";
    if (strcasecmp(termination, BY_RESIGNATION) == 0) return " by resignation";
    return strcasecmp(termination, BY_TIME) == 0 ? " on time" : " before the game was played out";
}

char *words_game(const Review *review) {
    const ZertzGame *start = review->record->start;
    ZertzResult result = review->record->result;
    bool decided = result == ZERTZ_PLAYER1_WINS || result == ZERTZ_PLAYER2_WINS;
    return formatted("%s rings, %s rules. %s%s%s.", zertz_game_rule(start, ZERTZ_RULE_BOARD),
                     zertz_game_rule(start, ZERTZ_RULE_VARIANT),
                     decided ? words_player(review, opponent_of(review->loser)) : "The game",
                     decided                ? " won"
                     : result == ZERTZ_DRAW ? " was drawn"
                                            : " is unfinished",
                     decided ? manner_of_win(review) : "");
}
