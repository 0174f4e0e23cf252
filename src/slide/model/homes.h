/* Turns a problem without walls into a permutation, by giving each tile a home of its own. */
#ifndef SLIDE_MODEL_HOMES_H
#define SLIDE_MODEL_HOMES_H

#include "slide/model/problem.h"

/* Writes, for each cell, a near home for its tile. If the problem is solvable, so is the permutation. False
 * when out of memory. */
bool choose_near_homes(const Problem *problem, uint16_t *homes);

#endif
