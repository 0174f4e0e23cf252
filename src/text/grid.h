/* From a span of rows to a board: one row that holds every cell, or a row for each row. */
#ifndef TEXT_GRID_H
#define TEXT_GRID_H

#include "text/extent.h"

/* Measures the span, and leaves a checked board in the reader. The rows stay in the window. */
tilesolve_code read_span(tilesolve_reader *reader, Span *span);

/* The same for a board on one line. */
tilesolve_code read_flat(tilesolve_reader *reader, const Row *row, Shape stated);

#endif
