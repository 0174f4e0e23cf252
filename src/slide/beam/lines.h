/* The solver that never fails: it places tiles one at a time, a line after another. */
#ifndef SLIDE_BEAM_LINES_H
#define SLIDE_BEAM_LINES_H

#include "slide/model/puzzle.h"

/* Both functions take a solvable puzzle whose blank belongs in the last cell, change it in place and append
 * the moves. Running out of memory shows as `path->failed`. */

/* With the rows above `top` and the columns before `left` solved, solves the next row or column. At least two
 * more must follow it. */
void solve_line(Puzzle *puzzle, Path *path, int top, int left, bool by_row);

/* Takes a few nanoseconds a move. */
void solve_by_lines(Puzzle *puzzle, Path *path);

#endif
