/* Strict reading of decimal numbers: the whole text, in range, or false with `out` untouched. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

bool parse_integer(const char *text, int64_t least, int64_t most, int64_t *out);
/* Takes a fraction and an exponent, but neither hexadecimal, "inf" nor "nan". */
bool parse_real(const char *text, double least, double most, double *out);

#endif
