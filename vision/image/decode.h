/* From a file or a caller's pixels to an upright image without transparency. */
#ifndef VISION_IMAGE_DECODE_H
#define VISION_IMAGE_DECODE_H

#include "tilesolve_vision.h"
#include "vision/image/image.h"

tilesolve_code decode_image(const void *bytes, size_t size, Image *image, tilesolve_error *error);
tilesolve_code image_from_pixels(const uint8_t *rgba, int width, int height, Image *image,
                                 tilesolve_error *error);

#endif
