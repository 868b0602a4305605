#include <stdlib.h>
#include <string.h>

#include "eval/tune/tune.h"

static const char USAGE[] = "Usage: tune_eval play GAMES NODES SEED >> SAMPLES\n"
                            "       tune_eval fit < SAMPLES > weights.c\n";

/* -1 unless the text is a whole number from 0 to INT32_MAX. */
static int number(const char *text) {
    char *end;
    long value = strtol(text, &end, 10);
    return end == text || *end || value < 0 || value > INT32_MAX ? -1 : (int)value;
}

int main(int argc, char **argv) {
    if (argc == 2 && !strcmp(argv[1], "fit")) return tune_fit(stdin);
    if (argc == 5 && !strcmp(argv[1], "play") && number(argv[2]) > 0 && number(argv[3]) > 0 &&
        number(argv[4]) >= 0)
        return tune_play(number(argv[2]), number(argv[3]), (uint64_t)number(argv[4]));
    bool asked = argc == 2 && !strcmp(argv[1], "--help");
    fputs(USAGE, asked ? stdout : stderr);
    return asked ? 0 : 2;
}
