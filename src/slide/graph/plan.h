/* The passes that a plan is made of. Each takes a `share` of the time that is left, and offers what it finds.
 */
#ifndef SLIDE_GRAPH_PLAN_H
#define SLIDE_GRAPH_PLAN_H

#include "slide/graph/search.h"

/* Kept in hand, for each move of the best solution, to replay it. */
#define CLOSING_SECONDS_PER_MOVE 1e-8

typedef struct {
    Attempt *attempt;
    const GraphWeights *weights;
    Search search;
    bool by_width;
    bool fits;           /* memory has not narrowed anything */
    size_t sweep_levels; /* of the last sweep that ran to its end */
} Plan;

static inline double plan_seconds_left(const Plan *plan) {
    return effort_seconds_left(&plan->attempt->effort);
}

bool plan_goes_on(Plan *plan);

/* With less time left, a sweep is not begun. */
double plan_least_sweep_seconds(const Plan *plan);

/* A sweep that is cut short is of little use, so it may run well over its share. */
void plan_sweep(Plan *plan, double share);

/* A quick sweep first tells the main one how far it has to go. */
void plan_sweep_twice(Plan *plan, double share);

/* True if nothing shorter is to be found. */
bool plan_search_whole(Plan *plan, double share);

/* Overlapping stretches, from the end, where most is to be gained. Each round takes longer ones. */
void plan_solve_stretches(Plan *plan);

#endif
