/* Runs of three or more parallel edges at equal distances, such as the left sides of a board's tiles. */
#ifndef VISION_GRIDS_SPACINGS_H
#define VISION_GRIDS_SPACINGS_H

#include "vision/grids/edges.h"

typedef struct {
    int first, last; /* lines */
    int steps;       /* between them */
    int from, to;    /* along the lines */
    double weight;
} Spacing;

typedef LIST_OF(Spacing) Spacings;

static inline double pitch_of(const Spacing *spacing) {
    return (double)(spacing->last - spacing->first) / spacing->steps;
}

/* The strongest, one for each pitch and place. False when out of memory. */
bool find_spacings(const Edges *edges, Spacings *spacings);

#endif
