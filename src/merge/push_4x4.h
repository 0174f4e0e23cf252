/* All four pushes of a 4x4 merge board at once: their sixteen lines are the lanes of four byte vectors. These
 * are the compiler's generic 128-bit vectors, which every target has or emulates, so there is nothing to
 * choose at run time. */
#ifndef MERGE_PUSH_4X4_H
#define MERGE_PUSH_4X4_H

#include "tilesolve.h"

typedef int8_t Bytes __attribute__((vector_size(16)));
typedef uint32_t Words __attribute__((vector_size(16)));
typedef uint64_t Halves __attribute__((vector_size(16)));

/* Word i holds the levels that stand i cells from the wall, one byte for each line, the first line lowest. */
typedef Words Square;

static inline bool any_lane(Bytes mask) {
    return ((Halves)mask)[0] | ((Halves)mask)[1];
}

static inline bool same_square(Square a, Square b) {
    return !any_lane((Bytes)(a ^ b));
}

static inline Square transposed(Square square) {
    Square result = {0};
    for (int i = 0; i < 4; i++)
        result |= ((Words){square[i], square[i] >> 8, square[i] >> 16, square[i] >> 24} & 255) << 8 * i;
    return result;
}

/* In the chosen lanes, removes the cell at `place` and moves those behind it up. */
static inline void close_up(Bytes cells[4], int place, Bytes chosen) {
    for (int i = place; i < 3; i++)
        cells[i] ^= (cells[i] ^ cells[i + 1]) & chosen;
    cells[3] &= ~chosen;
}

static inline void merge_at(Bytes cells[4], int place) {
    Bytes equal = (cells[place] == cells[place + 1]) & (cells[place] > 0);
    cells[place] -= equal; /* true is -1 */
    close_up(cells, place + 1, equal);
}

/* A cascade always merges the equal pair nearest the wall. This order does so for any four tiles. */
static inline void merge_lines(Bytes cells[4], tilesolve_rule rule) {
    merge_at(cells, 0);
    if (rule == TILESOLVE_CASCADE) {
        merge_at(cells, 0);
        merge_at(cells, 1);
        merge_at(cells, 0);
    }
    merge_at(cells, 1);
    merge_at(cells, 2);
    if (rule == TILESOLVE_CASCADE) {
        merge_at(cells, 1);
        merge_at(cells, 0);
    }
}

/* Writes the squares pushed toward the wall, away from it, toward the first line and toward the last, each
 * seen from its new wall. `crossing` is the square transposed. */
static inline void push_square(Square square, Square crossing, tilesolve_rule rule, Square pushed[4]) {
    Bytes cells[4];
    for (int i = 0; i < 4; i++)
        cells[i] = (Bytes)(Words){square[i], square[3 - i], crossing[i], crossing[3 - i]};
    for (int place = 2; place >= 0; place--)
        close_up(cells, place, cells[place] == 0);
    merge_lines(cells, rule);
    for (int i = 0; i < 4; i++)
        pushed[i] =
            (Square){((Words)cells[0])[i], ((Words)cells[1])[i], ((Words)cells[2])[i], ((Words)cells[3])[i]};
}

#endif
