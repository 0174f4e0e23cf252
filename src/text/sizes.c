/* Reads a board under the count and the size that stand above it. */
#include "text/boards.h"

enum { MERGE_LINE = 16 };

tilesolve_code set_count(tilesolve_reader *reader, const Token *count) {
    if (count->kind != TOKEN_NUMBER)
        return fail_reading(reader, count->line, "'%s' is not a count of boards", count->text);
    if (count->value > TILESOLVE_MAX_COUNT)
        return fail_limit(reader, count->line, "a count of %s is past the limit of %d boards", count->text,
                          TILESOLVE_MAX_COUNT);
    reader->count = count->value;
    reader->count_line = count->line;
    reader->count_may_be_side = false;
    return TILESOLVE_OK;
}

static Span span_at(tilesolve_reader *reader, size_t first, Shape stated) {
    const Row *row = &reader->scanner.rows[first];
    bool digits = reader->format->layouts & CHARACTERS || (may_be_digits(reader) && is_digit_string(row));
    if (digits)
        split_digits(&reader->scanner, &reader->scanner.rows[first]);
    return (Span){.first = first, .stated = stated, .digits = digits, .counted = reader->count_line > 0};
}

/* A size is rows by columns, unless the grid below it shows that the width came first. */
static tilesolve_code read_under_size(tilesolve_reader *reader, uint64_t line, Shape shape, Span *span) {
    const Row *row = &reader->scanner.rows[span->first];
    const Row *next =
        row->count == shape.rows ? peek_row_in_board(&reader->scanner, span->first + 1, false) : NULL;
    if (next && next->count <= shape.rows && shape.cols > 1 && !row->shape.rows)
        shape = (Shape){shape.cols, shape.rows};
    if (set_shape(reader, line, shape.rows, shape.cols))
        return reader->error.code;
    if (reader->size.rows && (reader->size.rows != shape.rows || reader->size.cols != shape.cols))
        return fail_reading(reader, line, "the input says %ux%u, but the size given is %ux%u", shape.rows,
                            shape.cols, reader->size.rows, reader->size.cols);
    span->stated = shape;
    return read_span(reader, span);
}

Shape size_in(const Row *row) {
    const Token *token = row->tokens;
    return (Shape){token->value, row->count == 2             ? token[1].value
                                 : token->kind == TOKEN_SIZE ? token->second
                                                             : token->value};
}

bool fits_size(tilesolve_reader *reader, size_t first, Shape shape) {
    Span span = span_at(reader, first, shape);
    return !read_under_size(reader, 0, shape, &span) && is_complete(reader->grid);
}

/* Lines of 16 numbers are more often 4x4 merge boards than the rows of an oblong one. */
static tilesolve_code read_unsized(tilesolve_reader *reader, Span *span) {
    Scanner *scanner = &reader->scanner;
    const Row *rows = &scanner->rows[span->first];
    Shape likely = reader->likely_size;
    size_t cells = (size_t)likely.rows * likely.cols;
    bool fields_fit = rows->fields == cells && rows->count > likely.cols;
    bool is_flat = (rows->count == cells || fields_fit) && link_after(scanner, span->first) > LINK_JOINED;
    if (!span->stated.rows && is_flat && (rows->count != 4 || scanner->merging || reader->alike))
        span->stated = likely;
    if (scanner->merging && reader->format->layouts == ANY_LAYOUT && !span->stated.rows &&
        rows->count == MERGE_LINE) {
        measure_span(reader, span);
        if (span->count > 1 && span->count != MERGE_LINE && rows[1].link != LINK_JOINED) {
            span->stated = reader->likely_size = (Shape){4, 4};
            give_note(scanner, NOTE_SHAPE, rows->tokens->line,
                      "each row is read as a 4x4 board; the format 'grid' reads them as one board");
        }
    }
    return read_span(reader, span);
}

/* Whether an empty line or a remark parts some of these rows, but not the first two. */
static bool has_break(const Row *rows, size_t count) {
    for (size_t i = 2; i < count; i++)
        if (rows[i].link == LINK_GAP && rows[1].link < LINK_GAP)
            return true;
    return false;
}

/* One number above the first board is its side, or the count of boards, or both. A sliding board shows its
 * own shape, so the number is held to be a side only if the board is faulty. A merge board must be told. */
static tilesolve_code read_under_number(tilesolve_reader *reader, const Token *header, Span *span) {
    Scanner *scanner = &reader->scanner;
    const Row *first = &scanner->rows[span->first];
    uint32_t number = header->value;
    Span as_side = *span;
    bool as_wide = first->count == number || (first->count < number && first->fields == number);
    bool told = scanner->merging && (as_wide || (first->count == (uint64_t)number * number &&
                                                 !peek_row_in_board(scanner, span->first + 1, true)));
    tilesolve_code code = TILESOLVE_OK;
    if (told && !read_under_size(reader, header->line, (Shape){number, number}, &as_side) &&
        !has_break(first, as_side.count)) {
        *span = as_side;
    } else {
        span->counted = true;
        code = read_unsized(reader, span);
        bool lone_oblong = !code && reader->grid->board.rows != reader->grid->board.cols && number > 1 &&
                           !peek_row(scanner, span->first + span->count, false);
        if ((code || lone_oblong) && (number > 1 || scanner->merging) && (as_wide || span->count == number))
            code = read_under_size(reader, header->line, (Shape){number, number}, span);
    }
    code = code ? code : set_count(reader, header);
    reader->count_may_be_side = cell_count(reader->grid) == (int64_t)number * number;
    return code;
}

