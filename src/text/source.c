#include "text/source.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { NO_CHARACTER = -1, DROPPED = 0, ESCAPE = 27 };

/* Reads once. Returns false on a pause. */
static bool refill(Source *source) {
    size_t kept = source->end - source->next;
    memmove(source->buffer, source->next, kept);
    ptrdiff_t count = source->read(source->buffer + kept, sizeof source->buffer - kept, source->context);
    source->next = source->buffer;
    source->end = source->buffer + kept + MAX(count, 0);
    if (count == TILESOLVE_READ_PAUSED)
        return false;
    if (count <= 0) {
        source->read = NULL;
        source->failed = count < 0;
    }
    return true;
}

static bool have_bytes(Source *source, ptrdiff_t count) {
    while (source->end - source->next < count && source->read)
        refill(source);
    return source->end - source->next >= count;
}

/* Without a byte-order mark, UTF-16 shows by the zero half of its first character. */
static Encoding detect_encoding(Source *source) {
    if (!have_bytes(source, 2))
        return ENCODING_UTF8;
    int first = source->next[0], second = source->next[1];
    if ((first == 0xff && second == 0xfe) || (first && !second))
        return ENCODING_UTF16_LITTLE;
    if ((first == 0xfe && second == 0xff) || (!first && second))
        return ENCODING_UTF16_BIG;
    return ENCODING_UTF8;
}

/* A byte that starts no valid sequence stands for itself, as in Latin-1. */
static int32_t next_utf8(Source *source) {
    int32_t lead = *source->next++;
    int more = lead < 0xc2 ? 0 : lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
    int32_t character = lead & (0x3f >> more);
    for (int i = 0; i < more; i++) {
        if (!have_bytes(source, i + 1) || (source->next[i] & 0xc0) != 0x80)
            return lead;
        character = character << 6 | (source->next[i] & 0x3f);
    }
    source->next += more;
    return more ? character : lead;
}

static int32_t next_character(Source *source) {
    if (source->encoding == ENCODING_UTF8)
        return have_bytes(source, 1) ? next_utf8(source) : NO_CHARACTER;
    if (!have_bytes(source, 2))
        return NO_CHARACTER;
    bool big = source->encoding == ENCODING_UTF16_BIG;
    int32_t unit = source->next[!big] << 8 | source->next[big];
    source->next += 2;
    return unit;
}

/* The ASCII that a person means by a character. The first range that holds it counts. */
static char fold_character(int32_t character) {
    static const struct {
        uint16_t first, last;
        char plain;
    } folds[] = {
        {0x0b, 0x0c, ' '},         {0x1a, 0x1a, ' '},         {0x91, 0x94, '"'},
        {0x96, 0x97, '-'},         {0xa0, 0xa0, ' '},         {0xa6, 0xa6, '|'},
        {0xab, 0xab, '"'},         {0xad, 0xad, DROPPED},     {0xb7, 0xb7, '.'},
        {0xbb, 0xbb, '"'},         {0xd7, 0xd7, 'x'},         {0x2000, 0x200a, ' '},
        {0x200b, 0x200f, DROPPED}, {0x2010, 0x2015, '-'},     {0x2018, 0x201f, '"'},
        {0x2022, 0x2022, '.'},     {0x202a, 0x202e, DROPPED}, {0x202f, 0x202f, ' '},
        {0x2060, 0x2069, DROPPED}, {0x2190, 0x2190, 'L'},     {0x2191, 0x2191, 'U'},
        {0x2192, 0x2192, 'R'},     {0x2193, 0x2193, 'D'},     {0x2212, 0x2212, '-'},
        {0x2500, 0x2501, '-'},     {0x2502, 0x2503, '|'},     {0x2550, 0x2550, '-'},
        {0x2551, 0x2551, '|'},     {0x2504, 0x257f, '+'},     {0x2580, 0x25ff, '_'},
        {0x2b1b, 0x2b1c, '_'},     {0x3000, 0x3000, ' '},     {0x3001, 0x3001, ','},
        {0xfe0f, 0xfe0f, DROPPED}, {0xfeff, 0xfeff, DROPPED},
    };
    enum { FULL_WIDTH_OFFSET = 0xfee0 };
    if (character == '\t' || (character >= ' ' && character <= '~'))
        return (char)character;
    if (character > FULL_WIDTH_OFFSET + ' ' && character <= FULL_WIDTH_OFFSET + '~')
        return (char)(character - FULL_WIDTH_OFFSET);
    for (size_t i = 0; i < COUNT_OF(folds); i++)
        if (character >= folds[i].first && character <= folds[i].last)
            return folds[i].plain;
    return '?';
}

static bool make_room(Source *source) {
    if (source->length + 1 < source->capacity)
        return true;
    size_t capacity = 2 * source->capacity + 256;
    char *line = realloc(source->line, capacity);
    if (!line)
        return false;
    source->line = line;
    source->capacity = capacity;
    return true;
}

/* Takes the second half of a CRLF too, so that a pause after it is seen. */
static bool is_paused(Source *source) {
    if (source->after_return && source->next < source->end && *source->next == '\n' &&
        source->encoding == ENCODING_UTF8) {
        source->next++;
        source->after_return = false;
    }
    return source->next == source->end && source->read && !refill(source);
}

tilesolve_code source_next_line(Source *source, size_t limit, bool may_pause, LineStatus *status,
                                tilesolve_error *error) {
    *status = LINE_PAUSED;
    if (may_pause && is_paused(source))
        return TILESOLVE_OK;
    if (!source->encoding)
        source->encoding = detect_encoding(source);
    int32_t character = next_character(source);
    if (character == '\n' && source->after_return)
        character = next_character(source);
    *status = character == NO_CHARACTER ? LINE_ENDED : LINE_READ;
    source->number += *status == LINE_READ;
    source->length = 0;
    bool in_escape = false;
    for (size_t taken = 0;; taken++, character = next_character(source)) {
        if (!make_room(source))
            return fail_no_memory(error);
        if (character == NO_CHARACTER || character == '\n' || character == '\r')
            break;
        if (!character)
            return fail_on_line(error, source->number, TILESOLVE_BAD_INPUT,
                                "this is not a text file: save it as plain text or CSV");
        if (taken == limit)
            return fail_on_line(error, source->number, TILESOLVE_TOO_LARGE,
                                "the line is past the limit of %zu characters", limit);
        char plain = fold_character(character);
        in_escape |= character == ESCAPE;
        if (!in_escape && plain != DROPPED)
            source->line[source->length++] = plain;
        /* A terminal's colour code runs to its first letter. */
        in_escape &= !is_letter(plain);
    }
    source->line[source->length] = '\0';
    source->after_return = character == '\r';
    return source->failed ? fail_with(error, TILESOLVE_IO_ERROR, "the input could not be read")
                          : TILESOLVE_OK;
}
