/* The public reader, and what every format shares: the count, the notes and the end of the input. */
#include "text/reader.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

const char *tilesolve_format_name(tilesolve_format format) {
    static const char *const names[] = {"auto", "grid", "line", "korf", "digits",
                                        "spoj", "uva",  "side", "cells"};
    return (unsigned)format <= TILESOLVE_FORMAT_CELLS ? names[format] : NULL;
}

tilesolve_reader *tilesolve_reader_new(tilesolve_game game, tilesolve_read_fn read, void *context) {
    tilesolve_reader *reader = calloc(1, sizeof *reader);
    if (!reader)
        return NULL;
    Scanner *scanner = &reader->window.scanner;
    reader->game = scanner->game = game == TILESOLVE_GAME_MERGE ? game : TILESOLVE_GAME_SLIDE;
    scanner->link = LINK_BOUNDARY;
    scanner->source.read = read;
    scanner->source.context = context;
    scanner->source.next = scanner->source.end = scanner->source.buffer;
    reader->board.cells = reader->cells;
    return reader;
}

tilesolve_reader *tilesolve_reader_from_text(tilesolve_game game, const void *text, size_t size) {
    tilesolve_reader *reader = tilesolve_reader_new(game, NULL, NULL);
    if (reader && text) {
        Source *source = &reader->window.scanner.source;
        source->next = text;
        source->end = source->next + size;
    }
    return reader;
}

void tilesolve_reader_free(tilesolve_reader *reader) {
    if (!reader)
        return;
    window_free(&reader->window);
    free(reader->flowed.tokens);
    free(reader->moves);
    free(reader);
}

void tilesolve_reader_set_format(tilesolve_reader *reader, tilesolve_format format) {
    reader->format = tilesolve_format_name(format) ? format : TILESOLVE_FORMAT_AUTO;
}

void tilesolve_reader_set_size(tilesolve_reader *reader, int32_t rows, int32_t cols) {
    reader->size = rows > 0 && cols > 0 ? (Shape){rows, cols} : (Shape){0, 0};
}

void tilesolve_reader_set_notes(tilesolve_reader *reader, tilesolve_note_fn note, void *context) {
    reader->note = note;
    reader->note_context = context;
}

uint64_t tilesolve_reader_line(const tilesolve_reader *reader) {
    return reader->line;
}

void reader_note(tilesolve_reader *reader, NoteKind kind, uint64_t line, const char *format, ...) {
    if (!reader->note || reader->notes_given & 1U << kind)
        return;
    reader->notes_given |= 1U << kind;
    char message[sizeof reader->error.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    reader->note(line, message, reader->note_context);
}

tilesolve_code reader_set_count(tilesolve_reader *reader, const Token *count) {
    if (count->kind != TOKEN_NUMBER)
        return fail_reading(reader, count->line, "'%s' is not a count of boards", count->text);
    if (count->value > TILESOLVE_MAX_COUNT)
        return fail_limit(reader, count->line, "a count of %s is past the limit of %d boards", count->text,
                          TILESOLVE_MAX_COUNT);
    reader->count = (Count){.line = count->line, .boards = count->value};
    return TILESOLVE_OK;
}

static tilesolve_code check_ending(tilesolve_reader *reader) {
    const Count *count = &reader->count;
    uint64_t found = reader->boards_read;
    if (reader->window.failure.code)
        return reader_take_failure(reader);
    if (count->line && found < count->boards && !(count->may_be_side && found == 1))
        return fail_reading(reader, count->line, "the count is %" PRIu64 ", but %" PRIu64 " %s",
                            count->boards, found, found == 1 ? "board follows" : "boards follow");
    if (!count->line && !found) {
        uint64_t line = reader->window.scanner.source.number;
        return fail_reading(reader, line ? line : 1,
                            line ? "there is no board in the input" : "the input is empty");
    }
    return TILESOLVE_OK;
}

/* As on a judge, a count ends the input. The formats for rows and lines read on. */
static bool count_is_spent(const tilesolve_reader *reader) {
    bool binding = reader->format == TILESOLVE_FORMAT_AUTO || reader->format >= TILESOLVE_FORMAT_SPOJ;
    return binding && reader->count.line && reader->boards_read == reader->count.boards &&
           !(reader->count.may_be_side && reader->boards_read == 1);
}

static tilesolve_code read_next(tilesolve_reader *reader) {
    tilesolve_code code = read_flowing_count(reader);
    if (code)
        return code;
    if (count_is_spent(reader)) {
        /* A judge may hold the input open, so a pause is as good as the end. */
        reader->window.scanner.link = LINK_GAP;
        window_peek_in_board(&reader->window, 0, true);
        if (reader->window.count)
            reader_note(reader, NOTE_SURPLUS, reader->window.rows[0].tokens[reader->tokens_used].line,
                        "more follows the stated count of %" PRIu64 ", and is not read%s",
                        reader->count.boards, reader->format ? "" : "; the format 'grid' or 'line' reads on");
        reader->finished = true;
        return TILESOLVE_OK;
    }
    if (!window_peek(&reader->window, 0)) {
        reader->finished = true;
        return check_ending(reader);
    }
    return reader->format >= TILESOLVE_FORMAT_SPOJ ? read_flowing_board(reader) : read_laid_out_board(reader);
}

tilesolve_code tilesolve_read_board(tilesolve_reader *reader, const tilesolve_board **board,
                                    tilesolve_error *error) {
    *board = NULL;
    if (!reader)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no reader was given");
    /* Readings that were tried and given up leave their errors behind. */
    if (!reader->error.code && !reader->finished && !read_next(reader))
        reader->error.code = TILESOLVE_OK;
    if (reader->error.code && error)
        *error = reader->error;
    if (!reader->error.code && !reader->finished) {
        reader->boards_read++;
        *board = &reader->board;
    }
    return reader->error.code;
}
