/* When a prover also searches from the goal, and how far: see search/perimeter.h. */
#ifndef PROOF_TWO_ENDS_H
#define PROOF_TWO_ENDS_H

#include "slide/proof/prover_state.h"

/* Loads tables toward the start if the iterations to come would repay them, and widens the perimeter as the
 * bound rises. Sets the perimeter of the prover's heuristic, which must then be opened again if this returns
 * true. Whatever cannot be had, the proof does without. */
bool prepare_perimeter(Prover *prover);

static inline bool perimeter_is_filling(const Prover *prover) {
    return prover->heuristic.perimeter && prover->proof->backward.open.count;
}

/* At the end of an iteration: gives more of the next to the end whose search was smaller. */
void balance_ends(Prover *prover);

#endif
