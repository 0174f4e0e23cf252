/* tilesolve-vision: the board in a screenshot or a photo. It is a library of its own, and keeps the rules of
 * tilesolve.h. */
#ifndef TILESOLVE_VISION_H
#define TILESOLVE_VISION_H

#include "tilesolve.h"

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#pragma GCC visibility push(default)
#endif

#define TILESOLVE_MAX_PIXELS 50000000
#define TILESOLVE_MAX_PICTURE_BYTES 268435456
#define TILESOLVE_MAX_PICTURED_SIDE 10

typedef struct tilesolve_picture tilesolve_picture;

/* Whether a file that begins with these bytes is a PNG or a JPEG. Three are enough. */
bool tilesolve_is_picture(const void *bytes, size_t size);

/* Decodes a PNG or JPEG file, and turns it as its EXIF data says. */
tilesolve_code tilesolve_picture_decode(const void *bytes, size_t size, tilesolve_picture **picture,
                                        tilesolve_error *error);

/* Copies rows of red, green, blue and alpha bytes. */
tilesolve_code tilesolve_picture_from_pixels(const uint8_t *pixels, int32_t width, int32_t height,
                                             tilesolve_picture **picture, tilesolve_error *error);

void tilesolve_picture_free(tilesolve_picture *picture);

/* All zeros ask for a numbered sliding board, anywhere and of any size from 3x3 to 10x10. */
typedef struct tilesolve_picture_request {
    tilesolve_game game;
    int32_t rows, cols;                 /* from 2 to 10 */
    const tilesolve_picture *reference; /* the whole picture that the tiles are cut from */
    const double *corners;              /* where the board is, as in tilesolve_reading */
} tilesolve_picture_request;

/* Owned by the picture, and valid until it is read again. */
typedef struct tilesolve_reading {
    /* Each sliding tile has its own number. Where some are alike, they are numbered so that the board can
     * reach its goal. */
    tilesolve_board board;
    tilesolve_board goal;      /* 0x0 in the merge game; the blank ends where a tile is lacking */
    tilesolve_problem problem; /* the same, but alike tiles share the least of their numbers */
    const bool *doubtful;      /* for each cell */
    double corners[8];         /* x, y in pixels, clockwise from top left; may take in a thin frame */
} tilesolve_reading;

/* Fails with TILESOLVE_BAD_INPUT if no board is found. Given both a size and corners it gives its best
 * reading, however many cells are doubtful. One call at a time may read a picture; any number may use it as
 * a reference. */
tilesolve_code tilesolve_read_picture(tilesolve_picture *picture, const tilesolve_picture_request *request,
                                      const tilesolve_reading **reading, tilesolve_error *error);

#if defined(__GNUC__)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
