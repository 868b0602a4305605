/* How a game is played, beyond its rules: what a saved game brings back along with its moves. */
#ifndef CLI_PLAY_SETTINGS_H
#define CLI_PLAY_SETTINGS_H

#include "records/record.h"
#include "zertz/engine.h"

enum { MAX_MOVETIME = 3600 * 1000 };

typedef struct {
    bool is_person[2];
    bool table_rules;
    int64_t level, movetime, seed;
} Settings;

typedef struct {
    int64_t least, most;
} Range;

Range option_range(ZertzOption option);

bool settings_have_engine(const Settings *settings);
/* The engine takes the other side. */
void settings_seat_person(Settings *settings, ZertzOwner player);

/* Neither covers `table_rules`, which is a matter of the game: see table_record.h. */
void settings_write(const Settings *settings, Tags *tags);
/* Keeps the value of each setting that has no tag. */
bool settings_read(Settings *settings, const Tags *tags, Problem *problem);
/* Did `zertz play` write these tags? */
bool settings_are_in(const Tags *tags);

#endif
