/* What the short-solution engines keep in the solver from one board to the next. */
#ifndef SLIDE_BEAM_NETWORK_CACHE_H
#define SLIDE_BEAM_NETWORK_CACHE_H

#include "slide/beam/level.h"
#include "slide/model/attempt.h"

typedef struct {
    void *added_files[LARGEST_NETWORK + 1]; /* by side */
    Network *networks[LARGEST_NETWORK + 1];
    double node_seconds[LARGEST_NETWORK + 1]; /* as last measured; 0 if never */
    const BeamKernel *kernel;
    void *workspace;
    size_t workspace_bytes;
    uint64_t *bytes_held;
    bool fell_short; /* a search has had less memory than it asked for */
} NetworkCache;

/* NULL when out of memory. */
NetworkCache *network_cache(tilesolve_solver *solver);

/* The network that suits the attempt's board best, among those that can be had in the memory and by
 * `deadline`; else NULL. Unpacking that is cut short goes on at the next call. */
const Network *network_for(NetworkCache *store, Attempt *attempt, double deadline);

/* The network of a side that holds the board, wholly unpacked; else NULL. */
const Network *network_holding(NetworkCache *store, tilesolve_solver *solver, int board_side);

/* How large a workspace may be. */
size_t workspace_limit(const NetworkCache *store, tilesolve_solver *solver);

/* Memory for one search at a time, aligned to 64 bytes; NULL on failure. */
void *workspace_take(NetworkCache *store, size_t bytes);

/* Gives a large workspace back to the system. A small one stays, since fresh pages are slow. */
void workspace_trim(NetworkCache *store);

#endif
