/* Short solutions, without proof, for an attempt that has a problem. */
#ifndef SLIDE_GRAPH_PROBLEM_PASSES_H
#define SLIDE_GRAPH_PROBLEM_PASSES_H

#include "slide/graph/weights.h"
#include "slide/model/attempt.h"

/* As find_short_solutions. */
bool find_short_problem_solutions(Attempt *attempt, const GraphWeights *weights, double seconds);

#endif
