/* The forecast that the user sees: the time to prove the best solution shortest, with the tables in use. */
#ifndef PROOF_TIME_LEFT_H
#define PROOF_TIME_LEFT_H

#include "slide/proof/prover_state.h"

enum { MEASUREMENTS = 16 }; /* in an iteration, for which its steps must pause */

static inline double expected_iteration(const Prover *prover) {
    return prover->expected_nodes > 0 ? prover->expected_nodes : grown_nodes(prover);
}

/* Between steps: measures how much of the iteration its frontier holds. It changes nothing in the search. */
void measure_frontier(Prover *prover);

/* Sets the attempt's forecast. The step in hand has so far taken `seconds` for `nodes`. */
void forecast_time_left(Prover *prover, double nodes, double seconds);

#endif
