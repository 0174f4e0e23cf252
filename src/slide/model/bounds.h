/* Lower bounds that need no table. */
#ifndef SLIDE_MODEL_BOUNDS_H
#define SLIDE_MODEL_BOUNDS_H

#include "slide/model/puzzle.h"

uint64_t simple_lower_bound(const Puzzle *puzzle, tilesolve_metric metric);

struct Problem;

/* Steps that a problem's tiles must make, round the walls and however alike tiles are matched to cells. */
uint64_t problem_manhattan(const struct Problem *problem);

/* Given those `steps`. */
uint64_t problem_lower_bound(const struct Problem *problem, uint64_t steps, tilesolve_metric metric);

#endif
