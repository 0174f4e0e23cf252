/* Solves a problem without walls by the plain puzzle's engines. */
#ifndef SLIDE_GRAPH_AS_PERMUTATION_H
#define SLIDE_GRAPH_AS_PERMUTATION_H

#include "slide/model/attempt.h"

/* Keeps the first `kept` moves of the best solution, gives each tile a near home from there, and offers what
 * the engines find in `seconds`. False if memory cut the search short. */
bool solve_as_permutation(Attempt *attempt, size_t kept, double seconds);

#endif
