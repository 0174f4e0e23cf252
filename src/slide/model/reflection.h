/* Mirror images of a board. */
#ifndef SLIDE_MODEL_REFLECTION_H
#define SLIDE_MODEL_REFLECTION_H

#include "slide/model/path.h"

typedef struct {
    int rows, cols; /* before the reflection */
    bool flip_rows, flip_cols, transpose;
} Reflection;

/* The flips that bring `cell` into the lower right quarter. */
static inline Reflection flips_toward_last_cell(int rows, int cols, int cell) {
    return (Reflection){rows, cols, 2 * (cell / cols) < rows - 1, 2 * (cell % cols) < cols - 1, false};
}

static inline int reflect_cell(const Reflection *reflection, int cell) {
    int row = cell / reflection->cols, col = cell % reflection->cols;
    if (reflection->flip_rows)
        row = reflection->rows - 1 - row;
    if (reflection->flip_cols)
        col = reflection->cols - 1 - col;
    return reflection->transpose ? col * reflection->rows + row : row * reflection->cols + col;
}

static inline int reflect_direction(const Reflection *reflection, int direction) {
    int flipped = direction ^ (is_horizontal(direction) ? reflection->flip_cols : reflection->flip_rows);
    return reflection->transpose ? transposed(flipped) : flipped;
}

#endif
