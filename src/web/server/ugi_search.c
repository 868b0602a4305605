#include "web/server/ugi_search.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "web/routes/fields.h"

enum { TICK = 10 * MILLISECOND, LATENESS = 10 * SECOND };

static char *position_words(const ZertzGame *game) {
    cJSON *fields = fields_of_game(game);
    char *moves = fields_join(cJSON_GetObjectItem(fields, "moves"));
    char *words = formatted("fen %s%s%s", cJSON_GetObjectItem(fields, "position")->valuestring,
                            *moves ? " moves " : "", moves);
    free(moves);
    cJSON_Delete(fields);
    return words;
}

static char *go_line(const SearchRequest *search) {
    char *text;
    size_t size;
    FILE *line = allocated(open_memstream(&text, &size));
    fputs(search->threat ? "threat" : "go", line);
    for (int i = 0; i < SEARCH_LIMITS; i++)
        if (search->limits[i] != LIMIT_UNSET)
            fprintf(line, " %s %" PRId64, LIMIT_KINDS[i].word, search->limits[i]);
    if (search->infinite) fputs(" infinite", line);
    if (search->moves) fprintf(line, " searchmoves %s", search->moves);
    fclose(line);
    return allocated(text);
}

static bool begin(Remote *remote, const SearchRequest *search) {
    char *position = position_words(search->game), *go = go_line(search);
    bool begun = remote_start_search(remote, position, go) == FAULT_NONE;
    free(position);
    free(go);
    return begun;
}

/* When an engine that has not answered counts as hung. */
static Microseconds deadline_of(const SearchRequest *search) {
    int64_t longest = 0;
    for (int i = 0; i < SEARCH_LIMITS; i++)
        if (LIMIT_KINDS[i].effect == ENDS_IN_TIME && search->limits[i] > longest)
            longest = search->limits[i];
    return longest ? os_microseconds() + longest * MILLISECOND + LATENESS : INT64_MAX;
}

bool ugi_search(Remote *remote, const SearchRequest *search, SearchListener *listener,
                Problem *problem) {
    Microseconds deadline = deadline_of(search);
    if (!begin(remote, search)) return problem_set(problem, "the engine has stopped");
    for (UgiLine line; listener->keep_going(listener->context);) {
        if (os_microseconds() > deadline) return problem_set(problem, "the engine does not answer");
        IoStatus status = remote_read(remote, os_microseconds() + TICK, &line);
        if (status == IO_TIMEOUT) continue;
        if (status != IO_OK) return problem_set(problem, "the engine has stopped");
        if (line.kind == UGI_REFUSAL)
            return problem_set(problem, "the engine refused the search: %s", line.text);
        if (line.kind == UGI_INFO) listener->on_info(&line, listener->context);
        if (line.kind != UGI_BESTMOVE && line.kind != UGI_RESPONSE) continue;
        if (strcmp(line.text, "none") != 0)
            snprintf(listener->best, sizeof listener->best, "%s", line.text);
        return true;
    }
    remote_stop_search(remote);
    return true;
}
