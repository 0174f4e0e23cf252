/* Pictures in memory, and resampling them. A pixel's centre lies half a unit from its corner. */
#ifndef VISION_IMAGE_IMAGE_H
#define VISION_IMAGE_IMAGE_H

#include <stddef.h>
#include <stdint.h>

#include "vision/image/homography.h"

enum { CHANNELS = 3, MOST_LEVELS = 8 };

typedef struct {
    int width, height;
    uint8_t *pixels; /* red, green and blue; from malloc */
} Image;

/* One value a pixel. */
typedef struct {
    int width, height;
    uint8_t *values;
} Plane;

/* Each level is half the size of the one before, so that a small sample of a large area is not noise. */
typedef struct {
    Image levels[MOST_LEVELS];
    int count;
} Pyramid;

/* Its pixels are NULL when out of memory. */
Image image_new(int width, int height);

static inline uint8_t *pixel_at(const Image *image, int x, int y) {
    return image->pixels + ((size_t)y * image->width + x) * CHANNELS;
}

/* Its values are NULL when out of memory. */
Plane brightness_of(const Image *image);

/* Takes over the image, even if it fails for lack of memory. */
bool pyramid_build(Pyramid *pyramid, Image image);
void pyramid_free(Pyramid *pyramid);

/* Fills `image` with what lies where the map takes its pixels. The source's edges go on for ever. */
void resample(const Pyramid *source, const Homography *to_source, Image *image);

#endif
