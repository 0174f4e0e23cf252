#include "slide/beam/weights.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "base/error.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "network files are read in place");

enum { FORMAT_VERSION = 2 };
static const char magic[8] = "TILENET";

typedef struct {
    char magic[8];
    uint32_t version, side;
    uint64_t checksum; /* XXH64 of the weights */
} FileHeader;

size_t weight_count(int side) {
    return (size_t)feature_count(side) * (HALF_HIDDEN + 1) + side * side * HALF_HIDDEN + WINDOW_ORBITS;
}

Weights weights_over(int side, int16_t *block) {
    Weights weights = {.side = side, .feature_rows = block};
    weights.output_rows = weights.feature_rows + feature_count(side) * HALF_HIDDEN;
    weights.feature_values = weights.output_rows + side * side * HALF_HIDDEN;
    weights.window_values = weights.feature_values + feature_count(side);
    return weights;
}

size_t weights_file_size(int side) {
    return sizeof(FileHeader) + weight_count(side) * sizeof(int16_t);
}

tilesolve_code weights_check_file(const void *bytes, size_t size, int *side, tilesolve_error *error) {
    FileHeader header;
    if (!bytes || size < sizeof header || memcmp(bytes, magic, sizeof magic) != 0)
        return fail_with(error, TILESOLVE_BAD_INPUT, "this is not a tilesolve network");
    memcpy(&header, bytes, sizeof header);
    if (header.version != FORMAT_VERSION)
        return fail_with(error, TILESOLVE_BAD_INPUT, "the network has format %u, and this version reads %d",
                         header.version, FORMAT_VERSION);
    if (header.side < SMALLEST_NETWORK || header.side > LARGEST_NETWORK)
        return fail_with(error, TILESOLVE_BAD_INPUT, "the network's side is %u, not from %d to %d",
                         header.side, SMALLEST_NETWORK, LARGEST_NETWORK);
    *side = (int)header.side;
    if (size != weights_file_size(*side))
        return fail_with(error, TILESOLVE_BAD_INPUT, "the network has %zu bytes, and should have %zu", size,
                         weights_file_size(*side));
    if (XXH64((const char *)bytes + sizeof header, size - sizeof header, 0) != header.checksum)
        return fail_with(error, TILESOLVE_BAD_INPUT, "the network is damaged: its checksum is wrong");
    return TILESOLVE_OK;
}

Weights weights_in_file(const void *bytes) {
    FileHeader header;
    memcpy(&header, bytes, sizeof header);
    return weights_over((int)header.side, (int16_t *)bytes + sizeof header / sizeof(int16_t));
}

void weights_write_file(const Weights *weights, void *bytes) {
    size_t size = weight_count(weights->side) * sizeof(int16_t);
    memcpy((char *)bytes + sizeof(FileHeader), weights->feature_rows, size);
    FileHeader header = {
        .version = FORMAT_VERSION, .side = weights->side, .checksum = XXH64(weights->feature_rows, size, 0)};
    memcpy(header.magic, magic, sizeof magic);
    memcpy(bytes, &header, sizeof header);
}
