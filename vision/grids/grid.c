#include "vision/grids/grid.h"

#include <math.h>

#include "base/numbers.h"

static int insert_extent(Extent *extents, int count, int most, Extent extent) {
    if (extent.evidence <= (count == most ? extents[most - 1].evidence : 0))
        return count;
    int place = MIN(count, most - 1);
    for (; place > 0 && extents[place - 1].evidence < extent.evidence; place--)
        extents[place] = extents[place - 1];
    extents[place] = extent;
    return MIN(count + 1, most);
}

int best_extents(const Evidence *evidence, const View *view, Extent *extents, int most) {
    float sums[LATTICE_SIDE + 1][LATTICE_SIDE + 1] = {{0}};
    for (int row = 0; row < LATTICE_SIDE; row++)
        for (int col = 0; col < LATTICE_SIDE; col++)
            sums[row + 1][col + 1] =
                evidence->cells[row][col] + sums[row][col + 1] + sums[row + 1][col] - sums[row][col];
    int count = 0;
    for (int rows = view->rows ? view->rows : LEAST_SIDE; rows <= (view->rows ? view->rows : MOST_SIDE);
         rows++)
        for (int cols = view->cols ? view->cols : LEAST_SIDE; cols <= (view->cols ? view->cols : MOST_SIDE);
             cols++)
            for (int row = 0; row + rows <= LATTICE_SIDE; row++)
                for (int col = 0; col + cols <= LATTICE_SIDE; col++) {
                    const float *above = sums[row] + col, *below = sums[row + rows] + col;
                    float sum = below[cols] - below[0] - above[cols] + above[0];
                    count = insert_extent(extents, count, most, (Extent){row, col, rows, cols, sum});
                }
    return count;
}

Point grid_corner(const Grid *grid, int nth) {
    return map_point(&grid->to_picture, nth == 1 || nth == 2 ? grid->cols : 0, nth >= 2 ? grid->rows : 0);
}

static bool repeats(const Grid *a, const Grid *b) {
    bool same = a->rows == b->rows && a->cols == b->cols;
    for (int nth = 0; same && nth < 4; nth++) {
        Point p = grid_corner(a, nth), q = grid_corner(b, nth);
        same = hypot(p.x - q.x, p.y - q.y) < 0.12 * step_lengths(&a->to_picture, 0, 0).x;
    }
    return same;
}

static int compare_grids(const void *a, const void *b) {
    return ORDER_OF(((const Grid *)b)->score, ((const Grid *)a)->score);
}

void rank_grids(Grids *grids, int most) {
    LIST_SORT(grids, compare_grids);
    int kept = 0;
    for (int i = 0; i < grids->count && kept < most; i++) {
        bool is_new = true;
        for (int earlier = 0; is_new && earlier < kept; earlier++)
            is_new = !repeats(&grids->items[earlier], &grids->items[i]);
        if (is_new)
            grids->items[kept++] = grids->items[i];
    }
    grids->count = kept;
}

void sample_cell(const Pyramid *picture, const Grid *grid, int cell, Point part, Image *image) {
    int row = cell / grid->cols, col = cell % grid->cols;
    Point origin = {col + (1 - part.x) / 2, row + (1 - part.y) / 2};
    Homography map =
        compose(&grid->to_picture, scaling(origin, (Point){part.x / image->width, part.y / image->height}));
    resample(picture, &map, image);
}
