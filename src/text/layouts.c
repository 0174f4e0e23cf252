/* Where a board's cells are: in a grid, with any that are left empty, or on one line. */
#include "text/boards.h"

static const Token empty_field = {.kind = TOKEN_BLANK};

tilesolve_code set_shape(tilesolve_reader *reader, uint64_t line, size_t rows, size_t cols) {
    if (rows > TILESOLVE_MAX_SIDE || cols > TILESOLVE_MAX_SIDE)
        return fail_limit(reader, line, "a board with %zu %s is past the limit of %dx%d", MAX(rows, cols),
                          rows > cols ? "rows" : "columns", TILESOLVE_MAX_SIDE, TILESOLVE_MAX_SIDE);
    if (!rows || !cols)
        return fail_reading(reader, line, "a board needs a side of at least %d", 2 - reader->scanner.merging);
    reader->grid->line = line;
    reader->grid->board = (tilesolve_board){(int32_t)rows, (int32_t)cols, reader->grid->cells};
    if (reader->scanner.merging || !check_shape((int)rows, (int)cols, &reader->error))
        return TILESOLVE_OK;
    reader->error.line = line;
    return reader->error.code;
}

static bool same_column(const Token *above, const Token *token, bool by_field) {
    return by_field ? above->field == token->field
                    : above->column == token->column ||
                          above->column + above->length == token->column + token->length;
}

/* An empty cell shows only against a full row. */
int find_empty_column(const Row *row, const Row *full) {
    bool by_field = full->fields > 1;
    size_t empty = 0;
    if (row->count + 1 != full->count || (!by_field && row->tokens->line == full->tokens->line))
        return -1;
    while (empty < row->count && same_column(&full->tokens[empty], &row->tokens[empty], by_field))
        empty++;
    for (size_t i = empty; i < row->count; i++)
        if (!same_column(&full->tokens[i + 1], &row->tokens[i], by_field))
            return -1;
    const Token *above = &full->tokens[empty];
    return (by_field ? above->field < row->fields : above->column < row->width) ? (int)empty : -1;
}

/* Whether its separators, and not just spaces, part all its tokens. */
bool is_in_fields(const Row *row) {
    for (size_t i = 1; i < row->count; i++)
        if (row->tokens[i].field <= row->tokens[i - 1].field)
            return false;
    return row->fields > 1 && row->tokens[row->count - 1].field < row->fields;
}

/* Lays out `count` fields from `first`, empty ones too. */
void place_fields(const Row *row, size_t first, size_t count, Token *cells) {
    for (size_t i = 0; i < count; i++)
        cells[i] = empty_field;
    for (const Token *token = row->tokens; token < row->tokens + row->count; token++)
        if (token->field - first < count)
            cells[token->field - first] = *token;
}

/* The width that most rows have; in a tie, the greater. */
static const Row *typical_row(const Row *const *rows, size_t count) {
    const Row *best = *rows;
    for (size_t row = 0, most = 0; row < count && 2 * most <= count; row++) {
        size_t alike = 0;
        for (size_t i = 0; i < count; i++)
            alike += rows[i]->count == rows[row]->count;
        if (alike > most || (alike == most && rows[row]->count > best->count)) {
            best = rows[row];
            most = alike;
        }
    }
    return best;
}

tilesolve_code fail_words(tilesolve_reader *reader, const Row *row) {
    for (size_t i = 0; i < row->count && !reader->alike; i++)
        if (row->tokens[i].kind > TOKEN_FREE)
            return fail_not_a_tile(&reader->error, &row->tokens[i]);
    return TILESOLVE_OK;
}

/* Leaves out the hollow rows that only pad a merge board. With rules between its rows, one row stands between
 * each two. Otherwise they are the board's own if that is how it writes empty cells. */
