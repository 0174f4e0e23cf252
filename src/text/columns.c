/* A board on one line, beside an index, a length or other results. */
#include <math.h>

#include "text/boards.h"

/* Among the offsets at which a line holds a board, one bit says that the whole line could be an oblong. */
enum { KORF_CELLS = 16, MOST_COLUMNS = 12, AFTER_INDEX = 1 << 1, OBLONG = 1 << 30 };

static bool are_several(uint32_t offsets) {
    return offsets & (offsets - 1);
}

/* Those of `offsets` at which the line holds a whole board. */
static uint32_t fitting_offsets(tilesolve_reader *reader, const FlatRow *line, Shape shape,
                                uint32_t offsets) {
    uint32_t fitting = offsets & OBLONG && complete_side(line->row) > 1 ? OBLONG : 0;
    for (size_t offset = 0; offset + shape.rows * shape.cols <= line->count; offset++)
        if (offsets >> offset & 1 && !read_window(reader, line, offset, shape) && is_complete(reader->grid))
            fitting |= 1U << offset;
    return fitting;
}

/* The lines below settle where the board is, if this one cannot. */
static uint32_t narrow_offsets(tilesolve_reader *reader, const FlatRow *line, size_t index, Shape shape,
                               uint32_t offsets) {
    uint32_t fitting = are_several(offsets) ? fitting_offsets(reader, line, shape, offsets) : offsets;
    const Row *next;
    while (are_several(fitting) && index < MOST_COLUMNS &&
           (next = peek_row(&reader->scanner, ++index, true))) {
        FlatRow below = flat_row(next);
        uint32_t both = below.count == line->count ? fitting_offsets(reader, &below, shape, fitting) : 0;
        fitting = both ? both : fitting;
    }
    return fitting;
}

static size_t count_numbers(const Row *row) {
    size_t numbers = 0;
    for (size_t i = 0; i < row->count; i++)
        numbers += row->tokens[i].kind < TOKEN_SIZE;
    return numbers;
}

/* Whether the numbers beyond a board's are more likely the tiles of a larger or faulty one. */
static bool has_extra_tiles(const FlatRow *line, size_t cells, uint32_t side, bool indexed) {
    const Row *row = line->row;
    size_t numbers = count_numbers(row), others = line->count - cells;
    bool has_large = false, is_side = row->tokens->value == side && others == 1;
    for (size_t i = 0; i < row->count; i++)
        has_large |= row->tokens[i].value > (side + 1) * (side + 1);
    if (numbers > cells + 2 && !has_large)
        return true;
    return numbers > cells && !indexed &&
           ((cells < SHORTEST_LINE && !is_side) || (others > 1 && complete_side(row)));
}

/* An index before the board is likelier than a length after it, unless a heading says otherwise. */
static size_t choose_offset(const Scanner *scanner, const FlatRow *line, size_t cells, uint32_t fitting) {
    if (!fitting)
        return !line->by_field || line->row->count > cells;
    return fitting & AFTER_INDEX && !(fitting & 1 && scanner->length_last) ? 1 : __builtin_ctz(fitting);
}

tilesolve_code read_among_columns(tilesolve_reader *reader, const FlatRow *line, Shape stated, size_t index) {
    const Row *row = line->row;
    bool indexed = reader->format->layouts == INDEXED;
    bool known = reader->window_columns == line->count && reader->window_offsets;
    uint32_t side = (uint32_t)sqrt((double)line->count - indexed);
    Shape shape = stated.rows ? stated : (Shape){side, side};
    size_t cells = shape.rows * shape.cols, others = line->count - cells, numbers = count_numbers(row);
    if (line->count <= cells || others > MOST_COLUMNS ||
        (!known && has_extra_tiles(line, cells, side, indexed)))
        return fail_length(reader, row, stated);

    uint32_t any = stated.rows || numbers <= cells ? OBLONG - 1 : ~0U;
    uint32_t fitting = narrow_offsets(reader, line, index, shape,
                                      indexed ? AFTER_INDEX
                                      : known ? reader->window_offsets
                                              : any);
    if (fitting & OBLONG || (!fitting && others > 1) || (are_several(fitting) && numbers < cells))
        return fail_length(reader, row, stated);
    size_t offset = choose_offset(&reader->scanner, line, cells, fitting);
    tilesolve_code code = read_window(reader, line, offset, shape);
    bool drops_numbers = !indexed && others > row->count - numbers;
    if (!code && (reader->grid->gap || (reader->grid->fault.code && drops_numbers)))
        return fail_length(reader, row, stated);

    bool is_usual = fitting == AFTER_INDEX && numbers == cells + 1 &&
                    (indexed || cells == KORF_CELLS || (row->tokens->value == side && others == 1));
    if (!code && row->count > cells && !is_usual && !known)
        give_note(&reader->scanner, NOTE_VALUES, row->tokens->line,
                  "read as a %ux%u board with %zu other %s before it and %zu after", shape.rows, shape.cols,
                  offset, offset == 1 ? "value" : "values", others - offset);
    reader->window_columns = row->count > cells || numbers >= cells ? line->count : 0;
    reader->window_offsets = code || (line->by_field && row->count <= cells && !known) ? 0 : fitting;
    return code;
}
