/* A seeded uniform board and its blank-last goal, for tests that need just that. */
#ifndef SUPPORT_SHUFFLED_H
#define SUPPORT_SHUFFLED_H

#include "support/testing.h"

typedef struct {
    tilesolve_board board, goal;
    uint32_t cells[32 * 32], goal_cells[32 * 32];
} Shuffled;

static inline void shuffle_board(Shuffled *shuffled, int rows, int cols, uint64_t seed) {
    shuffled->board = (tilesolve_board){rows, cols, shuffled->cells};
    shuffled->goal = (tilesolve_board){rows, cols, shuffled->goal_cells};
    assert_ok(tilesolve_make_goal(TILESOLVE_BLANK_LAST, rows, cols, shuffled->goal_cells, NULL));
    assert_ok(tilesolve_shuffle(&shuffled->goal, &seed, shuffled->cells, NULL));
}

#endif
