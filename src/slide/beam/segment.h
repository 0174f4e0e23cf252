/* Shortens a solution by solving segments of it again. */
#ifndef SLIDE_BEAM_SEGMENT_H
#define SLIDE_BEAM_SEGMENT_H

#include "slide/beam/pieces.h"

/* Moves `from` to `to` of the solution become pieces, in each of which the blank stays within a square of
 * that side. The moves before and after are kept as they are. Only the shape and the blank of `start` are
 * read. */
void cut_segments(Pieces *pieces, const Puzzle *start, const Path *solution, size_t from, size_t to,
                  int side);

/* Each round cuts in other places, and every other one searches from the goal. */
void solve_segments_again(Searcher *searcher, const Network *network, const Puzzle *start, Path *solution,
                          int round, double seconds);

#endif
