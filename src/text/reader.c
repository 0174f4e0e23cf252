/* The public reader, the table of formats, and what they share: the count and the end of the input. */
#include <inttypes.h>

#include "text/boards.h"

enum { DEFAULT_SIDE = 4 };

/* In the order of tilesolve_format. */
static const Format formats[] = {
    {.name = "auto", .layouts = ANY_LAYOUT},
    {.name = "grid", .layouts = GRID},
    {.name = "line", .layouts = LINE},
    {.name = "korf", .layouts = INDEXED},
    {.name = "digits", .layouts = ANY_LAYOUT | CHARACTERS},
    {.name = "spoj", .counted = true, .sided = true},
    {.name = "uva", .counted = true},
    {.name = "side", .sided = true},
    {.name = "cells"},
    {.name = "positions", .layouts = ANY_LAYOUT},
    {.name = "exponents", .layouts = ANY_LAYOUT},
};

const char *tilesolve_format_name(tilesolve_format format) {
    return (unsigned)format < COUNT_OF(formats) ? formats[format].name : NULL;
}

tilesolve_reader *tilesolve_reader_new(tilesolve_game game, tilesolve_read_fn read, void *context) {
    tilesolve_reader *reader = calloc(1, sizeof *reader);
    if (!reader)
        return NULL;
    Source *source = &reader->scanner.source;
    source->read = read;
    source->context = context;
    source->next = source->end = source->bytes;
    source->line = 1;
    source->line_limit = TILESOLVE_MAX_LINE;
    reader->scanner.merging = game == TILESOLVE_GAME_MERGE;
    reader->scanner.next.link = LINK_BOUNDARY;
    reader->format = formats;
    reader->grid = reader->grids;
    return reader;
}

tilesolve_reader *tilesolve_reader_from_text(tilesolve_game game, const void *text, size_t size) {
    tilesolve_reader *reader = tilesolve_reader_new(game, NULL, NULL);
    if (reader && text) {
        reader->scanner.source.next = text;
        reader->scanner.source.end = (const char *)text + size;
    }
    return reader;
}

void tilesolve_reader_free(tilesolve_reader *reader) {
    if (!reader)
        return;
    for (size_t i = 0; i < MOST_ROWS; i++)
        free(reader->scanner.rows[i].tokens);
    if (reader->scanner.source.unit)
        iconv_close(reader->scanner.source.converter);
    free(reader->scanner.source.text);
    free(reader->moves);
    free(reader);
}

void tilesolve_reader_set_format(tilesolve_reader *reader, tilesolve_format format) {
    reader->meaning = tilesolve_format_name(format) ? format : TILESOLVE_FORMAT_AUTO;
    reader->format = &formats[reader->meaning];
    reader->scanner.bare = !reader->format->layouts;
}

void tilesolve_reader_set_size(tilesolve_reader *reader, int32_t rows, int32_t cols) {
    reader->size = rows > 0 && cols > 0 ? (Shape){rows, cols} : (Shape){0, 0};
}

void tilesolve_reader_set_notes(tilesolve_reader *reader, tilesolve_note_fn note, void *context) {
    reader->scanner.note = note;
    reader->scanner.note_context = context;
}

uint64_t tilesolve_reader_line(const tilesolve_reader *reader) {
    return reader->line;
}

static bool next_token(tilesolve_reader *reader, Token *token) {
    const Row *row = peek_row(&reader->scanner, 0, false);
    if (!row)
        return false;
    *token = row->tokens[reader->tokens_used];
    reader->tokens_used = (reader->tokens_used + 1) % row->count;
    drop_rows(&reader->scanner, 0, !reader->tokens_used);
    return true;
}

/* The judges' formats: numbers in order, wherever the lines break. */
static tilesolve_code read_in_order(tilesolve_reader *reader) {
    Scanner *scanner = &reader->scanner;
    Shape size = reader->size.rows ? reader->size : (Shape){DEFAULT_SIDE, DEFAULT_SIDE};
    const Row *rows = scanner->rows;
    /* UVa's boards are often published with a side above each. A board in plain rows never begins that way.
     */
    if (reader->meaning == TILESOLVE_FORMAT_UVA && rows->count == 1 && rows->tokens->value == size.cols &&
        size.cols > 1 && peek_row(scanner, 1, false) && rows[1].count == size.cols)
        drop_rows(scanner, 0, 1);
    Token side = rows->tokens[reader->tokens_used];
    reader->grid->role = rows->role;
    if (reader->format->sided && next_token(reader, &side) && side.kind != TOKEN_NUMBER)
        return fail_reading(reader, side.line, "'%s' is not the side of a board", side.text);
    size = reader->format->sided ? (Shape){side.value, side.value} : size;
    tilesolve_code code = set_shape(reader, side.line, size.rows, size.cols);
    for (uint32_t cell = 0; !code && cell < size.rows * size.cols; cell++)
        if (!next_token(reader, &reader->grid->tokens[cell]))
            return take_failure(reader)
                       ? reader->error.code
                       : fail_reading(reader, cell ? reader->grid->tokens[cell - 1].line : side.line,
                                      "the input ends after %u of the %u cells of a %ux%u board", cell,
                                      size.rows * size.cols, size.rows, size.cols);
    return code ? code : order_tiles(reader);
}

