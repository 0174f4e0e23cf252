/* One beam from one end of a stretch to the other, with no tile fixed on the way. */
#ifndef SLIDE_GRAPH_ONE_WAY_H
#define SLIDE_GRAPH_ONE_WAY_H

#include "slide/graph/part.h"

/* Offers what it finds. False when out of memory. */
bool search_one_way(Search *search, Stretch stretch, bool backward);

#endif
