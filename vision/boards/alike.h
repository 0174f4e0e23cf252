/* From an assignment of a picture's tiles to cells, to a board: which tiles are alike, and which cells are in
 * doubt. */
#ifndef VISION_BOARDS_ALIKE_H
#define VISION_BOARDS_ALIKE_H

#include "vision/boards/thumbnails.h"

enum { NO_TILE = -1 };

/* The mean square difference that rounding and resampling alone can make. */
#define NOISE 1.0

typedef struct {
    Thumbnails cells, tiles;
    double shading;              /* how many levels uneven light may add to a whole cell */
    int tile_on[MOST_CELLS + 1]; /* for each cell, and then the missing tile */
} Comparison;

static inline double cell_difference(const Comparison *both, int cell, int tile) {
    return difference_of(both->cells.tiles[cell], both->tiles.tiles[tile], both->cells.size);
}

/* `levels` is the mean distance of a cell from its tile. Returns the number of doubtful cells. */
int number_tiles(const Comparison *both, double levels, Reading *reading);

#endif
