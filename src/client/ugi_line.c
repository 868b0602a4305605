#include "client/ugi_line.h"

#include <string.h>

#include "base/number.h"
#include "base/text.h"

const char *const INFO_NAMES[INFO_FIGURES] = {"depth", "multipv", "cp", "mate", "nodes", "nps"};

static bool read_figure(UgiLine *line, const char *name, char **cursor) {
    for (int i = 0; i < INFO_FIGURES; i++) {
        if (strcmp(name, INFO_NAMES[i]) != 0) continue;
        const char *value = text_next_word(cursor);
        int64_t most = i < INFO_NODES ? INT32_MAX : INT64_MAX;
        line->has[i] = value && parse_integer(value, -most, most, &line->figures[i]);
        return true;
    }
    return false;
}

static void read_info(UgiLine *line, char *cursor) {
    bool in_pv = false;
    for (const char *word; (word = text_next_word(&cursor)) && strcmp(word, "string") != 0;) {
        line->is_upper_bound |= !strcmp(word, "upperbound");
        line->is_lower_bound |= !strcmp(word, "lowerbound");
        if (read_figure(line, word, &cursor) || !strcmp(word, "score"))
            in_pv = false;
        else if (in_pv && line->pv_length < MAX_PV)
            line->pv[line->pv_length++] = word;
        else
            in_pv |= !strcmp(word, "pv");
    }
}

/* What follows the words, or NULL if the text does not start with them. */
static char *after_words(char *text, const char *words) {
    size_t length = strlen(words);
    if (strncmp(text, words, length) != 0 || (text[length] && text[length] != ' ')) return NULL;
    return text + length + (text[length] == ' ');
}

void ugi_line_read(UgiLine *line, char *text) {
    text_tidy(text);
    *line = (UgiLine){.text = text};
    char *rest;
    if ((rest = after_words(text, "info string error:"))) {
        line->kind = UGI_REFUSAL;
        line->text = rest;
    } else if ((rest = after_words(text, "info"))) {
        line->kind = UGI_INFO;
        read_info(line, rest);
    } else if ((rest = after_words(text, "bestmove")) || (rest = after_words(text, "response"))) {
        line->kind = *text == 'b' ? UGI_BESTMOVE : UGI_RESPONSE;
        line->text = *rest ? text_next_word(&rest) : "";
    }
}
