/* What stands above a board: titles, a count of boards, and the board's side or size. */
#include <string.h>

#include "text/cells.h"
#include "text/grid.h"

enum { MAX_TITLES = 100, MAX_HEADERS = 2, LONGEST_COUNT = 8 };

/* A number or size alone on its line. */
static bool is_lone(Window *window, size_t index) {
    const Row *row = window_peek(window, index);
    if (!row || row->count > 1 || row->link == LINK_JOINED)
        return false;
    Link after = index + 1 < window->count ? row[1].link : window->scanner.link;
    return after > LINK_NESTED && (row->tokens->kind == TOKEN_NUMBER || row->tokens->kind == TOKEN_SIZE);
}

static bool is_column_letters(const Row *row) {
    for (size_t i = 0; i < row->count; i++)
        if (row->tokens[i].length > 1 || lower_case(row->tokens[i].text[0]) != (char)('a' + i))
            return false;
    return true;
}

/* The rows of the title that starts at `index`, or 0. A line with several tiles is never a title: it is a
 * board with a mistake. */
static size_t title_rows(Window *window, size_t index) {
    enum { MOST_NUMBERS = 3, SHORTEST_BOARD = 4 };
    const Row *first = &window->rows[index];
    size_t rows = 0, words = 0, numbers = 0;
    for (const Row *row = first; row == first || (row && row->link == LINK_JOINED);) {
        for (size_t i = 0; i < row->count; i++)
            *(token_is_prose(&row->tokens[i]) ? &words : &numbers) += 1;
        rows++;
        bool joined = index + rows < window->count || window->scanner.link == LINK_JOINED;
        row = joined ? window_peek(window, index + rows) : NULL;
    }
    if (first->labelled && numbers == 1 && first->tokens->length <= SHORTEST_BOARD)
        return rows;
    if (is_column_letters(first))
        return rows;
    if (!words || (first->count == 1 && first->tokens->kind == TOKEN_SIZE))
        return 0;
    if (numbers <= words)
        return rows;
    const Row *next = window_peek(window, index + rows);
    return numbers <= MOST_NUMBERS && next && next->count != first->count ? rows : 0;
}

static tilesolve_code skip_titles(tilesolve_reader *reader, size_t index) {
    Window *window = &reader->window;
    for (int skipped = 0; window_peek(window, index); skipped++) {
        size_t rows = title_rows(window, index);
        if (!rows)
            break;
        Token first = window->rows[index].tokens[0];
        if (skipped == MAX_TITLES)
            return fail_limit(reader, first.line, "there is no board in %d lines of text", MAX_TITLES);
        if ((reader->boards_read && !reader->titled) || !window_peek(window, index + rows))
            return fail_reading(reader, first.line, "a board was expected, not text that begins '%s'",
                                first.text);
        reader_note(reader, NOTE_TITLE, first.line, "the text that begins '%s' is taken as a title",
                    first.text);
        reader->titled = true;
        window_remove(window, index, rows);
    }
    return TILESOLVE_OK;
}

/* One word, such as 123456780, or its rows as words, such as 123 456 780. */
static bool is_digit_string(const Row *row) {
    char seen[128] = {0};
    if (row->count == 1)
        return row->tokens->length > 1 && token_digits(row->tokens);
    for (size_t i = 0; i < row->count; i++) {
        if (row->count < 3 || row->tokens[i].length != row->count || !token_digits(&row->tokens[i]))
            return false;
        for (const char *digit = row->tokens[i].text; *digit; digit++)
            if (seen[(int)*digit]++)
                return false;
    }
    return true;
}

