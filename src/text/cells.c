#include "text/cells.h"

#include <stdio.h>
#include <string.h>

tilesolve_code set_shape(tilesolve_reader *reader, uint64_t line, size_t rows, size_t cols) {
    if (rows > TILESOLVE_MAX_SIDE || cols > TILESOLVE_MAX_SIDE)
        return fail_limit(reader, line, "a board with %zu %s is past the limit of %dx%d",
                          rows > cols ? rows : cols, rows > cols ? "rows" : "columns", TILESOLVE_MAX_SIDE,
                          TILESOLVE_MAX_SIDE);
    if (!rows || !cols)
        return fail_reading(reader, line, "a board needs a side of at least %d",
                            reader->game == TILESOLVE_GAME_SLIDE ? 2 : 1);
    reader->line = line;
    reader->board.rows = (int32_t)rows;
    reader->board.cols = (int32_t)cols;
    if (reader->game == TILESOLVE_GAME_MERGE || !check_shape((int)rows, (int)cols, &reader->error))
        return TILESOLVE_OK;
    reader->error.line = line;
    return reader->error.code;
}

tilesolve_code fail_not_a_tile(tilesolve_reader *reader, const Token *token) {
    const char *cause = token->kind == TOKEN_NUMBER       ? "it is too large"
                        : token->kind != TOKEN_BAD_NUMBER ? "a number was expected"
                        : token->text[0] == '-'           ? "it is negative"
                                                          : "it is not a whole number";
    return fail_reading(reader, token->line, "'%s' is not a tile: %s", token->text, cause);
}

/* Letters are tiles only where every tile has one character, and the board needs letters. */
static bool is_hexadecimal(const tilesolve_reader *reader, int count) {
    for (int cell = 0; cell < count; cell++)
        if (reader->origins[cell] && reader->origins[cell]->length > 1)
            return false;
    return count > 10;
}

/* Some programs number the blank as the last tile. */
static void blank_the_largest(tilesolve_reader *reader, int count) {
    int largest = -1;
    for (int cell = 0; cell < count; cell++) {
        if (!reader->cells[cell] || (largest >= 0 && reader->cells[cell] == (uint32_t)count))
            return;
        if (reader->cells[cell] == (uint32_t)count)
            largest = cell;
    }
    if (largest >= 0)
        reader->cells[largest] = 0;
}

/* A merge board's tiles repeat, so only the row and column tell which one is meant. */
static tilesolve_code blame_cell(tilesolve_reader *reader, int cell, bool name_it) {
    tilesolve_error *error = &reader->error;
    error->cell = cell;
    error->line = cell >= 0 && reader->origins[cell] ? reader->origins[cell]->line : reader->line;
    size_t length = strlen(error->message);
    if (name_it)
        snprintf(error->message + length, sizeof error->message - length, " (row %d, column %d)",
                 cell / reader->board.cols + 1, cell % reader->board.cols + 1);
    return error->code;
}

tilesolve_code set_cells(tilesolve_reader *reader) {
    int count = reader->board.rows * reader->board.cols;
    bool slide = reader->game == TILESOLVE_GAME_SLIDE, hexadecimal = is_hexadecimal(reader, count);
    for (int cell = 0; cell < count; cell++) {
        const Token *token = reader->origins[cell];
        reader->cells[cell] = token ? token->value : 0;
        if (token && (!token_is_cell(token) || token->value == HUGE_NUMBER ||
                      (token->kind == TOKEN_HEX && !hexadecimal))) {
            fail_not_a_tile(reader, token);
            return blame_cell(reader, cell, true);
        }
    }
    if (slide)
        blank_the_largest(reader, count);
    if (slide ? tilesolve_check_board(&reader->board, &reader->error)
              : tilesolve_merge_check_board(&reader->board, &reader->error))
        return blame_cell(reader, reader->error.cell, false);
    return TILESOLVE_OK;
}
