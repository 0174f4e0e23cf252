/* Step 1 of reading: bytes to lines of UTF-8, with typographic characters made plain. */
#ifndef TEXT_DECODE_H
#define TEXT_DECODE_H

#include <iconv.h>

#include "base/error.h"

enum { SOURCE_CHUNK = 1 << 14 };

typedef struct {
    tilesolve_read_fn read; /* NULL once it has ended */
    void *context;
    const char *next, *end; /* not yet decoded */
    iconv_t converter;
    int unit; /* the bytes of a code unit; 0 until the converter is open */
    char bytes[SOURCE_CHUNK], decoded[2 * SOURCE_CHUNK + 2];
    size_t decoded_taken, decoded_count;
    bool paused, after_return;
    char *text; /* from `start`: the current line and any that were looked ahead to, each ending in \n */
    size_t start, length, capacity, line_limit;
    uint64_t line, lines_read; /* `line` is the one at `start` */
    tilesolve_error failure;   /* ends the lines */
} Source;

static inline tilesolve_code on_line(tilesolve_error *error, uint64_t line, tilesolve_code code) {
    error->line = line;
    return code;
}

#define fail_on_line(error, number, code, ...)                                                               \
    (describe_error(error, code, -1, __VA_ARGS__), on_line(error, number, code))

/* The text `offset` characters ahead, at least to the end of a line; NULL at the end, a failure or a pause.
 * Looking further ahead moves the text. */
char *source_peek(Source *source, size_t offset, bool may_pause);
void source_advance(Source *source, size_t count);

#endif
