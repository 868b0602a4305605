#include "library/selection.h"

#include <stdlib.h>

static void add_game(const FoundGame *found, void *context) {
    Selection *selection = context;
    text_escape(selection->name, sizeof selection->name, found->names[found->seat]);
    selection->games = with_room(selection->games, selection->count, sizeof *selection->games);
    selection->games[selection->count++] = (SelectedGame){
        found->id, found->day, found->seat, (int)strtol(found->board, NULL, 10), found->result};
}

Selection selection_find(Library *library, const GameFilter *filter, int64_t limit) {
    Selection selection = {0};
    find_games(library, filter, limit, add_game, &selection);
    return selection;
}
