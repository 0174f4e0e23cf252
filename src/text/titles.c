#include "text/titles.h"

#include <string.h>

enum { MAX_TITLES = 100, MOST_TITLE_NUMBERS = 3, LONGEST_REMARK = 4, HEX_SIDE = 4 };

/* Single letters head the columns, unless they could be a row of a hexadecimal 4x4 board. */
static bool is_column_letters(const Row *row) {
    bool in_order = true;
    for (size_t i = 0; i < row->count; i++) {
        if (row->tokens[i].length > 1 || !is_letter(row->tokens[i].text[0]))
            return false;
        in_order &= lower_case(row->tokens[i].text[0]) == (char)('a' + i);
    }
    return row->count > 1 && (in_order || row->count != HEX_SIDE);
}

/* The rows of the title that starts at `index`, or 0. A line with about a row's worth of tiles is never a
 * title: it is a row with a mistake. */
static size_t title_rows(Window *window, size_t index) {
    const Row *first = &window->rows[index];
    size_t rows = 0, words = 0, numbers = 0;
    for (const Row *row = first; row == first || (row && row->link == LINK_JOINED);) {
        for (const Token *token = row->tokens; token < row->tokens + row->count; token++) {
            words += token_is_prose(token);
            numbers += !token_is_prose(token) && token->kind != TOKEN_BLANK;
        }
        rows++;
        bool joined = index + rows < window->count || window->scanner.link == LINK_JOINED;
        row = joined ? window_peek(window, index + rows) : NULL;
    }
    bool is_remark = first->labelled && ((numbers == 1 && first->tokens->length <= LONGEST_REMARK) ||
                                         token_is_among(&first->label, " size dimensions date "));
    if (is_remark || (rows == 1 && is_column_letters(first)))
        return rows;
    if (!words || (first->count == 1 && first->tokens->kind == TOKEN_SIZE))
        return 0;
    bool has_date = rows == 3 && first[1].count == 1 && numbers <= words + 3;
    if (numbers <= words || has_date)
        return rows;
    const Row *next = rows == 1 && numbers <= MOST_TITLE_NUMBERS ? window_peek(window, index + 1) : NULL;
    return next && (next->count < numbers || next->count > first->count) ? rows : 0;
}

tilesolve_code skip_titles(tilesolve_reader *reader, size_t index) {
    Window *window = &reader->window;
    for (int skipped = 0; window_peek(window, index); skipped++) {
        size_t rows = title_rows(window, index);
        if (!rows)
            break;
        Token first = window->rows[index].tokens[0];
        if (skipped == MAX_TITLES)
            return fail_limit(reader, first.line, "text above a board is past the limit of %d lines",
                              MAX_TITLES);
        if ((reader->boards_read && !reader->titled) || !window_peek(window, index + rows))
            return fail_reading(reader, first.line, "a board was expected, not text that begins '%s'",
                                first.text);
        reader_note(reader, NOTE_TITLE, first.line, "the text that begins '%s' is taken as a title%s",
                    first.text, reader->boards_read ? ", as is any more between the boards" : "");
        reader->titled = true;
        window_remove(window, index, rows);
    }
    return TILESOLVE_OK;
}

static bool is_number(const Token *token, size_t value) {
    return token->kind == TOKEN_NUMBER && token->value == value;
}

bool numbers_columns(const Row *row) {
    for (size_t i = 0; i < row->count; i++)
        if (!is_number(&row->tokens[i], i))
            return false;
    return row->count > 1;
}

void strip_frame(tilesolve_reader *reader) {
    Window *window = &reader->window;
    size_t cols = window->rows[0].count, index = 1;
    if (!numbers_columns(&window->rows[0]))
        return;
    for (Row *row; (row = window_peek_in_board(window, index, index == 1)); index++) {
        if (row->count != cols + 1 || !is_number(row->tokens, index - 1))
            break;
        memmove(row->tokens, row->tokens + 1, --row->count * sizeof *row->tokens);
    }
    if (index == 1)
        return;
    reader_note(reader, NOTE_FRAME, row_line(&window->rows[0]),
                "the first row and column are taken as headings");
    window_remove(window, 0, 1);
}
