/* What the short-solution engines keep in the solver from one board to the next. */
#ifndef SLIDE_BEAM_NETWORK_CACHE_H
#define SLIDE_BEAM_NETWORK_CACHE_H

#include "core/effort.h"
#include "slide/beam/level.h"
#include "slide/beam/workspace.h"

/* Boards this small are proved at once. */
enum { MOST_CELLS_WITHOUT_NETWORK = 9 };

typedef struct {
    tilesolve_solver *solver;
    void *added_files[LARGEST_NETWORK + 1]; /* by side */
    Network *networks[LARGEST_NETWORK + 1];
    double node_seconds[LARGEST_NETWORK + 1];   /* as last measured; 0 if never */
    double seconds_wanted[LARGEST_NETWORK + 1]; /* by the boards that a network would have suited best */
    const BeamKernel *kernel;
    Workspace workspace;
    bool in_a_hurry;
} NetworkCache;

/* NULL when out of memory. */
NetworkCache *network_cache(tilesolve_solver *solver);

/* The network that suits a board of this side best, among those that can be had in the memory and in
 * `seconds`; else NULL. Unpacking that is cut short goes on at the next call. */
const Network *network_for(NetworkCache *cache, int board_side, const Effort *effort, double seconds);

/* The network of a side that holds the board, wholly unpacked; else NULL. */
const Network *network_holding(NetworkCache *cache, int board_side);

/* Brings the solver's account of memory, and the workspace's limit, up to date. */
void network_cache_settle(NetworkCache *cache);

/* Gives a large workspace back to the system. A small one stays, since fresh pages are slow. */
void network_cache_trim(NetworkCache *cache);

#endif
