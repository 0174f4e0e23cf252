/* Breadth-first search of a whole puzzle, with a bit for each cell of the blank and order of the tiles.
 *
 * The board is read column by column, which is the short way. A vertical move then keeps the order, and a
 * horizontal one changes only a few neighbouring digits of its number, so both act on whole sets of boards.
 */
#include <math.h>
#include <string.h>

#include "base/error.h"
#include "core/solver.h"
#include "slide/model/puzzle.h"
#include "slide/proof/tables/orders.h"
#include "slide/proof/tables/table.h"

enum { MAX_CENSUS_CELLS = 12, MAX_WINDOWS = 11 * 10 * 9 };

typedef struct {
    int rows, cols, tiles;
    bool slides;
    size_t words;                  /* of one set: the boards with the blank on one cell */
    uint64_t *seen, *level, *next; /* a set for each cell */
    uint64_t *moving, *moved;      /* one set each */
} Census;

/* Carries the tile at place `from` of every order to place `to`. */
static void carry_tile(const Census *census, int from, int to, const uint64_t *orders, uint64_t *carried) {
    int first = from < to ? from : to, last = from < to ? to : from, step = from < to ? 1 : -1;
    uint32_t unit = order_count(census->tiles - 1 - last), span = order_count(census->tiles - first);
    uint32_t changes[MAX_WINDOWS] = {0};
    for (uint32_t window = 0; window < span / unit; window++) {
        uint32_t order = window * unit;
        for (int place = from; place != to; place += step)
            order = order_after_swap(order, census->tiles, step > 0 ? place : place - 1);
        changes[window] = order - window * unit;
    }
    memset(carried, 0, census->words * sizeof *carried);
    for (size_t i = 0; i < census->words; i++)
        for (uint64_t word = orders[i]; word; word &= word - 1) {
            uint32_t order = (uint32_t)i * 64 + __builtin_ctzll(word);
            order += changes[order % span / unit];
            carried[order / 64] |= 1ULL << order % 64;
        }
}

static void add_set(const Census *census, uint64_t *restrict sum, const uint64_t *restrict set) {
    for (size_t i = 0; i < census->words; i++)
        sum[i] |= set[i];
}

/* Takes the blank along a line. A slide may go on, so what has arrived on a cell also leaves it. */
static void move_along(Census *census, int cell, int stride, int moves) {
    for (int move = 0; move < moves; move++, cell += stride) {
        const uint64_t *leaving = census->level + cell * census->words;
        if (census->slides) {
            if (!move)
                memset(census->moving, 0, census->words * sizeof *census->moving);
            add_set(census, census->moving, leaving);
            leaving = census->moving;
        }
        if (abs(stride) > 1) {
            uint64_t *moved = census->moved;
            carry_tile(census, stride > 0 ? cell + stride - 1 : cell + stride, stride > 0 ? cell : cell - 1,
                       leaving, moved);
            census->moved = census->moving;
            leaving = census->moving = moved;
        }
        add_set(census, census->next + (cell + stride) * census->words, leaving);
    }
}

static void expand_level(Census *census) {
    int rows = census->rows, cols = census->cols;
    for (int col = 0; col < cols; col++) {
        move_along(census, col * rows, 1, rows - 1);
        move_along(census, col * rows + rows - 1, -1, rows - 1);
    }
    for (int row = 0; row < rows; row++) {
        move_along(census, row, rows, cols - 1);
        move_along(census, (cols - 1) * rows + row, -rows, cols - 1);
    }
}

/* Makes the unseen boards of `next` the level, and returns their number. */
static uint64_t close_level(const Census *census) {
    uint64_t count = 0;
    for (size_t i = 0; i < census->words * (census->tiles + 1); i++) {
        uint64_t fresh = census->level[i] = census->next[i] & ~census->seen[i];
        census->seen[i] |= fresh;
        census->next[i] = 0;
        if (fresh)
            count += __builtin_popcountll(fresh);
    }
    return count;
}

static tilesolve_code count_levels(Census *census, int blank_home, Build *build, uint64_t *counts,
                                   uint32_t *depths, tilesolve_error *error) {
    int cells = census->tiles + 1;
    uint64_t bytes = (3 * cells + 2) * census->words * sizeof(uint64_t), *sets = build_allocate(build, bytes);
    if (!sets)
        return fail_with(error, TILESOLVE_NO_MEMORY, "this census needs %.0f MB, which is more than %s",
                         ceil((double)bytes / 1e6), memory_limit_name(build->effort));
    census->seen = sets;
    census->level = census->seen + cells * census->words;
    census->next = census->level + cells * census->words;
    census->moving = census->next + cells * census->words;
    census->moved = census->moving + census->words;
    census->next[(blank_home % census->cols * census->rows + blank_home / census->cols) * census->words] = 1;
    uint64_t boards = order_count(cells) / 2, counted = 0;
    for (*depths = 0; *depths < TILESOLVE_CENSUS_DEPTHS; expand_level(census)) {
        counted += counts[(*depths)++] = close_level(census);
        if (counted == boards || !build_goes_on(build, (double)counted / (double)boards))
            break;
    }
    build_free(build, sets, bytes);
    return counted == boards ? TILESOLVE_OK : fail_with(error, TILESOLVE_STOPPED, "the census was stopped");
}

tilesolve_code tilesolve_census(tilesolve_solver *solver, const tilesolve_board *goal,
                                uint64_t counts[TILESOLVE_CENSUS_DEPTHS], uint32_t *depths,
                                tilesolve_error *error) {
    Puzzle puzzle;
    tilesolve_code code = puzzle_from_board(&puzzle, NULL, goal, goal, error);
    puzzle_free(&puzzle);
    if (code)
        return code;
    int cells = puzzle_cells(&puzzle);
    if (cells > MAX_CENSUS_CELLS)
        return fail_with(error, TILESOLVE_TOO_LARGE, "a census is limited to %d cells, and this board has %d",
                         MAX_CENSUS_CELLS, cells);
    Census census = {.rows = puzzle.rows,
                     .cols = puzzle.cols,
                     .tiles = cells - 1,
                     .slides = solver->settings.metric == TILESOLVE_MULTI,
                     .words = (order_count(cells - 1) + 63) / 64};
    Effort effort = effort_begin(&solver->settings, INFINITY);
    Build build = build_begin(&effort, "census", solver_memory_left(solver));
    return count_levels(&census, puzzle.blank_home, &build, counts, depths, error);
}
