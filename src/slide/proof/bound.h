/* A lower bound without a search. */
#ifndef PROOF_BOUND_H
#define PROOF_BOUND_H

#include "slide/model/attempt.h"

/* Raises the lower bound of a solvable attempt with the strongest tables that the solver holds or has in its
 * cache. It builds none, and looks at the cache once for each kind of goal. */
tilesolve_code proof_bound_at_hand(Attempt *attempt, tilesolve_error *error);

#endif
