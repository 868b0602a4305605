#include "cli/play/source.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cli/play/menu.h"
#include "records/table_record.h"

/* Some of a file's games in a row, bad ones included. */
typedef struct {
    const char *path;
    int first, most, seen;
    Menu menu;
    char *warnings[MENU_SIZE]; /* lines, or NULL */
    Problem skipped;           /* the last fault before `first` */
} Listing;

static bool is_in_listing(const Listing *listing) {
    return listing->seen >= listing->first && listing->seen - listing->first < listing->most;
}

static bool list_entry(Listing *listing, Record *record, const char *note) {
    if (is_in_listing(listing))
        menu_add(&listing->menu, record, note);
    else
        record_free(record);
    return ++listing->seen - listing->first < listing->most;
}

/* In a folder or an archive, people know a game by its file's name. */
static bool list_game(Record *record, void *context) {
    Listing *listing = context;
    bool is_member = record->source && strcmp(record->source, listing->path) != 0;
    return list_entry(listing, record, is_member ? basename(record->source) : "");
}

static void list_fault(const char *message, void *context) {
    Listing *listing = context;
    if (listing->seen < listing->first) problem_set(&listing->skipped, "%s", message);
    list_entry(listing, NULL, message);
}

static void list_warning(const char *message, void *context) {
    Listing *listing = context;
    if (!is_in_listing(listing) || listing->menu.count == MENU_SIZE) return;
    char **warnings = &listing->warnings[listing->menu.count];
    char *more = formatted("%s%s\n", *warnings ? *warnings : "", message);
    free(*warnings);
    *warnings = more;
}

static Listing list_games(const GameSource *source, int first, int most) {
    Listing listing = {.path = source->path, .first = first, .most = most};
    RecordVisitor visitor = {.on_game = list_game,
                             .on_fault = list_fault,
                             .on_warning = list_warning,
                             .context = &listing,
                             .rules = source->rules};
    records_read_path(source->path, &visitor);
    return listing;
}

static void free_listing(Listing *listing) {
    menu_free(&listing->menu);
    for (int i = 0; i < MENU_SIZE; i++) free(listing->warnings[i]);
}

/* The reader knows no table rules, and would doubt a result that hangs on a demand. */
static Record *take_game(Listing *listing, int index, Problem *problem) {
    Record *record = menu_take(&listing->menu, index, problem);
    if (record && listing->warnings[index] && !record_has_table_rules(record))
        fputs(listing->warnings[index], stdout);
    return record;
}

static Record *read_game(const GameSource *source, int index, Problem *problem) {
    Listing listing = list_games(source, index, 1);
    Record *record = NULL;
    if (listing.menu.count)
        record = take_game(&listing, 0, problem);
    else if (listing.seen == 1 && listing.skipped.text[0]) /* such as a missing file */
        *problem = listing.skipped;
    else
        problem_set(problem, "%s has no game %d", source->path, index + 1);
    free_listing(&listing);
    return record;
}

/* Only a game beyond the menu is read a second time, which a pipe would not allow. */
static Record *choose_game(const GameSource *source, PlaySession *session, Problem *problem) {
    Listing listing = list_games(source, 0, MENU_SIZE + 1);
    int index = listing.menu.count > 1 ? menu_ask(&listing.menu, session) : 0;
    Record *record = NULL;
    if (index == MENU_NO_CHOICE)
        problem_set(problem, "no game was chosen");
    else if (index < listing.menu.count)
        record = take_game(&listing, index, problem);
    else
        record = read_game(source, index, problem);
    free_listing(&listing);
    return record;
}

Record *source_read(const GameSource *source, PlaySession *session, Problem *problem) {
    if (strcmp(source->path, "-") == 0) {
        problem_set(problem, "standard input is for your moves: name a file");
        return NULL;
    }
    return source->game == ASK_WHICH_GAME ? choose_game(source, session, problem)
                                          : read_game(source, source->game - 1, problem);
}
