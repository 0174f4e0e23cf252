#include "text/headers.h"

#include "text/grid.h"
#include "text/titles.h"

enum { MAX_HEADERS = 2, LONGEST_COUNT = 8 };

static bool is_grid_row(const Row *row) {
    return row && row->count > 1;
}

/* A number or size alone on its line. */
static bool is_lone(Window *window, size_t index) {
    const Row *row = window_peek(window, index);
    if (!row || row->count > 1 || row->link == LINK_JOINED)
        return false;
    Link after = index + 1 < window->count ? row[1].link : window->scanner.link;
    return after > LINK_NESTED && (row->tokens->kind == TOKEN_NUMBER || row->tokens->kind == TOKEN_SIZE);
}

static bool has_distinct_digits(const Row *row) {
    bool seen[128] = {false};
    for (size_t i = 0; i < row->count; i++) {
        const char *digit = token_digits(&row->tokens[i]);
        if (!digit)
            return false;
        for (; *digit; digit++) {
            if (seen[(int)*digit])
                return false;
            seen[(int)*digit] = true;
        }
    }
    return true;
}

bool is_digit_string(const Row *row) {
    if (row->count == 1)
        return row->tokens->length > 1 && token_digits(row->tokens);
    for (size_t i = 0; i < row->count; i++)
        if (row->tokens[i].length != row->count)
            return false;
    return row->count > 2 && has_distinct_digits(row);
}

/* Whether a lone number begins a board written in digits. */
static bool starts_sliding_board(Window *window, size_t index) {
    const Token *token = window->rows[index].tokens;
    if (token->length > LONGEST_COUNT && has_distinct_digits(&window->rows[index]))
        return true;
    const Row *next = window_peek(window, index + 1);
    if (!next)
        return token->length >= 4 && (token->kind == TOKEN_NUMBER || token->length > LONGEST_COUNT);
    if (token->length > LONGEST_COUNT)
        return is_digit_string(next);
    if (token->length == 1 || next->count > 1 || next->tokens->length != token->length ||
        row_line(next) == token->line)
        return false;
    /* Two digits each could also be a count and a side. */
    const Row *third = token->length == 2 ? window_peek(window, index + 2) : NULL;
    return !third || third->count == 1;
}

/* Whether a lone number begins a board of one column, or is a row whose other cells are empty. */
static bool starts_merge_board(tilesolve_reader *reader, size_t index) {
    Window *window = &reader->window;
    const Row *row = &window->rows[index];
    if (row->tokens->kind != TOKEN_NUMBER || row->tokens->value % 2)
        return false;
    if (reader->size.cols == 1 ||
        (index && row[-1].tokens->value == 1 && !is_grid_row(window_peek(window, index + 1))))
        return true;
    const Row *next = window_peek(window, index + 1);
    if (row->fields > 1)
        return next && next->fields > next->count && !row_has_zero(next) &&
               (next->count > 1 || next->tokens->field > 0);
    return !index && is_lone(window, 1) && !is_grid_row(window_peek(window, 2)) && next->tokens->value != 1;
}

static bool starts_board(tilesolve_reader *reader, size_t index) {
    return reader->game == TILESOLVE_GAME_SLIDE ? starts_sliding_board(&reader->window, index)
                                                : starts_merge_board(reader, index);
}

/* Rows and columns as two numbers, above wider rows. */
static bool is_size_pair(Window *window, size_t index) {
    const Row *row = &window->rows[index];
    if (row->count != 2 || row->tokens[0].kind != TOKEN_NUMBER || row->tokens[1].kind != TOKEN_NUMBER)
        return false;
    const Row *next = window_peek_in_board(window, index + 1, false);
    uint64_t rows = row->tokens[0].value, cols = row->tokens[1].value;
    if (!next || next->link <= LINK_NESTED || next->count <= 2 || rows < 2)
        return false;
    /* With its blank left empty, the first row of a board three wide has two numbers too. */
    return (next->count == cols || next->count == rows * cols) &&
           (rows == cols || find_empty_column(row, next) < 0);
}

/* A board written one cell a line becomes a board on one line. */
static void join_column(Window *window) {
    size_t count = 0;
    for (const Row *row;
         (row = window_peek(window, count)) && row->count == 1 && row->tokens->length <= 2 + (count > 3);)
        count++;
    if (count < 4)
        return;
    for (size_t i = 1; i < count; i++)
        row_append(&window->rows[0], window->rows[i].tokens);
    window->rows[0].fields = 1;
    window_remove(window, 1, count - 1);
}

tilesolve_code fail_no_board(tilesolve_reader *reader, const Token *header) {
    if (header->value > TILESOLVE_MAX_SIDE || header->second > TILESOLVE_MAX_SIDE)
        return fail_limit(reader, header->line,
                          "no board follows '%s', which as a size is past the limit of %dx%d", header->text,
                          TILESOLVE_MAX_SIDE, TILESOLVE_MAX_SIDE);
    return fail_reading(reader, header->line, "no board follows '%s'", header->text);
}

tilesolve_code find_headers(tilesolve_reader *reader, size_t *count) {
    Window *window = &reader->window;
    for (*count = 0;; ++*count) {
        tilesolve_code code = skip_titles(reader, *count);
        if (code)
            return code;
        if (!window_peek(window, *count))
            return fail_no_board(reader, window->rows[*count - 1].tokens);
        if (!*count && reader->game == TILESOLVE_GAME_SLIDE && !reader->format) {
            join_column(window);
            strip_frame(reader);
        }
        if (*count == MAX_HEADERS)
            return TILESOLVE_OK;
        if (is_lone(window, *count) ? starts_board(reader, *count) : !is_size_pair(window, *count))
            return TILESOLVE_OK;
    }
}
