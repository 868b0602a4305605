/* zertz verify: checks a certificate. */
#include <inttypes.h>

#include "base/message.h"
#include "cli/commands.h"
#include "notation/zip.h"
#include "prove/certificate/certificate.h"

static const char COMMAND[] = "verify";

static void print_claim(const Certificate *certificate, uint64_t positions) {
    char zip[ZIP_SIZE];
    zip_write(history_now(&certificate->history), certificate->board, zip);
    printf("position %s\nrules %s, %s isolation\nchecked %" PRIu64 " positions\n%s\n", zip,
           certificate_rule(certificate, RULE_VARIANT),
           certificate_rule(certificate, RULE_ISOLATION), positions,
           VERDICT_NAMES[certificate->verdict]);
}

static int verify_main(int argc, char **argv) {
    Arguments arguments;
    int status = command_parse(&VERIFY_COMMAND, argc, argv, NULL, &arguments);
    if (status != KEEP_GOING) return status;
    if (arguments.operand_count != 1) return usage_error(COMMAND, "give exactly one FILE");
    Certificate certificate;
    Problem problem;
    uint64_t positions = 0;
    bool proven = certificate_verify(&certificate, arguments.operands[0], &positions, &problem);
    if (proven) print_claim(&certificate, positions);
    certificate_free(&certificate);
    return proven ? STATUS_OK : command_failure(COMMAND, "%s", problem.text);
}

const Command VERIFY_COMMAND = {
    .name = COMMAND,
    .summary = "Check a certificate with the plain rules",
    .usages = {"FILE"},
    .about = "Plays a certificate from `zertz prove` against every defence, with the plain rules "
             "alone. Prints what it proves, and last `win` or `loss`, for the player to move.",
    .notes = "Exit status: 0 if the claim is proven, 1 if it is not, 2 for a wrong call.",
    .takes_files = true,
    .run = verify_main,
};
