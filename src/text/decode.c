#include "text/decode.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

enum { DROPPED = 0, KEPT = 1, ESCAPE = 27 };

/* UTF-16 shows in the first two bytes: a byte-order mark, or the zero half of a character. */
static bool open_converter(Source *source) {
    const char *head = source->end - source->next > 1 ? source->next : "  ";
    bool little = !memcmp(head, "\xff\xfe", 2) || !head[1], big = !memcmp(head, "\xfe\xff", 2) || !head[0];
    source->converter = iconv_open("UTF-8", little ? "UTF-16LE" : big ? "UTF-16BE" : "UTF-8");
    if ((intptr_t)source->converter == -1)
        return !fail_with(&source->failure, TILESOLVE_IO_ERROR, "this system cannot decode the input");
    source->unit = little || big ? 2 : 1;
    return true;
}

/* A byte that is not UTF-8 stands for itself, so that titles and spaces in Latin-1 are no obstacle. */
static bool decode(Source *source) {
    char *in = (char *)source->next, *out = source->decoded;
    size_t left = MIN(source->end - in, SOURCE_CHUNK), room = 2 * SOURCE_CHUNK;
    bool last = !source->read && in + left == source->end;
    bool stopped = iconv(source->converter, &in, &left, &out, &room) == (size_t)-1;
    if (stopped && (errno == EILSEQ || (errno == EINVAL && last))) {
        *out++ = (char)(0xc2 | (*in >> 6 & 1));
        *out++ = (char)(0x80 | (*in & 0x3f));
        in += MIN(left, (size_t)source->unit);
    }
    source->next = in;
    source->decoded_taken = 0;
    return (source->decoded_count = out - source->decoded) > 0;
}

static bool has_character(Source *source, bool may_pause) {
    while (source->decoded_taken == source->decoded_count && !source->failure.code) {
        size_t kept = source->end - source->next;
        bool decodable = kept > (!source->unit && source->read);
        if (decodable && (source->unit || open_converter(source)) && decode(source))
            break;
        if (!source->read || source->failure.code || (may_pause && source->paused))
            return false;
        memmove(source->bytes, source->next, kept);
        ptrdiff_t count = source->read(source->bytes + kept, SOURCE_CHUNK - kept, source->context);
        source->next = source->bytes;
        source->end = source->bytes + kept + MAX(count, 0);
        source->paused = count == TILESOLVE_READ_PAUSED;
        source->read = count > 0 || source->paused ? source->read : NULL;
        if (count < 0 && !source->paused)
            describe_error(&source->failure, TILESOLVE_IO_ERROR, -1, "the input could not be read");
    }
    return !source->failure.code;
}

/* The ASCII that a person means by a character. The first range that holds it counts. */
static char fold(uint32_t character) {
    static const struct {
        uint16_t first, last;
        char plain;
    } folds[] = {{0x0b, 0x0c, ' '},         {0x1a, 0x1a, ' '},         {0x01, 0x1f, '^'},
                 {0x91, 0x94, '"'},         {0x96, 0x97, '-'},         {0x7f, 0x9f, '^'},
                 {0xa0, 0xa0, ' '},         {0xa6, 0xa6, '|'},         {0xab, 0xab, '"'},
                 {0xad, 0xad, DROPPED},     {0xb7, 0xb7, '.'},         {0xbb, 0xbb, '"'},
                 {0xd7, 0xd7, 'x'},         {0x2000, 0x200a, ' '},     {0x200b, 0x200f, DROPPED},
                 {0x2010, 0x2015, '-'},     {0x2018, 0x201f, '"'},     {0x2022, 0x2022, '.'},
                 {0x202a, 0x202e, DROPPED}, {0x2028, 0x202f, ' '},     {0x2060, 0x2069, DROPPED},
                 {0x2212, 0x2212, '-'},     {0x2500, 0x2501, '-'},     {0x2502, 0x2503, '|'},
                 {0x2550, 0x2550, '-'},     {0x2551, 0x2551, '|'},     {0x2504, 0x257f, '+'},
                 {0x2580, 0x25ff, '_'},     {0x2b1b, 0x2b1c, '_'},     {0x3000, 0x3000, ' '},
                 {0x3001, 0x3001, ','},     {0xfe0f, 0xfe0f, DROPPED}, {0xfeff, 0xfeff, DROPPED}};
    enum { FULL_WIDTH_OFFSET = 0xfee0 };
    if (character > FULL_WIDTH_OFFSET + ' ' && character <= FULL_WIDTH_OFFSET + '~')
        return (char)(character - FULL_WIDTH_OFFSET);
    for (size_t i = 0; i < COUNT_OF(folds); i++)
        if (character >= folds[i].first && character <= folds[i].last)
            return folds[i].plain;
    return KEPT;
}

