/* Independent truth about sliding boards. It shares no code with the library. */
#ifndef SUPPORT_TRUTH_H
#define SUPPORT_TRUTH_H

#include "tilesolve.h"

enum { UNREACHABLE = 255 };

size_t factorial(int count);

/* The permutation of 0 to count - 1 with this lexicographic rank, and back. */
void permutation_at(size_t rank, int count, uint32_t *cells);
size_t rank_of_permutation(const uint32_t *cells, int count);

/* Breadth-first distances to a goal of at most 10 cells, by rank. The caller frees them. */
uint8_t *true_distances(const tilesolve_board *goal, tilesolve_metric metric);

/* The boards may have walls, and the goal free cells. */
bool moves_reach_goal(const tilesolve_board *board, const tilesolve_board *goal, const char *moves);

/* ---- Alike tiles, free cells and walls ---- */

enum { MOST_PROBLEM_CELLS = 36, MOST_OPEN_CELLS = 16, NO_TRUE_SOLUTION = -1 };

/* Holds its own cells, so it must not be copied. */
typedef struct {
    tilesolve_problem problem;
    uint32_t board[MOST_PROBLEM_CELLS], goal[MOST_PROBLEM_CELLS];
} SmallProblem;

/* A seeded problem from 2x2 to 5x5 with 2 to `most_open` cells that are not walls. Walls, alike tiles and
 * free cells each come on about half, and about three in four are solvable. Up to 8 cells, the truth takes a
 * millisecond or two; each further cell costs several times more. */
void random_problem(SmallProblem *small, int most_open, uint64_t *seed);

typedef struct {
    int length;         /* or NO_TRUE_SOLUTION */
    uint64_t solutions; /* of that length; in the multi-tile metric, as lists of slides */
    size_t boards;      /* seen on the way; all that can be reached, if there is no solution */
} Truth;

/* Breadth-first search from the board, which has at most MOST_OPEN_CELLS open cells. The goal must be given.
 */
Truth true_solution(const tilesolve_problem *problem, tilesolve_metric metric);

#endif
