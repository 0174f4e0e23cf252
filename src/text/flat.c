/* A board on one line. Its shape is the stated one, or else a square. */
#include <math.h>

#include "text/cells.h"
#include "text/grid.h"

enum { KORF_CELLS = 16, SMALLEST_INDEXED = 9 };

size_t square_side(size_t cells) {
    size_t side = (size_t)sqrt((double)cells);
    return side * side == cells ? side : 0;
}

static bool fits(size_t cells, Shape stated) {
    return stated.rows ? cells == (size_t)stated.rows * stated.cols : square_side(cells) > 0;
}

static tilesolve_code set_flat_shape(tilesolve_reader *reader, const Row *row, size_t cells, Shape stated) {
    size_t side = square_side(cells);
    return stated.rows ? set_shape(reader, row_line(row), stated.rows, stated.cols)
                       : set_shape(reader, row_line(row), side, side);
}

static tilesolve_code read_tokens(tilesolve_reader *reader, const Row *row, size_t first, size_t cells,
                                  Shape stated) {
    tilesolve_code code = set_flat_shape(reader, row, cells, stated);
    for (size_t cell = 0; !code && cell < cells; cell++)
        reader->origins[cell] = &row->tokens[first + cell];
    return code ? code : set_cells(reader);
}

/* The cells that the row has if its empty fields are cells: all of them, or else all but the margins. */
static size_t count_fields(const Row *row, Shape stated, size_t *margin) {
    *margin = 0;
    if (row_has_zero(row) || !row_is_in_fields(row))
        return 0;
    if (row->fields > row->count && fits(row->fields, stated))
        return row->fields;
    *margin = row->tokens[0].field;
    size_t inner = row->tokens[row->count - 1].field - *margin + 1;
    return inner > row->count && fits(inner, stated) ? inner : 0;
}

static tilesolve_code read_fields(tilesolve_reader *reader, const Row *row, size_t margin, size_t cells,
                                  Shape stated) {
    tilesolve_code code = set_flat_shape(reader, row, cells, stated);
    if (code)
        return code;
    for (size_t cell = 0; cell < cells; cell++)
        reader->origins[cell] = NULL;
    for (const Token *token = row->tokens; token < row->tokens + row->count; token++)
        reader->origins[token->field - margin] = token;
    return set_cells(reader);
}

/* Whether the tokens are 0 or 1 upward, each once, as far as their sum and largest show. */
static bool looks_complete(const Row *row) {
    uint64_t sum = 0, largest = 0;
    for (size_t i = 0; i < row->count; i++) {
        sum += row->tokens[i].value;
        largest = largest > row->tokens[i].value ? largest : row->tokens[i].value;
    }
    return largest <= row->count && largest + 1 >= row->count && 2 * sum == largest * (largest + 1);
}

static size_t shorter_side(size_t cells) {
    size_t side = (size_t)sqrt((double)cells);
    while (cells % side)
        side--;
    return side;
}

static tilesolve_code fail_length(tilesolve_reader *reader, const Row *row, Shape stated) {
    size_t cells = row->count, side = shorter_side(cells);
    for (size_t i = 0; i < cells; i++)
        if (!token_is_cell(&row->tokens[i]) || (row->tokens[i].kind == TOKEN_HEX && cells < SMALLEST_INDEXED))
            return fail_not_a_tile(reader, &row->tokens[i]);
    if (stated.rows)
        return fail_reading(reader, row_line(row), "there %s %zu %s, but a %dx%d board has %lld",
                            cells == 1 ? "is" : "are", cells, cells == 1 ? "cell" : "cells", stated.rows,
                            stated.cols, (long long)stated.rows * stated.cols);
    if (cells > MAX_CELLS)
        return fail_limit(reader, row_line(row), "a board of %zu cells is past the limit of %dx%d", cells,
                          TILESOLVE_MAX_SIDE, TILESOLVE_MAX_SIDE);
    if (side > 1 && looks_complete(row))
        return fail_reading(reader, row_line(row),
                            "%zu cells make no square: unless a tile is missing, give the size (%zux%zu or "
                            "%zux%zu) or put / between the rows",
                            cells, side, cells / side, cells / side, side);
    return fail_reading(reader, row_line(row),
                        "%zu %s no square board: a tile or a row is missing, or is extra", cells,
                        cells == 1 ? "cell makes" : "cells make");
}