/* Copies what is decoded of a line, and returns where that stopped. */
static const char *copy_characters(Source *source, const char *in, const char *end, bool *in_escape) {
    char *out = source->text + source->length;
    while (in < end && *in && *in != '\n' && *in != '\r') {
        uint8_t lead = (uint8_t)*in++;
        if (*in_escape || lead == ESCAPE) { /* a terminal's colour code runs to its first letter */
            *in_escape = (lead | 0x20) < 'a' || (lead | 0x20) > 'z';
        } else if ((lead >= ' ' && lead <= '~') || lead == '\t') {
            *out++ = (char)lead;
        } else {
            const char *first = in - 1;
            uint32_t character = lead & (lead < 0x80 ? 0x7f : lead < 0xf0 ? 0x1f : 0x0f);
            for (; in < end && (*in & 0xc0) == 0x80; in++)
                character = character << 6 | (*in & 0x3f);
            char plain = fold(character);
            size_t size = plain == KEPT ? (size_t)(in - first) : plain != DROPPED;
            out = (char *)memcpy(out, plain == KEPT ? first : &plain, size) + size;
        }
    }
    source->length = out - source->text;
    return in;
}

static tilesolve_code append_line(Source *source) {
    size_t taken = 0;
    source->lines_read++;
    for (bool ended = false, in_escape = false; !ended && has_character(source, false);) {
        if (source->length + sizeof source->decoded + 2 > source->capacity) {
            size_t capacity = 2 * source->length + 2 * sizeof source->decoded;
            char *text = realloc(source->text, capacity);
            if (!text)
                return fail_no_memory(&source->failure);
            source->text = text;
            source->capacity = capacity;
        }
        const char *first = source->decoded + source->decoded_taken;
        const char *end = source->decoded + source->decoded_count;
        const char *stop = copy_characters(source, first, end, &in_escape);
        ended = stop < end;
        source->decoded_taken += stop - first + ended;
        source->after_return = ended && *stop == '\r';
        if ((taken += stop - first) > source->line_limit)
            return fail_on_line(&source->failure, source->lines_read, TILESOLVE_TOO_LARGE,
                                "the line is past the limit of %zu characters", source->line_limit);
        if (ended && !*stop)
            return fail_on_line(&source->failure, source->lines_read, TILESOLVE_BAD_INPUT,
                                "this is not a text file: save it as plain text or CSV");
    }
    source->text[source->length] = '\n';
    return source->failure.code;
}

char *source_peek(Source *source, size_t offset, bool may_pause) {
    size_t length = source->length;
    if (source->start + offset == length) {
        if (source->after_return && has_character(source, may_pause)) {
            source->decoded_taken += source->decoded[source->decoded_taken] == '\n';
            source->after_return = false;
        }
        if (!has_character(source, may_pause))
            return NULL;
        source->length = append_line(source) ? length : source->length + 1;
        if (source->text)
            source->text[source->length] = '\0';
    }
    return source->start + offset < source->length ? source->text + source->start + offset : NULL;
}

void source_advance(Source *source, size_t count) {
    const char *text = source->text + source->start, *end = text + count;
    for (; (text = memchr(text, '\n', end - text)); text++)
        source->line++;
    source->start += count;
    if (source->start >= source->length - source->start) {
        source->length -= source->start;
        memmove(source->text, end, source->length + 1);
        source->start = 0;
    }
}
