/* Tells the rows that stand above a board, a count of boards, a side or a size, from the board's own. */
#include "text/boards.h"

enum { MOST_HEADERS = 2 };

/* A number or size alone on its line. */
static bool is_lone(Scanner *scanner, size_t index) {
    const Row *row = peek_row(scanner, index, false);
    if (!row || row->count > 1 || row->link == LINK_JOINED || row->barred || row->shape.rows == 1)
        return false;
    return link_after(scanner, index) > LINK_NESTED &&
           (row->tokens->kind == TOKEN_NUMBER || row->tokens->kind == TOKEN_SIZE);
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

static bool is_header(tilesolve_reader *reader, size_t index) {
    if (!is_lone(&reader->scanner, index))
        return is_size_pair(reader, index);
    if (may_be_digits(reader) && starts_digits(&reader->scanner, index))
        return false;
    return !reader->scanner.merging || !starts_merge_board(reader, index);
}

tilesolve_code count_headers(tilesolve_reader *reader, size_t *count) {
    Scanner *scanner = &reader->scanner;
    if (!scanner->merging && reader->format->layouts == ANY_LAYOUT) {
        join_column(scanner);
        strip_frame(scanner);
    }
    if (!reader->grids_read)
        join_spaced_size(reader);
    for (*count = 0; *count < MOST_HEADERS && is_header(reader, *count); ++*count) {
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
