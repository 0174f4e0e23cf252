/* The command table, printed for people, for man and for shells. */
#ifndef CLI_COMMANDS_HELP_H
#define CLI_COMMANDS_HELP_H

#include <stdio.h>

#include "support/command_table.h"

/* The commands that serve one purpose. */
typedef struct {
    const char *purpose;
    const char *names; /* with spaces between */
} CommandGroup;

/* Ended by a NULL purpose. */
extern const CommandGroup command_groups[];

bool command_is_in(const CommandGroup *group, const CommandInfo *command);

void print_overview(FILE *out);
void print_command_help(CommandId command);
void print_man_page(void);
void print_bash_completions(void);
void print_zsh_completions(void);

#endif
