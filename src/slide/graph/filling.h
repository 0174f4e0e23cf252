/* Rates how near an ear is to being filled. */
#ifndef SLIDE_GRAPH_FILLING_H
#define SLIDE_GRAPH_FILLING_H

#include "slide/graph/ears.h"
#include "slide/graph/guide.h"

/* A beam's nodes are seldom at more ears than this at once. */
enum { ROUTED_EARS = 16 };

typedef struct {
    const Guide *guide;
    const Ears *ears;
    uint16_t *ear_of; /* by cell; NO_WAY for those of none */
    /* With walls: for each end of a few ears, the steps to it from each cell, round the ears that are filled.
     */
    uint16_t *routes, *queue;
    int routed[ROUTED_EARS]; /* which ears; 0 for none */
} Filling;

/* False when out of memory; free the filling either way. */
bool filling_begin(Filling *filling, const Guide *guide, const Ears *ears);
void filling_free(Filling *filling);

/* On the guide's board, where the later ears are out of reach. 0 just if the ear is filled. */
int filling_cost(Filling *filling, int index);

#endif
