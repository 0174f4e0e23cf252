/* The man page, in roff. */
#include <ctype.h>

#include "commands/help.h"

/* A bare - or ' would be typeset as a character that a shell does not take. */
static void print_escaped(const char *before, const char *text, const char *after) {
    fputs(before, stdout);
    for (; *text; text++)
        if (*text == '-' || *text == '\'')
            fputs(*text == '-' ? "\\-" : "\\(aq", stdout);
        else
            putchar(*text);
    fputs(after, stdout);
}

static void print_command(CommandId command) {
    const CommandInfo *info = &command_table[command];
    printf(".SS \"%s %s\"\n", info->name, info->operands);
    print_escaped("", info->description, "\n.PP\nOptions:");
    for (OptionId id = 0; id < OPTION_TOTAL; id++)
        if (takes_option(command, id))
            print_escaped("\n.B \\-\\-", option_table[id].name, "");
    putchar('\n');
    for (int i = 0; i < MOST_EXAMPLES && info->examples[i].arguments; i++) {
        printf(".TP\n\\fBtilesolve %s", info->name);
        print_escaped(" ", info->examples[i].arguments, "\\fR\n");
        print_escaped("", info->examples[i].purpose, "\n");
    }
}

static void print_option(const OptionInfo *option) {
    puts(".TP");
    if (option->letter)
        printf("\\fB\\-%c\\fR, ", option->letter);
    print_escaped("\\fB\\-\\-", option->name, "\\fR");
    printf(option->value ? " \\fI%s\\fR\n" : "\n", option->value);
    print_escaped("", option->help, "\n");
}

static void print_group(const CommandGroup *group) {
    printf(".SS \"%s\"\n.PD 0\n", group->purpose);
    for (const CommandInfo *command = command_table; command < command_table + COMMAND_COUNT; command++)
        if (command_is_in(group, command)) {
            printf(".TP 10\n.B %s\n", command->name);
            print_escaped("", command->summary, "\n");
        }
    puts(".PD");
}

void print_man_page(void) {
    printf(
        ".TH TILESOLVE 1 \"\" \"tilesolve %s\"\n.nh\n.ad l\n"
        ".SH NAME\ntilesolve \\- solve sliding\\-tile puzzles and the merge game\n"
        ".SH SYNOPSIS\n.B tilesolve\n.I COMMAND\n.RI [ OPTION ...]\n.RI [ ARGUMENT ...]\n"
        ".SH DESCRIPTION\nFinds short and proved shortest solutions for sliding boards from 2x2 to 100x100,\n"
        "and the largest tile in MERGER and classic 2048.\n"
        "Answers go to standard output; progress goes to standard error, and only on a terminal.\n",
        tilesolve_version());
    for (const CommandGroup *group = command_groups; group->purpose; group++)
        print_group(group);
    puts(".SH COMMANDS");
    for (CommandId command = 0; command < COMMAND_COUNT; command++)
        print_command(command);
    puts(".SH OPTIONS");
    for (OptionId id = 0; id < OPTION_TOTAL; id++)
        print_option(&option_table[id]);
    for (const char *const *note = general_notes; *note; note += 2) {
        fputs(".SH ", stdout);
        for (const char *letter = note[0]; *letter; letter++)
            putchar(toupper(*letter));
        print_escaped("\n", note[1], "\n");
    }
}