static size_t choose_rows(const Row *rows, const Span *span, bool by_field, const Row **chosen) {
    size_t rules = 0, filled = 0, count = 0;
    for (size_t i = 0; i < span->count; i++) {
        rules += i && rows[i].link == LINK_RULED;
        filled += !is_hollow(&rows[i]);
    }
    bool ruled = rules && filled <= rules + 1 && span->count > rows->fields;
    bool kept = by_field && (span->stated.rows || filled != rows->fields);
    bool has_heading =
        !ruled && span->count > 1 && is_hollow(rows) && rows[1].link == LINK_RULED; /* Markdown's */
    for (const Row *row = rows + has_heading; row < rows + span->count; row++) {
        bool same_row = ruled && count && row->link != LINK_RULED;
        count -= same_row && !is_hollow(row) && is_hollow(chosen[count - 1]);
        if (!is_hollow(row) || (kept && !same_row))
            chosen[count++] = row;
    }
    return count;
}

static tilesolve_code read_grid_layout(tilesolve_reader *reader, const Row *rows, const Span *span) {
    bool blank = has_blank(rows, span->count), by_field = reader->scanner.merging && (!blank || rows->barred);
    for (const Row *row = rows; row < rows + span->count; row++)
        by_field &= row->fields == rows->fields && is_in_fields(row) &&
                    (!span->stated.cols || row->fields == span->stated.cols);
    const Row *chosen[MOST_ROWS];
    chosen[0] = rows;
    size_t count = choose_rows(rows, span, by_field, chosen), hollow = 0;
    const Row *full = typical_row(chosen, count);
    size_t cols = by_field ? rows->fields : span->stated.cols ? span->stated.cols : full->count;
    if (span->stated.rows && count != span->stated.rows && (*chosen)->count <= cols &&
        (by_field || (*chosen)->count + 1 >= cols))
        return fail_reading(reader, rows[span->count - 1].tokens->line, "the board has %zu %s, not %u", count,
                            count == 1 ? "row" : "rows", span->stated.rows);
    tilesolve_code code = set_shape(reader, (*chosen)->tokens->line, count, cols);
    for (size_t number = 0; !code && number < count; number++) {
        const Row *row = chosen[number];
        Token *cells = reader->grid->tokens + number * cols;
        int empty = !blank && full->count == cols ? find_empty_column(row, full) : -1;
        hollow += is_hollow(row) && !row->barred;
        if (by_field)
            place_fields(row, 0, cols, cells);
        else if (row->count != cols && empty < 0)
            return fail_words(reader, row)
                       ? reader->error.code
                       : fail_reading(reader, row->tokens->line, "row %zu is too %s: it has %zu %s, not %zu",
                                      number + 1, row->count < cols ? "short" : "long", row->count,
                                      row->count == 1 ? "cell" : "cells", cols);
        for (size_t col = 0, next = 0; !by_field && col < cols; col++)
            cells[col] = (int)col == empty ? empty_field : row->tokens[next++];
    }
    if (!code && hollow && count != cols && !span->stated.rows)
        return fail_reading(
            reader, rows->tokens->line,
            "a row of empty cells may or may not be part of this board: write 0 in its cells");
    return code ? code : order_tiles(reader);
}

tilesolve_code read_span(tilesolve_reader *reader, Span *span) {
    const Row *rows = &reader->scanner.rows[span->first];
    Shape stated = span->stated;
    if (stated.rows && set_shape(reader, rows->tokens->line, stated.rows, stated.cols))
        return reader->error.code;
    measure_span(reader, span);
    size_t filled = span->count;
    while (filled > 1 && is_hollow(&rows[filled - 1]) && has_blank(rows, 1))
        filled--;
    bool one_line = filled == 1 && !is_hollow(rows) && reader->format->layouts != GRID &&
                    (!stated.rows || MAX(rows->count, rows->fields) > stated.cols || stated.rows == 1);
    return one_line ? read_one_line(reader, rows, span) : read_grid_layout(reader, rows, span);
}
