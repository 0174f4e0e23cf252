/* The rows that have been looked ahead to. */
#include "text/rows.h"

/* A list may run over any number of lines, so the line limit does not bound it. */
enum { MOST_TOKENS = TILESOLVE_MAX_LINE / 4 };

static bool grow(Scanner *scanner, Row *row) {
    if (row->capacity == MOST_TOKENS)
        return !fail_scanning(scanner, TILESOLVE_TOO_LARGE, "the row is past the limit of %d values",
                              MOST_TOKENS);
    size_t capacity = MIN(2 * row->capacity + 16, MOST_TOKENS);
    Token *tokens = realloc(row->tokens, capacity * sizeof *tokens);
    if (!tokens)
        return !fail_scanning(scanner, TILESOLVE_NO_MEMORY, "out of memory");
    row->tokens = tokens;
    row->capacity = capacity;
    return true;
}

Token *add_token(Scanner *scanner, Row *row) {
    return row->count < row->capacity || grow(scanner, row) ? &row->tokens[row->count++] : NULL;
}

Row *peek_row(Scanner *scanner, size_t index, bool may_pause) {
    while (scanner->count <= index && scanner->count < MOST_ROWS &&
           scan_row(scanner, &scanner->rows[scanner->count], may_pause))
        scanner->count++;
    return index < scanner->count ? &scanner->rows[index] : NULL;
}

Row *peek_row_in_board(Scanner *scanner, size_t index, bool may_pause) {
    bool closed = index == scanner->count && scanner->next.link == LINK_BOUNDARY;
    Row *row = closed ? NULL : peek_row(scanner, index, may_pause);
    return row && row->link != LINK_BOUNDARY ? row : NULL;
}

void move_rows(Scanner *scanner, size_t from, size_t to) {
    for (Row *rows = scanner->rows; from < scanner->count; from++, to++) {
        Row moved = rows[from];
        memmove(rows + to + 1, rows + to, (from - to) * sizeof *rows);
        rows[to] = moved;
    }
}

/* A dropped row goes just behind the live ones, so the same few buffers serve the whole input. */
void drop_rows(Scanner *scanner, size_t first, size_t count) {
    for (size_t i = first + count; i < scanner->count; i++) {
        Row dropped = scanner->rows[i - count];
        scanner->rows[i - count] = scanner->rows[i];
        scanner->rows[i] = dropped;
    }
    scanner->count -= count;
}
