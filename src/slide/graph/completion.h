/* A beam that stalls has mostly left just a few tiles, so its best node is worth completing. */
#ifndef SLIDE_GRAPH_COMPLETION_H
#define SLIDE_GRAPH_COMPLETION_H

#include "slide/graph/flat_beam.h"

/* The moves from the beam's root to its best node, and a construction from there to its goal. A `search` is
 * used as construct_solution uses it. The path is `failed` if there is none. */
Path complete_best_node(FlatBeam *beam, const Sightings *sightings, Search *search);

#endif
