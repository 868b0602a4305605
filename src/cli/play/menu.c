#include "cli/play/menu.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "records/table_record.h"

void menu_add(Menu *menu, Record *record, const char *note) {
    menu->has_more = menu->count == MENU_SIZE;
    if (menu->has_more) {
        record_free(record);
        return;
    }
    menu->items[menu->count].record = record;
    menu->items[menu->count++].note = allocated(strdup(note));
}

void menu_free(Menu *menu) {
    for (int i = 0; i < menu->count; i++) {
        record_free(menu->items[i].record);
        free(menu->items[i].note);
    }
}

static Excerpt name_of(const Record *record, ZertzOwner player) {
    const char *name = tags_get(&record->tags, PLAYER_TAGS[player]);
    return text_excerpt(*name ? name : player == ZERTZ_PLAYER1 ? "Player 1" : "Player 2");
}

/* A record's own moves can start late: see table_record.h. */
static int count_moves(const Record *record) {
    ZertzTable *table = table_from_record(record, &(Problem){0});
    int count = table ? zertz_game_length(zertz_table_game(table)) : record_last(record)->ply;
    zertz_table_free(table);
    return count;
}

static void print_game(const Record *record, const char *note) {
    const char *when = *note ? note : tags_get(&record->tags, "Date");
    int moves = count_moves(record);
    if (*when) printf("%s  ", text_excerpt(when).text);
    printf("%s v %s, %s rings, %d move%s", name_of(record, ZERTZ_PLAYER1).text,
           name_of(record, ZERTZ_PLAYER2).text, zertz_game_rule(record->start, ZERTZ_RULE_BOARD),
           moves, moves == 1 ? "" : "s");
    if (record->result != ZERTZ_ONGOING) printf(", %s", record_result_name(record->result));
}

int menu_ask(const Menu *menu, PlaySession *session) {
    for (int i = 0; i < menu->count; i++) {
        printf("%3d  ", i + 1);
        if (menu->items[i].record)
            print_game(menu->items[i].record, menu->items[i].note);
        else
            text_print(stdout, menu->items[i].note);
        putchar('\n');
    }
    if (menu->has_more) puts("There are more, and their numbers work too.");
    for (const char *line; (line = session_ask(session, "Which game? ")) && *line;) {
        int64_t number;
        if (parse_integer(line, 1, menu->has_more ? INT_MAX : menu->count, &number))
            return (int)number - 1;
        puts("Type a game's number, or press Enter for none.");
    }
    return MENU_NO_CHOICE;
}

Record *menu_take(Menu *menu, int index, Problem *problem) {
    Record *record = menu->items[index].record;
    if (!record) problem_set(problem, "%s", menu->items[index].note);
    menu->items[index].record = NULL;
    return record;
}
