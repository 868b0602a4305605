/* zertz openings: works on the table of proven first moves. */
#include "cli/commands.h"
#include "prove/campaign.h"

static const char COMMAND[] = "openings";

static const Flag FLAGS[] = {
    {"proofs", "DIR", "Where the certificates and the checkpoint go", read_text,
     .offset = offsetof(Campaign, folder)},
    {"variant", "NAME", "Only standard, or only blitz", read_rule,
     .offset = offsetof(Campaign, variant), .least = RULE_VARIANT, .choices = "standard blitz"},
    {"moves", "MOVES", "Only these rows", read_text, .offset = offsetof(Campaign, moves)},
    {"estimate", NULL, "Sample what each open row would cost, and prove nothing", read_switch,
     .offset = offsetof(Campaign, estimates)},
    {0},
};

static int openings_main(int argc, char **argv) {
    Campaign campaign = {.job = job_default(COMMAND), .folder = ""};
    Arguments arguments;
    int status = command_parse(&OPENINGS_COMMAND, argc, argv, &campaign, &arguments);
    if (status != KEEP_GOING) return status;
    if (arguments.operand_count != 1) return usage_error(COMMAND, "give exactly one TABLE");
    if (!*campaign.folder) return usage_error(COMMAND, "--proofs DIR is needed");
    campaign.table = arguments.operands[0];
    Problem problem;
    status = campaign_run(&campaign, &problem) ? STATUS_OK
                                               : command_failure(COMMAND, "%s", problem.text);
    job_end(&campaign.job);
    return status;
}

const Command OPENINGS_COMMAND = {
    .name = COMMAND,
    .summary = "Work on the table of proven first moves",
    .usages = {"TABLE --proofs DIR [OPTION]..."},
    .about = "Works on the first moves on 37 rings that TABLE lists as open. Each round doubles "
             "the nodes of the one that has been searched least. A result is entered once its "
             "certificate in DIR has been verified. TABLE is made if it is missing. Stop at any "
             "time; the same command goes on.",
    .flags = {FLAGS, PROOF_JOB_FLAGS},
    .takes_files = true,
    .run = openings_main,
};
