/* The part of the best solution between two of its boards, as a puzzle of its own. Moves can be undone, so it
 * may be solved from either end; the beam's mistakes are then different ones. */
#ifndef SLIDE_QUICK_STRETCH_H
#define SLIDE_QUICK_STRETCH_H

#include "slide/attempt.h"
#include "slide/quick/corner.h"
#include "slide/reflection.h"

/* Each end is a count of the best solution's moves. If `from` is the larger, the stretch runs backward. */
typedef struct {
    size_t from, to;
} Ends;

typedef struct {
    Ends ends;
    Cornered cornered; /* reflected, so that the blank's way home is short */
    Reflection flips;  /* that reflection, which undoes itself */
} Stretch;

static inline size_t moves_between(Ends ends) {
    return ends.from < ends.to ? ends.to - ends.from : ends.from - ends.to;
}

/* False when out of memory. Free the stretch either way. */
bool stretch_cut(Stretch *stretch, const Attempt *attempt, Ends ends);
void stretch_free(Stretch *stretch);

/* Offers the best solution with `path`, which solves the cornered puzzle, in place of the stretch. */
void stretch_offer(const Stretch *stretch, Attempt *attempt, Path *path);

/* The fewest moves of the best solution, and at least `moves`, that leave the blank in a corner; failing
 * that, all of them. A stretch that ends there needs no way home. */
size_t next_corner_visit(const Attempt *attempt, size_t moves);

#endif
