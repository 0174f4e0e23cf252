/* What the beams of one problem share: the tree, the distances round the walls, and the clock. */
#ifndef SLIDE_GRAPH_SEARCH_H
#define SLIDE_GRAPH_SEARCH_H

#include "slide/beam/width_control.h"
#include "slide/graph/tree_beam.h"
#include "slide/graph/weights.h"
#include "slide/model/attempt.h"

typedef struct {
    Attempt *attempt;
    const GraphWeights *weights;
    TreeBeam *beam;
    size_t capacity;
    uint16_t *distances; /* between any two cells; NULL where Manhattan distance stands in */
    uint64_t distance_bytes;
    uint64_t memory_left;
    WidthControl control;
    size_t unrecorded; /* nodes since the clock was read */
    bool out_of_time;
    size_t levels, expected_levels; /* of this pass: so far, and in all if that is known */
} Search;

/* For beams of up to `capacity` nodes. If the memory is short there are fewer, unless the width is fixed.
 * False if there is too little, and then there is no beam. Free the search either way. */
bool search_begin(Search *search, Attempt *attempt, const GraphWeights *weights, size_t capacity);
void search_free(Search *search);

/* What a node takes, roughly. */
#define NODE_SECONDS 2e-7

/* Paces one pass to take `seconds`, unless the width is fixed. Only the attempt's effort cuts it short. */
void search_allow(Search *search, double seconds);

/* Counts nodes, and now and then reads the clock. */
void search_count(Search *search, size_t nodes);

/* Makes a level as wide as `levels_left` more can be. False when the beam has ended or the time is up. */
bool search_advance(Search *search, const BeamProgress *progress, double levels_left);

#endif
