/* Shares an attempt's effort between shorter solutions and a proof. */
#ifndef SLIDE_SCHEDULE_H
#define SLIDE_SCHEDULE_H

#include "slide/attempt.h"

/* The attempt already has a first solution. */
tilesolve_code schedule_engines(Attempt *attempt, tilesolve_error *error);

#endif
