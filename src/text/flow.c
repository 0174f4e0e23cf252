/* The judges' formats: numbers in order, wherever the lines break. */
#include "text/cells.h"

enum { DEFAULT_SIDE = 4 };

static bool next_token(tilesolve_reader *reader, Token *token) {
    const Row *row = window_peek(&reader->window, 0);
    if (!row)
        return false;
    *token = row->tokens[reader->tokens_used++];
    if (reader->tokens_used == row->count) {
        reader->tokens_used = 0;
        window_remove(&reader->window, 0, 1);
    }
    return true;
}

tilesolve_code read_flowing_count(tilesolve_reader *reader) {
    bool counted = reader->format == TILESOLVE_FORMAT_SPOJ || reader->format == TILESOLVE_FORMAT_UVA;
    Token count;
    return counted && !reader->count.line && next_token(reader, &count) ? reader_set_count(reader, &count)
                                                                        : TILESOLVE_OK;
}

/* The same boards are often published with a side above each. A board in plain rows never begins that way. */
static void skip_side_line(tilesolve_reader *reader, Shape size) {
    const Row *rows = reader->window.rows;
    if (reader->format != TILESOLVE_FORMAT_UVA || rows->count > 1 ||
        rows->tokens->value != (uint32_t)size.cols)
        return;
    if (window_peek(&reader->window, 1) && rows[1].count == (size_t)size.cols && size.cols > 1)
        window_remove(&reader->window, 0, 1);
}

static tilesolve_code read_shape(tilesolve_reader *reader) {
    Shape size = reader->size.rows ? reader->size : (Shape){DEFAULT_SIDE, DEFAULT_SIDE};
    skip_side_line(reader, size);
    Token side = reader->window.rows[0].tokens[reader->tokens_used];
    if (reader->format != TILESOLVE_FORMAT_SPOJ && reader->format != TILESOLVE_FORMAT_SIDE)
        return set_shape(reader, side.line, size.rows, size.cols);
    next_token(reader, &side);
    if (side.kind != TOKEN_NUMBER)
        return fail_reading(reader, side.line, "'%s' is not the side of a board", side.text);
    if (side.value > TILESOLVE_MAX_SIDE)
        return fail_limit(reader, side.line, "a side of %s is past the limit of %dx%d", side.text,
                          TILESOLVE_MAX_SIDE, TILESOLVE_MAX_SIDE);
    return set_shape(reader, side.line, side.value, side.value);
}

tilesolve_code read_flowing_board(tilesolve_reader *reader) {
    tilesolve_code code = read_shape(reader);
    if (code)
        return code;
    int count = reader->board.rows * reader->board.cols;
    Row *flowed = &reader->flowed;
    Token token = {.line = reader->line};
    for (flowed->count = 0; flowed->count < (size_t)count;) {
        if (!next_token(reader, &token))
            return reader->window.failure.code
                       ? reader_take_failure(reader)
                       : fail_reading(reader, token.line,
                                      "the input ends after %zu of the %d cells of a %dx%d board",
                                      flowed->count, count, reader->board.rows, reader->board.cols);
        /* MERGER's judge takes numbers only. */
        if (token.kind == TOKEN_BLANK && reader->game == TILESOLVE_GAME_MERGE)
            token.kind = TOKEN_WORD;
        if (!row_append(flowed, &token))
            return fail_no_memory(&reader->error);
    }
    for (int cell = 0; cell < count; cell++)
        reader->origins[cell] = &flowed->tokens[cell];
    return set_cells(reader);
}

static tilesolve_code read_number(tilesolve_reader *reader, uint32_t *number) {
    Token token;
    if (!next_token(reader, &token))
        return reader->window.failure.code ? reader_take_failure(reader)
                                           : fail_reading(reader, reader->window.scanner.source.number,
                                                          "the input ends where a number was expected");
    reader->line = token.line;
    *number = token.value;
    if (token.kind != TOKEN_NUMBER || token.value == HUGE_NUMBER)
        return fail_reading(reader, token.line, "'%s' is not a whole number in range", token.text);
    return TILESOLVE_OK;
}

tilesolve_code tilesolve_read_number(tilesolve_reader *reader, uint32_t *number, tilesolve_error *error) {
    if (!reader)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no reader was given");
    if ((reader->error.code || read_number(reader, number)) && error)
        *error = reader->error;
    return reader->error.code;
}
