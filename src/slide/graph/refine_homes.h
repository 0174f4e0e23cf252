/* The nearest homes are not the cheapest to reach: the network knows which tiles can travel together. */
#ifndef SLIDE_GRAPH_REFINE_HOMES_H
#define SLIDE_GRAPH_REFINE_HOMES_H

#include "slide/model/attempt.h"
#include "slide/model/problem.h"

enum { LONGEST_SIDE_REFINED = 16 };

/* Exchanges near homes of alike tiles while that lowers the network's estimate, and keeps the parity. False
 * if memory is short, which leaves homes that can still be reached. */
bool refine_homes(tilesolve_solver *solver, Effort *effort, const Problem *problem, uint16_t *homes);

#endif
