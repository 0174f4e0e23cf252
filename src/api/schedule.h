/* Shares an attempt's effort between shorter solutions and a proof. */
#ifndef API_SCHEDULE_H
#define API_SCHEDULE_H

#include "slide/proof/prover.h"

/* The attempt already has a first solution. */
tilesolve_code schedule_engines(Attempt *attempt, tilesolve_error *error);

/* Goes on to the proof whatever the settings, and then lists every shortest solution. */
tilesolve_code schedule_listing(Attempt *attempt, TakeSolution take, void *context, bool *complete,
                                tilesolve_error *error);

#endif
