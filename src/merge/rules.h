/* Merge boards as the caller gives them. */
#ifndef MERGE_RULES_H
#define MERGE_RULES_H

#include "tilesolve.h"

enum { MAX_MERGE_CELLS = TILESOLVE_MAX_SIDE * TILESOLVE_MAX_SIDE };

/* Accepts a position in mid-game: any powers of two from 2 whose sum, and so every tile to come, fits a
 * cell. */
tilesolve_code check_merge_position(const tilesolve_board *board, tilesolve_rule rule,
                                    tilesolve_error *error);

/* Plays one of the letters U, D, L, R in place. */
void push_cells(uint32_t *cells, int rows, int cols, tilesolve_rule rule, char letter);

#endif
