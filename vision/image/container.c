#include "vision/image/container.h"

#include <string.h>

enum { ORIENTATION_TAG = 0x112, TIFF_ENTRY = 12, PNG_SIGNATURE = 8, CHUNK_FRAME = 12 };
enum { START_OF_SCAN = 0xDA, END_OF_IMAGE = 0xD9, EXIF_SEGMENT = 0xE1 };

static const char cut_short[] = "it is cut short";

static uint32_t number_at(const uint8_t *bytes, int size, bool big_endian) {
    uint32_t number = 0;
    for (int i = 0; i < size; i++)
        number = number << 8 | bytes[big_endian ? i : size - 1 - i];
    return number;
}

static int exif_orientation(const uint8_t *tiff, size_t size) {
    if (size < 8)
        return 1;
    bool big = tiff[0] == 'M';
    size_t directory = number_at(tiff + 4, 4, big);
    size_t count = directory <= size - 2 ? number_at(tiff + directory, 2, big) : 0;
    for (size_t entry = directory + 2; count && entry + TIFF_ENTRY <= size; count--, entry += TIFF_ENTRY) {
        uint32_t value = number_at(tiff + entry + 8, 2, big);
        if (number_at(tiff + entry, 2, big) == ORIENTATION_TAG && value >= 1 && value <= 8)
            return (int)value;
    }
    return 1;
}

static uint32_t crc32_of(const uint32_t table[256], const uint8_t *bytes, size_t size) {
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++)
        crc = table[(crc ^ bytes[i]) & 255] ^ crc >> 8;
    return ~crc;
}

static const char *inspect_png(Container *file, const uint8_t *bytes, size_t size, uint64_t most_pixels) {
    uint32_t table[256];
    for (uint32_t byte = 0; byte < 256; byte++) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; bit++)
            table[byte] = table[byte] >> 1 ^ (table[byte] & 1 ? 0xEDB88320 : 0);
    }
    for (size_t at = PNG_SIGNATURE, length; at + CHUNK_FRAME <= size; at += length + CHUNK_FRAME) {
        const uint8_t *type = bytes + at + 4, *data = type + 4;
        length = number_at(bytes + at, 4, true);
        if (length > size - at - CHUNK_FRAME)
            break;
        if (memcmp(type, "IHDR", 4) == 0 && length >= 8) {
            file->width = number_at(data, 4, true);
            file->height = number_at(data + 4, 4, true);
        }
        if (memcmp(type, "IEND", 4) == 0 || (uint64_t)file->width * file->height > most_pixels)
            return NULL;
        if (memcmp(type, "eXIf", 4) == 0)
            file->orientation = exif_orientation(data, length);
        /* A chunk whose type begins with a capital is needed for the pixels. */
        if (type[0] <= 'Z' && crc32_of(table, type, length + 4) != number_at(data + length, 4, true))
            return "a checksum is wrong";
    }
    return cut_short;
}

static bool starts_frame(int marker) {
    return marker >> 4 == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
}

static const char *inspect_jpeg(Container *file, const uint8_t *bytes, size_t size) {
    size_t at = 2;
    while (at + 4 <= size && !(bytes[at] == 0xFF && bytes[at + 1] == START_OF_SCAN)) {
        if (bytes[at] != 0xFF || bytes[at + 1] == 0xFF) {
            at++;
            continue;
        }
        const uint8_t *data = bytes + at + 4;
        size_t length = number_at(bytes + at + 2, 2, true);
        if (length > size - at - 2)
            return cut_short;
        if (bytes[at + 1] == EXIF_SEGMENT && length >= 8 && memcmp(data, "Exif", 4) == 0)
            file->orientation = exif_orientation(data + 6, length - 8);
        if (starts_frame(bytes[at + 1]) && length >= 7) {
            file->height = number_at(data + 1, 2, true);
            file->width = number_at(data + 3, 2, true);
        }
        at += 2 + length;
    }
    for (; at + 2 <= size; at++)
        if (bytes[at] == 0xFF && bytes[at + 1] == END_OF_IMAGE)
            return NULL;
    return cut_short;
}

Container inspect_container(const uint8_t *bytes, size_t size, uint64_t most_pixels) {
    Container file = {.orientation = 1};
    file.damage =
        bytes[0] == 0xFF ? inspect_jpeg(&file, bytes, size) : inspect_png(&file, bytes, size, most_pixels);
    return file;
}
