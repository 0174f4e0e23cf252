#include "slide/beam/box.h"

bool crop_puzzle(Puzzle *cropped, const Puzzle *puzzle, int side) {
    int cols = puzzle->cols;
    Box box = box_of_cell(puzzle->blank / cols, puzzle->blank % cols);
    for (int row = 0, cell = 0; row < puzzle->rows; row++)
        for (int col = 0; col < cols; col++, cell++)
            if (puzzle->tiles[cell] != cell)
                box = box_with_cell(box, row, col);
    box = box_with_margin(box, puzzle, side);
    /* On a box of 2x2 cells the blank could only go round. */
    if (box_fits(box, 2))
        box = box_with_margin(box, puzzle, side);
    *cropped =
        (Puzzle){box_rows(box), box_cols(box), box_cell(box, puzzle->blank / cols, puzzle->blank % cols),
                 box_cell(box, puzzle->blank_home / cols, puzzle->blank_home % cols),
                 calloc((size_t)box_rows(box) * box_cols(box), sizeof *puzzle->tiles)};
    for (int row = box.top; row < box.bottom && cropped->tiles; row++)
        for (int col = box.left; col < box.right; col++) {
            int home = puzzle->tiles[row * cols + col];
            cropped->tiles[box_cell(box, row, col)] = (uint16_t)box_cell(box, home / cols, home % cols);
        }
    return cropped->tiles;
}
