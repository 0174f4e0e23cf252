#include "os/windows/iconv.h"

#include <errno.h>
#include <stdint.h>
#include <string.h>
#include <windows.h>

#include "base/numbers.h"

typedef struct {
    char utf8[4];
    size_t bytes, source_bytes;
} Character;

struct Encoding {
    const char *name;
    /* Returns 0, EILSEQ, or EINVAL if the bytes end inside the character. */
    int (*read)(const uint8_t *bytes, size_t count, Character *character);
};

static int read_utf8(const uint8_t *bytes, size_t count, Character *character) {
    size_t length = *bytes < 0x80 ? 1 : *bytes < 0xe0 ? 2 : *bytes < 0xf0 ? 3 : 4;
    if (length > 1 && (*bytes < 0xc2 || *bytes > 0xf4))
        return EILSEQ;
    for (size_t i = 1; i < length; i++)
        if (i == count || (bytes[i] & 0xc0) != 0x80)
            return i == count ? EINVAL : EILSEQ;
    if (length > 1 &&
        !MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, (const char *)bytes, (int)length, NULL, 0))
        return EILSEQ;
    memcpy(character->utf8, bytes, character->bytes = character->source_bytes = length);
    return 0;
}

/* `high` is the place of a unit's high byte. */
static int read_utf16(const uint8_t *bytes, size_t count, int high, Character *character) {
    wchar_t units[2];
    int length = count > 1 && IS_HIGH_SURROGATE(bytes[high] << 8) ? 2 : 1;
    if (count < (character->source_bytes = 2 * (size_t)length))
        return EINVAL;
    for (int i = 0; i < length; i++)
        units[i] = (wchar_t)(bytes[2 * i + high] << 8 | bytes[2 * i + !high]);
    character->bytes = (size_t)WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units, length,
                                                   character->utf8, sizeof character->utf8, NULL, NULL);
    return character->bytes ? 0 : EILSEQ;
}

static int read_utf16le(const uint8_t *bytes, size_t count, Character *character) {
    return read_utf16(bytes, count, 1, character);
}

static int read_utf16be(const uint8_t *bytes, size_t count, Character *character) {
    return read_utf16(bytes, count, 0, character);
}

iconv_t iconv_open(const char *to, const char *from) {
    static const struct Encoding encodings[] = {
        {"UTF-8", read_utf8}, {"UTF-16LE", read_utf16le}, {"UTF-16BE", read_utf16be}};
    for (size_t i = 0; i < COUNT_OF(encodings); i++)
        if (strcmp(to, "UTF-8") == 0 && strcmp(from, encodings[i].name) == 0)
            return &encodings[i];
    errno = EINVAL;
    return (iconv_t)-1;
}

size_t iconv(iconv_t from, char **in, size_t *in_left, char **out, size_t *out_left) {
    while (*in_left) {
        Character character;
        int cause = from->read((const uint8_t *)*in, *in_left, &character);
        if (cause || character.bytes > *out_left) {
            errno = cause ? cause : E2BIG;
            return (size_t)-1;
        }
        memcpy(*out, character.utf8, character.bytes);
        *in += character.source_bytes;
        *in_left -= character.source_bytes;
        *out += character.bytes;
        *out_left -= character.bytes;
    }
    return 0;
}

int iconv_close(iconv_t from) {
    (void)from;
    return 0;
}