/* Whether a lone number is the start of the board, as in a string of digits or a single column. */
static bool starts_board(tilesolve_reader *reader, size_t index) {
    Window *window = &reader->window;
    const Row *row = &window->rows[index];
    const Token *token = row->tokens;
    bool slide = reader->game == TILESOLVE_GAME_SLIDE;
    if (slide && token->length > LONGEST_COUNT) {
        const Row *next = token->length == 9 || token->length == 16 ? NULL : window_peek(window, index + 1);
        return !next || is_digit_string(next);
    }
    const Row *next = window_peek(window, index + 1);
    if (!slide)
        return token->kind == TOKEN_NUMBER && token->value % 2 == 0 &&
               (reader->size.cols == 1 || (index && !next && row[-1].tokens->value == 1) ||
                (index == 0 && is_lone(window, 1) && (!window_peek(window, 2) || is_lone(window, 2))) ||
                (row->fields > 1 && next && next->fields > next->count && next->count > 1));
    if (token->kind == TOKEN_SIZE && next && row_line(next) == token->line)
        return false;
    if (!next)
        return token->length >= 4 && token->kind == TOKEN_NUMBER;
    return token->length > 1 && next->count == 1 && next->tokens->length == token->length &&
           (token->length > 2 || !window_peek(window, index + 2) || window->rows[index + 2].count == 1);
}

