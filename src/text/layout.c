/* A board laid out in lines, and what the numbers above it mean: a count of boards, a side, or a size. */
#include "text/cells.h"
#include "text/grid.h"
#include "text/headers.h"
#include "text/titles.h"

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

/* Lines of 16 numbers are more often 4x4 merge boards than the rows of an oblong one. */
static void spot_merge_lines(tilesolve_reader *reader, Span span) {
    enum { CELLS = 16 };
    const Row *rows = &reader->window.rows[span.first];
    if (reader->game != TILESOLVE_GAME_MERGE || reader->format || span.stated.rows || rows->count != CELLS)
        return;
    measure_span(reader, &span);
    if (span.count == 1 || span.count == CELLS || rows[1].link == LINK_JOINED)
        return;
    reader->format = TILESOLVE_FORMAT_LINE;
    reader_note(reader, NOTE_SHAPE, row_line(rows),
                "each row is read as a 4x4 board; the format 'grid' reads them as one board");
}

/* One number above the first board is its side, or the count of boards, or both. A sliding board shows its
 * own shape, so the number is held to be a side only if the board is faulty. A merge board must be told. */
static tilesolve_code read_under_number(tilesolve_reader *reader, const Row *header, Span *span) {
    Window *window = &reader->window;
    Row *first = &window->rows[span->first];
    uint64_t number = header->tokens->value;
    Span as_side = *span;
    if (span->digits)
        split_digits(first);
    bool as_wide = first->count == number || (first->count < number && first->fields == number);
    bool told = reader->game == TILESOLVE_GAME_MERGE &&
                (as_wide ||
                 (first->count == number * number && !window_peek_in_board(window, span->first + 1, true)));
    if (told && !read_under_size(reader, header, &as_side)) {
        *span = as_side;
    } else {
        span->counted = true;
        spot_merge_lines(reader, *span);
        tilesolve_code code = read_span(reader, span);
        bool lone_oblong = !code && reader->board.rows != reader->board.cols && number > 1 &&
                           !window_peek(window, span->first + span->count);
        if ((code || lone_oblong) && (as_wide || span->count == number)) {
            *span = as_side;
            code = read_under_size(reader, header, span);
        }
        if (code)
            return code;
    }
    tilesolve_code code = reader_set_count(reader, header->tokens);
    reader->count.may_be_side =
        reader->board.rows == (int64_t)number && reader->board.cols == (int64_t)number;
    return code;
}

static tilesolve_code read_bare(tilesolve_reader *reader, Span *span) {
    const Row *first = &reader->window.rows[0];
    if (!span->stated.rows && first->keyed.rows && first->keyed.cols)
        span->stated = first->keyed;
    spot_merge_lines(reader, *span);
    tilesolve_code code = read_span(reader, span);
    if (!code || !numbers_columns(first) || !window_peek(&reader->window, 1))
        return code;
    tilesolve_error error = reader->error;
    Span below = {.first = 1, .stated = span->stated};
    if (read_span(reader, &below) || reader->board.cols != (int)first->count ||
        reader->board.rows != (int)first->count) {
        reader->error = error;
        return code;
    }
    reader_note(reader, NOTE_FRAME, row_line(first), "the first row is taken as the columns' headings");
    *span = below;
    return TILESOLVE_OK;
}

static tilesolve_code read_under_headers(tilesolve_reader *reader, Span *span) {
    Window *window = &reader->window;
    if (!span->first)
        return read_bare(reader, span);
    const Row *first = &window->rows[0], *last = &window->rows[span->first - 1];
    bool is_number = first->count == 1 && first->tokens->kind == TOKEN_NUMBER;
    bool may_count = !reader->boards_read || reader->format;
    if (is_number && first->tokens->value > TILESOLVE_MAX_COUNT)
        return reader_set_count(reader, first->tokens);
    if (first == last)
        return is_number && may_count ? read_under_number(reader, first, span)
                                      : read_under_size(reader, first, span);
    if (!may_count)
        return fail_no_board(reader, first->tokens);
    tilesolve_code code = reader_set_count(reader, first->tokens);
    return code ? code : read_under_size(reader, last, span);
}

/* In a board two wide, a first row with an empty cell looks like one more header. */
static tilesolve_code read_either_way(tilesolve_reader *reader, Span *span) {
    const Row *first = &reader->window.rows[span->first];
    bool doubtful =
        span->first && first[-1].fields > 1 && first->count == 2 && reader->game == TILESOLVE_GAME_SLIDE;
    Span earlier = *span;
    Count count = reader->count;
    tilesolve_code code = read_under_headers(reader, span);
    if (!code || !doubtful)
        return code;
    tilesolve_error error = reader->error;
    reader->count = count;
    earlier.first--;
    if (read_under_headers(reader, &earlier)) {
        reader->error = error;
        return code;
    }
    *span = earlier;
    return TILESOLVE_OK;
}

/* Says so where the reading may not be the one that was meant. */
static void note_doubts(tilesolve_reader *reader, const Span *span) {
    const Row *rows = &reader->window.rows[span->first];
    const tilesolve_board *board = &reader->board;
    if (token_is_among(&rows->label, " goal target "))
        reader_note(reader, NOTE_GOAL, reader->line,
                    "this goal is read as a board; the goal to solve for is given separately");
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
        code = read_either_way(reader, &span);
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
