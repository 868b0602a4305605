/* A build tool: prints the subcommands' tables for commands.py, as rows with tabs between. */
#include "cli/commands.h"

static const char *or_empty(const char *text) { return text ? text : ""; }

static void describe(const Command *command) {
    printf("command\t%s\t%s\t%s\t%s\t%s\t%s\n", command->name, command->summary, command->about,
           or_empty(command->heading), or_empty(command->notes), command->takes_files ? "yes" : "");
    for (int i = 0; i < 2 && command->usages[i]; i++) printf("usage\t%s\n", command->usages[i]);
    const Flag *flag;
    for (int i = 0; (flag = command_flag(command, i)); i++)
        printf("flag\t%s\t%s\t%s\t%s\t%s\n", flag->name, or_empty(flag->value), flag->help,
               or_empty(flag->choices), or_empty(flag->alias));
    for (const HelpRow *row = command->rows; row && row->term; row++)
        printf("row\t%s\t%s\n", row->term, row->text);
    for (const Command *const *action = command->actions; action && *action; action++)
        describe(*action);
}

int main(void) {
    for (const Command *const *command = COMMANDS; *command; command++) describe(*command);
    return stream_error(stdout) ? STATUS_FAILURE : STATUS_OK;
}
