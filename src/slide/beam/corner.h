/* The short-solution engines want the blank's home in the last cell. For any other goal they aim at the
 * board that results from walking the blank to that corner, and then walk it back. */
#ifndef SLIDE_BEAM_CORNER_H
#define SLIDE_BEAM_CORNER_H

#include "slide/model/puzzle.h"

typedef struct {
    Puzzle puzzle;
    uint8_t way_home[TILESOLVE_MAX_SIDE];
    int way_home_length;
} Cornered;

/* False when out of memory. Free `cornered->puzzle` either way. */
bool corner_puzzle(Cornered *cornered, const Puzzle *puzzle);

#endif
