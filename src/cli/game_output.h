/* Writes games as --to and --out ask, for `zertz convert` and `zertz library find`. */
#ifndef CLI_GAME_OUTPUT_H
#define CLI_GAME_OUTPUT_H

#include "records/write.h"

typedef struct {
    const char *command;
    const char *to, *out; /* the flags' values, or NULL */
    RecordWriter writer;
    bool failed; /* a game was left out */
} GameOutput;

/* Sets the writer's format. Returns KEEP_GOING, or the exit status. */
int game_output_choose_format(GameOutput *output);
/* Frees the record, and reports what is wrong with it. False if the stream has failed. */
bool game_output_add(GameOutput *output, Record *record);

#endif
