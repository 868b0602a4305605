#include "cli/engine_flags.h"

#include <string.h>

bool is_key_word(const char *word) { return *word != '-' && strchr(word, '='); }

static bool read_engine(const Flag *flag, const char *const *words, void *target,
                        Problem *problem) {
    (void)flag;
    return roster_read_engine(target, words, problem);
}

static bool read_each(const Flag *flag, const char *const *words, void *target, Problem *problem) {
    (void)flag;
    return spec_read_words(target, words, problem);
}

bool read_engine_key(const Flag *flag, const char *const *words, void *target, Problem *problem) {
    return spec_set(target, flag->name, words[0], problem);
}

const Flag ENGINE_FLAGS[] = {
    {"engine", "KEY=VALUE...", "An engine; give it once for each", read_engine, .offset = 0,
     .continues = is_key_word},
    {"each", "KEY=VALUE...", "Keys for all engines", read_each, .offset = offsetof(Roster, each),
     .continues = is_key_word},
    {"movetime", "MS", "The time for each search", read_engine_key,
     .offset = offsetof(Roster, each)},
    {"nodes", "N", "The nodes for each search", read_engine_key, .offset = offsetof(Roster, each)},
    {"depth", "N", "The depth of each search", read_engine_key, .offset = offsetof(Roster, each)},
    {0},
};

const HelpRow ENGINE_KEYS[] = {
    {"cmd=PROGRAM", "Run without a shell (default: this program)"},
    {"name=NAME", "Its name in the report (default: the program's file name)"},
    {"arg=WORD", "One argument; args='A B' gives several"},
    {"dir=FOLDER", "Run there"},
    {"stderr=FILE", "Append its standard error there (default: discard it)"},
    {"option.NAME=VALUE", "Set a UGI option"},
    {"tc= movetime= nodes= depth=", "Its own limits, in place of all the common ones"},
    {"timemargin=MS", "Its own margin"},
    {"timeout=SECONDS", "The longest wait where no time is set (default: 60)"},
    {0},
};
