/* Where a board's cells are: in a grid, on one line, or among a line's other columns. */
#include <math.h>

#include "text/boards.h"

/* Among the offsets at which a line holds a board, one bit says that the whole line could be an oblong. */
enum { SMALLEST_INDEXED = 9, KORF_CELLS = 16, MOST_COLUMNS = 12, OBLONG = 1 << 30 };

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
static bool is_in_fields(const Row *row) {
    for (size_t i = 1; i < row->count; i++)
        if (row->tokens[i].field <= row->tokens[i - 1].field)
            return false;
    return row->fields > 1 && row->tokens[row->count - 1].field < row->fields;
}

/* Lays out `count` fields from `first`, empty ones too. */
static void place_fields(const Row *row, size_t first, size_t count, Token *cells) {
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

static tilesolve_code fail_words(tilesolve_reader *reader, const Row *row) {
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

static size_t square_side(size_t cells) {
    size_t side = (size_t)sqrt((double)cells);
    return side * side == cells ? side : 0;
}

/* A line's cells are its tokens. If it leaves the blank empty they are its fields, less any padding. */
typedef struct {
    const Row *row;
    size_t first, count;
    bool by_field;
} Line;

static Line line_of(const Row *row) {
    if (row->fields <= row->count || has_blank(row, 1) || !is_in_fields(row))
        return (Line){row, 0, row->count, false};
    size_t first = row->tokens->field, end = row->tokens[row->count - 1].field + 1;
    size_t margin = end - first == row->count;
    first -= MIN(first, margin);
    return (Line){row, first, MIN(end + margin, row->fields) - first, true};
}

static tilesolve_code read_window(tilesolve_reader *reader, const Line *line, size_t offset, Shape shape) {
    tilesolve_code code = set_shape(reader, line->row->tokens->line, shape.rows, shape.cols);
    if (!code && line->by_field)
        place_fields(line->row, line->first + offset, cell_count(reader->grid), reader->grid->tokens);
    else if (!code)
        memcpy(reader->grid->tokens, line->row->tokens + offset, sizeof(Token) * cell_count(reader->grid));
    return code ? code : order_tiles(reader);
}

/* The shorter side of the oblong that a line would be, if it has 0 or 1 upward each once; otherwise 0. */
static size_t complete_side(const Row *row) {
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

static tilesolve_code fail_length(tilesolve_reader *reader, const Row *row, Shape stated) {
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

/* Those of `offsets` at which the line holds a whole board. */
static uint32_t fitting_offsets(tilesolve_reader *reader, const Line *line, Shape shape, uint32_t offsets) {
    uint32_t fitting = offsets & OBLONG && complete_side(line->row) > 1 ? OBLONG : 0;
    for (size_t offset = 0; offset + shape.rows * shape.cols <= line->count; offset++)
        if (offsets >> offset & 1 && !read_window(reader, line, offset, shape) && !reader->grid->fault.code &&
            !reader->grid->gap)
            fitting |= 1U << offset;
    return fitting;
}

/* A board beside an index, a length or other results. The lines below settle where, if this one cannot. */
static tilesolve_code read_among_columns(tilesolve_reader *reader, const Line *line, Shape stated,
                                         size_t index) {
    Scanner *scanner = &reader->scanner;
    const Row *row = line->row;
    uint32_t side = (uint32_t)sqrt((double)line->count - (reader->format->layouts == INDEXED)), large = 0,
             numbers = 0;
    Shape shape = stated.rows ? stated : (Shape){side, side};
    size_t cells = shape.rows * shape.cols, others = line->count - cells;
    for (size_t i = 0; i < row->count; i++) {
        numbers += row->tokens[i].kind < TOKEN_SIZE;
        large += row->tokens[i].value > (side + 1) * (side + 1);
    }
    bool korf = reader->format->layouts == INDEXED, is_side = row->tokens->value == side && others == 1;
    bool known = reader->window_columns == line->count && reader->window_offsets;
    if (line->count <= cells || others > MOST_COLUMNS || (numbers > cells + 2 && !large && !known) ||
        (numbers > cells && !known && !korf &&
         ((cells < SMALLEST_INDEXED && !is_side) || (others > 1 && complete_side(row)))))
        return fail_length(reader, row, stated);
    uint32_t offsets = korf                              ? 2
                       : known                           ? reader->window_offsets
                       : stated.rows || numbers <= cells ? OBLONG - 1
                                                         : ~0U;
    uint32_t fitting = offsets & (offsets - 1) ? fitting_offsets(reader, line, shape, offsets) : offsets;
    for (const Row *next;
         fitting & (fitting - 1) && index < MOST_COLUMNS && (next = peek_row(scanner, ++index, true));) {
        Line below = line_of(next);
        uint32_t both = below.count == line->count ? fitting_offsets(reader, &below, shape, fitting) : 0;
        fitting = both ? both : fitting;
    }
    if (fitting & OBLONG || (!fitting && others > 1) || (fitting & (fitting - 1) && numbers < cells))
        return fail_length(reader, row, stated);
    size_t offset = !fitting ? !line->by_field || row->count > cells
                    : fitting & 2 && !(fitting & 1 && scanner->length_last) ? 1
                                                                            : __builtin_ctz(fitting);
    bool is_usual =
        offset == 1 && fitting == 2 && (cells == KORF_CELLS || is_side || korf) && numbers == cells + 1;
    tilesolve_code code = read_window(reader, line, offset, shape);
    if (!code && (reader->grid->gap || (reader->grid->fault.code && !korf && others > row->count - numbers)))
        return fail_length(reader, row, stated);
    if (!code && row->count > cells && !is_usual && !known)
        give_note(scanner, NOTE_VALUES, row->tokens->line,
                  "read as a %ux%u board with %zu other %s before it and %zu after", shape.rows, shape.cols,
                  offset, offset == 1 ? "value" : "values", others - offset);
    reader->window_columns = row->count > cells || numbers >= cells ? line->count : 0;
    reader->window_offsets = code || (line->by_field && row->count <= cells && !known) ? 0 : fitting;
    return code;
}

/* Any row of numbers is a merge board of one row, so a square is only a guess. */
static tilesolve_code read_merge_line(tilesolve_reader *reader, const Line *line) {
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

static tilesolve_code read_line_layout(tilesolve_reader *reader, const Row *row, const Span *span) {
    Line line = line_of(row);
    Shape shape = span->stated;
    const Token *tokens = row->tokens;
    unsigned layouts = reader->format->layouts;
    size_t cells = (size_t)shape.rows * shape.cols;
    if (line.by_field &&
        (cells ? row->fields == cells
               : square_side(row->fields) || (reader->scanner.merging && !square_side(row->count))))
        line = (Line){row, 0, row->fields, true};
    else if (reader->scanner.merging ||
             (line.by_field && complete_side(row) &&
              (cells ? row->count == cells : square_side(row->count)) && !reader->window_offsets))
        line = (Line){row, 0, row->count, false};
    uint32_t side = square_side(line.count);
    if (reader->scanner.merging && !cells && layouts != INDEXED)
        return read_merge_line(reader, &line);
    if (layouts != INDEXED && (cells ? line.count == cells : side > 1))
        return read_window(reader, &line, 0, cells ? shape : (Shape){side, side});
    if (!cells && !line.by_field && row->count > 5 && !square_side(row->count - 1) &&
        (uint64_t)tokens[0].value * tokens[1].value == row->count - 2 &&
        !read_window(reader, &line, 2, (Shape){tokens[0].value, tokens[1].value}) &&
        !reader->grid->fault.code && !reader->grid->gap)
        return TILESOLVE_OK;
    bool has_columns =
        layouts == INDEXED || (!reader->scanner.merging && (layouts & INDEXED || line.by_field));
    return has_columns ? read_among_columns(reader, &line, shape, span->first)
                       : fail_length(reader, row, shape);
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
    return one_line ? read_line_layout(reader, rows, span) : read_grid_layout(reader, rows, span);
}
