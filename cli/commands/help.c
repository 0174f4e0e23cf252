#include "commands/help.h"

#include <string.h>

#include "commands/commands.h"
#include "support/values.h"

enum { TEXT_COLUMNS = 79, OPTION_COLUMN = 22 };

const CommandGroup command_groups[] = {
    {"Get a solution", "solve merge judge read"},
    {"Check or improve your own", "verify shorten review"},
    {"Watch and play", "show play"},
    {"Make puzzles", "shuffle apply"},
    {"Study the search", "estimate census tables"},
    {NULL, NULL},
};

bool command_is_in(const CommandGroup *group, const CommandInfo *command) {
    return find_word(group->names, command->name) >= 0;
}

/* The cursor is already `indent` columns in. */
static void print_wrapped(FILE *out, int indent, const char *text) {
    for (int column = indent; *text; text += *text == ' ') {
        int length = (int)strcspn(text, " ");
        if (column > indent && column + 1 + length > TEXT_COLUMNS)
            column = fprintf(out, "\n%*s", indent, "") - 1;
        column += fprintf(out, "%s%.*s", column > indent ? " " : "", length, text);
        text += length;
    }
    fputc('\n', out);
}

static void print_group(FILE *out, const CommandGroup *group) {
    fprintf(out, "\n%s:\n", group->purpose);
    for (const CommandInfo *command = command_table; command < command_table + COMMAND_COUNT; command++)
        if (command_is_in(group, command))
            fprintf(out, "  %-10s%s\n", command->name, command->summary);
}

void print_overview(FILE *out) {
    fputs("Usage: tilesolve COMMAND [OPTION...] [ARGUMENT...]\n\n"
          "Solves sliding-tile puzzles from 2x2 to 100x100, and the merge game.\n",
          out);
    for (const CommandGroup *group = command_groups; group->purpose; group++)
        print_group(out, group);
    fputs("\nExamples:\n"
          "  tilesolve solve '1 2 3/4 0 6/7 5 8'\n"
          "  tilesolve shuffle 6x6 | tilesolve solve --time 100ms\n"
          "  tilesolve play\n\n"
          "'tilesolve help COMMAND' explains a command, 'tilesolve help man | man -l -'\n"
          "all of them, and 'tilesolve --version' gives the version.\n",
          out);
}

static void print_option(const OptionInfo *option) {
    int column = option->letter ? printf("  -%c, ", option->letter) : printf("  ");
    column += printf("--%s %s", option->name, option->value ? option->value : "");
    printf("%*s", OPTION_COLUMN - column, "");
    print_wrapped(stdout, OPTION_COLUMN, option->help);
}

void print_command_help(CommandId command) {
    const CommandInfo *info = &command_table[command];
    printf("Usage: tilesolve %s [OPTION...] %s\n\n", info->name, info->operands);
    print_wrapped(stdout, 0, info->description);
    puts("\nOptions:");
    for (OptionId id = 0; id < OPTION_TOTAL; id++)
        if (takes_option(command, id))
            print_option(&option_table[id]);
    puts("\nExamples:");
    for (int i = 0; i < MOST_EXAMPLES && info->examples[i].arguments; i++)
        printf("  tilesolve %s%s%s\n      %s\n", info->name, *info->examples[i].arguments ? " " : "",
               info->examples[i].arguments, info->examples[i].purpose);
    if (strstr(info->operands, "INPUT")) {
        printf("\n%s:\n  ", general_notes[0]);
        print_wrapped(stdout, 2, general_notes[1]);
    }
}

Status run_help(const Options *options) {
    static void (*const printers[])(void) = {print_man_page, print_bash_completions, print_zsh_completions};
    const char *topics = command_table[COMMAND_HELP].words;
    if (!options->operand_count) {
        print_overview(stdout);
        return STATUS_OK;
    }
    int index = find_word(topics, options->operands[0]);
    if (index < 0)
        return complain_unknown("topic", options->operands[0], topics);
    if (index < COMMAND_COUNT)
        print_command_help((CommandId)index);
    else
        printers[index - COMMAND_COUNT]();
    return STATUS_OK;
}
