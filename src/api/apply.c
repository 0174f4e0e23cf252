/* Moves played backward. A fault is named by the move's place in the order of play. */
#include <string.h>

#include "base/error.h"
#include "slide/model/path.h"
#include "slide/model/problem_board.h"
#include "tilesolve.h"

tilesolve_code tilesolve_apply_backward(const tilesolve_board *board, const char *moves, uint32_t *cells,
                                        tilesolve_error *error) {
    tilesolve_code code = check_open_board(board, error);
    if (code)
        return code;
    if (!moves)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no moves were given");
    size_t count = strspn(moves, MOVE_LETTERS);
    if (moves[count])
        return fail_with(error, TILESOLVE_BAD_INPUT, "move %zu is not one of U, D, L, R", count + 1);
    memmove(cells, board->cells, sizeof *cells * board->rows * board->cols);
    int blank = 0;
    while (cells[blank])
        blank++;
    for (; count > 0; count--) {
        char letter = moves[count - 1];
        int from = neighbour_cell(board->rows, board->cols, blank, opposite(direction_of_letter(letter)));
        if (from < 0 || cells[from] == TILESOLVE_WALL)
            return fail_with(error, TILESOLVE_WRONG_MOVES, "move %zu (%c) would have to start %s", count,
                             letter, from < 0 ? "off the board" : "in a wall");
        cells[blank] = cells[from];
        cells[blank = from] = 0;
    }
    return TILESOLVE_OK;
}
