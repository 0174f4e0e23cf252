/* What stands above a board: a count of boards, a side, a size, or a data frame's numbering. */
#include "text/boards.h"

enum { MOST_HEADERS = 2, LONGEST_COUNT = 8, MERGE_LINE = 16 };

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

/* A number or size alone on its line. */
static bool is_lone(Scanner *scanner, size_t index) {
    const Row *row = peek_row(scanner, index, false);
    if (!row || row->count > 1 || row->link == LINK_JOINED || row->barred || row->shape.rows == 1)
        return false;
    return link_after(scanner, index) > LINK_NESTED &&
           (row->tokens->kind == TOKEN_NUMBER || row->tokens->kind == TOKEN_SIZE);
}

static bool is_wide(const Row *row) {
    return row && row->count > 1;
}

static bool has_distinct_digits(const Row *row) {
    bool seen[128] = {false};
    for (size_t i = 0; i < row->count; i++) {
        const char *digit = token_digits(&row->tokens[i]);
        for (; digit && *digit && !seen[(int)*digit]; digit++)
            seen[(int)*digit] = *digit != '=' && *digit != '?';
        if (!digit || *digit)
            return false;
    }
    return true;
}

static bool is_digit_string(const Row *row) {
    if (row->count == 1)
        return row->tokens->length > 1 && token_digits(row->tokens);
    for (size_t i = 0; i < row->count; i++)
        if (row->tokens[i].length != row->count)
            return false;
    return row->count > 2 && has_distinct_digits(row);
}

/* Whether a lone number begins a board written in digits. */
static bool starts_digits(Scanner *scanner, size_t index) {
    const Token *token = scanner->rows[index].tokens;
    if (token->length > LONGEST_COUNT &&
        (token->length == MERGE_LINE || has_distinct_digits(&scanner->rows[index])))
        return true;
    const Row *next = peek_row(scanner, index + 1, false);
    if (!next || next->role || index)
        if (token->length >= 4 && (token->kind == TOKEN_NUMBER || token->length > LONGEST_COUNT))
            return true;
    if (!next || token->length > LONGEST_COUNT)
        return next && is_digit_string(next);
    if (token->length == 1 || next->count > 1 || next->tokens->length != token->length ||
        next->tokens->line == token->line)
        return false;
    return token->length > 2 || !is_wide(peek_row(scanner, index + 2, false)); /* or a count and a side */
}

/* Whether a lone number begins a merge board of one column, or is a row whose other cells are empty. */
static bool starts_merge_board(tilesolve_reader *reader, size_t index) {
    Scanner *scanner = &reader->scanner;
    const Row *row = &scanner->rows[index];
    if (row->tokens->kind != TOKEN_NUMBER || row->tokens->value % 2)
        return false;
    if (reader->size.cols == 1 ||
        (index && row[-1].tokens->value == 1 && !is_wide(peek_row(scanner, index + 1, false))))
        return true;
    const Row *next = peek_row(scanner, index + 1, false);
    for (size_t below = index + 2; row->fields > 1 && next && is_hollow(next); below++)
        next = peek_row(scanner, below, false);
    if (row->fields > 1)
        return row->tokens->field || !next || (next->link == LINK_RULED && next->fields == row->fields) ||
               (next->fields > next->count && !has_blank(next, 1) &&
                (next->count > 1 || next->tokens->field));
    return !index && is_lone(scanner, 1) && !is_wide(peek_row(scanner, 2, false)) && next->tokens->value != 1;
}

