/* Uniform solvable boards: a Fisher-Yates shuffle, then a swap of two tiles if the parity is wrong. That swap
 * pairs each unsolvable board with one solvable board, so the result stays uniform. */
#include <string.h>

#include "base/error.h"
#include "base/random.h"
#include "slide/model/puzzle.h"

static void swap_cells(uint32_t *cells, int first, int second) {
    uint32_t tile = cells[first];
    cells[first] = cells[second];
    cells[second] = tile;
}

static int blank_colour(const uint32_t *cells, int cols) {
    int blank = 0;
    while (cells[blank])
        blank++;
    return cell_distance(cols, 0, blank) & 1;
}

tilesolve_code tilesolve_shuffle(const tilesolve_board *goal, uint64_t *seed, uint32_t *cells,
                                 tilesolve_error *error) {
    tilesolve_code code = tilesolve_check_board(goal, error);
    if (code)
        return code;
    int count = goal->rows * goal->cols, parity = blank_colour(goal->cells, goal->cols);
    memmove(cells, goal->cells, sizeof *cells * count);
    for (int cell = count - 1; cell > 0; cell--) {
        int other = (int)random_below(seed, cell + 1);
        swap_cells(cells, cell, other);
        parity ^= other != cell;
    }
    if (parity != blank_colour(cells, goal->cols)) {
        int first = cells[0] && cells[1] ? 0 : 2;
        swap_cells(cells, first, first + 1);
    }
    return TILESOLVE_OK;
}
