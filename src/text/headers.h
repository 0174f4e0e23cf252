/* Tells the numbers above a board from the board's own first row. */
#ifndef TEXT_HEADERS_H
#define TEXT_HEADERS_H

#include "text/reader.h"

/* Counts the rows above the board, and removes the titles among them. */
tilesolve_code find_headers(tilesolve_reader *reader, size_t *count);

tilesolve_code fail_no_board(tilesolve_reader *reader, const Token *header);

/* One word, such as 123456780, or its rows as words, such as 123 456 780. */
bool is_digit_string(const Row *row);

#endif
