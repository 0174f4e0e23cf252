/* The rows that have been scanned and not yet used. Looking ahead tells where a board ends. */
#ifndef TEXT_WINDOW_H
#define TEXT_WINDOW_H

#include "text/scanner.h"

/* The tallest board, its count and side, and a few rows beyond. */
enum { WINDOW_ROWS = TILESOLVE_MAX_SIDE + 8 };

typedef struct {
    Scanner scanner;
    Row rows[WINDOW_ROWS];
    size_t count;
    bool ended;
    tilesolve_error failure; /* why the input ended early; the rows before it are still good */
} Window;

/* NULL past the end of the input or of the window. */
Row *window_peek(Window *window, size_t index);

/* Also NULL if the row starts another board, or if `may_pause` and the source has paused. */
Row *window_peek_in_board(Window *window, size_t index, bool may_pause);

void window_remove(Window *window, size_t first, size_t count);
void window_free(Window *window);

static inline uint64_t row_line(const Row *row) {
    return row->tokens[0].line;
}

#endif
