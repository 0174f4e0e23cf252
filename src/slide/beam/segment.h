/* The part of the best solution between two of its boards, as a puzzle of its own. Moves can be undone, so it
 * may be solved from either end; the beam's mistakes are then different ones. */
#ifndef SLIDE_BEAM_SEGMENT_H
#define SLIDE_BEAM_SEGMENT_H

#include "slide/beam/corner.h"
#include "slide/model/attempt.h"
#include "slide/model/reflection.h"

/* Each end is a count of the best solution's moves. If `from` is the larger, the segment runs backward. */
typedef struct {
    size_t from, to;
} Ends;

typedef struct {
    Ends ends;
    Cornered cornered; /* reflected, so that the blank's way home is short */
    Reflection flips;  /* that reflection, which undoes itself */
} Segment;

static inline size_t moves_between(Ends ends) {
    return ends.from < ends.to ? ends.to - ends.from : ends.from - ends.to;
}

/* False when out of memory. Free the segment either way. */
bool segment_cut(Segment *segment, const Attempt *attempt, Ends ends);
void segment_free(Segment *segment);

/* Offers the best solution with `path`, which solves the cornered puzzle, in place of the segment. */
void segment_offer(const Segment *segment, Attempt *attempt, Path *path);

/* The fewest moves of the best solution, and at least `moves`, that leave the blank in a corner; failing
 * that, all of them. A segment that ends there needs no way home. */
size_t next_corner_visit(const Attempt *attempt, size_t moves);

#endif
