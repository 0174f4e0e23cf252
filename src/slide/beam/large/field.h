/* A board as a field of offsets, each from a tile to its home. */
#ifndef SLIDE_BEAM_LARGE_FIELD_H
#define SLIDE_BEAM_LARGE_FIELD_H

#include "base/arena.h"
#include "slide/model/puzzle.h"

/* What a squared offset of 1 costs. */
enum { ONE_SQUARE = 256 };

typedef struct {
    int8_t down, right;
} Offset;

typedef struct {
    int rows, cols, stride;
    int blank_row, blank_col;
    Offset *offsets; /* zero at the blank; with a border of one cell, and a vector's room after that */
} Field;

static inline Offset *offset_at(const Field *field, int row, int col) {
    return &field->offsets[row * field->stride + col];
}

/* Of the tile that the blank displaces when it goes that way. */
static inline Offset offset_after_move(Offset offset, int direction) {
    return (Offset){(int8_t)(offset.down + rows_down(direction)),
                    (int8_t)(offset.right + cols_right(direction))};
}

typedef struct {
    int64_t distance, squares;
} OffsetSums;

static inline void count_offset(OffsetSums *sums, Offset offset, int64_t sign) {
    sums->distance += sign * (abs(offset.down) + abs(offset.right));
    sums->squares += sign * (offset.down * offset.down + offset.right * offset.right);
}

OffsetSums sum_offsets(const Puzzle *puzzle);

/* The spread is the squared offsets over the Manhattan distance: how far from home the tiles are that have
 * work to do. */
enum { ONE_SPREAD = 256 };

static inline int spread_of(OffsetSums sums) {
    return sums.distance ? (int)(ONE_SPREAD * sums.squares / sums.distance) : 0;
}

/* The arena's memory must be zeroed. */
void field_lay_out(Field *field, int rows, int cols, Arena *arena);

/* On the inverse board each tile's cell and home are exchanged. */
void field_load(Field *field, Field *inverse, const Puzzle *puzzle);
void field_store(const Field *field, const Field *inverse, Puzzle *puzzle);

/* Moves the blank of either, and keeps the other in step. Returns the moved tile's offset before. */
Offset field_move(Field *field, Field *inverse, int direction);

#endif