static bool may_be_digits(const tilesolve_reader *reader) {
    return !reader->scanner.merging || reader->meaning == TILESOLVE_FORMAT_EXPONENTS;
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

static Shape size_in(const Row *row) {
    const Token *token = row->tokens;
    return (Shape){token->value, row->count == 2             ? token[1].value
                                 : token->kind == TOKEN_SIZE ? token->second
                                                             : token->value};
}

static bool fits_size(tilesolve_reader *reader, size_t first, Shape shape) {
    Span span = span_at(reader, first, shape);
    return !read_under_size(reader, 0, shape, &span) && !reader->grid->fault.code && !reader->grid->gap;
}

/* Two numbers are a size if the board below has it. Over wider rows they are one in any case. */
static bool is_size_pair(tilesolve_reader *reader, size_t index) {
    Scanner *scanner = &reader->scanner;
    const Row *row = &scanner->rows[index];
    if (row->count != 2 || row->link <= LINK_NESTED || row->barred || row->tokens[0].kind ||
        row->tokens[1].kind)
        return false;
    Shape shape = size_in(row);
    bool closed = index + 1 == scanner->count && scanner->next.link <= LINK_NESTED;
    const Row *next = closed || MIN(shape.rows, shape.cols) < 2 ? NULL : peek_row(scanner, index + 1, false);
    uint64_t cells = (uint64_t)shape.rows * shape.cols;
    if (!next || next->link <= LINK_NESTED ||
        (scanner->merging && next->count <= 2 && !((shape.rows | shape.cols) & 1)))
        return false;
    if (next->count > 2 && (next->count == shape.cols || next->count == cells) &&
        (shape.rows == shape.cols || find_empty_column(row, next) < 0))
        return true;
    bool count_follows = !index && is_lone(scanner, 1) && is_wide(peek_row(scanner, 2, false));
    return fits_size(reader, index + 1 + count_follows, shape);
}

/* "2 x 3" is a size if the board below has it, and otherwise a row with a blank. */
static void join_spaced_size(tilesolve_reader *reader) {
    Row *row = reader->scanner.rows;
    Token *tokens = row->tokens;
    if (row->count != 3 || tokens[1].kind != TOKEN_LETTER || !is_blank(&tokens[1]) || tokens[0].kind ||
        tokens[2].kind || MIN(tokens[0].value, tokens[2].value) < 2)
        return;
    const Row *next = peek_row(&reader->scanner, 1, true);
    if (!next || next->link <= LINK_NESTED ||
        !fits_size(reader, 1, (Shape){tokens[0].value, tokens[2].value}))
        return;
    tokens->kind = TOKEN_SIZE;
    tokens->second = tokens[2].value;
    row->count = 1;
}

/* A board written one cell a line becomes a board on one line. */
static void join_column(Scanner *scanner) {
    size_t count = 0;
    for (const Row *row;
         (row = peek_row(scanner, count, false)) && row->count == 1 && row->tokens->length <= 2 + (count > 3);
         count++)
        if (count > 3 && row->link > scanner->rows[count - 1].link)
            break;
    for (size_t i = 1; count > 3 && i < count; i++) {
        Token *token = add_token(scanner, scanner->rows);
        if (token)
            *token = *scanner->rows[i].tokens;
        scanner->rows->fields = 1;
    }
    drop_rows(scanner, 1, count > 3 ? count - 1 : 0);
}

/* Whether the row counts up from 0 or 1, as headings do. */
static bool numbers_columns(const Row *row) {
    for (size_t i = 0; i < row->count; i++)
        if (row->tokens[i].kind || row->tokens[i].value != i + (row->tokens->value == 1))
            return false;
    return row->count > 1;
}

static void strip_frame(Scanner *scanner) {
    size_t index = 1;
    if (!numbers_columns(scanner->rows))
        return;
    for (Row *row; (row = peek_row_in_board(scanner, index, index == 1)); index++) {
        if (row->count != scanner->rows->count + 1 || row->tokens->kind ||
            row->tokens->value != scanner->rows->tokens->value + index - 1 || row->link < LINK_ADJACENT)
            break;
        memmove(row->tokens, row->tokens + 1, --row->count * sizeof *row->tokens);
    }
    if (index == 1)
        return;
    give_note(scanner, NOTE_VALUES, scanner->rows->tokens->line,
              "the first row and column are taken as headings");
    drop_rows(scanner, 0, 1);
}

/* Lines of 16 numbers are more often 4x4 merge boards than the rows of an oblong one. */
static tilesolve_code read_unsized(tilesolve_reader *reader, Span *span) {
    Scanner *scanner = &reader->scanner;
    const Row *rows = &scanner->rows[span->first];
    Shape likely = reader->likely_size;
    bool is_flat = rows->count == likely.rows * likely.cols && link_after(scanner, span->first) > LINK_JOINED;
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
    if (told && !read_under_size(reader, header->line, (Shape){number, number}, &as_side)) {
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

static tilesolve_code count_headers(tilesolve_reader *reader, size_t *count) {
    Scanner *scanner = &reader->scanner;
    if (!scanner->merging && reader->format->layouts == ANY_LAYOUT) {
        join_column(scanner);
        strip_frame(scanner);
    }
    if (!reader->grids_read)
        join_spaced_size(reader);
    for (*count = 0; *count < MOST_HEADERS; ++*count) {
        if (!is_lone(scanner, *count) ? !is_size_pair(reader, *count)
                                      : (may_be_digits(reader) && starts_digits(scanner, *count)) ||
                                            (scanner->merging && starts_merge_board(reader, *count)))
            break;
        const Row *next;
        while ((next = peek_row(scanner, *count + 1, false)) && is_hollow(next) &&
               has_blank(next + 1, peek_row(scanner, *count + 2, false) != NULL))
            drop_rows(scanner, *count + 1, 1);
        const Token *header = scanner->rows[*count].tokens;
        if (!next && MAX(header->value, header->second) > TILESOLVE_MAX_SIDE)
            return fail_limit(reader, header->line,
                              "no board follows '%s', which as a size is past the limit of %dx%d",
                              header->text, TILESOLVE_MAX_SIDE, TILESOLVE_MAX_SIDE);
        if (!next)
            return fail_reading(reader, header->line, "no board follows '%s'", header->text);
    }
    return TILESOLVE_OK;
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