/* A width alone is enough for a board on one line. */
static Shape labelled_size(const Scanner *scanner, size_t index) {
    const Row *row = &scanner->rows[index];
    uint32_t cols = row->shape.cols;
    bool is_flat =
        cols && row->count > cols && row->count % cols == 0 && link_after(scanner, index) > LINK_NESTED;
    return is_flat && !row->shape.rows ? (Shape){(uint32_t)row->count / cols, cols} : row->shape;
}

static tilesolve_code read_under_headers(tilesolve_reader *reader, size_t headers, Span *span) {
    const Row *rows = reader->scanner.rows, *last = &rows[headers - (headers > 0)];
    Shape keyed = labelled_size(&reader->scanner, headers);
    *span = span_at(reader, headers, reader->size);
    if (!headers)
        return keyed.rows && keyed.cols ? read_under_size(reader, rows->tokens->line, keyed, span)
                                        : read_unsized(reader, span);
    bool may_count = !reader->grids_read || reader->format->layouts != ANY_LAYOUT;
    bool is_number = last->count == 1 && last->tokens->kind == TOKEN_NUMBER;
    bool size_first = headers == 2 && is_number && (rows->count == 2 || rows->tokens->kind == TOKEN_SIZE);
    const Row *size = size_first ? rows : last, *count = size_first ? last : rows;
    if (headers == 2 && !may_count)
        return fail_reading(reader, rows->tokens->line, "no board follows '%s'", rows->tokens->text);
    if ((headers == 2 || (is_number && count->tokens->value > TILESOLVE_MAX_COUNT)) &&
        set_count(reader, count->tokens))
        return reader->error.code;
    if (headers == 1 && keyed.rows && keyed.cols)
        span->stated = keyed;
    if (headers == 1 && is_number && may_count)
        return read_under_number(reader, last->tokens, span);
    reader->count_line = reader->count_may_be_side ? 0 : reader->count_line;
    tilesolve_code code = read_under_size(reader, size->tokens->line, size_in(size), span);
    reader->likely_size = span->stated;
    return code;
}

/* What a faulty board may be instead: two numbers above it its rows and columns; the last header, in a board
 * two wide, a row with an empty cell; or its first row the columns' numbers. */
static bool read_otherwise(tilesolve_reader *reader, size_t headers, Span *span) {
    Scanner *scanner = &reader->scanner;
    const Row *rows = scanner->rows;
    if (headers && rows[headers - 1].fields > 1 && rows[headers].count == 2 && !scanner->merging)
        return !read_under_headers(reader, headers - 1, span);
    if (headers == 2 && !reader->grids_read && rows[0].count + rows[1].count == 2) {
        reader->count_line = 0;
        return !read_under_size(reader, 0, (Shape){rows[0].tokens->value, rows[1].tokens->value}, span) &&
               !reader->grid->gap;
    }
    if (headers || rows->tokens->value || !numbers_columns(rows) || !peek_row_in_board(scanner, 1, false))
        return false;
    *span = span_at(reader, 1, (Shape){rows->count, rows->count});
    if (read_span(reader, span))
        return false;
    give_note(scanner, NOTE_VALUES, rows->tokens->line, "the first row is taken as the columns' headings");
    return true;
}

/* Says so where the reading may not be the one that was meant. */
static void note_doubts(tilesolve_reader *reader, const Span *span) {
    const Grid *grid = reader->grid;
    if (span->stated.rows || span->count < 2 || grid->board.rows == grid->board.cols ||
        reader->format->layouts != ANY_LAYOUT)
        return;
    if (reader->scanner.merging && reader->scanner.rows[span->first + 1].link > LINK_NESTED)
        give_note(&reader->scanner, NOTE_SHAPE, grid->line,
                  "read as one %dx%d board; give the size or the format if it is something else",
                  grid->board.rows, grid->board.cols);
    else if (!reader->scanner.merging && !grid->fault.code &&
             (int)grid->tokens[grid->blank].value == cell_count(grid))
        give_note(&reader->scanner, NOTE_SHAPE, grid->line,
                  "read as a %dx%d board whose blank is %d; a row may be missing", grid->board.rows,
                  grid->board.cols, cell_count(grid));
}

tilesolve_code read_laid_out(tilesolve_reader *reader) {
    Scanner *scanner = &reader->scanner;
    Span span = {0};
    size_t headers = 0;
    reader->grid->role = scanner->rows->role;
    tilesolve_code code = count_headers(reader, &headers);
    uint64_t count_line = reader->count_line;
    if (!code && (code = read_under_headers(reader, headers, &span))) {
        tilesolve_error error = reader->error;
        reader->count_line = count_line;
        code = read_otherwise(reader, headers, &span) ? TILESOLVE_OK : (reader->error = error).code;
    }
    /* A board that runs into unreadable text may be only the start of one. */
    bool cut_short = scanner->source.failure.code && span.first + span.count + (code != 0) >= scanner->count;
    if (cut_short && (code || (reader->grid->board.rows != reader->grid->board.cols &&
                               scanner->next.link != LINK_BOUNDARY)))
        return take_failure(reader);
    if (code)
        return code;
    note_doubts(reader, &span);
    reader->grid->role |= scanner->rows[span.first].role;
    reader->grid->record = scanner->rows[span.first].record;
    drop_rows(scanner, 0, span.first + span.count);
    return TILESOLVE_OK;
}
