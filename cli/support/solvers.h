/* A solver set up as the options say. */
#ifndef CLI_SUPPORT_SOLVERS_H
#define CLI_SUPPORT_SOLVERS_H

#include "support/options.h"

/* It stops at Ctrl-C and shows its progress. Complains and returns NULL if it cannot be made. */
tilesolve_solver *make_solver(const Options *options);

/* Gives a solver back the threads, memory and callbacks that make_solver gave it. */
void reset_solver_controls(tilesolve_solver *solver, const Options *options);

/* Whether the options ask for a proof, so that failing to finish one is STATUS_UNPROVED. */
bool wants_proof(const Options *options);

#endif
