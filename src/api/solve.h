/* The steps of tilesolve_solve, for the entry points that share them. */
#ifndef API_SOLVE_H
#define API_SOLVE_H

#include "slide/model/attempt.h"
#include "tilesolve.h"

/* Checks the board, starts the clock, and finds a first solution and bound. An unsolvable board succeeds with
 * no solution. `optimal` lifts the default time limit. Call attempt_free whatever the result. */
tilesolve_code attempt_begin(Attempt *attempt, tilesolve_solver *solver, const tilesolve_board *board,
                             const tilesolve_board *goal, bool optimal, tilesolve_error *error);

/* Likewise. A problem that is a permutation becomes a plain attempt. */
tilesolve_code attempt_begin_problem(Attempt *attempt, tilesolve_solver *solver,
                                     const tilesolve_problem *problem, bool optimal, tilesolve_error *error);

/* Offers a solution in the caller's letters, which has passed its replay. False when out of memory. */
bool attempt_offer_letters(Attempt *attempt, const char *letters);

/* Replays the best solution on the caller's board, and makes it the solver's result. */
tilesolve_code attempt_conclude(Attempt *attempt, const tilesolve_problem *problem,
                                const tilesolve_result **result, tilesolve_error *error);

#endif
