/* A board on one line. */
#include <math.h>

#include "text/boards.h"

static size_t square_side(size_t cells) {
    size_t side = (size_t)sqrt((double)cells);
    return side * side == cells ? side : 0;
}

FlatRow flat_row(const Row *row) {
    if (row->fields <= row->count || has_blank(row, 1) || !is_in_fields(row))
        return (FlatRow){row, 0, row->count, false};
    size_t first = row->tokens->field, end = row->tokens[row->count - 1].field + 1;
    size_t margin = end - first == row->count;
    first -= MIN(first, margin);
    return (FlatRow){row, first, MIN(end + margin, row->fields) - first, true};
}

tilesolve_code read_window(tilesolve_reader *reader, const FlatRow *line, size_t offset, Shape shape) {
    tilesolve_code code = set_shape(reader, line->row->tokens->line, shape.rows, shape.cols);
    if (!code && line->by_field)
        place_fields(line->row, line->first + offset, cell_count(reader->grid), reader->grid->tokens);
    else if (!code)
        memcpy(reader->grid->tokens, line->row->tokens + offset, sizeof(Token) * cell_count(reader->grid));
    return code ? code : order_tiles(reader);
}

/* The shorter side of the oblong that a line would be, if it has 0 or 1 upward each once; otherwise 0. */
size_t complete_side(const Row *row) {
    uint64_t sum = 0, largest = 0;
    for (size_t i = 0; i < row->count; i++) {
        sum += row->tokens[i].value;
        largest = MAX(largest, row->tokens[i].value);
    }
    size_t side = (size_t)sqrt((double)row->count);
    while (row->count % side)
        side--;
    return largest <= row->count && largest + 1 >= row->count && 2 * sum == largest * (largest + 1) ? side
                                                                                                    : 0;
}

tilesolve_code fail_length(tilesolve_reader *reader, const Row *row, Shape stated) {
    size_t cells = row->count, side = complete_side(row);
    uint64_t line = row->tokens->line;
    if (fail_words(reader, row))
        return reader->error.code;
    if (stated.rows)
        return fail_reading(reader, line, "there %s %zu %s, but a %ux%u board has %u",
                            cells == 1 ? "is" : "are", cells, cells == 1 ? "cell" : "cells", stated.rows,
                            stated.cols, stated.rows * stated.cols);
    if (cells > MAX_CELLS)
        return fail_limit(reader, line, "a board of %zu cells is past the limit of %dx%d", cells,
                          TILESOLVE_MAX_SIDE, TILESOLVE_MAX_SIDE);
    if (side > 1)
        return fail_reading(reader, line,
                            "%zu cells make no square: unless a tile is missing, give the size (%zux%zu or "
                            "%zux%zu) or put / between the rows",
                            cells, side, cells / side, cells / side, side);
    return fail_reading(reader, line, "%zu %s no square board: a tile or a row is missing, or is extra",
                        cells, cells == 1 ? "cell makes" : "cells make");
}

/* Any row of numbers is a merge board of one row, so a square is only a guess. */
static tilesolve_code read_merge_line(tilesolve_reader *reader, const FlatRow *line) {
    uint32_t side = square_side(line->count), after_side = square_side(line->count - 1);
    bool sure = reader->format->layouts == LINE,
         sided = after_side > 1 && line->row->tokens->value == after_side;
    Shape shape = sided                        ? (Shape){after_side, after_side}
                  : side > 2 || (side && sure) ? (Shape){side, side}
                                               : (Shape){1, line->count};
    tilesolve_code code = read_window(reader, line, sided, shape);
    if (!code && (side > 1 || sided || (reader->boards_read && line->row->link < LINK_BOUNDARY)) && !sure)
        give_note(&reader->scanner, NOTE_SHAPE, line->row->tokens->line,
                  "read as a %ux%u board; give the size for another shape", shape.rows, shape.cols);
    return code;
}

/* Whether separators at the ends of the line are empty cells or only padding. */
static FlatRow settle_padding(const tilesolve_reader *reader, const Row *row, size_t cells) {
    FlatRow line = flat_row(row);
    bool merging = reader->scanner.merging;
    bool has_inner_empty = row->tokens[row->count - 1].field - row->tokens->field >= row->count;
    bool fields_fit =
        cells ? row->fields == cells
              : square_side(row->fields) || (merging && (has_inner_empty || !square_side(row->count)));
    if (line.by_field && fields_fit)
        return (FlatRow){row, 0, row->fields, true};
    bool tokens_fit = cells ? row->count == cells : square_side(row->count);
    if (merging || (line.by_field && tokens_fit && complete_side(row) && !reader->window_offsets))
        return (FlatRow){row, 0, row->count, false};
    return line;
}

/* Such as 2 3 1 2 3 0 4 5. */
static bool read_after_size(tilesolve_reader *reader, const FlatRow *line) {
    const Row *row = line->row;
    if (line->by_field || row->count < 2 + SMALLEST_BOARD || square_side(row->count - 1))
        return false;
    Shape shape = {row->tokens[0].value, row->tokens[1].value};
    return (uint64_t)shape.rows * shape.cols == row->count - 2 && !read_window(reader, line, 2, shape) &&
           is_complete(reader->grid);
}

tilesolve_code read_one_line(tilesolve_reader *reader, const Row *row, const Span *span) {
    Shape shape = span->stated;
    size_t cells = (size_t)shape.rows * shape.cols;
    FlatRow line = settle_padding(reader, row, cells);
    unsigned layouts = reader->format->layouts;
    bool merging = reader->scanner.merging;
    uint32_t side = square_side(line.count);
    if (merging && !cells && layouts != INDEXED)
        return read_merge_line(reader, &line);
    if (layouts != INDEXED && (cells ? line.count == cells : side > 1))
        return read_window(reader, &line, 0, cells ? shape : (Shape){side, side});
    if (!cells && read_after_size(reader, &line))
        return TILESOLVE_OK;
    if (layouts == INDEXED || (!merging && (layouts & INDEXED || line.by_field)))
        return read_among_columns(reader, &line, shape, span->first);
    return fail_length(reader, row, shape);
}
