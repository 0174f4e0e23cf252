/* The moves that put given tiles into an ear, and that finish the core. */
#ifndef SLIDE_GRAPH_EAR_MOVES_H
#define SLIDE_GRAPH_EAR_MOVES_H

#include "slide/graph/ears.h"
#include "slide/graph/mover.h"

/* Puts the tiles on the cells of the last ear in use, in order, and takes it out of use. */
void fill_ear(Mover *mover, const Ear *ear, const uint16_t *tiles);

/* The cell on which the blank must end. */
static inline int core_exit(const Ears *ears) {
    return ears->list[0].size == SQUARE ? ears->cells[0] : ears->list[1].before;
}

/* Takes each tile of the core, and the blank, to homes[tile]. Only the core is in use,
 * and the parity must be right. The first ear is borrowed, and left as it was. */
void finish_core(Mover *mover, const Ears *ears, const uint16_t *homes);

#endif
