/* The tiles of a board or of a reference picture, each shrunk to a few pixels for comparing. */
#ifndef VISION_BOARDS_THUMBNAILS_H
#define VISION_BOARDS_THUMBNAILS_H

#include "vision/boards/reading.h"

enum { COARSE_SIDE = 4, FINE_SIDE = 8, MOST_VALUES = FINE_SIDE * FINE_SIDE * CHANNELS };

typedef struct {
    int count, size; /* tiles, and values in each */
    int16_t tiles[MOST_CELLS][MOST_VALUES];
} Thumbnails;

/* How a game cuts its picture: each number is for across and then down. */
typedef struct {
    double shift[2]; /* of the picture's middle, in tiles */
    double scale[2]; /* the part of the picture that is used */
    double shown[2]; /* the part of a tile's share that its face shows: gaps may hide the rest, or be put
                        between */
} Framing;

void thumbnails_of_board(const Pyramid *picture, const Grid *grid, int side, Thumbnails *thumbnails);
void thumbnails_of_reference(const Pyramid *reference, const Grid *grid, const Framing *framing, int side,
                             Thumbnails *thumbnails);

/* The mean square difference, in levels of a channel. */
double difference_of(const int16_t *a, const int16_t *b, int size);

/* The mean square difference of all their values from the mean colour. */
double variance_of(const Thumbnails *thumbnails);

/* Gives each channel the mean and contrast of the model's, as another light changes them. `pairs` gives for
 * each thumbnail the model's that it shows, or -1 to leave it out. */
void relight(Thumbnails *thumbnails, const Thumbnails *model, const int *pairs);

#endif
