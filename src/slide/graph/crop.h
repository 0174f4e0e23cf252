/* Narrows a walled problem to the part that has work to do, so that a sweep disturbs nothing else. */
#ifndef SLIDE_GRAPH_CROP_H
#define SLIDE_GRAPH_CROP_H

#include "slide/model/solvable.h"

/* Copies a solvable problem, and walls off all but the narrowest margin round the wrong cells that leaves it
 * solvable. False when out of memory; free the copy and its verdict either way. */
bool crop_problem(Problem *cropped, Verdict *verdict, const Problem *problem);

#endif
