/* One pass over a large board: a roam sorts it roughly, and blocks finish it. */
#ifndef SLIDE_BEAM_LARGE_LARGE_PASS_H
#define SLIDE_BEAM_LARGE_LARGE_PASS_H

#include "slide/beam/large/costs.h"
#include "slide/beam/searcher.h"

/* The spreads at which a roam hands over. Its last moves gain the least, but a block must hold its tiles.
 * Placing tiles one by one costs so much that the roam goes on as long as it can. */
enum { SPREAD_FOR_BLOCKS = ONE_SPREAD * 9 / 4, SPREAD_FOR_LINES = ONE_SPREAD * 5 / 4 };

typedef struct {
    const Network *network; /* may be NULL */
    const RoamWeights *weights;
    const Puzzle *puzzle;
    int view;         /* of corner.h */
    int final_spread; /* of the roam; 0 for what suits the board */
} LargePass;

Path run_large_pass(Searcher *searcher, const LargePass *pass, double seconds);

#endif
