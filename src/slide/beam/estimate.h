/* The network's value for one board. It is no bound. */
#ifndef SLIDE_BEAM_ESTIMATE_H
#define SLIDE_BEAM_ESTIMATE_H

#include "slide/model/puzzle.h"

/* The single-tile moves that the network expects. False if no network covers the board, or memory is short.
 */
bool network_estimate(tilesolve_solver *solver, const Puzzle *puzzle, double *moves);

#endif
