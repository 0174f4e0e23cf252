/* One pass over a board: a position that moves toward the goal, and the moves so far. Peeling and the
 * network's beam each take it a part of the way. */
#ifndef SLIDE_BEAM_PASS_H
#define SLIDE_BEAM_PASS_H

#include "slide/beam/network_cache.h"

typedef struct {
    Attempt *attempt;
    NetworkCache *store;
    Puzzle position; /* its blank belongs in the last cell */
    Path path;
    size_t fixed_width; /* 0: go by the clock */
    int turn_cost;      /* for each change of direction, in units of ONE_MOVE */
    size_t most_moves;  /* a longer path is of no use; SIZE_MAX if any is */
} Pass;

/* Solves the outer lines, until at most `side` rows and columns are left. */
void peel_with_drift(Pass *pass, int side, double seconds);

/* For a position that is solved outside the network's corner. If the beam stalls or the time runs out, the
 * pass is left at the best position reached. False if no path can be short enough. */
bool search_with_network(Pass *pass, const Network *network, double seconds);

#endif
