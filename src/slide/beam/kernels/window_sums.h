/* What a move does to the values of the windows, read from a node's grids before the move. */
#ifndef SLIDE_BEAM_KERNELS_WINDOW_SUMS_H
#define SLIDE_BEAM_KERNELS_WINDOW_SUMS_H

#include "base/bit_instructions.h"
#include "slide/beam/windows.h"
#include "slide/model/path.h"

/* A cell's digit in the pattern of the window in which it is at `row`, `col`; 0 outside that window. */
SPECIALISED int digit_at(int row, int col) {
    return row < 0 || row > 1 || col < 0 || col > 1 ? 0 : (row ? PAIR_CODES : 1) * (col ? CLASSES : 1);
}

typedef struct {
    int32_t settled;  /* the change in the windows that do not cover the blank */
    int32_t at_blank; /* the four that do, after the move */
} WindowSums;

/* Of the six windows that a move changes, two are left behind and two are entered. With a constant direction
 * the loops unroll into straight code. */
SPECIALISED WindowSums windows_after_move(const int16_t *values, const uint16_t *blank, ptrdiff_t stride,
                                          int direction, ptrdiff_t class_to, ptrdiff_t class_from) {
    int down = (direction == DOWN) - (direction == UP), right = (direction == RIGHT) - (direction == LEFT);
    WindowSums sums = {0};
#pragma GCC unroll 3
    for (int row = MIN(down, 0) - 1; row <= MAX(down, 0); row++)
#pragma GCC unroll 3
        for (int col = MIN(right, 0) - 1; col <= MAX(right, 0); col++) {
            int old_blank = digit_at(-row, -col), new_blank = digit_at(down - row, right - col);
            ptrdiff_t before = window_pattern(blank + row * stride + col, stride);
            int after = values[before + (class_to - BLANK_CLASS) * old_blank +
                               (BLANK_CLASS - class_from) * new_blank];
            sums.settled += !old_blank ? -values[before] : !new_blank ? after : 0;
            sums.at_blank += new_blank ? after : 0;
        }
    return sums;
}

/* On the inverse board the tile stays where it is, in four windows, and only its class changes. */
SPECIALISED int32_t inverse_windows_change(const int16_t *values, const uint16_t *home, ptrdiff_t stride,
                                           ptrdiff_t class_change) {
    int32_t sum = 0;
#pragma GCC unroll 4
    for (int place = 0; place < 4; place++) {
        const int16_t *before = values + window_pattern(home - place / 2 * stride - place % 2, stride);
        sum += before[class_change * digit_at(place / 2, place % 2)] - *before;
    }
    return sum;
}

#endif
