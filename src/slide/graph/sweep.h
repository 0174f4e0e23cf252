/* Beams that fill a block's ears far more cheaply than carrying one tile at a time. First the blank roams,
 * fixing nothing, while nearly every move helps a tile. Then one beam fills ear after ear, and still prefers
 * the moves that help the other tiles. */
#ifndef SLIDE_GRAPH_SWEEP_H
#define SLIDE_GRAPH_SWEEP_H

#include "slide/graph/filling.h"
#include "slide/graph/search.h"

typedef struct {
    Search *search;
    Mover *mover;
    const Ears *ears;
    Region region; /* the ears' cells */
    Guide guide;
    Filling filling;
    int32_t *potential, *sources; /* by cell */
    int last_group;               /* the outermost of the ears that are finished together */
    int lowest_ear;
} Sweep;

/* The region's cells must be just those in use. False when out of memory; free the sweep either way. */
bool sweep_begin(Sweep *sweep, Search *search, Mover *mover, const Ears *ears, const Region *region);
void sweep_free(Sweep *sweep);

void sweep_roam(Sweep *sweep);

/* Fills the ears from `ear`, the last in use, down to `lowest_ear` or until the beam stalls. They stay in
 * use. Returns the last that is not filled, or -1. */
int sweep_fill(Sweep *sweep, int ear, int lowest_ear);

#endif
