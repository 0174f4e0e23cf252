/* What a grid turns out to hold. */
#ifndef VISION_BOARDS_READING_H
#define VISION_BOARDS_READING_H

#include "vision/grids/grid.h"

typedef struct {
    Grid grid;
    uint32_t cells[MOST_CELLS];
    bool doubtful[MOST_CELLS];
    uint32_t first_alike[MOST_CELLS + 1]; /* by tile: the least that looks the same; 0 for the tile itself */
    int missing;                          /* the cell of the blank in the goal */
    double merit;                         /* the more the better; 0 if the grid holds no board */
    bool is_final;                        /* no other grid need be tried */
} Reading;

static inline int cell_count(const Grid *grid) {
    return grid->rows * grid->cols;
}

#endif
