/* Uniform solvable boards: a Fisher-Yates shuffle, then a swap of two tiles if the parity is wrong. That swap
 * pairs each unsolvable board with one solvable board, so the result stays uniform. With walls, each block is
 * shuffled apart, and the blank then walks to a random cell. */
#include <string.h>

#include "base/error.h"
#include "base/random.h"
#include "slide/model/blocks.h"
#include "slide/model/board.h"
#include "slide/model/problem_board.h"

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

static void reverse_cells(uint32_t *cells, const uint16_t *places, int count) {
    for (int i = 0; i < count / 2; i++)
        swap_cells(cells, places[i], places[count - 1 - i]);
}

/* A ring turns; any other block takes any even permutation. */
static void shuffle_block(const Block *block, uint64_t *seed, uint32_t *cells) {
    const uint16_t *places = block->cells + 1;
    int count = block->size - 1;
    if (block->is_ring) {
        int turn = (int)random_below(seed, count);
        reverse_cells(cells, places, turn);
        reverse_cells(cells, places + turn, count - turn);
        reverse_cells(cells, places, count);
        return;
    }
    bool odd = false;
    for (int i = count - 1; i > 0; i--) {
        int other = (int)random_below(seed, i + 1);
        swap_cells(cells, places[i], places[other]);
        odd ^= other != i;
    }
    if (odd)
        swap_cells(cells, places[0], places[1]);
}

/* Every cell of the blank has as many boards as any other, since a walk pairs them off. */
static void scatter_blank(const Problem *problem, const Blocks *blocks, uint64_t *seed, uint32_t *cells) {
    int target;
    do
        target = (int)random_below(seed, problem_cells(problem));
    while (!blank_can_reach(blocks, problem, target));
    uint16_t distances[MAX_CELLS];
    distances_to_cell(problem, target, distances);
    for (int blank = problem->blank; blank != target;) {
        int next = blank + cell_step(direction_downhill(problem, distances, blank), problem->cols);
        swap_cells(cells, blank, next);
        blank = next;
    }
}

tilesolve_code tilesolve_problem_shuffle(const tilesolve_board *start, uint64_t *seed, uint32_t *cells,
                                         tilesolve_error *error) {
    if (!tilesolve_check_board(start, NULL))
        return tilesolve_shuffle(start, seed, cells, error);
    tilesolve_code code = check_open_board(start, error);
    if (code)
        return code;
    Problem problem;
    Blocks blocks = {0};
    code = problem_from_boards(&problem, &PLAIN_PROBLEM(start, start), error);
    if (!code && !blocks_find(&blocks, &problem))
        code = fail_no_memory(error);
    if (!code) {
        memmove(cells, start->cells, sizeof *cells * problem_cells(&problem));
        for (int i = 0; i < blocks.count; i++)
            shuffle_block(&blocks.list[i], seed, cells);
        scatter_blank(&problem, &blocks, seed, cells);
    }
    blocks_free(&blocks);
    problem_free(&problem);
    return code;
}
