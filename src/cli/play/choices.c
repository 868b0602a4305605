#include "cli/play/choices.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LINE_WIDTH = 79, LABEL_WIDTH = 12, SIDE = 9 };
/* Where the parts of "Wd4,a1" stand. */
enum { AT_CELL = 1, AT_COMMA = 3, AT_RING = 4 };

bool is_placement(const char *token) { return token[0] != 'x' && token[0] != '-'; }

/* Words under a label, wrapped. */
typedef struct {
    int column;
} Paragraph;

static Paragraph begin_paragraph(const char *label) {
    return (Paragraph){printf("%-*s", LABEL_WIDTH, label)};
}

static void add_word(Paragraph *paragraph, const char *word) {
    if (paragraph->column + 1 + (int)strlen(word) > LINE_WIDTH) {
        putchar('\n');
        *paragraph = begin_paragraph("");
    }
    paragraph->column += printf(" %s", word);
}

/* What the moves that start with `prefix` have in them. */
typedef struct {
    const char *prefix;
    Paragraph *listing; /* NULL unless they are to be printed */
    int count;
    bool colours[3], cells[SIDE][SIDE], rings[SIDE][SIDE];
} ChoiceList;

static bool collect_move(const char *move, void *context) {
    static const char LETTERS[] = "WGB";
    ChoiceList *list = context;
    if (strncasecmp(move, list->prefix, strlen(list->prefix)) != 0) return true;
    list->count++;
    if (list->listing) add_word(list->listing, move);
    const char *colour = strchr(LETTERS, move[0]);
    if (!colour) return true;
    list->colours[colour - LETTERS] = true;
    list->cells[move[AT_CELL] - 'a'][move[AT_CELL + 1] - '1'] = true;
    if (move[AT_COMMA] == ',') list->rings[move[AT_RING] - 'a'][move[AT_RING + 1] - '1'] = true;
    return true;
}

static ChoiceList collect_choices(const PlaySession *session, const char *prefix,
                                  Paragraph *listing) {
    ChoiceList list = {.prefix = prefix, .listing = listing};
    session_moves(session, collect_move, &list);
    return list;
}

int choices_count(const PlaySession *session, const char *prefix) {
    return collect_choices(session, prefix, NULL).count;
}

typedef struct {
    int64_t left;
    char token[ZERTZ_MOVE_SIZE];
} Pick;

static bool pick_move(const char *move, void *context) {
    Pick *pick = context;
    snprintf(pick->token, sizeof pick->token, "%s", move);
    return --pick->left > 0;
}

bool choices_pick(const PlaySession *session, int64_t number, char token[ZERTZ_MOVE_SIZE]) {
    Pick pick = {.left = number};
    session_moves(session, pick_move, &pick);
    memcpy(token, pick.token, sizeof pick.token);
    return number > 0 && pick.left == 0;
}

bool choices_are_numbered(const PlaySession *session) {
    char token[ZERTZ_MOVE_SIZE];
    return choices_pick(session, 1, token) && !is_placement(token);
}

bool choices_have_placement(const PlaySession *session) {
    ChoiceList list = collect_choices(session, "", NULL);
    return list.colours[ZERTZ_WHITE] || list.colours[ZERTZ_GREY] || list.colours[ZERTZ_BLACK];
}

static void print_cells(const char *label, bool cells[SIDE][SIDE]) {
    Paragraph paragraph = begin_paragraph(label);
    for (int column = 0; column < SIDE; column++)
        for (int row = 0; row < SIDE; row++)
            if (cells[column][row])
                add_word(&paragraph, (char[]){(char)('a' + column), (char)('1' + row), '\0'});
    puts(paragraph.column == LABEL_WIDTH ? " none" : "");
}

static bool print_numbered(const char *move, void *context) {
    if (is_placement(move)) return false;
    int *number = context;
    printf("%3d  %s\n", ++*number, move);
    return true;
}

void choices_print_summary(const PlaySession *session) {
    session_moves(session, print_numbered, &(int){0});
    if (!choices_have_placement(session)) return;
    static const char *const COLOURS[] = {"W (white)", "G (grey)", "B (black)"};
    ChoiceList list = collect_choices(session, "", NULL);
    Paragraph paragraph = begin_paragraph("Colours:");
    for (int colour = 0; colour < 3; colour++)
        if (list.colours[colour]) add_word(&paragraph, COLOURS[colour]);
    putchar('\n');
    print_cells("Vacant:", list.cells);
    print_cells("Free rings:", list.rings);
    printf("Legal moves: %d. List some with a start, as in moves Wd4, or type moves all.\n",
           list.count);
}

void choices_print_matching(const PlaySession *session, const char *prefix) {
    Paragraph paragraph = begin_paragraph("Moves:");
    puts(collect_choices(session, prefix, &paragraph).count ? "" : " none start like that");
}

void choices_print_rings(const PlaySession *session, const char *placement) {
    ChoiceList list = collect_choices(session, placement, NULL);
    print_cells("Free rings:", list.rings);
}
