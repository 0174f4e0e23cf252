/* Problems as the caller gives them: named goals, labels and replay. Replay compares the caller's own
 * numbers, so it is a real check on the classes that the engines use. */
#include "slide/model/problem_board.h"

#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "slide/model/board.h"
#include "slide/model/problem.h"

bool is_plain(const tilesolve_problem *problem) {
    return problem && !check_board_and_goal(&problem->board, given_goal(problem), NULL);
}

tilesolve_code check_open_board(const tilesolve_board *board, tilesolve_error *error) {
    if (!board || !board->cells)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no board was given");
    tilesolve_code code = check_shape(board->rows, board->cols, error);
    if (code)
        return code;
    bool has_blank = false;
    for (int cell = 0; cell < board->rows * board->cols; cell++) {
        if (board->cells[cell] == TILESOLVE_FREE)
            return fail_at_cell(error, cell, "only a goal may have a free cell");
        if (!board->cells[cell] && has_blank)
            return fail_at_cell(error, cell, "the blank is repeated");
        has_blank |= !board->cells[cell];
    }
    return has_blank ? TILESOLVE_OK : fail_with(error, TILESOLVE_BAD_INPUT, "the blank is missing");
}

TileName tile_name(const tilesolve_problem *problem, uint32_t tile) {
    TileName name = {"the blank"};
    const char *label = problem->names && tile < problem->name_count ? problem->names[tile] : NULL;
    if (tile && label) {
        int length = (int)strnlen(label, sizeof name.text - sizeof "tile ...");
        while (length && (label[length] & 0xc0) == 0x80) /* not inside a UTF-8 character */
            length--;
        snprintf(name.text, sizeof name.text, "tile %.*s%s", length, label, label[length] ? "..." : "");
    } else if (tile) {
        snprintf(name.text, sizeof name.text, "tile %u", tile);
    }
    return name;
}

/* A blank whose home is a wall takes the place of the tile that is next to it in the goal's order. */
static void add_walls(tilesolve_goal goal, const tilesolve_board *board, uint32_t *cells) {
    int home = NO_CELL;
    for (int cell = 0; cell < board->rows * board->cols; cell++) {
        if (board->cells[cell] == TILESOLVE_WALL)
            cells[cell] = TILESOLVE_WALL;
        else if (home == NO_CELL || (goal != TILESOLVE_BLANK_FIRST && cells[cell] - 1 > cells[home] - 1))
            home = cell;
    }
    if (home != NO_CELL)
        cells[home] = 0;
}

tilesolve_code tilesolve_problem_goal(tilesolve_goal goal, const tilesolve_board *board, uint32_t *cells,
                                      tilesolve_error *error) {
    if (!board || !board->cells)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no board was given");
    tilesolve_code code = tilesolve_make_goal(goal, board->rows, board->cols, cells, error);
    if (!code)
        add_walls(goal, board, cells);
    return code;
}

uint32_t *goal_cells(const tilesolve_problem *problem) {
    int count = problem->board.rows * problem->board.cols;
    uint32_t *cells = calloc(count, sizeof *cells);
    if (cells && !problem->goal.cells)
        tilesolve_problem_goal(TILESOLVE_BLANK_LAST, &problem->board, cells, NULL);
    for (int cell = 0; cells && problem->goal.cells && cell < count; cell++)
        cells[cell] =
            problem->board.cells[cell] == TILESOLVE_WALL ? TILESOLVE_WALL : problem->goal.cells[cell];
    return cells;
}

const char *tilesolve_label_name(tilesolve_label label) {
    static const char *const names[] = {"rows", "columns", "fringe"};
    return (unsigned)label < COUNT_OF(names) ? names[label] : NULL;
}

static uint32_t label_of_cell(tilesolve_label label, int cols, int cell) {
    int row = cell / cols, col = cell % cols;
    return 1 + (label == TILESOLVE_LABEL_ROWS ? row : label == TILESOLVE_LABEL_COLUMNS ? col : MIN(row, col));
}

