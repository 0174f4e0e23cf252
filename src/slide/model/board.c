/* Boards as the caller gives them: checks, named goals and replay. Replay shares nothing with the engines'
 * normal form, so it is a real check on them. */
#include "slide/model/board.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/shape.h"
#include "slide/model/path.h"
#include "tilesolve.h"

tilesolve_code check_shape(int rows, int cols, tilesolve_error *error) {
    return check_sides(rows, cols, 2, "sliding", error);
}

static tilesolve_code fail_repeated(const tilesolve_board *board, int cell, tilesolve_error *error) {
    int count = board->rows * board->cols, missing = 0;
    bool present[MAX_CELLS] = {0};
    for (int i = 0; i < count; i++)
        if (board->cells[i] < (uint32_t)count)
            present[board->cells[i]] = true;
    while (present[missing])
        missing++;
    if (!board->cells[cell])
        return fail_at_cell(error, cell, "the blank is repeated, and tile %d is missing", missing);
    if (!missing)
        return fail_at_cell(error, cell, "tile %u is repeated, and the blank is missing", board->cells[cell]);
    return fail_at_cell(error, cell, "tile %u is repeated, and tile %d is missing", board->cells[cell],
                        missing);
}

tilesolve_code tilesolve_check_board(const tilesolve_board *board, tilesolve_error *error) {
    if (!board || !board->cells)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no board was given");
    tilesolve_code code = check_shape(board->rows, board->cols, error);
    if (code)
        return code;
    int count = board->rows * board->cols;
    bool seen[MAX_CELLS];
    memset(seen, 0, count);
    for (int cell = 0; cell < count; cell++) {
        uint32_t tile = board->cells[cell];
        if (tile >= (uint32_t)count)
            return fail_at_cell(error, cell, "tile %u is out of range: a %dx%d board has tiles 1 to %d", tile,
                                board->rows, board->cols, count - 1);
        if (seen[tile])
            return fail_repeated(board, cell, error);
        seen[tile] = true;
    }
    return TILESOLVE_OK;
}

tilesolve_code check_same_shape(const tilesolve_board *board, const tilesolve_board *goal,
                                tilesolve_error *error) {
    if (goal->rows != board->rows || goal->cols != board->cols)
        return fail_with(error, TILESOLVE_BAD_INPUT, "the board is %dx%d but the goal is %dx%d", board->rows,
                         board->cols, goal->rows, goal->cols);
    return TILESOLVE_OK;
}

tilesolve_code check_board_and_goal(const tilesolve_board *board, const tilesolve_board *goal,
                                    tilesolve_error *error) {
    tilesolve_code code = tilesolve_check_board(board, error);
    if (code || !goal)
        return code;
    code = check_same_shape(board, goal, error);
    if (code)
        return code;
    tilesolve_error cause;
    code = tilesolve_check_board(goal, &cause);
    return code ? fail_with(error, code, "in the goal, %s", cause.message) : TILESOLVE_OK;
}

const char *tilesolve_goal_name(tilesolve_goal goal) {
    static const char *const names[] = {"blank-last", "blank-first", "snail"};
    return (unsigned)goal <= TILESOLVE_SNAIL ? names[goal] : NULL;
}

static void make_snail(int rows, int cols, uint32_t *cells) {
    static const int clockwise_turn[DIRECTIONS] = {[RIGHT] = DOWN, [DOWN] = LEFT, [LEFT] = UP, [UP] = RIGHT};
    memset(cells, 0, sizeof *cells * rows * cols);
    for (int tile = 1, cell = 0, direction = RIGHT; tile < rows * cols; tile++) {
        cells[cell] = tile;
        int ahead = neighbour_cell(rows, cols, cell, direction);
        if (ahead < 0 || cells[ahead])
            direction = clockwise_turn[direction];
        cell += cell_step(direction, cols);
    }
}

tilesolve_code tilesolve_make_goal(tilesolve_goal goal, int32_t rows, int32_t cols, uint32_t *cells,
                                   tilesolve_error *error) {
    tilesolve_code code = check_shape(rows, cols, error);
    if (code)
        return code;
    if (!tilesolve_goal_name(goal))
        return fail_with(error, TILESOLVE_BAD_INPUT, "there is no goal number %d", (int)goal);
    if (goal == TILESOLVE_SNAIL)
        make_snail(rows, cols, cells);
    else
        for (int cell = 0; cell < rows * cols; cell++)
            cells[cell] = goal == TILESOLVE_BLANK_FIRST ? (uint32_t)cell : goal_tile(NULL, rows * cols, cell);
    return TILESOLVE_OK;
}

static tilesolve_code fail_letter(size_t number, char letter, tilesolve_error *error) {
    if (letter > ' ' && letter <= '~')
        return fail_with(error, TILESOLVE_BAD_INPUT, "move %zu is '%c', not one of U, D, L, R", number,
                         letter);
    return fail_with(error, TILESOLVE_BAD_INPUT, "move %zu is not one of U, D, L, R", number);
}

tilesolve_code replay(const tilesolve_board *board, const char *moves, uint32_t *cells,
                      tilesolve_error *error) {
    if (!moves)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no moves were given");
    int rows = board->rows, cols = board->cols, blank = 0;
    memmove(cells, board->cells, sizeof *cells * rows * cols);
    while (cells[blank])
        blank++;
    int row = blank / cols, col = blank % cols;
    for (size_t i = 0; moves[i]; i++) {
        int down = (moves[i] == 'D') - (moves[i] == 'U'), right = (moves[i] == 'R') - (moves[i] == 'L');
        if (!(down | right))
            return fail_letter(i + 1, moves[i], error);
        row += down;
        col += right;
        if (row < 0 || row >= rows || col < 0 || col >= cols)
            return fail_with(error, TILESOLVE_WRONG_MOVES, "move %zu (%c) leaves the board", i + 1, moves[i]);
        if (cells[row * cols + col] == TILESOLVE_WALL)
            return fail_with(error, TILESOLVE_WRONG_MOVES, "move %zu (%c) runs into a wall", i + 1, moves[i]);
        cells[blank] = cells[row * cols + col];
        blank = row * cols + col;
        cells[blank] = 0;
    }
    return TILESOLVE_OK;
}

tilesolve_code tilesolve_apply(const tilesolve_board *board, const char *moves, uint32_t *cells,
                               tilesolve_error *error) {
    tilesolve_code code = tilesolve_check_board(board, error);
    return code ? code : replay(board, moves, cells, error);
}

tilesolve_code fail_short_of_goal(int misplaced, tilesolve_error *error) {
    return fail_with(error, TILESOLVE_WRONG_MOVES, "the moves end short of the goal: %d %s out of place",
                     misplaced, misplaced == 1 ? "tile is" : "tiles are");
}

tilesolve_code tilesolve_verify(const tilesolve_board *board, const tilesolve_board *goal, const char *moves,
                                tilesolve_error *error) {
    tilesolve_code code = check_board_and_goal(board, goal, error);
    if (code)
        return code;
    int count = board->rows * board->cols, misplaced = 0;
    uint32_t *cells = malloc(count * sizeof *cells);
    if (!cells)
        return fail_no_memory(error);
    code = replay(board, moves, cells, error);
    for (int cell = 0; !code && cell < count; cell++)
        misplaced += cells[cell] && cells[cell] != goal_tile(goal, count, cell);
    free(cells);
    return misplaced ? fail_short_of_goal(misplaced, error) : code;
}
