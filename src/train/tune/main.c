#include <stdlib.h>
#include <string.h>

#include "train/tune/tune.h"

static const char USAGE[] = "Usage: tune_eval fit < POSITIONS > weights.c\n"
                            "       tune_eval rows [NETWORK] < POSITIONS > ROWS\n"
                            "       tune_eval lessons SEED < POSITIONS > LESSONS\n"
                            "       tune_eval attempts SEED < POSITIONS > ATTEMPTS\n";

int main(int argc, char **argv) {
    if (argc == 2 && !strcmp(argv[1], "fit")) return tune_fit(stdin);
    if ((argc == 2 || argc == 3) && !strcmp(argv[1], "rows")) return tune_rows(stdin, argv[2]);
    if (argc == 3 && !strcmp(argv[1], "lessons"))
        return tune_lessons(stdin, strtoull(argv[2], NULL, 10));
    if (argc == 3 && !strcmp(argv[1], "attempts"))
        return tune_attempts(stdin, strtoull(argv[2], NULL, 10));
    bool asked = argc == 2 && !strcmp(argv[1], "--help");
    fputs(USAGE, asked ? stdout : stderr);
    return asked ? 0 : 2;
}
