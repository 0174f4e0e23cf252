/* The network's local part: a value for each 2x2 window of cells, by which way its four tiles have to go. It
 * does not depend on where the window is, nor on how the board is turned or mirrored.
 *
 * A solution played backward solves the inverse board, on which each tile's cell and home are exchanged. So
 * the same values serve that board's windows, which tell how four neighbours at home can arrive there. */
#ifndef SLIDE_BEAM_WINDOWS_H
#define SLIDE_BEAM_WINDOWS_H

#include <stddef.h>
#include <stdint.h>

#include "base/numbers.h"

enum {
    WALL_CLASS = 0,
    BLANK_CLASS = 1,
    FIRST_TILE_CLASS = 2,
    CLASSES = FIRST_TILE_CLASS + 5 * 5,
    PAIR_CODES = CLASSES * CLASSES,
    WINDOW_PATTERNS = PAIR_CODES * PAIR_CODES,
    SYMMETRIES = 8,
    WINDOW_ORBITS = 67041, /* patterns that differ under those symmetries */
};

/* For a tile that has to go `down` and `right`. Two steps or more are all alike. */
static inline int displacement_class(int down, int right) {
    return FIRST_TILE_CLASS + (CLAMP(down, -2, 2) + 2) * 5 + CLAMP(right, -2, 2) + 2;
}

/* The same tile's class on the inverse board, where it goes the opposite way. */
static inline int inverse_class(int cell_class) {
    return FIRST_TILE_CLASS + CLASSES - 1 - cell_class;
}

/* A board is held as a grid of pairs: a cell's class, plus CLASSES times that of the cell to its right. Walls
 * surround it, and one column of wall serves both edges. */
static inline int pair_stride(int side) {
    return side + 1;
}

static inline int pair_count(int side) {
    return (side + 2) * pair_stride(side);
}

static inline int pair_index(int side, int cell) {
    return (cell / side + 1) * pair_stride(side) + cell % side + 1;
}

static inline void change_class(uint16_t *pairs, int index, int change) {
    pairs[index] = (uint16_t)(pairs[index] + change);
    pairs[index - 1] = (uint16_t)(pairs[index - 1] + change * CLASSES);
}

/* Windows are numbered by the pair index of their top left cell. */
static inline int window_count(int side) {
    return pair_count(side) - pair_stride(side);
}

/* The four classes in reading order, as the digits of a number, lowest first. In 32 bits, compilers
 * use one multiplication rather than three shifts. */
static inline ptrdiff_t window_pattern(const uint16_t *corner, ptrdiff_t stride) {
    uint32_t pattern = corner[0] + (uint32_t)corner[stride] * PAIR_CODES;
    return (ptrdiff_t)pattern;
}

typedef void (*OrbitVisitor)(const int32_t images[SYMMETRIES], void *context);

/* An orbit is a pattern's images, and orbits are numbered in the order of their lowest patterns. Visits, in
 * that order, those whose lowest pattern has this class in its last place. */
void visit_orbits(int last_class, OrbitVisitor visit, void *context);

#endif
