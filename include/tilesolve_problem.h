/* ---- Alike tiles, free cells and walls ---- */
#ifndef TILESOLVE_PROBLEM_H
#define TILESOLVE_PROBLEM_H

#include "tilesolve.h"

#pragma GCC visibility push(default)

#define TILESOLVE_WALL UINT32_MAX       /* a goal has it, or a free cell, on the same cells */
#define TILESOLVE_FREE (UINT32_MAX - 1) /* in a goal: any tile, or the blank, may end here */

/* A board with one blank, and its goal. Tiles with the same number are alike. The calls below are those of a
 * plain board, and give the same answers for one. */
typedef struct tilesolve_problem {
    tilesolve_board board;
    tilesolve_board goal;     /* no cells: blank-last, in which a wall takes the place and number of a tile */
    const char *const *names; /* for messages: names[tile], where tile < name_count and that is not NULL */
    uint32_t name_count;
} tilesolve_problem;

typedef enum tilesolve_label {
    TILESOLVE_LABEL_ROWS = 0,
    TILESOLVE_LABEL_COLUMNS = 1,
    TILESOLVE_LABEL_FRINGE = 2
} tilesolve_label;

/* "rows", "columns" or "fringe"; NULL for any other value. */
const char *tilesolve_label_name(tilesolve_label label);

/* Writes a named goal with the board's walls. If the blank's home is a wall, the blank takes the last open
 * cell in the goal's order; for blank-first, the first. `cells` must not be the board's own. */
tilesolve_code tilesolve_problem_goal(tilesolve_goal goal, const tilesolve_board *board, uint32_t *cells,
                                      tilesolve_error *error);

/* Writes the board and the goal with each tile renamed to the label of its home, plus one. */
tilesolve_code tilesolve_problem_label(const tilesolve_problem *problem, tilesolve_label label,
                                       uint32_t *board_cells, uint32_t *goal_cells, tilesolve_error *error);

tilesolve_code tilesolve_problem_check(const tilesolve_problem *problem, tilesolve_error *error);

/* Exact. For an unsolvable problem `reason`, unless it is NULL, gets the cause, and a cell that shows it or
 * -1. */
tilesolve_code tilesolve_problem_is_solvable(const tilesolve_problem *problem, bool *solvable,
                                             tilesolve_error *reason, tilesolve_error *error);

/* Takes any board with one blank. */
tilesolve_code tilesolve_problem_apply(const tilesolve_board *board, const char *moves, uint32_t *cells,
                                       tilesolve_error *error);

tilesolve_code tilesolve_problem_verify(const tilesolve_problem *problem, const char *moves,
                                        tilesolve_error *error);

/* Writes a board drawn uniformly from those that moves can make of `start`, and advances `*seed`. */
tilesolve_code tilesolve_problem_shuffle(const tilesolve_board *start, uint64_t *seed, uint32_t *cells,
                                         tilesolve_error *error);

tilesolve_code tilesolve_problem_solve(tilesolve_solver *solver, const tilesolve_problem *problem,
                                       const tilesolve_result **result, tilesolve_error *error);

tilesolve_code tilesolve_problem_shorten(tilesolve_solver *solver, const tilesolve_problem *problem,
                                         const char *moves, const tilesolve_result **result,
                                         tilesolve_error *error);

tilesolve_code tilesolve_problem_solve_all(tilesolve_solver *solver, const tilesolve_problem *problem,
                                           tilesolve_solution_fn each, void *context,
                                           const tilesolve_result **result, bool *complete,
                                           tilesolve_error *error);

#pragma GCC visibility pop

#endif
