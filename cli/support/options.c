#include "support/options.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "support/values.h"

enum { MOST_THREADS = 1024 };

Options default_options(CommandId command) {
    return (Options){.command = command,
                     .game = command == COMMAND_MERGE ? TILESOLVE_GAME_MERGE : TILESOLVE_GAME_SLIDE,
                     .delay = 0.3,
                     .max_moves = TILESOLVE_ANY_MOVES,
                     .count = 1};
}

static Status set_integer(OptionId id, const char *text, uint64_t lowest, uint64_t highest, uint64_t *value) {
    if (parse_integer(text, lowest, highest, value))
        return STATUS_OK;
    return complain("--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                    option_table[id].name, lowest, highest, text);
}

static Status set_word(Options *options, OptionId id, const char *text) {
    int index = find_word(option_table[id].words, text);
    if (index < 0) {
        char kind[32];
        snprintf(kind, sizeof kind, "--%s", option_table[id].name);
        return complain_unknown(kind, text, option_table[id].words);
    }
    if (id == OPTION_GAME)
        options->game = (tilesolve_game)index;
    else if (id == OPTION_METRIC)
        options->metric = (tilesolve_metric)index;
    else if (id == OPTION_LETTERS)
        options->letters = (tilesolve_letters)index;
    else if (id == OPTION_STYLE)
        options->style = (tilesolve_style)index;
    else if (id == OPTION_LABEL)
        options->label = (tilesolve_label)index;
    else if (id == OPTION_RULE)
        options->rule = (tilesolve_rule)index;
    else
        options->format = (tilesolve_format)index;
    return STATUS_OK;
}

static Status set_text(OptionId id, const char *text, const char **value) {
    *value = text;
    return *text ? STATUS_OK : complain("--%s needs a value", option_table[id].name);
}

static Status set_value(Options *options, OptionId id, const char *text) {
    switch (id) {
    case OPTION_TIME:
    case OPTION_DELAY:
        if (parse_seconds(text, id == OPTION_TIME ? &options->seconds : &options->delay))
            return STATUS_OK;
        return complain("--%s takes a time in us, ms, s, m or h, such as 20ms, not '%s'",
                        option_table[id].name, text);
    case OPTION_MEMORY:
        if (parse_bytes(text, &options->memory))
            return STATUS_OK;
        return complain("--memory takes an amount such as 512M or 2G, not '%s'", text);
    case OPTION_SIZE:
        return read_size(text, &options->size);
    case OPTION_WIDTH:
        return set_integer(id, text, 1, UINT32_MAX, &options->width);
    case OPTION_THREADS:
        return set_integer(id, text, 1, MOST_THREADS, &options->threads);
    case OPTION_MAX_MOVES:
        return set_integer(id, text, 0, UINT32_MAX, &options->max_moves);
    case OPTION_COUNT:
        return set_integer(id, text, 0, TILESOLVE_MAX_COUNT, &options->count);
    case OPTION_SEED:
        return set_integer(id, text, 0, UINT64_MAX, &options->seed);
    case OPTION_DISTANCE:
        options->distance_is_range = strchr(text, '-');
        if (parse_range(text, UINT32_MAX, &options->distance, &options->most_distance))
            return STATUS_OK;
        return complain("--distance takes a whole number, or a rising range such as 10-20, not '%s'", text);
    case OPTION_WALK:
        return set_integer(id, text, 0, TILESOLVE_MAX_MOVES, &options->walk);
    case OPTION_GOAL:
        return set_text(id, text, &options->goal);
    case OPTION_CHECKPOINT:
        return set_text(id, text, &options->checkpoint);
    case OPTION_OUTPUT:
        return set_text(id, text, &options->output);
    case OPTION_REFERENCE:
        return set_text(id, text, &options->reference);
    case OPTION_CORNERS:
        if (parse_numbers(text, COUNT_OF(options->corners), options->corners))
            return STATUS_OK;
        return complain("--corners takes x and y of four points, such as 10,10,90,10,90,90,10,90, not '%s'",
                        text);
    default:
        return set_word(options, id, text);
    }
}

static Status complain_unknown_option(CommandId command, const char *argument) {
    char name[64], names[512] = "";
    snprintf(name, sizeof name, "%.*s", (int)strcspn(argument, "="), argument);
    for (OptionId id = 0; id < OPTION_TOTAL; id++)
        if (takes_option(command, id))
            snprintf(names + strlen(names), sizeof names - strlen(names), "%s--%s", *names ? " " : "",
                     option_table[id].name);
    return complain_unknown("option", name, names);
}

/* getopt_long would take an abbreviation, which a later option could make ambiguous. */
static OptionId find_option(const char *argument) {
    OptionId id = 0;
    size_t length = strcspn(argument + 2, "=");
    for (; id < OPTION_TOTAL; id++) {
        const OptionInfo *info = &option_table[id];
        if (argument[1] == '-'
                ? strlen(info->name) == length && strncmp(argument + 2, info->name, length) == 0
                : argument[1] == info->letter && (info->value || !argument[2]))
            break;
    }
    return id;
}

static Status take_option(Options *options, int argc, char **argv) {
    OptionId id = find_option(argv[optind]);
    if (id == OPTION_TOTAL)
        return complain_unknown_option(options->command, argv[optind]);
    const OptionInfo *info = &option_table[id];
    if (!takes_option(options->command, id))
        return complain("'%s' has no option --%s%s", command_table[options->command].name, info->name,
                        id == OPTION_GAME ? "; 'solve' is for sliding boards, and 'merge' for the merge game"
                                          : "");
    const struct option known[] = {{info->name, info->value ? required_argument : no_argument, NULL, 0}, {0}};
    int found = getopt_long(argc, argv, "+:ho:", known, NULL);
    if (found == ':' || found == '?')
        return complain("--%s %s", info->name, info->value ? "needs a value" : "takes no value");
    options->given[id] = true;
    return info->value ? set_value(options, id, optarg) : STATUS_OK;
}

/* A board may begin with a blank written as -1 or -. */
static bool is_option(const char *argument) {
    const char *name = argument + strspn(argument, "-");
    return name > argument && ((*name >= 'a' && *name <= 'z') || (*name >= 'A' && *name <= 'Z'));
}

static Status check_options(const Options *options) {
    const CommandInfo *command = &command_table[options->command];
    if (options->operand_count < command->fewest || options->operand_count > command->most)
        return complain("%s; usage: tilesolve %s %s",
                        options->operand_count < command->fewest
                            ? "an argument is missing"
                            : "too many arguments (a board needs quotes)",
                        command->name, command->operands);
    if (options->given[OPTION_TIME] && options->given[OPTION_WIDTH])
        return complain("--width is a fixed effort in place of --time: give only one of them");
    if (options->given[OPTION_DISTANCE] && options->given[OPTION_WALK])
        return complain("--distance and --walk are two ways to shuffle: give only one of them");
    if (options->given[OPTION_PATH] && !options->given[OPTION_JSON])
        return complain("--path needs --json; to see each board drawn, use 'tilesolve show --solve'");
    if (options->style != TILESOLVE_STYLE_PLAIN && options->letters == TILESOLVE_LETTERS_NUMBERS)
        return complain("--style is for letters, so it does not go with --letters numbers");
    bool merging = options->game == TILESOLVE_GAME_MERGE;
    for (OptionId id = 0; id < OPTION_TOTAL; id++)
        if (options->given[id] && option_table[id].scope == (merging ? FOR_SLIDING : FOR_MERGING))
            return complain("--%s %s --game merge", option_table[id].name,
                            merging ? "does not go with" : "needs");
    return STATUS_OK;
}

Status parse_options(Options *options, CommandId command, int argc, char **argv) {
    *options = default_options(command);
    options->operands = argv;
    bool only_operands = false;
    for (optind = 1; optind < argc && !options->given[OPTION_HELP];) {
        if (!only_operands && strcmp(argv[optind], "--") == 0) {
            only_operands = true;
            optind++;
        } else if (only_operands || !is_option(argv[optind])) {
            options->operands[options->operand_count++] = argv[optind++];
        } else if (take_option(options, argc, argv)) {
            return STATUS_BAD_INPUT;
        }
    }
    return options->given[OPTION_HELP] ? STATUS_OK : check_options(options);
}
