/* What the decoder does not tell of a PNG or JPEG file: whether all of it is there, and which way is up. */
#ifndef VISION_IMAGE_CONTAINER_H
#define VISION_IMAGE_CONTAINER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t width, height; /* 0 if the header is missing */
    int orientation;        /* as in EXIF, from 1 to 8 */
    const char *damage;     /* or NULL */
} Container;

/* The bytes must begin as a PNG or a JPEG does. It stops at a size of more than `most_pixels`. */
Container inspect_container(const uint8_t *bytes, size_t size, uint64_t most_pixels);

#endif
