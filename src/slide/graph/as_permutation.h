/* Solves a problem without walls by the plain puzzle's engines. */
#ifndef SLIDE_GRAPH_AS_PERMUTATION_H
#define SLIDE_GRAPH_AS_PERMUTATION_H

#include "slide/model/attempt.h"

/* Offers the plain engines' first solution for near homes, and keeps both for solve_as_permutation. False
 * when out of memory. */
bool offer_first_permutation(Attempt *attempt);

/* Keeps the first `kept` moves of the best solution, gives each tile a near home from there, and offers what
 * the engines find in `seconds`. False if memory cut the search short. */
bool solve_as_permutation(Attempt *attempt, size_t kept, double seconds);

#endif
