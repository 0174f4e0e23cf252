/* Checks on boards as the caller gives them. */
#ifndef SLIDE_MODEL_BOARD_H
#define SLIDE_MODEL_BOARD_H

#include "tilesolve.h"

enum { MAX_CELLS = TILESOLVE_MAX_SIDE * TILESOLVE_MAX_SIDE };

tilesolve_code check_shape(int rows, int cols, tilesolve_error *error);

tilesolve_code check_same_shape(const tilesolve_board *board, const tilesolve_board *goal,
                                tilesolve_error *error);

/* `goal` may be NULL. */
tilesolve_code check_board_and_goal(const tilesolve_board *board, const tilesolve_board *goal,
                                    tilesolve_error *error);

/* Plays the moves on a board that is known to have one blank. */
tilesolve_code replay(const tilesolve_board *board, const char *moves, uint32_t *cells,
                      tilesolve_error *error);

tilesolve_code fail_short_of_goal(int misplaced, tilesolve_error *error);

static inline uint32_t goal_tile(const tilesolve_board *goal, int cell_count, int cell) {
    return goal ? goal->cells[cell] : cell + 1 == cell_count ? 0 : (uint32_t)cell + 1;
}

#endif
