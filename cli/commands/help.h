/* The command table, printed for people, for man and for shells. */
#ifndef CLI_COMMANDS_HELP_H
#define CLI_COMMANDS_HELP_H

#include <stdio.h>

#include "support/command_table.h"

void print_overview(FILE *out);
void print_command_help(CommandId command);
void print_man_page(void);
void print_bash_completions(void);
void print_zsh_completions(void);

#endif
