#include "cli/play/loading.h"

#include "cli/play/autosave.h"
#include "cli/play/menu.h"
#include "cli/play/saving.h"
#include "records/setup.h"
#include "records/table_record.h"

/* A record from elsewhere leaves the settings alone, and a lone person takes the side to move. */
static bool read_settings(Settings *settings, const Record *record, const ZertzTable *table,
                          Problem *problem) {
    if (settings_have_engine(settings))
        settings_seat_person(settings, zertz_game_turn(zertz_table_game(table)));
    if (settings_are_in(&record->tags)) settings->table_rules = false;
    settings->table_rules |= record_has_table_rules(record);
    return settings_read(settings, &record->tags, problem);
}

static bool go_back_to(ZertzTable *table, int ply, Problem *problem) {
    const ZertzGame *game = zertz_table_game(table);
    if (ply > zertz_game_length(game))
        return problem_set(problem, "the game ends at move %d, before move %d",
                           zertz_game_length(game), ply);
    while (ply != ALL_MOVES && zertz_game_length(game) > ply) zertz_table_undo(table);
    return true;
}

static bool take_up(PlaySession *session, const Record *record, const GameSource *source,
                    Problem *problem) {
    Settings settings = session->settings;
    bool is_puzzle = *tags_get(&record->tags, PUZZLE_TAG);
    int ply = source->ply == ALL_MOVES && is_puzzle ? 0 : source->ply;
    ZertzTable *table = table_from_record(record, problem);
    if (!table || !go_back_to(table, ply, problem) ||
        !read_settings(&settings, record, table, problem)) {
        zertz_table_free(table);
        return problem_set(problem, "%s:%d: %s", source->path, record->line, problem->text);
    }
    saving_put_away(session, "resume");
    session->settings = settings;
    session_set_table(session, table);
    if (ply == ALL_MOVES && record->result != ZERTZ_ONGOING && !session_is_over(session))
        session_add_news(session, "The record ends %s, but the game can be played on.\n",
                         record_result_name(record->result));
    return true;
}

bool loading_load(PlaySession *session, const GameSource *source, Problem *problem) {
    Record *record = source_read(source, session, problem);
    bool loaded = record && take_up(session, record, source, problem);
    record_free(record);
    return loaded;
}

/* The unfinished autosaved games, and their files as they were when they were read. */
typedef struct {
    Menu menu;
    OwnFile files[MENU_SIZE];
} Unfinished;

/* A game whose winning move may still be demanded back counts as unfinished. */
static bool is_unfinished(const Record *record) {
    ZertzTable *table = table_from_record(record, &(Problem){0});
    bool unfinished = !table || zertz_table_result(table) == ZERTZ_ONGOING;
    zertz_table_free(table);
    return unfinished;
}

static void add_if_unfinished(Unfinished *found, const Autosave *game) {
    own_file_adopt(&found->files[found->menu.count], game->path);
    Problem problem;
    Record *record = record_load(game->path, 0, NULL, &problem);
    char when[32];
    strftime(when, sizeof when, "%Y-%m-%d %H:%M", localtime(&game->changed.tv_sec));
    if (record && is_unfinished(record)) {
        menu_add(&found->menu, record, when);
        return;
    }
    if (!record) print_with("Skipped ", problem.text, ".");
    record_free(record);
}

static void find_unfinished(Unfinished *found, int most, const OwnFile *in_hand) {
    Autosaves saves = autosaves_list();
    for (size_t i = 0; i < saves.count && found->menu.count < most; i++)
        if (!own_file_is_at(in_hand, saves.games[i].path))
            add_if_unfinished(found, &saves.games[i]);
    autosaves_free(&saves);
}

static bool resume_one(PlaySession *session, Unfinished *found, Problem *problem) {
    if (!found->menu.count) return problem_set(problem, "there is no unfinished game to resume");
    int index = found->menu.count > 1 ? menu_ask(&found->menu, session) : 0;
    if (index == MENU_NO_CHOICE) return problem_set(problem, "no game was chosen");
    OwnFile *file = &found->files[index];
    GameSource source = source_at(file->path);
    if (!take_up(session, found->menu.items[index].record, &source, problem)) return false;
    session->copies = (Copies){.kept = *file, .begun = true};
    *file = (OwnFile){0};
    return true;
}

bool loading_resume(PlaySession *session, bool ask, Problem *problem) {
    Unfinished found = {0};
    find_unfinished(&found, ask ? MENU_SIZE : 1, &session->copies.kept);
    bool resumed = resume_one(session, &found, problem);
    menu_free(&found.menu);
    for (int i = 0; i < MENU_SIZE; i++) own_file_forget(&found.files[i]);
    return resumed;
}

bool loading_has_interrupted_game(void) {
    Autosaves saves = autosaves_list();
    Record *last = saves.count ? record_load(saves.games[0].path, 0, NULL, &(Problem){0}) : NULL;
    bool interrupted = last && is_unfinished(last);
    record_free(last);
    autosaves_free(&saves);
    return interrupted;
}
