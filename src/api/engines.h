/* Runs the engines on an attempt, a step of the schedule at a time. */
#ifndef API_ENGINES_H
#define API_ENGINES_H

#include "slide/proof/prover.h"

/* The attempt already has a first solution. */
tilesolve_code schedule_engines(Attempt *attempt, tilesolve_error *error);

/* Goes on to the proof whatever the settings, and then lists every shortest solution. */
tilesolve_code schedule_listing(Attempt *attempt, TakeSolution take, void *context, bool *complete,
                                tilesolve_error *error);

#endif
