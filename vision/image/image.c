#include "vision/image/image.h"

#include <math.h>
#include <stdlib.h>

#include "base/numbers.h"

/* A bilinear sample sees every pixel up to about this step. */
#define LONGEST_STEP 1.7

Image image_new(int width, int height) {
    return (Image){width, height, calloc((size_t)width * height, CHANNELS)};
}

Plane brightness_of(const Image *image) {
    size_t count = (size_t)image->width * image->height;
    uint8_t *values = malloc(count);
    const uint8_t *pixel = image->pixels;
    for (size_t i = 0; values && i < count; i++, pixel += CHANNELS)
        values[i] = (uint8_t)((77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2]) >> 8);
    return (Plane){image->width, image->height, values};
}

static Image halved(const Image *image) {
    Image half = image_new(image->width / 2, image->height / 2);
    for (int y = 0; half.pixels && y < half.height; y++) {
        const uint8_t *upper = pixel_at(image, 0, 2 * y), *lower = pixel_at(image, 0, 2 * y + 1);
        uint8_t *pixel = pixel_at(&half, 0, y);
        for (int x = 0; x < half.width; x++, upper += 2 * CHANNELS, lower += 2 * CHANNELS)
            for (int c = 0; c < CHANNELS; c++)
                *pixel++ =
                    (uint8_t)((upper[c] + upper[c + CHANNELS] + lower[c] + lower[c + CHANNELS] + 2) / 4);
    }
    return half;
}

bool pyramid_build(Pyramid *pyramid, Image image) {
    *pyramid = (Pyramid){.levels[0] = image, .count = 1};
    while (image.pixels && pyramid->count < MOST_LEVELS && MIN(image.width, image.height) >= 4)
        image = pyramid->levels[pyramid->count++] = halved(&image);
    return image.pixels;
}

void pyramid_free(Pyramid *pyramid) {
    while (pyramid->count)
        free(pyramid->levels[--pyramid->count].pixels);
}

/* In 256ths of a pixel, from the first pixel's centre. What is not a number goes to 0. */
static int fixed_position(double position, int size) {
    return position > 0.5 ? (int)(256 * MIN(position - 0.5, size - 1)) : 0;
}

static void sample(const Image *image, Point point, uint8_t *pixel) {
    int x = fixed_position(point.x, image->width), y = fixed_position(point.y, image->height);
    int right = x & 255, down = y & 255, next = right ? CHANNELS : 0;
    const uint8_t *upper = pixel_at(image, x >> 8, y >> 8),
                  *lower = down ? upper + image->width * CHANNELS : upper;
    for (int c = 0; c < CHANNELS; c++) {
        int above = upper[c] * (256 - right) + upper[c + next] * right;
        int below = lower[c] * (256 - right) + lower[c + next] * right;
        pixel[c] = (uint8_t)((above * (256 - down) + below * down + (1 << 15)) >> 16);
    }
}

void resample(const Pyramid *source, const Homography *to_source, Image *image) {
    Point steps = step_lengths(to_source, image->width / 2.0, image->height / 2.0);
    int level = 0;
    while (level + 1 < source->count && sqrt(steps.x * steps.y) > LONGEST_STEP * (1 << level))
        level++;
    Homography shrink = scaling((Point){0, 0}, (Point){ldexp(1, -level), ldexp(1, -level)});
    Homography map = compose(&shrink, *to_source);
    Image from = source->levels[level];
    uint8_t *pixel = image->pixels;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++, pixel += CHANNELS)
            sample(&from, map_point(&map, x + 0.5, y + 0.5), pixel);
}
