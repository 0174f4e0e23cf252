/* A board of at most nine cells has so few positions that, in a long run of them, it pays to find the best
 * move of every position once, breadth first from the goal. Each board is then a walk through that table. */
#ifndef API_LOOKUP_H
#define API_LOOKUP_H

#include "slide/model/attempt.h"

/* Proves a solvable puzzle from the solver's table, which is built once enough boards of the kind have come.
 * False if there is no table. A fixed width never uses one, since its answer must
 * not depend on the boards before. */
bool look_up_solution(Attempt *attempt);

#endif
