/* Problems as the caller gives them. */
#ifndef SLIDE_MODEL_PROBLEM_BOARD_H
#define SLIDE_MODEL_PROBLEM_BOARD_H

#include "tilesolve.h"

/* The problem's own goal, or NULL for the default, as the plain calls take it. */
static inline const tilesolve_board *given_goal(const tilesolve_problem *problem) {
    return problem->goal.cells ? &problem->goal : NULL;
}

#define PLAIN_PROBLEM(start, end)                                                                            \
    ((tilesolve_problem){.board = *(start), .goal = (end) ? *(end) : (tilesolve_board){0}})

/* Whether the strict, plain calls take the problem as it is. */
bool is_plain(const tilesolve_problem *problem);

/* Succeeds for a board of a legal shape with one blank and no free cell. */
tilesolve_code check_open_board(const tilesolve_board *board, tilesolve_error *error);

/* The goal's cells, the default's if there is none, with the board's walls. For the caller to free; NULL when
 * out of memory. */
uint32_t *goal_cells(const tilesolve_problem *problem);

typedef struct {
    char text[48];
} TileName;

/* "tile 7", "tile red" or "the blank". */
TileName tile_name(const tilesolve_problem *problem, uint32_t tile);

#endif
