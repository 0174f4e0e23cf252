/* What the schedule needs to know of each kind of attempt. */
#ifndef API_SHORT_ENGINE_H
#define API_SHORT_ENGINE_H

#include "slide/beam/passes.h"
#include "slide/graph/problem_passes.h"

/* As find_short_solutions. */
static inline bool run_short_engine(Attempt *attempt, double seconds) {
    return attempt->problem ? find_short_problem_solutions(attempt, &tuned_graph_weights, seconds)
                            : find_short_solutions(attempt, seconds);
}

/* The size of the plain board whose shares of time suit the attempt. */
static inline int scheduled_cells(const Attempt *attempt) {
    return puzzle_cells(&attempt->puzzle) - (attempt->problem ? attempt->problem->walls : 0);
}

#endif