/* Korf's rows begin with an index, and some copies end with columns of results. */
static tilesolve_code read_indexed(tilesolve_reader *reader, const Row *row, Shape stated) {
    bool expected = reader->indexed || reader->format == TILESOLVE_FORMAT_KORF;
    size_t cells = row->count - 1;
    if (!fits(cells, stated) && !stated.rows && cells > KORF_CELLS && cells < KORF_CELLS + 8 &&
        !looks_complete(row) && !read_tokens(reader, row, 1, KORF_CELLS, stated)) {
        reader_note(reader, NOTE_COLUMNS, row_line(row),
                    "read as an index and a 4x4 board; the %zu %s after it passed over", cells - KORF_CELLS,
                    cells == KORF_CELLS + 1 ? "value" : "values");
        return TILESOLVE_OK;
    }
    bool is_side = row->tokens[0].kind == TOKEN_NUMBER && row->tokens[0].value == square_side(cells);
    bool oblong = !stated.rows && shorter_side(row->count) > 1 && looks_complete(row);
    if (!cells || !fits(cells, stated) || (!expected && (oblong || (cells < SMALLEST_INDEXED && !is_side))))
        return fail_length(reader, row, stated);
    tilesolve_code code = read_tokens(reader, row, 1, cells, stated);
    if (!code && !expected && !is_side && cells != KORF_CELLS)
        reader_note(reader, NOTE_INDEX, row_line(row),
                    "'%s' is read as an index, and the rest as a %dx%d board", row->tokens[0].text,
                    reader->board.rows, reader->board.cols);
    reader->indexed |= !code;
    return code;
}

/* Any row of numbers is a merge board of one row, so a square is only a guess. */
static tilesolve_code read_merge_line(tilesolve_reader *reader, const Row *row) {
    size_t count = row->count, side = square_side(count), after_side = square_side(count - 1);
    bool sure = reader->format == TILESOLVE_FORMAT_LINE;
    Shape shape = {1, (int)count};
    if (after_side > 1 && row->tokens[0].value == after_side)
        shape = (Shape){(int)after_side, (int)after_side};
    else if (side > 2 || (side && sure))
        shape = (Shape){(int)side, (int)side};
    size_t cells = (size_t)shape.rows * shape.cols;
    tilesolve_code code = read_tokens(reader, row, count - cells, cells, shape);
    if (!code && (side > 1 || cells < count) && !sure)
        reader_note(reader, NOTE_SHAPE, row_line(row),
                    "read as a %dx%d board; give the size for another shape", shape.rows, shape.cols);
    return code;
}

static tilesolve_code read_sliding_line(tilesolve_reader *reader, const Row *row, Shape stated) {
    bool korf = reader->format == TILESOLVE_FORMAT_KORF, may_index = reader->format != TILESOLVE_FORMAT_LINE;
    size_t margin, fields = count_fields(row, stated, &margin);
    /* An index and an empty blank make as many numbers as a board has cells. */
    Row rest = {.tokens = row->tokens + 1, .count = row->count - 1, .fields = row->fields};
    bool has_both = may_index && row->fields == row->count + 1 && row->count >= SMALLEST_INDEXED &&
                    fits(row->count, stated) && !row->tokens->field && row_is_in_fields(row) &&
                    (korf || reader->indexed || !looks_complete(row));
    if (has_both && !row_has_zero(&rest) && !read_fields(reader, &rest, 1, row->count, stated)) {
        reader->indexed = true;
        return TILESOLVE_OK;
    }
    if (!korf && row->count > 1 && fits(row->count, stated))
        return read_tokens(reader, row, 0, row->count, stated);
    if (!korf && fields)
        return read_fields(reader, row, margin, fields, stated);
    return may_index ? read_indexed(reader, row, stated) : fail_length(reader, row, stated);
}

tilesolve_code read_flat(tilesolve_reader *reader, const Row *row, Shape stated) {
    if (reader->game == TILESOLVE_GAME_SLIDE)
        return read_sliding_line(reader, row, stated);
    if (reader->format == TILESOLVE_FORMAT_KORF)
        return read_indexed(reader, row, stated);
    size_t margin, fields = count_fields(row, stated, &margin);
    if (fields)
        return read_fields(reader, row, margin, fields, stated);
    if (!stated.rows)
        return read_merge_line(reader, row);
    return fits(row->count, stated) ? read_tokens(reader, row, 0, row->count, stated)
                                    : fail_length(reader, row, stated);
}
