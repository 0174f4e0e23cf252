/* A command line, parsed and checked. */
#ifndef CLI_SUPPORT_OPTIONS_H
#define CLI_SUPPORT_OPTIONS_H

#include "support/command_table.h"
#include "support/process.h"
#include "tilesolve.h"

typedef struct {
    CommandId command;
    char **operands;
    int operand_count;
    bool given[OPTION_TOTAL]; /* the only record of a flag */

    tilesolve_game game;
    tilesolve_metric metric;
    tilesolve_letters letters;
    tilesolve_style style;
    tilesolve_label label; /* if given */
    tilesolve_rule rule;
    tilesolve_format format;
    Size size; /* 0x0 if not given */
    double seconds, delay;
    uint64_t width, threads, memory, max_moves, count, seed, walk;
    uint64_t distance, most_distance; /* the same for a single number */
    bool distance_is_range;
    const char *goal, *checkpoint, *output, *reference;
    double corners[8];
} Options;

/* The options of a command line that has none. */
Options default_options(CommandId command);

/* `argv[0]` is the command's name. The operands are gathered in place, at the front of `argv`. With --help,
 * nothing else is checked. */
Status parse_options(Options *options, CommandId command, int argc, char **argv);

#endif
