/* Completions for bash and zsh. */
#include <string.h>

#include "commands/help.h"

static bool takes_file(const OptionInfo *option) {
    return option->value && strcmp(option->value, "FILE") == 0;
}

static bool takes_files(const CommandInfo *command) {
    return strstr(command->operands, "INPUT");
}

static void print_bash_command(CommandId command) {
    const CommandInfo *info = &command_table[command];
    printf("    %s) words='%s' files=%s options='", info->name, info->words ? info->words : "",
           takes_files(info) ? "yes" : "no");
    for (OptionId id = 0; id < OPTION_TOTAL; id++)
        if (takes_option(command, id))
            printf("--%s ", option_table[id].name);
    puts("' ;;");
}

void print_bash_completions(void) {
    puts("# bash completion for tilesolve\n"
         "_tilesolve() {\n"
         "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
         "    local words='' options='' files=no\n"
         "    [[ $current == = ]] && current=\n"
         "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "    case ${COMP_WORDS[1]} in");
    for (CommandId command = 0; command < COMMAND_COUNT; command++)
        print_bash_command(command);
    puts("    esac\n    case $previous in");
    for (const OptionInfo *option = option_table; option < option_table + OPTION_TOTAL; option++) {
        if (!option->value)
            continue;
        printf(option->letter ? "    -%c | " : "    ", option->letter);
        printf("--%s) words='%s' files=%s ;;\n", option->name, option->words ? option->words : "",
               takes_file(option) ? "yes" : "no");
    }
    puts("    esac\n"
         "    ((COMP_CWORD == 1)) && words='" COMMAND_NAMES "' options='--help --version' files=no\n"
         "    [[ $current == -* ]] && words=$options files=no\n"
         "    mapfile -t COMPREPLY < <(\n"
         "        compgen -W \"$words\" -- \"$current\"\n"
         "        [[ $files == yes ]] && compgen -f -- \"$current\"\n"
         "    )\n"
         "}\n"
         "complete -o filenames -F _tilesolve tilesolve");
}

static void print_zsh_option(const OptionInfo *option) {
    printf(" \\\n        '--%s%s[", option->name, option->value ? "=" : "");
    for (const char *letter = option->help; *letter; letter++)
        printf(*letter == ':' ? "\\%c" : "%c", *letter);
    putchar(']');
    if (option->words)
        printf(":%s:(%s)", option->value, option->words);
    else if (option->value)
        printf(":%s:%s", option->value, takes_file(option) ? "_files" : " ");
    putchar('\'');
    if (option->letter)
        printf(" '-%c%s'", option->letter, takes_file(option) ? "+:FILE:_files" : "");
}

void print_zsh_completions(void) {
    puts("#compdef tilesolve\n\nif (( CURRENT == 2 )); then\n    local -a names=(");
    for (const CommandInfo *info = command_table; info < command_table + COMMAND_COUNT; info++)
        printf("        '%s:%s'\n", info->name, info->summary);
    puts("    )\n    _describe command names\n    return\nfi\n\nshift words\n(( CURRENT-- ))\ncase $words[1] "
         "in");
    for (CommandId command = 0; command < COMMAND_COUNT; command++) {
        const CommandInfo *info = &command_table[command];
        printf("%s)\n    _arguments", info->name);
        for (OptionId id = 0; id < OPTION_TOTAL; id++)
            if (takes_option(command, id))
                print_zsh_option(&option_table[id]);
        if (info->words)
            printf(" \\\n        '1:name:(%s)' '*:size: ' ;;\n", info->words);
        else
            printf(" \\\n        '%s' ;;\n", takes_files(info) ? "*:input:_files" : "1:size: ");
    }
    puts("esac");
}
