/* Short solutions, without proof. */
#ifndef SLIDE_BEAM_PASSES_H
#define SLIDE_BEAM_PASSES_H

#include "slide/model/attempt.h"

/* Offers a first solution at once, whatever the effort. False when out of memory. */
bool find_first_solution(Attempt *attempt);

/* Offers shorter solutions for about `seconds`, or until the attempt is over. Under a fixed width it does
 * that much work and ignores `seconds`; false if the memory allowed is too little for that width. */
bool find_short_solutions(Attempt *attempt, double seconds);

#endif