/* A tile with no home gets a label that no cell has, so that it cannot stand in for one that has. */
static tilesolve_code label_classes(const Problem *problem, const tilesolve_problem *given,
                                    tilesolve_label label, uint32_t *labels, tilesolve_error *error) {
    for (int tile = 1; tile < problem->classes; tile++)
        labels[tile] = MAX(problem->rows, problem->cols) + 1;
    for (int cell = 0; cell < problem_cells(problem); cell++)
        if (problem->goal[cell] != BLANK_CLASS && problem->goal[cell] < FREE_CELL)
            labels[problem->goal[cell]] = label_of_cell(label, problem->cols, cell);
    for (int cell = 0; cell < problem_cells(problem); cell++) {
        int tile = problem->goal[cell];
        if (tile != BLANK_CLASS && tile < FREE_CELL &&
            labels[tile] != label_of_cell(label, problem->cols, cell))
            return fail_at_cell(error, cell, "%s has no one label: its homes differ under \"%s\"",
                                tile_name(given, given->goal.cells[cell]).text, tilesolve_label_name(label));
    }
    return TILESOLVE_OK;
}

static uint32_t labelled(const uint32_t *labels, int tile) {
    return tile == WALL_CELL ? TILESOLVE_WALL : tile == FREE_CELL ? TILESOLVE_FREE : labels[tile];
}

tilesolve_code tilesolve_problem_label(const tilesolve_problem *problem, tilesolve_label label,
                                       uint32_t *board_cells, uint32_t *goal_cells, tilesolve_error *error) {
    if (!tilesolve_label_name(label))
        return fail_with(error, TILESOLVE_BAD_INPUT, "there is no label number %d", (int)label);
    Problem classed;
    tilesolve_code code = problem_from_boards(&classed, problem, error);
    uint32_t *labels = code ? NULL : calloc(classed.classes, sizeof *labels);
    if (!code)
        code = labels ? label_classes(&classed, problem, label, labels, error) : fail_no_memory(error);
    for (int cell = 0; !code && cell < problem_cells(&classed); cell++) {
        board_cells[cell] = labelled(labels, classed.tiles[cell]);
        goal_cells[cell] = labelled(labels, classed.goal[cell]);
    }
    free(labels);
    problem_free(&classed);
    return code;
}

tilesolve_code tilesolve_problem_apply(const tilesolve_board *board, const char *moves, uint32_t *cells,
                                       tilesolve_error *error) {
    tilesolve_code code = check_open_board(board, error);
    return code ? code : replay(board, moves, cells, error);
}

static tilesolve_code compare_with_goal(const uint32_t *cells, const uint32_t *goal, int count,
                                        tilesolve_error *error) {
    int misplaced = 0;
    bool blank_misplaced = false;
    for (int cell = 0; cell < count; cell++) {
        bool wrong = goal[cell] != TILESOLVE_FREE && goal[cell] != cells[cell];
        misplaced += wrong && goal[cell];
        blank_misplaced |= wrong && !goal[cell];
    }
    if (misplaced)
        return fail_short_of_goal(misplaced, error);
    return blank_misplaced ? fail_with(error, TILESOLVE_WRONG_MOVES,
                                       "the moves end short of the goal: the blank is out of place")
                           : TILESOLVE_OK;
}

tilesolve_code tilesolve_problem_verify(const tilesolve_problem *problem, const char *moves,
                                        tilesolve_error *error) {
    if (is_plain(problem))
        return tilesolve_verify(&problem->board, given_goal(problem), moves, error);
    tilesolve_code code = tilesolve_problem_check(problem, error);
    if (code)
        return code;
    int count = problem->board.rows * problem->board.cols;
    uint32_t *goal = goal_cells(problem), *cells = calloc(count, sizeof *cells);
    code = goal && cells ? replay(&problem->board, moves, cells, error) : fail_no_memory(error);
    if (!code)
        code = compare_with_goal(cells, goal, count, error);
    free(cells);
    free(goal);
    return code;
}
