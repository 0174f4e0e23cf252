/* The moves that it takes to bring just two tiles home, the blank's included. Such counts do not add up to a
 * bound, but they know what it costs to get past another tile among walls. */
#ifndef SLIDE_GRAPH_PAIR_MOVES_H
#define SLIDE_GRAPH_PAIR_MOVES_H

#include "slide/model/problem.h"

/* The blank's cells fit a word. */
enum { MOST_PAIR_CELLS = 64, PAIR_PLACES = MOST_PAIR_CELLS * MOST_PAIR_CELLS };

/* By the first tile's cell times MOST_PAIR_CELLS, plus the second's. */
typedef struct {
    uint64_t seen[PAIR_PLACES], fronts[2][PAIR_PLACES]; /* cells of the blank */
    uint16_t lists[2][PAIR_PLACES];
    uint32_t sums[PAIR_PLACES];
} PairSearch;

/* Writes moves[first cell * cells + second cell]: the mean over the blank's cells, up to 255. `search` is
 * zeroed at first, and left so. */
void count_pair_moves(const Problem *problem, int first_home, int second_home, PairSearch *search,
                      uint8_t *moves);

#endif
