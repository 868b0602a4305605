#include "review/explain.h"

#include <stdlib.h>

#include "base/memory.h"
#include "notation/letters.h"
#include "review/words.h"

static const char *plural_verb(int count) { return count == 1 ? "s" : ""; }

static void tell_set(FILE *out, const ZertzGame *game, ZertzOwner winner) {
    for (ZertzColour colour = 0; colour <= ZERTZ_BLACK; colour++) {
        int held = zertz_game_marbles(game, winner, colour);
        if (held < zertz_game_goal(game, colour)) continue;
        fprintf(out, ", which makes %d %s.", held, COLOUR_NAMES[colour]);
        return;
    }
    if (marbles_total(marbles_lacking(game, winner)))
        fputs(", which leaves no ring.", out);
    else
        fprintf(out, ", which makes %d of each colour.", zertz_game_goal_of_each(game));
}

static void tell_captures(FILE *out, const Combination *combination, const char *name) {
    const char *joint = "";
    fputs(name, out);
    for (int i = 0; i < combination->count; i++) {
        const CombinationStep *step = &combination->steps[i];
        if (!step->attacks || !step->taken) continue;
        fprintf(out, "%s %s %s", joint, step->move.kind == MOVE_JUMP ? "jumps" : "cuts off",
                words_marbles(step->marbles).text);
        joint = ", and then";
    }
    tell_set(out, combination->end, combination->winner);
}

static void tell_sacrifices(FILE *out, const Combination *combination) {
    int sacrifices = 0, moved = 0, recoloured = 0;
    for (int i = 0; i < combination->count; i++) {
        const CombinationStep *step = &combination->steps[i];
        sacrifices += step->sacrifices;
        FOR_EACH_CELL (cell, step->attacks ? step->taken : 0) {
            moved += step->provenance[cell].sacrifices > 0;
            recoloured += step->provenance[cell].colour != step_colour_taken(step, cell);
        }
    }
    if (!sacrifices) return;
    fprintf(out, " It takes %s", words_count(sacrifices, "sacrifice").text);
    if (moved)
        fprintf(out, ", which bring%s %d of the marbles won into place", plural_verb(sacrifices),
                moved);
    if (recoloured) fprintf(out, " and recolour%s %d", plural_verb(sacrifices), recoloured);
    fputc('.', out);
}

static void tell_removals(FILE *out, const Combination *combination) {
    int moats = bits_count(combination->moats), blocks = bits_count(combination->blocks);
    if (moats) fprintf(out, " The moat takes %s.", words_count(moats, "removal").text);
    if (blocks) fprintf(out, " Jumps are blocked by %s.", words_count(blocks, "removal").text);
}

char *explain_whole(const Combination *combination, const char *const names[2]) {
    char *text;
    size_t size;
    FILE *out = allocated(open_memstream(&text, &size));
    ZertzOwner defender = opponent_of(combination->winner);
    tell_captures(out, combination, names[combination->winner]);
    tell_sacrifices(out, combination);
    tell_removals(out, combination);
    fprintf(out, " %s is left with %s, %s short of a set.", names[defender],
            words_count(marbles_total(marbles_held(combination->end, defender)), "marble").text,
            words_marbles(marbles_lacking(combination->end, defender)).text);
    return allocated(fclose(out) == 0 ? text : NULL);
}

typedef struct {
    FILE *out;
    const Combination *combination;
    const CombinationStep *step;
} Telling;

static CellName name_of(const Telling *telling, int cell) {
    return letters_of_cell(telling->combination->board, cell);
}

/* Each of these sentences starts with a space. */

static void tell_sacrifice(const Telling *telling) {
    const CombinationStep *step = telling->step, *answer = step + 1;
    Move jump = answer->move;
    FILE *out = telling->out;
    bool placed_jumps = jump.from == step->move.to;
    int other = placed_jumps ? answer->first_over : jump.from;
    int colour = position_colour_at(answer->before, other);
    if (!placed_jumps)
        fprintf(out, " The sacrifice moves the %s marble on %s to %s.", COLOUR_NAMES[colour],
                name_of(telling, other).text, name_of(telling, jump.to).text);
    else
        fprintf(out, " The sacrifice %s the %s marble on %s: a %s one jumps it, and lands on %s.",
                colour == step->move.colour ? "replaces" : "recolours", COLOUR_NAMES[colour],
                name_of(telling, other).text, COLOUR_NAMES[step->move.colour],
                name_of(telling, jump.to).text);
}

static void tell_capture(const Telling *telling) {
    const CombinationStep *step = telling->step;
    FILE *out = telling->out;
    fprintf(out, " It %s %s.", step->move.kind == MOVE_JUMP ? "takes" : "cuts off",
            words_marbles(step->marbles).text);
    FOR_EACH_CELL (cell, step->attacks ? step->taken : 0) {
        const Provenance *past = &step->provenance[cell];
        if (past->sacrifices)
            fprintf(out, " The %s on %s began as the %s on %s.",
                    COLOUR_NAMES[step_colour_taken(step, cell)], name_of(telling, cell).text,
                    COLOUR_NAMES[past->colour], name_of(telling, past->origin).text);
    }
}

static void tell_removal(const Telling *telling) {
    const CombinationStep *step = telling->step;
    FILE *out = telling->out;
    if (!step->digs && step->frees == NO_CELL && step->blocked_from == NO_CELL) return;
    fprintf(out, " Removing %s", name_of(telling, step->move.ring).text);
    if (step->digs)
        fputs(" digs the moat", out);
    else if (step->frees != NO_CELL)
        fprintf(out, " frees %s for later", name_of(telling, step->frees).text);
    if (step->blocked_from != NO_CELL)
        fprintf(out, "%s blocks a jump from %s",
                step->digs || step->frees != NO_CELL ? ", and" : "",
                name_of(telling, step->blocked_from).text);
    fputc('.', out);
}

static const char *kind_of(const CombinationStep *step) {
    if (step->move.kind == MOVE_PASS) return " No move is possible.";
    if (step->attacks) return step->taken || step->sacrifices ? "" : " A quiet move.";
    if (step->move.kind == MOVE_PLACE) return " A free move.";
    return step->has_choice ? " One of several jumps." : " Forced.";
}

char *explain_step(const Combination *combination, int index) {
    char *spaced;
    size_t size;
    const CombinationStep *step = &combination->steps[index];
    Telling telling = {allocated(open_memstream(&spaced, &size)), combination, step};
    fputs(kind_of(step), telling.out);
    if (step->taken) tell_capture(&telling);
    if (step->sacrifices) tell_sacrifice(&telling);
    tell_removal(&telling);
    char *text = formatted("%s", (char *)allocated(fclose(telling.out) == 0 ? spaced : NULL) + 1);
    free(spaced);
    return text;
}
