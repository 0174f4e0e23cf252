/* The merge game on plain grids: checks, replay and random boards. Replay shares nothing with the engines'
 * positions, so it is a real check on them. */
#include "merge/rules.h"

#include <string.h>

#include "base/error.h"
#include "base/random.h"
#include "base/shape.h"

static tilesolve_code check_merge_shape(int rows, int cols, tilesolve_error *error) {
    return check_sides(rows, cols, 1, "merge", error);
}

/* NULL for an empty cell or a good tile. */
static const char *tile_fault(uint32_t tile, uint32_t largest) {
    if (tile & (tile - 1))
        return "is not a power of two";
    if (tile == 1)
        return "is below the smallest tile, 2";
    return tile > largest ? "is above the largest starting tile, 65536" : NULL;
}

static tilesolve_code check_tiles(const tilesolve_board *board, uint32_t largest, tilesolve_error *error) {
    if (!board || !board->cells)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no board was given");
    tilesolve_code code = check_merge_shape(board->rows, board->cols, error);
    if (code)
        return code;
    uint64_t sum = 0;
    for (int cell = 0; cell < board->rows * board->cols; cell++) {
        const char *fault = tile_fault(board->cells[cell], largest);
        if (fault)
            return fail_at_cell(error, cell, "%u in row %d, column %d %s", board->cells[cell],
                                cell / board->cols + 1, cell % board->cols + 1, fault);
        sum += board->cells[cell];
    }
    if (sum > UINT32_MAX)
        return fail_with(error, TILESOLVE_TOO_LARGE, "the tiles' sum is past the limit of %u", UINT32_MAX);
    return TILESOLVE_OK;
}

tilesolve_code tilesolve_merge_check_board(const tilesolve_board *board, tilesolve_error *error) {
    return check_tiles(board, TILESOLVE_MAX_MERGE_TILE, error);
}

tilesolve_code check_merge_position(const tilesolve_board *board, tilesolve_rule rule,
                                    tilesolve_error *error) {
    if (rule != TILESOLVE_CASCADE && rule != TILESOLVE_CLASSIC)
        return fail_with(error, TILESOLVE_BAD_INPUT, "there is no rule number %d", (int)rule);
    return check_tiles(board, UINT32_MAX, error);
}

/* The line's cells are wall[0], wall[step], and so on. */
static void push_line(uint32_t *wall, ptrdiff_t step, int length, tilesolve_rule rule) {
    int packed = 0, settled = 0; /* the first `settled` tiles may not merge again */
    for (int i = 0; i < length; i++) {
        uint32_t tile = wall[i * step];
        wall[i * step] = 0;
        while (packed > settled && wall[(packed - 1) * step] == tile) {
            wall[--packed * step] = 0;
            tile *= 2;
            if (rule == TILESOLVE_CLASSIC)
                settled = packed + 1;
        }
        wall[packed * step] = tile;
        packed += tile != 0;
    }
}

void push_cells(uint32_t *cells, int rows, int cols, tilesolve_rule rule, char letter) {
    bool sideways = letter == 'L' || letter == 'R', backward = letter == 'R' || letter == 'D';
    int lines = sideways ? rows : cols, length = sideways ? cols : rows;
    ptrdiff_t between_lines = sideways ? cols : 1, step = sideways ? 1 : cols;
    uint32_t *wall = backward ? cells + (length - 1) * step : cells;
    for (int line = 0; line < lines; line++)
        push_line(wall + line * between_lines, backward ? -step : step, length, rule);
}

tilesolve_code tilesolve_merge_apply(const tilesolve_board *board, tilesolve_rule rule, const char *moves,
                                     uint32_t *cells, tilesolve_error *error) {
    tilesolve_code code = check_merge_position(board, rule, error);
    if (code)
        return code;
    if (!moves)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no moves were given");
    size_t count = strspn(moves, "UDLR");
    if (moves[count])
        return fail_with(error, TILESOLVE_BAD_INPUT, "move %zu is not one of U, D, L, R", count + 1);
    memmove(cells, board->cells, sizeof *cells * board->rows * board->cols);
    for (size_t i = 0; i < count; i++)
        push_cells(cells, board->rows, board->cols, rule, moves[i]);
    return TILESOLVE_OK;
}

tilesolve_code tilesolve_merge_shuffle(int32_t rows, int32_t cols, uint64_t *seed, uint32_t *cells,
                                       tilesolve_error *error) {
    tilesolve_code code = check_merge_shape(rows, cols, error);
    if (code)
        return code;
    uint32_t kinds = random_below(seed, 2) ? 16 : 4;
    for (int cell = 0; cell < rows * cols; cell++)
        cells[cell] = random_below(seed, 4) ? 2U << random_below(seed, kinds) : 0;
    return TILESOLVE_OK;
}