static tilesolve_code check_ending(tilesolve_reader *reader) {
    uint64_t found = reader->boards_read ? reader->boards_read : reader->grids_read,
             lines = reader->scanner.source.lines_read;
    if (take_failure(reader))
        return reader->error.code;
    if (reader->count_line && found < reader->count && reader->grids_read != reader->count &&
        !(reader->count_may_be_side && found == 1))
        return fail_reading(reader, reader->count_line, "the count is %" PRIu64 ", but %" PRIu64 " %s",
                            reader->count, found, found == 1 ? "board follows" : "boards follow");
    if (!reader->count_line && !reader->grids_read)
        return fail_reading(reader, MAX(lines, 1),
                            lines ? "there is no board in the input" : "the input is empty");
    return reader->scanner.next.role == GOAL && !reader->scanner.goal_inferred && found
               ? fail_reading(reader, lines, "no board follows the goal's label")
               : TILESOLVE_OK;
}

/* Hollow rows before a board only pad it, unless it leaves its cells empty too. */
static Row *skip_padding(Scanner *scanner) {
    size_t hollow = 0;
    const Row *row;
    while ((row = peek_row(scanner, hollow, false)) && is_hollow(row))
        hollow++;
    bool is_top = row && row->link < LINK_GAP && row->fields == scanner->rows->fields &&
                  (row->barred || !has_blank(row, 1)) && (row->count > 1 || row->tokens->value % 2 == 0);
    drop_rows(scanner, 0, is_top ? 0 : hollow);
    return hollow && !row ? skip_padding(scanner) : row ? scanner->rows : NULL;
}

static tilesolve_code read_next(tilesolve_reader *reader) {
    Scanner *scanner = &reader->scanner;
    Token count;
    if (reader->format->counted && !reader->count_line && next_token(reader, &count) &&
        set_count(reader, &count))
        return reader->error.code;
    /* As on a judge, a count ends the input. A judge may hold it open, so a pause is as good as the end. */
    bool binding = scanner->bare || reader->format->layouts == ANY_LAYOUT;
    if (binding && reader->count_line && reader->boards_read == reader->count &&
        !(reader->count_may_be_side && reader->count == 1)) {
        if (peek_row(scanner, 0, true) && !is_hollow(scanner->rows))
            give_note(scanner, NOTE_COUNT, scanner->rows->tokens[reader->tokens_used].line,
                      "more follows the stated count of %" PRIu64 ", and is not read%s", reader->count,
                      scanner->bare ? "" : "; the format 'grid' or 'line' reads on");
        reader->finished = true;
        return TILESOLVE_OK;
    }
    if ((reader->finished = !skip_padding(scanner)))
        return check_ending(reader);
    if (reader->meaning == (scanner->merging ? TILESOLVE_FORMAT_POSITIONS : TILESOLVE_FORMAT_EXPONENTS))
        return fail_reading(reader, 1, "the format '%s' is for the other game", reader->format->name);
    return scanner->bare ? read_in_order(reader) : read_laid_out(reader);
}

tilesolve_code read_grid(tilesolve_reader *reader) {
    /* Readings that were tried and given up leave their errors behind. */
    if (!reader->error.code && !reader->finished && !read_next(reader))
        reader->error.code = TILESOLVE_OK;
    reader->grids_read += !reader->error.code && !reader->finished;
    return reader->error.code;
}

tilesolve_code tilesolve_read_number(tilesolve_reader *reader, uint32_t *number, tilesolve_error *error) {
    Token token = {0};
    if (!reader)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no reader was given");
    if (!reader->error.code && !next_token(reader, &token) && !take_failure(reader))
        fail_reading(reader, reader->scanner.source.lines_read, "the input ends where a number was expected");
    if (token.kind != TOKEN_NUMBER || token.value == HUGE_NUMBER)
        fail_reading(reader, token.line, "'%s' is not a whole number in range", token.text);
    reader->line = token.line ? token.line : reader->line;
    *number = token.value;
    return report(reader, error);
}
