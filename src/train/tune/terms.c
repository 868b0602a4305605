/* The shape of each table in Weights, and the source file that holds them. */
#include <math.h>
#include <stddef.h>

#include "train/tune/tune.h"

#define TERM(field) #field, offsetof(Weights, field) / sizeof(int16_t)

const Term TERMS[] = {
    {TERM(holding), {ROLES, 4, 5, 6}, 2 | 4 | 8},   {TERM(route), {1, ROLES, ROUTES, 10}, 0},
    {TERM(race), {1, 1, NEEDS, NEEDS}, 4 | 8},      {TERM(stock), {1, ROLES, NEEDS, 8}, 4 | 8},
    {TERM(shortfall), {1, ROLES, NEEDS, 6}, 4 | 8}, {TERM(afford), {1, ROLES, NEEDS, 12}, 4 | 8},
    {TERM(size), {1, ROLES, NEEDS, 8}, 4 | 8},      {TERM(pocket), {1, ROLES, NEEDS, 6}, 4 | 8},
    {TERM(marble), {1, ROLES, 6, 7}, 4 | 8},        {TERM(levers), {1, 1, NEEDS, 8}, 4 | 8},
    {TERM(quiet_cells), {1, 1, 1, 12}, 8},          {TERM(pool), {1, 1, COLOURS, 5}, 8},
};
const int TERM_COUNT = sizeof TERMS / sizeof *TERMS;

static void print_term(const Term *term, const double *weights) {
    /* The holdings are one array for each role. */
    int length = term_length(term), across = term->size[3];
    int row = term == &TERMS[0] ? HOLDINGS : across;
    int block = term->size[1] > 1 && row == across ? term->size[2] * across : 0;
    printf("    .%s = {\n", term->name);
    for (int i = 0; i < length; i++) {
        bool opens_block = block && i % block == 0, closes_block = block && (i + 1) % block == 0;
        bool opens = row < length && i % row == 0, closes = row < length && (i + 1) % row == 0;
        if (i % across == 0) printf("       %c%c", opens_block ? '{' : ' ', opens ? '{' : ' ');
        printf("%5ld%s%s,", lround(weights[term->first + i]), closes ? "}" : "",
               closes_block ? "}" : "");
        if ((i + 1) % across == 0) putchar('\n');
    }
    printf("    },\n");
}

void tune_print(const double weights[WEIGHT_COUNT]) {
    printf("/* Made by tune_eval: see docs/evaluation.md. */\n#include \"eval/terms.h\"\n\n");
    printf("// clang-format off\nconst Weights WEIGHTS = {\n");
    for (int i = 0; i < TERM_COUNT; i++) print_term(&TERMS[i], weights);
    printf("};\n");
}
