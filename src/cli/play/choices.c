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
} Survey;

static bool survey_move(const char *move, void *context) {
    static const char LETTERS[] = "WGB";
    Survey *survey = context;
    if (strncasecmp(move, survey->prefix, strlen(survey->prefix)) != 0) return true;
    survey->count++;
    if (survey->listing) add_word(survey->listing, move);
    const char *colour = strchr(LETTERS, move[0]);
    if (!colour) return true;
    survey->colours[colour - LETTERS] = true;
    survey->cells[move[AT_CELL] - 'a'][move[AT_CELL + 1] - '1'] = true;
    if (move[AT_COMMA] == ',') survey->rings[move[AT_RING] - 'a'][move[AT_RING + 1] - '1'] = true;
    return true;
}

static Survey take_survey(const Sitting *sitting, const char *prefix, Paragraph *listing) {
    Survey survey = {.prefix = prefix, .listing = listing};
    sitting_moves(sitting, survey_move, &survey);
    return survey;
}

int choices_count(const Sitting *sitting, const char *prefix) {
    return take_survey(sitting, prefix, NULL).count;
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

bool choices_pick(const Sitting *sitting, int64_t number, char token[ZERTZ_MOVE_SIZE]) {
    Pick pick = {.left = number};
    sitting_moves(sitting, pick_move, &pick);
    memcpy(token, pick.token, sizeof pick.token);
    return number > 0 && pick.left == 0;
}

bool choices_are_numbered(const Sitting *sitting) {
    char token[ZERTZ_MOVE_SIZE];
    return choices_pick(sitting, 1, token) && !is_placement(token);
}

bool choices_have_placement(const Sitting *sitting) {
    Survey survey = take_survey(sitting, "", NULL);
    return survey.colours[ZERTZ_WHITE] || survey.colours[ZERTZ_GREY] || survey.colours[ZERTZ_BLACK];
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

void choices_print_summary(const Sitting *sitting) {
    sitting_moves(sitting, print_numbered, &(int){0});
    if (!choices_have_placement(sitting)) return;
    static const char *const COLOURS[] = {"W (white)", "G (grey)", "B (black)"};
    Survey survey = take_survey(sitting, "", NULL);
    Paragraph paragraph = begin_paragraph("Colours:");
    for (int colour = 0; colour < 3; colour++)
        if (survey.colours[colour]) add_word(&paragraph, COLOURS[colour]);
    putchar('\n');
    print_cells("Vacant:", survey.cells);
    print_cells("Free rings:", survey.rings);
    printf("Legal moves: %d. List some with a start, as in moves Wd4, or type moves all.\n",
           survey.count);
}

void choices_print_matching(const Sitting *sitting, const char *prefix) {
    Paragraph paragraph = begin_paragraph("Moves:");
    puts(take_survey(sitting, prefix, &paragraph).count ? "" : " none start like that");
}

void choices_print_rings(const Sitting *sitting, const char *placement) {
    Survey survey = take_survey(sitting, placement, NULL);
    print_cells("Free rings:", survey.rings);
}
