/* A stretch of the best solution, as a problem of its own. */
#ifndef SLIDE_GRAPH_PART_H
#define SLIDE_GRAPH_PART_H

#include "slide/graph/guide.h"
#include "slide/graph/search.h"

/* Each end is a count of the best solution's moves. */
typedef struct {
    size_t from, to;
} Stretch;

/* Must not be moved. */
typedef struct {
    Problem problem; /* its counts of classes are the whole problem's */
    Mover mover;     /* with every cell in use */
    Guide guide;
    Path path;
    Rating start;
    uint16_t *cells;
    int count;
} Part;

/* Moves can be undone, so a stretch may be solved `backward`, from its end. One that runs forward to the end
 * of the solution keeps the real goal. False when out of memory; free the part either way. */
bool part_begin(Part *part, const Search *search, Stretch stretch, bool backward);
void part_free(Part *part);

/* Offers the best solution with these moves in place of the stretch. False when out of memory. */
bool offer_stretch(Attempt *attempt, Stretch stretch, const Path *moves);

#endif
