/* A network as it is trained and stored: integer weights on features that many (tile, cell) pairs share.
 * docs/short-solutions.md describes the model and the file. */
#ifndef SLIDE_BEAM_WEIGHTS_H
#define SLIDE_BEAM_WEIGHTS_H

#include "slide/beam/windows.h"
#include "tilesolve.h"

enum {
    SMALLEST_NETWORK = 4,
    LARGEST_NETWORK = 16, /* a tile's name must fit a byte */
    THINNEST_THICK = 10,  /* on a board with fewer rows, a network does far better than a roam */
    HIDDEN = 128,
    HALF_HIDDEN = HIDDEN / 2, /* the second half sees the board mirrored in its diagonal */
    FEATURES_PER_TILE = 4,
};

/* The integer that stands for 1. */
enum { ONE_MOVE = 256, ONE_HIDDEN = 2048, ONE_OUTPUT = 1024 };

/* Brings the sum of the outputs times the squared units to the scale of ONE_MOVE. */
enum { OUTPUT_SHIFT = 6 };

/* One block of int16_t, in this order. */
typedef struct {
    int side;
    int16_t *feature_rows;   /* [feature][HALF_HIDDEN] */
    int16_t *output_rows;    /* [blank's cell][HALF_HIDDEN] */
    int16_t *feature_values; /* [feature], added straight to the value */
    int16_t *window_values;  /* [orbit] */
} Weights;

static inline int mirror_cell(int side, int cell) {
    return cell % side * side + cell / side;
}

static inline int sign_of(int number) {
    return (number > 0) - (number < 0);
}

/* Features are numbered: cell x home row, cell x home column, cell x signs of the displacement, the
 * displacement alone, and last the blank's cell. */
static inline int first_displacement_feature(int side) {
    return side * side * (2 * side + 9);
}

static inline int blank_feature(int side, int cell) {
    return first_displacement_feature(side) + (2 * side - 1) * (2 * side - 1) + cell;
}

static inline int feature_count(int side) {
    return blank_feature(side, side * side);
}

static inline void tile_features(int side, int cell, int home_row, int home_col, int down, int right,
                                 int features[FEATURES_PER_TILE]) {
    int cells = side * side;
    features[0] = cell * side + home_row;
    features[1] = (cells + cell) * side + home_col;
    features[2] = 2 * cells * side + cell * 9 + (sign_of(down) + 1) * 3 + sign_of(right) + 1;
    features[3] = first_displacement_feature(side) + (down + side - 1) * (2 * side - 1) + right + side - 1;
}

size_t weight_count(int side);

/* Lays the four parts over weight_count(side) numbers. */
Weights weights_over(int side, int16_t *block);

/* Checks a .net file, and gives its side. */
tilesolve_code weights_check_file(const void *bytes, size_t size, int *side, tilesolve_error *error);

/* The weights in a checked file, which must be aligned to 2 bytes. */
Weights weights_in_file(const void *bytes);

size_t weights_file_size(int side);
void weights_write_file(const Weights *weights, void *bytes);

#endif
