/* Text around a board that is no part of it. Passing over it is always noted. */
#ifndef TEXT_TITLES_H
#define TEXT_TITLES_H

#include "text/reader.h"

/* Removes the titles at this index of the window. A row is left there if there was one. */
tilesolve_code skip_titles(tilesolve_reader *reader, size_t index);

/* Whether a row numbers the columns 0, 1, 2, ..., as a data frame's first row does. */
bool numbers_columns(const Row *row);

/* Removes the numbers above and beside a data frame, if the window begins with one. */
void strip_frame(tilesolve_reader *reader);

#endif
