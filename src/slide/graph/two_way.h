/* Beams from both ends of a stretch at once, on a small board. A beam is weakest near its goal, where a few
 * misplaced tiles can take many moves; there it meets the other, which is still searching in full. */
#ifndef SLIDE_GRAPH_TWO_WAY_H
#define SLIDE_GRAPH_TWO_WAY_H

#include "slide/graph/flat_beam.h"

/* Offers what it finds in `seconds`, counting single moves. Sets `*exhausted` if the beams left nothing out.
 * False if memory is short. */
bool search_two_ways(Search *search, Stretch stretch, double seconds, bool *exhausted);

#endif
