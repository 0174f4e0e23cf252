/* Lower bounds that need no table. */
#ifndef SLIDE_MODEL_BOUNDS_H
#define SLIDE_MODEL_BOUNDS_H

#include "slide/model/puzzle.h"

uint64_t simple_lower_bound(const Puzzle *puzzle, tilesolve_metric metric);

#endif
