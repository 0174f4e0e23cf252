/* Bytes in, lines of plain ASCII out. Encodings, line ends and typographic characters stop here. */
#ifndef TEXT_SOURCE_H
#define TEXT_SOURCE_H

#include "base/error.h"

typedef enum { ENCODING_UNKNOWN, ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

typedef struct {
    tilesolve_read_fn read; /* NULL once the input has ended */
    void *context;
    const uint8_t *next, *end;
    bool failed;
    Encoding encoding;
    bool after_return;
    char *line; /* terminated, without its line end */
    size_t length, capacity;
    uint64_t number; /* of `line`, from 1 */
    uint8_t buffer[1 << 14];
} Source;

typedef enum { LINE_READ, LINE_PAUSED, LINE_ENDED } LineStatus;

/* Reports a pause only if `may_pause`, and only between lines. */
tilesolve_code source_next_line(Source *source, size_t limit, bool may_pause, LineStatus *status,
                                tilesolve_error *error);

/* The readers always pass an error of their own, so it is never NULL here. */
#define fail_on_line(error, number, code, ...)                                                               \
    (describe_error(error, code, -1, __VA_ARGS__), (error)->line = (number), (code))

/* Unlike <ctype.h>, these ignore the locale. */
static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static inline char lower_case(char character) {
    return character >= 'A' && character <= 'Z' ? (char)(character - 'A' + 'a') : character;
}

static inline bool is_letter(char character) {
    return lower_case(character) >= 'a' && lower_case(character) <= 'z';
}

#endif
