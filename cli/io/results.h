/* Answers as JSON, as one plain line, or for a person at a terminal. */
#ifndef CLI_IO_RESULTS_H
#define CLI_IO_RESULTS_H

#include <stdio.h>

#include "io/board_entry.h"

/* Each prints to `out`, and returns the board's exit status. An unsolvable board is also explained on
 * standard error. */
Status print_result(FILE *out, const Options *options, const BoardEntry *entry,
                    const tilesolve_result *result);
Status print_merge_result(FILE *out, const Options *options, const BoardEntry *entry,
                          const tilesolve_merge_result *result);

/* Another solution of the same board, which needs no summary. */
Status print_further_result(FILE *out, const Options *options, const BoardEntry *entry,
                            const tilesolve_result *result);

/* The exit status alone. */
Status result_status(const Options *options, const BoardEntry *entry, const tilesolve_result *result);
Status merge_result_status(const Options *options, const tilesolve_merge_result *result);

#endif
