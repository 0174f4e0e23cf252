/* What one thread needs to run beams, with the threads that may help it. */
#ifndef SLIDE_BEAM_SEARCHER_H
#define SLIDE_BEAM_SEARCHER_H

#include "core/effort.h"
#include "slide/beam/level.h"
#include "slide/beam/workspace.h"

typedef struct {
    Effort *effort;
    Workspace *workspace;
    const BeamKernel *kernel;
    int threads;
    size_t fixed_width; /* 0: go by the clock */
    int turn_cost;      /* for each change of direction, in units of ONE_MOVE */
    tilesolve_metric metric;
    uint64_t nodes;
    double node_seconds; /* of the network's beam on one thread, as last measured; 0 if never */
} Searcher;

/* Unless the caller has said how much memory to use, or which width, a beam is modest: more width adds
 * little, and the rest of the time goes into further passes. */
static inline size_t memory_for_beam(const Searcher *searcher, double seconds) {
    const double modest_bytes_a_second = 2e8;
    size_t limit = searcher->workspace->limit;
    if (searcher->fixed_width || searcher->effort->settings->memory)
        return limit;
    return (size_t)MIN((double)limit / 2, modest_bytes_a_second * MAX(1, seconds));
}

#endif
