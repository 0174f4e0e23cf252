#include "vision/image/decode.h"

#include <inttypes.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "vision/image/container.h"

/* What shows through transparent pixels: black and white both stand out from it. */
enum { BACKDROP = 200 };

bool tilesolve_is_picture(const void *bytes, size_t size) {
    return size >= 3 && (memcmp(bytes, "\x89PN", 3) == 0 || memcmp(bytes, "\xFF\xD8\xFF", 3) == 0);
}

static tilesolve_code check_size(uint32_t width, uint32_t height, tilesolve_error *error) {
    if ((uint64_t)width * height <= TILESOLVE_MAX_PIXELS)
        return TILESOLVE_OK;
    return fail_with(error, TILESOLVE_TOO_LARGE,
                     "the picture has %" PRIu32 "x%" PRIu32
                     " pixels, and the limit is %d megapixels; crop or shrink it",
                     width, height, TILESOLVE_MAX_PIXELS / 1000000);
}

/* `rgb` may be `rgba`. */
static void drop_alpha(const uint8_t *rgba, size_t count, uint8_t *rgb) {
    for (size_t i = 0; i < count; i++, rgba += 4, rgb += CHANNELS) {
        int alpha = rgba[3];
        for (int c = 0; c < CHANNELS; c++)
            rgb[c] = alpha == 255 ? rgba[c] : (uint8_t)((rgba[c] * alpha + BACKDROP * (255 - alpha)) / 255);
    }
}

/* Frees the stored image. */
static Image turned_upright(Image stored, int orientation) {
    bool transposed = orientation >= 5;
    bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Image image =
        transposed ? image_new(stored.height, stored.width) : image_new(stored.width, stored.height);
    for (int y = 0; image.pixels && y < image.height; y++)
        for (int x = 0; x < image.width; x++) {
            int col = transposed ? y : x, row = transposed ? x : y;
            memcpy(pixel_at(&image, x, y),
                   pixel_at(&stored, from_right ? stored.width - 1 - col : col,
                            from_bottom ? stored.height - 1 - row : row),
                   CHANNELS);
        }
    free(stored.pixels);
    return image;
}

tilesolve_code decode_image(const void *bytes, size_t size, Image *image, tilesolve_error *error) {
    if (!tilesolve_is_picture(bytes, size))
        return fail_with(error, TILESOLVE_BAD_INPUT, "this is not a PNG or JPEG picture");
    Container file = inspect_container(bytes, size, TILESOLVE_MAX_PIXELS);
    if (check_size(file.width, file.height, error))
        return TILESOLVE_TOO_LARGE;
    if (size > TILESOLVE_MAX_PICTURE_BYTES)
        return fail_with(error, TILESOLVE_TOO_LARGE, "the picture's file is over the limit of %d MiB",
                         TILESOLVE_MAX_PICTURE_BYTES >> 20);
    if (file.damage || !file.width || !file.height)
        return fail_with(error, TILESOLVE_BAD_INPUT, "the picture is damaged: %s",
                         file.damage ? file.damage : "it has no size");
    int stored_channels = 0;
    stbi_info_from_memory(bytes, (int)size, &image->width, &image->height, &stored_channels);
    int channels = stored_channels % 2 ? CHANNELS : CHANNELS + 1;
    image->pixels =
        stbi_load_from_memory(bytes, (int)size, &image->width, &image->height, &stored_channels, channels);
    if (!image->pixels) {
        const char *reason = stbi_failure_reason() ? stbi_failure_reason() : "no reason is known";
        if (strcmp(reason, "Out of memory") == 0)
            return fail_no_memory(error);
        return fail_with(error, TILESOLVE_BAD_INPUT,
                         "the picture is damaged, or of a kind that is not read: %s", reason);
    }
    if (channels > CHANNELS)
        drop_alpha(image->pixels, (size_t)image->width * image->height, image->pixels);
    if (file.orientation > 1)
        *image = turned_upright(*image, file.orientation);
    return image->pixels ? TILESOLVE_OK : fail_no_memory(error);
}

tilesolve_code image_from_pixels(const uint8_t *rgba, int width, int height, Image *image,
                                 tilesolve_error *error) {
    if (!rgba || width < 1 || height < 1)
        return fail_with(error, TILESOLVE_BAD_INPUT, "the picture has no pixels");
    if (check_size((uint32_t)width, (uint32_t)height, error))
        return TILESOLVE_TOO_LARGE;
    *image = image_new(width, height);
    if (!image->pixels)
        return fail_no_memory(error);
    drop_alpha(rgba, (size_t)width * height, image->pixels);
    return TILESOLVE_OK;
}
