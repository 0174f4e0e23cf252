/* Answers as JSON, as one plain line, or for a person at a terminal. */
#ifndef CLI_IO_RESULTS_H
#define CLI_IO_RESULTS_H

#include <stdio.h>

#include "io/board_stream.h"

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

/* A JSON string on standard output, or null. A file's name need not be UTF-8, so bytes outside ASCII are
 * taken as Latin-1. */
void print_json_text(const char *text);

/* Says on standard error which named goals the board would reach. */
void explain_unsolvable(const BoardEntry *entry);

uint32_t largest_tile(const tilesolve_board *board);

#endif
