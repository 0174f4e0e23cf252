/* Tiles near an edge mostly want to go inward, so a blank that only helps tiles rides that flow into a corner
 * and stays there. A potential on the blank's cell cancels the part of the flow that is a gradient, and what
 * is left goes in circles. Integers keep it the same on every machine. */
#ifndef SLIDE_GRAPH_POTENTIAL_H
#define SLIDE_GRAPH_POTENTIAL_H

#include "slide/graph/guide.h"

enum { POTENTIAL_SCALE = 16 };

/* Brings `potential`, by cell, nearer to that of the board as it stands. `sources` is scratch, by cell. */
void relax_potential(const Guide *guide, const uint16_t *cells, int count, int rounds, int32_t *potential,
                     int32_t *sources);

#endif
