/* From a span of rows to a board: one row that holds every cell, or a row for each row. */
#ifndef TEXT_GRID_H
#define TEXT_GRID_H

#include "text/extent.h"

/* Measures the span, and leaves a checked board in the reader. The rows stay in the window. */
tilesolve_code read_span(tilesolve_reader *reader, Span *span);

/* The column that a row lacks, by its separators or its alignment with a full row; -1 if it is just short. */
int find_empty_column(const Row *row, const Row *full);

/* 0 unless the number is a square. */
size_t square_side(size_t cells);

/* Leaves the board that is all on this row in the reader. */
tilesolve_code read_flat(tilesolve_reader *reader, const Row *row, Shape stated);

#endif
