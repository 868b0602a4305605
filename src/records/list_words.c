#include "records/list_words.h"

#include "base/ascii.h"
#include "notation/game_rules.h"

static bool is_column(char c) { return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'i'; }
static bool starts_move(char c) { return ascii_is_among(ascii_lower(c), "wgbx"); }

static bool is_cell(const char *at) {
    return is_column(at[0]) && at[1] >= '1' && at[1] <= '9' && !ascii_is_digit(at[2]);
}

static size_t word_length(const char *word) {
    size_t length = 0;
    while (ascii_is_alphanumeric(word[length])) length++;
    return length;
}

/* "d4", "Qd4", "WWd4" and "Whited4a1" do, but "Table3" and "R2D2" do not. */
static bool word_names_cell(const char *word) {
    word += strspn(word, ASCII_DIGITS);
    size_t length = word_length(word), cells = 0;
    for (size_t i = 0; i < length; i++) {
        if (!is_cell(word + i)) continue;
        bool has_stray_letter =
            i == 2 && ascii_is_letter(word[1]) &&
            (starts_move(word[1]) || (starts_move(*word) && is_column(word[1])));
        if (i < 2 || has_stray_letter || ascii_is_among(word[i - 1], "WGB") || ++cells == 2)
            return true;
    }
    return length > 2 && starts_move(*word) && is_column(word[1]) && ascii_is_digit(word[2]);
}

/* Such as "Wd" or "Wd,a". */
static bool lacks_numbers(const char *line) {
    return ascii_is_among(*line, "WGBx") && is_column(line[1]) &&
           (!line[2] || ascii_is_among(line[2], ",\n"));
}

/* Such as "W d 4, a 1", but not the result in "A - B 1-0". */
static bool is_spaced_out(const char *line) {
    bool has_number = false;
    for (const char *at = line; *at && *at != '\n'; at++) {
        if (ascii_is_alphanumeric(at[0]) && ascii_is_alphanumeric(at[1])) return false;
        has_number |= is_column(at[0]) && at[1] == ' ' && ascii_is_digit(at[2]) &&
                      !ascii_is_among(at[3], "-:");
    }
    return has_number;
}

bool list_words_name_cell(const char *line) {
    if (*line == '#' || *line == '%') return is_cell(line + 1) && line[3] == ',';
    if (lacks_numbers(line) || is_spaced_out(line)) return true;
    for (const char *at = line; *at && *at != '\n';) {
        size_t length = word_length(at);
        if (length && word_names_cell(at)) return true;
        bool is_link = ascii_starts_with(at + length, "://");
        at += is_link ? strcspn(at, ASCII_SPACES) : length ? length : 1;
    }
    return false;
}

static bool read_rule(GameRule rule, const char *word, const char **name) {
    int value;
    if (!game_rule_read(rule, word, &value, &(Problem){0})) return false;
    *name = game_rule_name(rule, value);
    return true;
}

static bool is_filler(const char *word) {
    static const char *const WORDS[] = {"ring",  "rings", "board", "variant",
                                        "rules", "zertz", "zèrtz", "zÈrtz"};
    for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS; i++)
        if (ascii_equal(word, WORDS[i])) return true;
    return false;
}

bool list_words_name_rules(const char *line, AssumedRules *rules) {
    static const char GAPS[] = " \t#:;,|\"()-";
    AssumedRules named = {0};
    for (const char *at = line; *(at += strspn(at, GAPS)) && *at != '\n';) {
        char word[sizeof "standard"] = "";
        for (size_t i = 0; *at && *at != '\n' && !strchr(GAPS, *at); i++) {
            if (i + 1 == sizeof word) return false;
            word[i] = *at++;
        }
        if (!is_filler(word) && !(!named.board && read_rule(RULE_BOARD, word, &named.board)) &&
            !(!named.variant && read_rule(RULE_VARIANT, word, &named.variant)))
            return false;
    }
    if (named.board) rules->board = named.board;
    if (named.variant) rules->variant = named.variant;
    return named.board || named.variant;
}

const char *list_words_name_player(const char *line, int *player) {
    line += strspn(line, "# \t");
    if (!ascii_starts_with(line, "Player")) return NULL;
    line = ascii_skip_spaces(line + strlen("Player"));
    if (!ascii_is_among(*line, "12") || line[1] != ':') return NULL;
    *player = *line - '1';
    return ascii_skip_spaces(line + 2);
}
