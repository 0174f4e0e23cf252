/* The last step of every format: from a token for each cell to a checked board. */
#ifndef TEXT_CELLS_H
#define TEXT_CELLS_H

#include "text/reader.h"

/* Sets the board's shape, if the game allows it. Until then, `origins` has no room that can be relied on. */
tilesolve_code set_shape(tilesolve_reader *reader, uint64_t line, size_t rows, size_t cols);

/* Fills and checks the board from `origins`. */
tilesolve_code set_cells(tilesolve_reader *reader);

tilesolve_code fail_not_a_tile(tilesolve_reader *reader, const Token *token);

#endif
