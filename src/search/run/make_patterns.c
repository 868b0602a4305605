/* Prints the guide's tables of patterns. A pattern has a digit for each of six cells around a
 * marble, and those that a rotation or a reflection makes alike get one number. */
#include <stdio.h>

#include "rules/frame.h"

enum { MOST_PATTERNS = 5 * 5 * 5 * 5 * 5 * 5 };

static int least_image(int pattern, int base) {
    int digits[DIRECTIONS], least = pattern;
    for (int d = 0; d < DIRECTIONS; d++, pattern /= base) digits[d] = pattern % base;
    for (int first = 0; first < DIRECTIONS; first++) {
        int turned = 0, mirrored = 0;
        for (int d = 0; d < DIRECTIONS; d++) {
            turned = turned * base + digits[(first + d) % DIRECTIONS];
            mirrored = mirrored * base + digits[(first + DIRECTIONS - d) % DIRECTIONS];
        }
        least = min_int(least, min_int(turned, mirrored));
    }
    return least;
}

static void print_numbers(const char *name, int base) {
    static int numbers[MOST_PATTERNS];
    int patterns = base * base * base * base * base * base, count = 0;
    printf("static const uint16_t %s_NUMBER[] = {\n", name);
    for (int pattern = 0; pattern < patterns; pattern++) {
        int least = least_image(pattern, base);
        numbers[pattern] = least == pattern ? count++ : numbers[least];
        printf("    %d,\n", numbers[pattern]);
    }
    printf("};\nenum { %s_PATTERNS = %d };\n", name, count);
}

int main(void) {
    printf("/* Made by make_patterns.c. */\n#pragma once\n#include <stdint.h>\n");
    print_numbers("LINE", 5);
    print_numbers("FLANK", 4);
    return fflush(stdout) != 0;
}
