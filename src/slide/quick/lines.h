/* The solver that never fails: it places tiles one at a time, a line after another. */
#ifndef SLIDE_QUICK_LINES_H
#define SLIDE_QUICK_LINES_H

#include "slide/puzzle.h"

/* Solves a solvable puzzle whose blank belongs in the last cell, in place, and appends the moves. Takes a few
 * nanoseconds a move. Running out of memory shows as `path->failed`. */
void solve_by_lines(Puzzle *puzzle, Path *path);

#endif
