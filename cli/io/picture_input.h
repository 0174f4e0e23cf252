/* A PNG or JPEG in place of a board's text. */
#ifndef CLI_IO_PICTURE_INPUT_H
#define CLI_IO_PICTURE_INPUT_H

#include "support/options.h"
#include "tilesolve_vision.h"

/* Starts zeroed. */
typedef struct {
    tilesolve_picture *picture;
    const tilesolve_reading *reading;
} PictureInput;

/* Reads the rest of the file, whose first bytes have been taken already, and finds its board as the options
 * say. Doubtful cells are named on standard error. Close it whatever happened. */
tilesolve_code picture_input_read(PictureInput *input, const Options *options, const char *name,
                                  int descriptor, const void *first, size_t first_size,
                                  tilesolve_error *error);
void picture_input_close(PictureInput *input);

bool has_alike_tiles(const tilesolve_reading *reading);

#endif
