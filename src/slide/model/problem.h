/* A board that is more than a permutation: cells may be walls, tiles may be alike, and goal cells may be
 * free. Tiles are named by class. The classes are numbered from 1 as the goal first asks for them, so they
 * depend on the goal alone, and the tiles that it never asks for share one last class. Nothing is reflected.
 */
#ifndef SLIDE_MODEL_PROBLEM_H
#define SLIDE_MODEL_PROBLEM_H

#include "slide/model/puzzle.h"
#include "tilesolve.h"

enum { BLANK_CLASS = 0, FREE_CELL = UINT16_MAX - 1, WALL_CELL = UINT16_MAX };
enum { NO_CELL = -1, NO_WAY = UINT16_MAX };

typedef struct Problem {
    int rows, cols;
    int blank;       /* the blank's cell */
    int blank_home;  /* NO_CELL if the blank may end on any free cell */
    int classes;     /* the blank's included */
    int walls;       /* how many cells are walls */
    int free_cells;  /* how many are free in the goal */
    uint16_t *tiles; /* for each cell: a class, or WALL_CELL */
    uint16_t *goal;  /* for each cell: a class, FREE_CELL or WALL_CELL */
    uint16_t *held;  /* for each class: its tiles */
    uint16_t *asked; /* for each class: its goal cells. Any other tiles of the class end on free cells. */
    uint8_t *exits;  /* for each cell: a bit for each direction that leads to an open cell */
} Problem;

static inline int problem_cells(const Problem *problem) {
    return problem->rows * problem->cols;
}

static inline bool problem_can_move(const Problem *problem, int cell, int direction) {
    return problem->exits[cell] >> direction & 1;
}

static inline void problem_move(Problem *problem, int direction) {
    int to = problem->blank + cell_step(direction, problem->cols);
    problem->tiles[problem->blank] = problem->tiles[to];
    problem->tiles[to] = BLANK_CLASS;
    problem->blank = to;
}

static inline bool problem_accepts(const Problem *problem, int cell, int tile_class) {
    return problem->goal[cell] == tile_class || problem->goal[cell] == FREE_CELL;
}

/* Room for a board of this shape, with every cell unset. Whatever these two return, free the result. */
bool problem_allocate(Problem *problem, int rows, int cols);
bool problem_copy(Problem *copy, const Problem *problem);
void problem_free(Problem *problem);

/* Works out everything else from `tiles` and `goal`, whose classes may be any numbers up to the cell count,
 * and numbers the classes afresh. */
void problem_index(Problem *problem);

/* Checks the caller's problem too. Free the result in any case. */
tilesolve_code problem_from_boards(Problem *problem, const tilesolve_problem *given, tilesolve_error *error);

void problem_play(Problem *problem, const uint8_t *moves, size_t count);

/* The cells that do not hold what the goal asks for; 0 at the goal. */
int problem_wrong_cells(const Problem *problem);

/* How many of the moves come before the goal is first met; SIZE_MAX if it never is. */
size_t problem_first_arrival(const Problem *problem, const uint8_t *moves, size_t count);

/* For each cell, the moves round the walls to `cell`, or to the nearest goal cell that holds `wanted`, a
 * class or FREE_CELL. NO_WAY where there is no way. */
void distances_to_cell(const Problem *problem, int cell, uint16_t *distances);
void distances_to_goal(const Problem *problem, int wanted, uint16_t *distances);

/* Spreads from the cells whose distance is 0; all others must be NO_WAY. */
void distances_spread(const Problem *problem, uint16_t *distances);

/* A move that lowers the distance, from a cell where it is neither 0 nor NO_WAY. */
int direction_downhill(const Problem *problem, const uint16_t *distances, int cell);

/* Without walls, and with just one way to meet the goal. */
bool problem_is_permutation(const Problem *problem);

/* The homes of a problem that is a permutation. */
void permutation_homes(const Problem *problem, uint16_t *homes);

#endif
