/* The potential that draws the blank toward the work that is left.
 *
 * Near an edge most tiles want to go inward, so a beam that lowers the squared offsets would ride that mean
 * flow into a corner and stay there. No round trip can gain from the part of the flow that is a gradient. The
 * potential is the solution of a Poisson equation that cancels it. */
#ifndef SLIDE_BEAM_LARGE_POTENTIAL_H
#define SLIDE_BEAM_LARGE_POTENTIAL_H

#include "slide/beam/large/field.h"

/* Cells of one colour of the chessboard depend only on the other's, so each colour has its own planes. These
 * have a border, and point to the board's first row. */
typedef struct {
    int rows, cols, stride;
    int32_t *values[2], *sources[2];
} Potential;

/* The arena's memory must be zeroed. */
void potential_lay_out(Potential *potential, int rows, int cols, Arena *arena);

/* Brings it nearer to the offsets as they are now, by over-relaxation. It uses the field's border. */
void potential_relax(Potential *potential, Field *field, int sweeps);

/* Any cell of the board or its border. */
static inline int32_t *potential_at(const Potential *potential, int row, int col) {
    return potential->values[(row ^ col) & 1] + row * potential->stride + (col >> 1);
}

#endif
