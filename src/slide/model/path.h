/* Moves of the blank, and a growing list of them. */
#ifndef SLIDE_MODEL_PATH_H
#define SLIDE_MODEL_PATH_H

#include "tilesolve.h"

/* Bit 0 is the sense and bit 1 the axis, so reflections are XORs. */
enum { UP, DOWN, LEFT, RIGHT, DIRECTIONS, NO_DIRECTION = DIRECTIONS };

#define MOVE_LETTERS "UDLR"

static inline int opposite(int direction) {
    return direction ^ 1;
}

static inline bool is_horizontal(int direction) {
    return direction & 2;
}

/* The direction's image in the main diagonal. */
static inline int transposed(int direction) {
    return direction ^ 2;
}

static inline int direction_of_letter(char letter) {
    return letter == 'U'   ? UP
           : letter == 'D' ? DOWN
           : letter == 'L' ? LEFT
           : letter == 'R' ? RIGHT
                           : NO_DIRECTION;
}

static inline int rows_down(int direction) {
    return (direction == DOWN) - (direction == UP);
}

static inline int cols_right(int direction) {
    return (direction == RIGHT) - (direction == LEFT);
}

/* How far the cell index moves, on a board `cols` wide. */
static inline int cell_step(int direction, int cols) {
    int stride = is_horizontal(direction) ? 1 : cols;
    return direction & 1 ? stride : -stride;
}

/* The cell next to `cell`, or -1 past the edge. */
static inline int neighbour_cell(int rows, int cols, int cell, int direction) {
    int along = is_horizontal(direction) ? cell % cols : cell / cols;
    int edge = direction & 1 ? (is_horizontal(direction) ? cols : rows) - 1 : 0;
    return along == edge ? -1 : cell + cell_step(direction, cols);
}

/* A bit for each direction that stays on the board. */
static inline uint8_t exits_at(int rows, int cols, int row, int col) {
    return (uint8_t)((row > 0) << UP | (row < rows - 1) << DOWN | (col > 0) << LEFT |
                     (col < cols - 1) << RIGHT);
}

/* Starts zeroed. A failed allocation sets `failed`, so that a builder checks once, at the end. */
typedef struct {
    uint8_t *moves;
    size_t length, capacity;
    bool failed;
} Path;

bool path_reserve(Path *path, size_t capacity);

/* A move that undoes the last one removes it instead. */
static inline void path_push(Path *path, int direction) {
    if (path->length && path->moves[path->length - 1] == opposite(direction))
        path->length--;
    else if (path->length < path->capacity || path_reserve(path, 2 * path->length + 256))
        path->moves[path->length++] = (uint8_t)direction;
}

void path_append(Path *path, const uint8_t *moves, size_t count);

/* Into the path that undoes it. */
void path_reverse(Path *path);

uint64_t moves_cost(const uint8_t *moves, size_t count, tilesolve_metric metric);

/* Any path beats an empty `best`. Frees the other. */
void keep_better_path(Path *best, Path *path, tilesolve_metric metric);

void path_free(Path *path);

#endif
