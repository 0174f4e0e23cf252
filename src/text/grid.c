/* A board with a row of text for each row. An empty cell shows only against the other rows. */
#include "text/grid.h"

#include "base/numbers.h"
#include "text/cells.h"

static bool same_column(const Token *above, const Token *token, bool by_field) {
    if (by_field)
        return above->field == token->field;
    return above->column == token->column || above->column + above->length == token->column + token->length;
}

int find_empty_column(const Row *row, const Row *full) {
    bool by_field = full->fields > 1;
    size_t empty = 0;
    if (row->count + 1 != full->count || (!by_field && row_line(row) == row_line(full)))
        return -1;
    while (empty < row->count && same_column(&full->tokens[empty], &row->tokens[empty], by_field))
        empty++;
    for (size_t i = empty; i < row->count; i++)
        if (!same_column(&full->tokens[i + 1], &row->tokens[i], by_field))
            return -1;
    const Token *above = &full->tokens[empty];
    return (by_field ? above->field < row->fields : above->column < row->width) ? (int)empty : -1;
}

static bool has_zero(const Row *rows, size_t count) {
    for (const Row *row = rows; row < rows + count; row++)
        if (row_has_zero(row))
            return true;
    return false;
}

/* The width that most rows have; in a tie, the greater. */
static const Row *typical_row(const Row *rows, size_t count) {
    const Row *best = rows;
    size_t most = 0;
    for (const Row *row = rows; row < rows + count && 2 * most <= count; row++) {
        size_t alike = 0;
        for (size_t i = 0; i < count; i++)
            alike += rows[i].count == row->count;
        if (alike > most || (alike == most && row->count > best->count)) {
            best = row;
            most = alike;
        }
    }
    return best;
}

static tilesolve_code fail_row(tilesolve_reader *reader, const Row *row, size_t number, size_t cols) {
    for (size_t i = 0; i < row->count; i++)
        if (!token_is_cell(&row->tokens[i]))
            return fail_not_a_tile(reader, &row->tokens[i]);
    return fail_reading(reader, row_line(row), "row %zu is too %s: it has %zu %s, not %zu", number,
                        row->count < cols ? "short" : "long", row->count, row->count == 1 ? "cell" : "cells",
                        cols);
}

static tilesolve_code place_tokens(tilesolve_reader *reader, const Row *rows, const Span *span) {
    const Row *full = typical_row(rows, span->count);
    size_t cols = span->stated.cols ? (size_t)span->stated.cols : full->count;
    tilesolve_code code = set_shape(reader, row_line(rows), span->count, cols);
    bool may_be_empty = full->count == cols && !has_zero(rows, span->count);
    for (size_t number = 0; !code && number < span->count; number++) {
        const Row *row = &rows[number];
        int empty = may_be_empty ? find_empty_column(row, full) : -1;
        if (row->count != cols && empty < 0)
            return fail_row(reader, row, number + 1, cols);
        const Token *token = row->tokens;
        for (size_t col = 0; col < cols; col++)
            reader->origins[number * cols + col] = (int)col == empty ? NULL : token++;
    }
    return code;
}

/* A merge board may leave any number of cells empty. True if it does so, with a field for every cell. */
static bool has_empty_fields(const Row *rows, size_t count) {
    bool some = false;
    for (const Row *row = rows; row < rows + count; row++) {
        if (row->fields != rows->fields || !row_is_in_fields(row))
            return false;
        some |= row->fields > row->count;
    }
    return some && !has_zero(rows, count);
}

static tilesolve_code place_fields(tilesolve_reader *reader, const Row *rows, const Span *span) {
    size_t cols = rows->fields;
    tilesolve_code code = set_shape(reader, row_line(rows), span->count, cols);
    bool after_hollow = span->first + span->count < reader->window.count ? rows[span->count].after_hollow
                                                                         : reader->window.scanner.hollow;
    for (size_t number = 0; !code && number < span->count; number++) {
        const Row *row = &rows[number];
        after_hollow |= row->after_hollow;
        for (size_t col = 0; col < cols; col++)
            reader->origins[number * cols + col] = NULL;
        for (const Token *token = row->tokens; token < row->tokens + row->count; token++)
            reader->origins[number * cols + token->field] = token;
    }
    if (!code && after_hollow && !span->stated.rows)
        return fail_reading(
            reader, row_line(rows),
            "a row of empty cells may or may not be part of this board: write 0 in its cells");
    return code;
}

static tilesolve_code read_grid(tilesolve_reader *reader, const Row *rows, Span *span) {
    Shape *stated = &span->stated;
    bool by_field = reader->game == TILESOLVE_GAME_MERGE && has_empty_fields(rows, span->count) &&
                    (!stated->cols || rows->fields == (size_t)stated->cols);
    if (stated->rows && span->count != (size_t)stated->rows && rows->count + 1 >= (size_t)stated->cols &&
        rows->count <= (size_t)stated->cols)
        return fail_reading(reader, row_line(&rows[span->count - 1]), "the board has %zu %s, not %d",
                            span->count, span->count == 1 ? "row" : "rows", stated->rows);
    tilesolve_code code = by_field ? place_fields(reader, rows, span) : place_tokens(reader, rows, span);
    return code ? code : set_cells(reader);
}

tilesolve_code read_span(tilesolve_reader *reader, Span *span) {
    const Row *rows = &reader->window.rows[span->first];
    Shape stated = span->stated;
    tilesolve_code code =
        stated.rows ? set_shape(reader, row_line(rows), stated.rows, stated.cols) : TILESOLVE_OK;
    if (code)
        return code;
    measure_span(reader, span);
    bool flat = span->count == 1 && reader->format != TILESOLVE_FORMAT_GRID &&
                (!stated.rows || MAX(rows->count, rows->fields) > (size_t)stated.cols || stated.rows == 1);
    if (flat && !stated.rows && reader->game == TILESOLVE_GAME_MERGE && has_empty_fields(rows, 1))
        flat = square_side(rows->fields) > 2;
    return flat ? read_flat(reader, rows, stated) : read_grid(reader, rows, span);
}
