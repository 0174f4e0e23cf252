/* What the tests of problems share. */
#ifndef PROBLEM_PROBLEMS_H
#define PROBLEM_PROBLEMS_H

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "support/testing.h"
#include "support/truth.h"

enum { MOST_CELLS = TILESOLVE_MAX_SIDE * TILESOLVE_MAX_SIDE };

/* Holds its own cells, so it must not be copied. */
typedef struct {
    tilesolve_problem problem;
    uint32_t board[MOST_CELLS], goal[MOST_CELLS];
} Case;

static inline void shape_case(Case *made, int rows, int cols) {
    made->problem = (tilesolve_problem){.board = {rows, cols, made->board}, .goal = {rows, cols, made->goal}};
}

/* A character a cell, with "/" between rows. Digits are themselves, and other tiles their character codes. */
static inline void write_cells(const char *text, uint32_t *cells) {
    for (; *text; text++)
        if (*text != '/')
            *cells++ = *text == '='                   ? TILESOLVE_WALL
                       : *text == '?'                 ? TILESOLVE_FREE
                       : *text >= '0' && *text <= '9' ? (uint32_t)(*text - '0')
                                                      : (uint32_t)*text;
}

/* Valid until the next call. */
static inline Case *written_case(const char *board, const char *goal) {
    static Case made;
    int cols = (int)strcspn(board, "/");
    shape_case(&made, (int)(strlen(board) + 1) / (cols + 1), cols);
    write_cells(board, made.board);
    if (goal)
        write_cells(goal, made.goal);
    else
        made.problem.goal.cells = NULL;
    return &made;
}

typedef struct {
    int rows, cols;
    int wall_percent, free_percent;
    int kinds; /* 0: all tiles differ */
} Recipe;

/* Shuffles the goal to make the board, and then frees some of the goal's cells. */
static inline void shuffle_case(Case *made, int free_percent, uint64_t *seed) {
    assert_ok(tilesolve_problem_shuffle(&made->problem.goal, seed, made->board, NULL));
    for (int cell = 0; cell < made->problem.goal.rows * made->problem.goal.cols; cell++)
        if (made->goal[cell] != TILESOLVE_WALL && (int)random_below(seed, 100) < free_percent)
            made->goal[cell] = TILESOLVE_FREE;
}

/* Solvable, and valid until the next call. */
static inline Case *random_case(Recipe recipe, uint64_t *seed) {
    static Case made;
    int count = recipe.rows * recipe.cols;
    shape_case(&made, recipe.rows, recipe.cols);
    for (int cell = 0; cell < count; cell++)
        made.goal[cell] = (int)random_below(seed, 100) < recipe.wall_percent ? TILESOLVE_WALL
                          : recipe.kinds ? 1 + random_below(seed, recipe.kinds)
                                         : (uint32_t)cell + 1;
    made.goal[random_below(seed, count)] = 0;
    shuffle_case(&made, recipe.free_percent, seed);
    return &made;
}

static inline bool is_solvable(const tilesolve_problem *problem) {
    bool solvable = false;
    tilesolve_error reason = {0};
    assert_ok(tilesolve_problem_is_solvable(problem, &solvable, &reason, NULL));
    assert_int_equal(reason.message[0] == '\0', solvable);
    return solvable;
}

/* Solves a solvable problem, and replays the answer apart from the library. */
static inline const tilesolve_result *solved(tilesolve_solver *solver, const tilesolve_problem *problem) {
    const tilesolve_result *result = NULL;
    tilesolve_error error = {0};
    tilesolve_problem_solve(solver, problem, &result, &error);
    assert_string_equal(error.message, "");
    assert_non_null(result->moves);
    assert_true(moves_reach_goal(&problem->board, &problem->goal, result->moves));
    return result;
}

#endif
