/* How many rows belong to a board. */
#ifndef TEXT_EXTENT_H
#define TEXT_EXTENT_H

#include "text/reader.h"

/* Rows of the window, to be read as one board. */
typedef struct {
    size_t first, count;
    Shape stated;
    bool digits;  /* each character is a cell */
    bool counted; /* a count came before, so boards may follow each other without a gap */
} Span;

/* Sets `span->count`. It stops one row past the tallest board. */
void measure_span(tilesolve_reader *reader, Span *span);

/* Replaces a row's words, such as 87_654321, by their characters, if they are all of that kind. */
void split_digits(Row *row);

#endif
