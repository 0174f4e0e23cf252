/* Many searches on behalf of one call, which share its time. They are not the caller's own, so they go to no
 * checkpoint, and their solutions are not reported as progress. */
#ifndef API_SERIES_H
#define API_SERIES_H

#include "slide/proof/proof_state.h"
#include "tilesolve.h"

/* Must not move between series_begin and series_end. */
typedef struct {
    tilesolve_solver *solver;
    ProofState *proof;
    Settings settings;     /* the caller's */
    Checkpoint checkpoint; /* likewise */
    Effort effort;
} Series;

/* `seconds` may be INFINITY. Call series_end only if it succeeds. */
tilesolve_code series_begin(Series *series, tilesolve_solver *solver, double seconds, tilesolve_error *error);
void series_end(Series *series);

/* Sets the solver up for the next search. */
void series_allow(Series *series, double seconds, bool optimal);

/* Solves a problem for which a line, unless it is NULL, and a lower bound are known already. */
tilesolve_code series_solve(Series *series, const tilesolve_problem *problem, const char *line,
                            uint64_t lower_bound, const tilesolve_result **result, tilesolve_error *error);

#endif
