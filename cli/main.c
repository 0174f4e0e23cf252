#include <string.h>

#include "commands/commands.h"
#include "commands/help.h"
#include "judges/judges.h"
#include "support/values.h"

static Status (*const runners[COMMAND_COUNT])(const Options *options) = {
    [COMMAND_SOLVE] = run_solve,   [COMMAND_MERGE] = run_merge,       [COMMAND_JUDGE] = run_judge,
    [COMMAND_VERIFY] = run_verify, [COMMAND_SHUFFLE] = run_shuffle,   [COMMAND_SHORTEN] = run_shorten,
    [COMMAND_SHOW] = run_show,     [COMMAND_PLAY] = run_play,         [COMMAND_CENSUS] = run_census,
    [COMMAND_TABLES] = run_tables, [COMMAND_HELP] = run_help,         [COMMAND_REVIEW] = run_review,
    [COMMAND_APPLY] = run_apply,   [COMMAND_ESTIMATE] = run_estimate, [COMMAND_READ] = run_read,
};

static Status run_command(int argc, char **argv) {
    const char *name = argv[0];
    if (strcmp(name, "--version") == 0) {
        printf("tilesolve %s\n", tilesolve_version());
        return STATUS_OK;
    }
    int command = strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 ? COMMAND_HELP
                                                                         : find_word(COMMAND_NAMES, name);
    if (command < 0 && strpbrk(name, "0123456789./"))
        return complain("a command comes first, as in: tilesolve solve '%s'", name);
    if (command < 0)
        return complain_unknown("command", name, COMMAND_NAMES " --help --version");
    Options options;
    if (parse_options(&options, (CommandId)command, argc, argv))
        return STATUS_BAD_INPUT;
    if (!options.given[OPTION_HELP])
        return runners[command](&options);
    print_command_help(options.command);
    return STATUS_OK;
}

int main(int argc, char **argv) {
    prepare_streams();
    if (argc < 2) {
        print_overview(stderr);
        return STATUS_BAD_INPUT;
    }
    catch_interrupts();
    Status status = run_command(argc - 1, argv + 1);
    clear_progress();
    status = worse_status(status, flush_output());
    return (int)(was_interrupted(NULL) ? STATUS_INTERRUPTED : status);
}
