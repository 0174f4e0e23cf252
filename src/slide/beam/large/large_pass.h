/* One pass over a board that no network holds: a roam sorts it roughly, and blocks finish it. */
#ifndef SLIDE_BEAM_LARGE_LARGE_PASS_H
#define SLIDE_BEAM_LARGE_LARGE_PASS_H

#include "slide/beam/large/costs.h"
#include "slide/beam/searcher.h"

typedef struct {
    const Network *network; /* may be NULL */
    const RoamWeights *weights;
    const Puzzle *puzzle;
    int view; /* of corner.h */
} LargePass;

Path run_large_pass(Searcher *searcher, const LargePass *pass, double seconds);

#endif
