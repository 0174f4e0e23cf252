/* A guess at where a board's cells lie. Finders make many, and reading them shows which is right. */
#ifndef VISION_GRIDS_GRID_H
#define VISION_GRIDS_GRID_H

#include "tilesolve_vision.h"
#include "vision/image/image.h"
#include "vision/support/list.h"

enum { MOST_SIDE = TILESOLVE_MAX_PICTURED_SIDE, MOST_CELLS = MOST_SIDE * MOST_SIDE };

/* Smaller boards are found only when they are asked for, since windows are full of small grids. */
enum { LEAST_SIDE = 3 };

typedef struct {
    Homography to_picture; /* from columns and rows */
    int rows, cols;
    Point face; /* the part of a cell's width and height that lies within its tile's edges */
    double score;
} Grid;

typedef LIST_OF(Grid) Grids;

/* The picture or a part of it, small enough to search, in which a board would lie square to the edges. */
typedef struct {
    Image image;
    Homography to_picture;
    int rows, cols; /* of the board, or 0 */
} View;

/* Evidence for each cell of a lattice that runs on past the board: positive where there seems to be a tile.
 */
enum { LATTICE_SIDE = 2 * MOST_SIDE + 1 };

typedef struct {
    float cells[LATTICE_SIDE][LATTICE_SIDE];
} Evidence;

typedef struct {
    int row, col, rows, cols;
    float evidence;
} Extent;

/* Finds the `most` rectangles of a board's size that hold the most evidence, best first. Returns how many
 * hold any. */
int best_extents(const Evidence *evidence, const View *view, Extent *extents, int most);

/* Puts the highest scores first, and drops each grid that repeats an earlier one. */
void rank_grids(Grids *grids, int most);

/* Clockwise from the top left. */
Point grid_corner(const Grid *grid, int nth);

/* Fills the image with the middle `part` of a cell. */
void sample_cell(const Pyramid *picture, const Grid *grid, int cell, Point part, Image *image);

#endif
