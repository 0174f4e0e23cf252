#include "fuzzing.h"

#include <string.h>

void load_file(Contents *contents, const char *path) {
    FILE *file = fopen(path, "rb");
    REQUIRE(file);
    contents->size = fread(contents->bytes, 1, sizeof contents->bytes, file);
    REQUIRE(feof(file));
    fclose(file);
}

void save_file(const Contents *contents, const char *path) {
    FILE *file = fopen(path, "wb");
    REQUIRE(file);
    REQUIRE(fwrite(contents->bytes, 1, contents->size, file) == contents->size);
    REQUIRE(fclose(file) == 0);
}

void damage(Contents *contents, size_t start, const uint8_t *edits, size_t size) {
    enum { CHANGE, INSERT, DELETE, CUT_OFF, KINDS };
    for (; size >= 4 && contents->size > start && contents->size < sizeof contents->bytes;
         size -= 4, edits += 4) {
        /* Half of the edits fall in the first 256 bytes, where the headers are. */
        size_t offset = edits[0] & 0x80 ? edits[1] : (size_t)edits[2] << 8 | edits[1];
        uint8_t *at = contents->bytes + start + offset % (contents->size - start);
        size_t after = contents->size - (size_t)(at - contents->bytes);
        switch (edits[0] % KINDS) {
        case INSERT:
            memmove(at + 1, at, after);
            contents->size++;
            *at = edits[3];
            break;
        case DELETE:
            memmove(at, at + 1, after - 1);
            contents->size--;
            break;
        case CUT_OFF:
            contents->size -= after;
            break;
        default:
            *at = edits[3];
        }
    }
}

void require_clean_message(const tilesolve_error *error) {
    REQUIRE(error->code && error->message[0]);
    for (const char *letter = error->message; *letter; letter++)
        REQUIRE((uint8_t)*letter >= ' ' && *letter != 0x7f);
}
