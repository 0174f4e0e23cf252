/* Answers as JSON, as one plain line, or for a person at a terminal. */
#ifndef CLI_RESULTS_H
#define CLI_RESULTS_H

#include <stdio.h>

#include "tasks.h"

/* Each prints to `out`, and returns the board's exit status. An unsolvable board is also explained on
 * standard error. */
Status print_result(FILE *out, const Options *options, const Task *task, const tilesolve_result *result);
Status print_merge_result(FILE *out, const Options *options, const Task *task,
                          const tilesolve_merge_result *result);

/* Moves in the chosen letters, with `between` separating tile numbers. False when out of memory. */
bool print_moves(FILE *out, const tilesolve_board *board, const char *moves, tilesolve_letters letters,
                 char between);

/* What the letters mean, as a sentence. */
const char *letters_legend(const Options *options);

/* Says on standard error which named goals the board would reach. */
void explain_unsolvable(const Task *task);

uint32_t largest_tile(const tilesolve_board *board);

#endif
