/* The solver that never fails on a solvable problem. It takes the blocks one by one, and fills each from its
 * outermost ear to its core. */
#ifndef SLIDE_GRAPH_CONSTRUCT_H
#define SLIDE_GRAPH_CONSTRUCT_H

#include "slide/graph/search.h"
#include "slide/model/solvable.h"

/* Appends a solution, which may pass the goal before it ends. Running out of memory shows as `path->failed`.
 * A path of more than TILESOLVE_MAX_MOVES is left unfinished. With a `search`, beams do all that they can
 * in its time. */
void construct_solution(const Problem *problem, const Verdict *verdict, Search *search, Path *path);

#endif
