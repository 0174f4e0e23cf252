/* Puzzles in the engines' own form, for tests of their parts. */
#ifndef SUPPORT_PUZZLES_H
#define SUPPORT_PUZZLES_H

#include <math.h>

#include "base/random.h"
#include "slide/beam/pieces.h"
#include "support/testing.h"

/* Scrambled by a walk that never undoes its last move. `solution` may be NULL. */
static inline Puzzle walked_puzzle(int rows, int cols, bool any_home, int length, uint64_t *seed,
                                   Path *solution) {
    int cells = rows * cols, home = any_home ? (int)random_below(seed, cells) : cells - 1;
    Puzzle puzzle = {rows, cols, home, home, calloc(cells, sizeof(uint16_t))};
    assert_non_null(puzzle.tiles);
    for (int cell = 0; cell < cells; cell++)
        puzzle.tiles[cell] = (uint16_t)cell;
    for (int last = NO_DIRECTION; length > 0;) {
        int direction = (int)random_below(seed, DIRECTIONS);
        if (direction == opposite(last) || neighbour_cell(rows, cols, puzzle.blank, direction) < 0)
            continue;
        puzzle_move(&puzzle, last = direction);
        if (solution)
            path_push(solution, direction);
        length--;
    }
    if (solution)
        path_reverse(solution);
    return puzzle;
}

static inline void assert_path_solves(const Puzzle *puzzle, const Path *path) {
    Puzzle played;
    assert_true(puzzle_copy(&played, puzzle));
    assert_false(path->failed);
    for (size_t i = 0; i < path->length; i++) {
        assert_true(neighbour_cell(played.rows, played.cols, played.blank, path->moves[i]) >= 0);
        puzzle_move(&played, path->moves[i]);
    }
    for (int cell = 0; cell < puzzle_cells(&played); cell++)
        assert_int_equal(played.tiles[cell], cell);
    puzzle_free(&played);
}

/* Frees the pieces. */
static inline void solve_pieces_by_lines(Pieces *pieces, int view, Path *path) {
    Settings settings = {.threads = 1};
    Effort effort = effort_begin(&settings, INFINITY);
    pieces_solve(pieces, &(Searcher){.effort = &effort, .threads = 1}, NULL, view, INFINITY);
    pieces_join(pieces, path);
    pieces_free(pieces);
}

#endif
