/* zertz verify: checks a certificate. */
#include <inttypes.h>

#include "cli/args.h"
#include "cli/commands.h"
#include "prove/certificate/certificate.h"

static const char COMMAND[] = "verify";

static const char HELP[] =
    "Usage: zertz verify FILE\n"
    "Plays a certificate from `zertz prove` against every defence, with the plain rules alone.\n"
    "Prints what it proves, and last `win` or `loss`, for the player to move.\n"
    "\n"
    "Exit status: 0 if the claim is proven, 1 if it is not, 2 for a wrong call.";

static void print_claim(const Certificate *certificate, uint64_t positions) {
    const ZertzGame *game = certificate->game;
    char zip[ZERTZ_POSITION_SIZE];
    zertz_game_position(game, zip);
    printf("position %s\nrules %s, %s isolation\nchecked %" PRIu64 " positions\n%s\n", zip,
           zertz_game_rule(game, ZERTZ_RULE_VARIANT), zertz_game_rule(game, ZERTZ_RULE_ISOLATION),
           positions, VERDICT_NAMES[certificate->verdict]);
}

int verify_main(int argc, char **argv) {
    static const struct option FLAGS[] = {COMMON_FLAGS, {0}};
    optind = 0;
    switch (next_flag(argc, argv, FLAGS)) {
    case FLAG_END: break;
    case FLAG_HELP: return puts(HELP), STATUS_OK;
    case FLAG_VERSION: return print_version();
    default: return STATUS_USAGE;
    }
    if (optind != argc - 1) return usage_error(COMMAND, "give exactly one FILE");
    Certificate certificate;
    Problem problem;
    uint64_t positions = 0;
    bool proven = certificate_verify(&certificate, argv[optind], &positions, &problem);
    if (proven) print_claim(&certificate, positions);
    certificate_free(&certificate);
    return proven ? STATUS_OK : command_failure(COMMAND, "%s", problem.text);
}
