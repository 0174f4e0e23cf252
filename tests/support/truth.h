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

bool moves_reach_goal(const tilesolve_board *board, const tilesolve_board *goal, const char *moves);

#endif
