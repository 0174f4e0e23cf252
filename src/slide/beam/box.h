/* A rectangle of cells. */
#ifndef SLIDE_BEAM_BOX_H
#define SLIDE_BEAM_BOX_H

#include "base/numbers.h"
#include "slide/model/puzzle.h"

typedef struct {
    int top, left, bottom, right; /* the last two are just outside */
} Box;

static inline Box box_of_cell(int row, int col) {
    return (Box){row, col, row + 1, col + 1};
}

static inline Box box_with_cell(Box box, int row, int col) {
    return (Box){MIN(box.top, row), MIN(box.left, col), MAX(box.bottom, row + 1), MAX(box.right, col + 1)};
}

static inline int box_rows(Box box) {
    return box.bottom - box.top;
}

static inline int box_cols(Box box) {
    return box.right - box.left;
}

static inline bool box_holds(Box box, int row, int col) {
    return row >= box.top && row < box.bottom && col >= box.left && col < box.right;
}

static inline bool box_fits(Box box, int side) {
    return box_rows(box) <= side && box_cols(box) <= side;
}

/* Counted within the box. */
static inline int box_cell(Box box, int row, int col) {
    return (row - box.top) * box_cols(box) + col - box.left;
}

/* One cell more on each side, as far as the board and `side` allow: a shorter way may lie just outside. */
static inline Box box_with_margin(Box box, const Puzzle *board, int side) {
    box.top -= box.top > 0 && box_rows(box) < side;
    box.left -= box.left > 0 && box_cols(box) < side;
    box.bottom += box.bottom < board->rows && box_rows(box) < side;
    box.right += box.right < board->cols && box_cols(box) < side;
    return box;
}

/* The part of a puzzle that has work to do, with a margin up to `side`, as a puzzle of its own. False when
 * out of memory; it can be freed either way. */
bool crop_puzzle(Puzzle *cropped, const Puzzle *puzzle, int side);

#endif
