/* --help and --version. */
#include <string.h>

#include "cli/command.h"
#include "zertz/zertz.h"

enum { WIDTH = 96, TEXT_COLUMN = 24 };

/* The line has reached `column` already. */
static void print_wrapped(const char *text, int column, int indent) {
    for (int length; *text; text += length + (text[length] == ' ')) {
        length = (int)strcspn(text, " ");
        if (column > indent && column + length >= WIDTH) column = printf("\n%*s", indent, "") - 1;
        column += printf("%s%.*s", column > indent ? " " : "", length, text);
    }
    putchar('\n');
}

static void print_row(const char *dashes, const char *term, const char *value, const char *text) {
    int column = printf("  %s%s%s%s", dashes, term, value ? " " : "", value ? value : "");
    if (column + 2 > TEXT_COLUMN) putchar('\n'), column = 0;
    printf("%*s", TEXT_COLUMN - column, "");
    print_wrapped(text, TEXT_COLUMN, TEXT_COLUMN);
}

int command_print_help(const Command *command) {
    printf("Usage: zertz %s %s\n", command->name, command->usages[0]);
    if (command->usages[1]) printf("       zertz %s %s\n", command->name, command->usages[1]);
    print_wrapped(command->about, 0, 0);
    if (command->actions) puts("\nActions, each with its own --help:");
    for (const Command *const *action = command->actions; action && *action; action++)
        print_row("", (*action)->name + strlen(command->name) + 1, NULL, (*action)->summary);
    puts("\nOptions:");
    const Flag *flag;
    for (int i = 0; (flag = command_flag(command, i)); i++)
        print_row("--", flag->name, flag->value, flag->help);
    print_row("--", "help", NULL, "Show this text");
    print_row("--", "version", NULL, "Show the version");
    if (command->rows) printf("\n%s\n", command->heading);
    for (const HelpRow *row = command->rows; row && row->term; row++)
        print_row("", row->term, NULL, row->text);
    if (command->notes) putchar('\n'), print_wrapped(command->notes, 0, 0);
    return STATUS_OK;
}

int print_version(void) {
    printf("zertz %s\n", zertz_version());
    return STATUS_OK;
}
