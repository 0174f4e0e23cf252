/* A prover's progress in the solver's checkpoint: its best solution, its bound, and what is left of its
 * iteration. */
#ifndef PROOF_RESUME_H
#define PROOF_RESUME_H

#include "slide/proof/prover_state.h"

/* Takes up what was saved for the board, if anything. Fails if the file cannot be used or written. */
tilesolve_code resume_progress(Prover *prover, tilesolve_error *error);

/* Updates the checkpoint, if there is one, and saves it when due or `save_now`. A failure is only a warning:
 * once a proof is under way, a full disk should not end it. */
void keep_progress(Prover *prover, bool save_now);

#endif