/* Rows and columns as two numbers, above wider rows. */
static bool is_size_pair(Window *window, size_t index) {
    const Row *row = &window->rows[index];
    if (row->count != 2 || row->tokens[0].kind != TOKEN_NUMBER || row->tokens[1].kind != TOKEN_NUMBER)
        return false;
    const Row *next = window_peek_in_board(window, index + 1, false);
    uint64_t rows = row->tokens[0].value, cols = row->tokens[1].value;
    /* With a blank left empty, the first row of a board three wide has two numbers too. */
    return next && next->link > LINK_NESTED && next->count > 2 &&
           row->fields != next->fields + (next->fields == 1) && rows > 1 &&
           (next->count == cols || next->count == rows * cols);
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

static tilesolve_code fail_no_board(tilesolve_reader *reader, const Token *header) {
    if (header->value > TILESOLVE_MAX_SIDE || header->second > TILESOLVE_MAX_SIDE)
        return fail_limit(reader, header->line,
                          "no board follows '%s', which as a size is past the limit of %dx%d", header->text,
                          TILESOLVE_MAX_SIDE, TILESOLVE_MAX_SIDE);
    return fail_reading(reader, header->line, "no board follows '%s'", header->text);
}

/* Counts the rows above the board, and removes the titles among them. */
static tilesolve_code find_headers(tilesolve_reader *reader, size_t *count) {
    Window *window = &reader->window;
    for (*count = 0;; ++*count) {
        tilesolve_code code = skip_titles(reader, *count);
        if (code)
            return code;
        if (!window_peek(window, *count))
            return fail_no_board(reader, window->rows[*count - 1].tokens);
        if (!*count && reader->game == TILESOLVE_GAME_SLIDE && !reader->format && window->rows[0].count == 1)
            join_column(window);
        if (*count == MAX_HEADERS)
            return TILESOLVE_OK;
        if (is_lone(window, *count) ? starts_board(reader, *count) : !is_size_pair(window, *count))
            return TILESOLVE_OK;
    }
}

static tilesolve_code read_under_size(tilesolve_reader *reader, const Row *header, Span *span) {
    const Token *token = header->tokens;
    uint32_t rows = token->value;
    uint32_t cols = header->count == 2 ? token[1].value : token->kind == TOKEN_SIZE ? token->second : rows;
    tilesolve_code code = set_shape(reader, token->line, rows, cols);
    if (code)
        return code;
    if (reader->size.rows && (reader->size.rows != (int)rows || reader->size.cols != (int)cols))
        return fail_reading(reader, token->line, "the input says %ux%u, but the size given is %dx%d", rows,
                            cols, reader->size.rows, reader->size.cols);
    span->stated = (Shape){(int)rows, (int)cols};
    reader->count.line = reader->count.may_be_side ? 0 : reader->count.line;
    return read_span(reader, span);
}

/* One number above the first board is its side, or the count of boards, or both. */
static tilesolve_code read_under_number(tilesolve_reader *reader, const Row *header, Span *span) {
    const Row *first = &reader->window.rows[span->first];
    uint64_t number = header->tokens->value;
    Span as_side = *span;
    if (span->digits)
        split_digits(&reader->window.rows[span->first]);
    bool as_wide = first->count == number || (first->count + 1 == number && first->fields >= number);
    bool one_line =
        first->count == number * number && !window_peek_in_board(&reader->window, span->first + 1, true);
    tilesolve_code code =
        as_wide || one_line ? read_under_size(reader, header, &as_side) : TILESOLVE_BAD_INPUT;
    if (!code) {
        *span = as_side;
    } else {
        span->counted = true;
        code = read_span(reader, span);
        bool square = !code && reader->board.rows == reader->board.cols;
        bool alone = !square && number > 1 && !window_peek(&reader->window, span->first + span->count);
        if (code ? as_wide || (span->count == number && first->count != number)
                 : alone && (as_wide || span->count == number))
            return read_under_size(reader, header, &as_side);
    }
    code = code ? code : reader_set_count(reader, header->tokens);
    reader->count.may_be_side =
        reader->board.rows == (int64_t)number && reader->board.cols == (int64_t)number;
    return code;
}

static tilesolve_code read_under_headers(tilesolve_reader *reader, Span *span) {
    Window *window = &reader->window;
    if (!span->first)
        return read_span(reader, span);
    const Row *first = &window->rows[0], *last = &window->rows[span->first - 1];
    bool is_number = first->count == 1 && first->tokens->kind == TOKEN_NUMBER;
    bool may_count = !reader->boards_read || reader->format;
    if (is_number && first->tokens->value > TILESOLVE_MAX_COUNT)
        return reader_set_count(reader, first->tokens);
    /* In a board two wide, a first row with an empty cell looks like a count. */
    Span whole = {.stated = span->stated};
    if (first->fields > 1 && first[1].count == 2 && reader->game == TILESOLVE_GAME_SLIDE &&
        !read_span(reader, &whole)) {
        *span = whole;
        return TILESOLVE_OK;
    }
    if (first == last)
        return is_number && may_count ? read_under_number(reader, first, span)
                                      : read_under_size(reader, first, span);
    if (!may_count)
        return fail_no_board(reader, first->tokens);
    tilesolve_code code = reader_set_count(reader, first->tokens);
    return code ? code : read_under_size(reader, last, span);
}

/* Says so where the layout alone decided an oblong shape that may be a mistake. */
static void note_doubts(tilesolve_reader *reader, const Span *span) {
    const Row *rows = &reader->window.rows[span->first];
    const tilesolve_board *board = &reader->board;
    if (span->stated.rows || span->count < 2 || board->rows == board->cols || reader->format)
        return;
    bool plain_rows = rows[1].link > LINK_NESTED;
    for (int cell = 0; cell < board->rows * board->cols; cell++)
        if (!board->cells[cell] && reader->origins[cell] && reader->origins[cell]->value)
            reader_note(reader, NOTE_BLANK, reader->origins[cell]->line,
                        "read as a %dx%d board whose blank is %s; a row may be missing", board->rows,
                        board->cols, reader->origins[cell]->text);
    if (reader->game == TILESOLVE_GAME_MERGE && plain_rows)
        reader_note(reader, NOTE_SHAPE, reader->line,
                    "read as one %dx%d board; give the size or the format if it is something else",
                    board->rows, board->cols);
}

tilesolve_code read_laid_out_board(tilesolve_reader *reader) {
    Window *window = &reader->window;
    Span span = {.stated = reader->size, .counted = reader->count.line > 0};
    tilesolve_code code = find_headers(reader, &span.first);
    if (!code) {
        span.digits = reader->format == TILESOLVE_FORMAT_DIGITS ||
                      (reader->game == TILESOLVE_GAME_SLIDE && is_digit_string(&window->rows[span.first]));
        code = read_under_headers(reader, &span);
    }
    /* A board that runs into unreadable text may be only the start of one. */
    bool cut_short = window->failure.code && span.first + span.count + (code != 0) >= window->count;
    bool sure = !code && (reader->board.rows == reader->board.cols || window->scanner.link == LINK_BOUNDARY);
    if (cut_short && !sure)
        return reader_take_failure(reader);
    if (code)
        return code;
    note_doubts(reader, &span);
    window_remove(window, 0, span.first + span.count);
    return TILESOLVE_OK;
}
