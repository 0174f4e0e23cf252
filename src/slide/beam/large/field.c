#include "slide/beam/large/field.h"

enum { VECTOR_CELLS = 16 };

void field_lay_out(Field *field, int rows, int cols, Arena *arena) {
    *field = (Field){.rows = rows, .cols = cols, .stride = cols + 2};
    Offset *plane = arena_take(arena, (uint64_t)(rows + 2) * field->stride + VECTOR_CELLS, sizeof *plane);
    field->offsets = plane ? plane + field->stride + 1 : NULL;
}

static void place_tile(Field *field, Field *inverse, int row, int col, Offset offset) {
    *offset_at(field, row, col) = offset;
    *offset_at(inverse, row + offset.down, col + offset.right) =
        (Offset){(int8_t)-offset.down, (int8_t)-offset.right};
}

static Offset offset_of_cell(const Puzzle *puzzle, int cell) {
    int cols = puzzle->cols, home = puzzle->tiles[cell];
    return (Offset){(int8_t)(home / cols - cell / cols), (int8_t)(home % cols - cell % cols)};
}

OffsetSums sum_offsets(const Puzzle *puzzle) {
    OffsetSums sums = {0};
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        count_offset(&sums, offset_of_cell(puzzle, cell), cell != puzzle->blank);
    return sums;
}

void field_load(Field *field, Field *inverse, const Puzzle *puzzle) {
    int cols = puzzle->cols;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (cell != puzzle->blank)
            place_tile(field, inverse, cell / cols, cell % cols, offset_of_cell(puzzle, cell));
    field->blank_row = puzzle->blank / cols;
    field->blank_col = puzzle->blank % cols;
    inverse->blank_row = puzzle->blank_home / cols;
    inverse->blank_col = puzzle->blank_home % cols;
}

void field_store(const Field *field, const Field *inverse, Puzzle *puzzle) {
    int cols = puzzle->cols;
    for (int row = 0; row < puzzle->rows; row++)
        for (int col = 0; col < cols; col++) {
            Offset offset = *offset_at(field, row, col);
            puzzle->tiles[row * cols + col] = (uint16_t)((row + offset.down) * cols + col + offset.right);
        }
    puzzle->blank = field->blank_row * cols + field->blank_col;
    puzzle->blank_home = inverse->blank_row * cols + inverse->blank_col;
    puzzle->tiles[puzzle->blank] = (uint16_t)puzzle->blank_home;
}

Offset field_move(Field *field, Field *inverse, int direction) {
    int row = field->blank_row, col = field->blank_col;
    field->blank_row += rows_down(direction);
    field->blank_col += cols_right(direction);
    Offset *next = offset_at(field, field->blank_row, field->blank_col), before = *next;
    *next = (Offset){0};
    place_tile(field, inverse, row, col, offset_after_move(before, direction));
    return before;
}
