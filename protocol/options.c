/* The options: listing and setting them. */
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/number.h"
#include "protocol/commands.h"
#include "search/params.h"

typedef enum {
    KIND_RULE,
    KIND_ENGINE,
    KIND_ENGINE_CHECK,
    KIND_CHECK,
    KIND_NETWORK,
    KIND_PARAM
} Kind;

typedef struct {
    const char *name;
    Kind kind;
    int id;           /* a ZertzRule, a ZertzOption or a SessionCheck */
    const char *type; /* NULL where the engine knows the range */
    int *param;       /* in a tuning build */
} Option;

static const Option OPTIONS[] = {
    {"Board", KIND_RULE, ZERTZ_RULE_BOARD, .type = "combo default 37 var 37 var 48 var 61"},
    {"Variant", KIND_RULE, ZERTZ_RULE_VARIANT,
     .type = "combo default standard var standard var blitz var extended var basic"},
    {"Isolation", KIND_RULE, ZERTZ_RULE_ISOLATION,
     .type = "combo default automatic var automatic var optional"},
    {"Hash", KIND_ENGINE, ZERTZ_OPTION_HASH, .type = NULL},
    {"Threads", KIND_ENGINE, ZERTZ_OPTION_THREADS, .type = NULL},
    {"MultiPV", KIND_ENGINE, ZERTZ_OPTION_MULTIPV, .type = NULL},
    {"MoveOverhead", KIND_ENGINE, ZERTZ_OPTION_MOVE_OVERHEAD, .type = NULL},
    {"Ponder", KIND_CHECK, NAMES_PONDER_MOVE, .type = "check default false"},
    {"OwnBook", KIND_CHECK, USES_BOOK, .type = "check default false"},
    {"Skill", KIND_ENGINE, ZERTZ_OPTION_SKILL, .type = NULL},
    {"Seed", KIND_ENGINE, ZERTZ_OPTION_SEED, .type = NULL},
    {"EvalFile", KIND_NETWORK, 0, .type = "string default builtin"},
    {"UGI_ShowWDL", KIND_CHECK, SHOWS_WDL, .type = "check default false"},
    {"UGI_LimitStrength", KIND_ENGINE_CHECK, ZERTZ_OPTION_LIMIT_STRENGTH,
     .type = "check default false"},
    {"UGI_Elo", KIND_ENGINE, ZERTZ_OPTION_ELO, .type = NULL},
    {"UCI_ShowWDL", KIND_CHECK, SHOWS_WDL, .type = "check default false"},
    {"UCI_LimitStrength", KIND_ENGINE_CHECK, ZERTZ_OPTION_LIMIT_STRENGTH,
     .type = "check default false"},
    {"UCI_Elo", KIND_ENGINE, ZERTZ_OPTION_ELO, .type = NULL},
#ifdef TUNING
#define PARAM_OPTION(name, value, least, most)                                                     \
    {#name, KIND_PARAM, .type = "spin default " #value " min " #least " max " #most,               \
     .param = &(name)},
    SEARCH_PARAMS(PARAM_OPTION)
#endif

        {0},
};

void list_options(UgiSession *session) {
    for (const Option *option = OPTIONS; option->name; option++) {
        if (option->type) {
            reply(session, "option name %s type %s", option->name, option->type);
            continue;
        }
        int64_t initial, least, most;
        zertz_option_range((ZertzOption)option->id, &initial, &least, &most);
        reply(session, "option name %s type spin default %" PRId64 " min %" PRId64 " max %" PRId64,
              option->name, initial, least, most);
    }
}

static void set_rule(UgiSession *session, const Option *option, const char *value) {
    if (!zertz_game_set_rule(session->game, (ZertzRule)option->id, value))
        refuse(session, "%s", zertz_game_error(session->game));
}

static void set_engine_option(UgiSession *session, const Option *option, const char *value) {
    int64_t initial, least, most, number;
    zertz_option_range((ZertzOption)option->id, &initial, &least, &most);
    if (!parse_integer(value, least, most, &number))
        refuse(session, "%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
               option->name, least, most, text_excerpt(value).text);
    else if (!zertz_engine_set(session->engine, (ZertzOption)option->id, number))
        refuse(session, "%s '%" PRId64 "': %s", option->name, number,
               zertz_engine_error(session->engine));
}

static void set_check(UgiSession *session, const Option *option, const char *value) {
    bool on = strcasecmp(value, "true") == 0;
    if (!on && strcasecmp(value, "false") != 0)
        refuse(session, "%s takes true or false, not '%s'", option->name, text_excerpt(value).text);
    else if (option->kind == KIND_CHECK)
        session->checks[option->id] = on;
    else
        set_engine_option(session, option, on ? "1" : "0");
}

static void set_network(UgiSession *session, const char *value) {
    bool built_in = strcasecmp(value, "builtin") == 0;
    if (!zertz_engine_set_evaluation(session->engine, built_in ? NULL : value))
        refuse(session, "EvalFile: %s", zertz_engine_error(session->engine));
}

static void set_param(UgiSession *session, const Option *option, const char *value) {
    int64_t number;
    if (parse_integer(value, INT16_MIN, INT16_MAX, &number))
        *option->param = (int)number;
    else
        refuse(session, "%s takes a whole number, not '%s'", option->name,
               text_excerpt(value).text);
}

static void set_option(UgiSession *session, const Option *option, const char *value) {
    switch (option->kind) {
    case KIND_RULE: set_rule(session, option, value); break;
    case KIND_ENGINE: set_engine_option(session, option, value); break;
    case KIND_ENGINE_CHECK:
    case KIND_CHECK: set_check(session, option, value); break;
    case KIND_NETWORK: set_network(session, value); break;
    case KIND_PARAM: set_param(session, option, value); break;
    }
}

static bool take_keyword(char **arguments, const char *keyword) {
    const char *word = text_next_word(arguments);
    return word && strcasecmp(word, keyword) == 0 && **arguments;
}

void run_setoption(UgiSession *session, char *arguments) {
    Excerpt line = text_excerpt(arguments);
    if (!take_keyword(&arguments, "name")) {
        refuse(session, "'setoption' takes 'name N value V', not '%s'", line.text);
        return;
    }
    const char *name = text_next_word(&arguments);
    const Option *option = OPTIONS;
    while (option->name && strcasecmp(option->name, name) != 0) option++;
    if (!option->name)
        refuse(session, "unknown option '%s'; 'ugi' lists the options", text_excerpt(name).text);
    else if (!take_keyword(&arguments, "value"))
        refuse(session, "'%s' must be followed by 'value V'", option->name);
    else
        set_option(session, option, arguments);
}
