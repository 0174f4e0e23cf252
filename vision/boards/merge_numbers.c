/* Each cell of a merge board is a power of two, or is empty and looks like the other empty ones. Any part of
 * such a board is one too, so the grid is grown and trimmed until what lies outside it is no board. */
#include <math.h>

#include "base/numbers.h"
#include "vision/boards/numbered.h"

#define DOUBTFUL_CHANCE 0.7

/* Labels shrink as they grow longer, so this serves only to ask for a thorough search. */
#define USUAL_HEIGHT 0.3

/* In levels, summed over the channels. */
enum { ALIKE_COLOURS = 30, MOST_ROUGHNESS = 45, LEAST_RIM = 10 };

/* The grid's cells and those round them, each read when it is first needed. */
typedef struct {
    CellReader *reader;
    Grid grid; /* its first cell is the lattice's middle one */
    Extent extent;
    bool is_read[LATTICE_SIDE * LATTICE_SIDE];
    CellReading cells[LATTICE_SIDE * LATTICE_SIDE];
} Lattice;

static Grid shifted(Grid grid, int row, int col) {
    grid.to_picture =
        compose(&grid.to_picture, scaling((Point){col - MOST_SIDE, row - MOST_SIDE}, (Point){1, 1}));
    return grid;
}

static const CellReading *cell_of(Lattice *lattice, Extent extent, int nth) {
    int row = extent.row + nth / extent.cols, col = extent.col + nth % extent.cols;
    CellReading *cell = &lattice->cells[row * LATTICE_SIDE + col], second;
    if (lattice->is_read[row * LATTICE_SIDE + col])
        return cell;
    lattice->is_read[row * LATTICE_SIDE + col] = true;
    Grid grid = shifted(lattice->grid, row, col);
    read_cell(lattice->reader, &grid, 0, 0, cell);
    if (cell->chances[cell->likeliest] < DOUBTFUL_CHANCE && cell->roughness > 0 && cell->other < 0.9) {
        read_cell(lattice->reader, &grid, 0, USUAL_HEIGHT, &second);
        *cell = second.chances[second.likeliest] > cell->chances[cell->likeliest] ? second : *cell;
    }
    return cell;
}

static bool is_tile(const CellReading *cell) {
    return cell->chances[cell->likeliest] >= DOUBTFUL_CHANCE;
}

static bool is_plain(const CellReading *cell) {
    return cell->chances[0] >= DOUBTFUL_CHANCE && cell->roughness < MOST_ROUGHNESS;
}

/* A tile whose label could not be made out still has a tile's colour. Light may vary across a photo, so an
 * empty cell need only be like some of the others. */
static bool is_empty(Lattice *lattice, const CellReading *cell) {
    int plain = 0, alike = 0;
    for (int nth = 0; nth < lattice->extent.rows * lattice->extent.cols; nth++) {
        const CellReading *other = cell_of(lattice, lattice->extent, nth);
        plain += other != cell && is_plain(other);
        alike +=
            other != cell && is_plain(other) && colour_distance(cell->colour, other->colour) < ALIKE_COLOURS;
    }
    return is_plain(cell) && 4 * alike >= plain;
}

/* The row or column on one side: above, left, below or right. It is inside the extent, or just outside. */
static Extent line_of(Extent extent, int side, bool outside) {
    int *start = side % 2 ? &extent.col : &extent.row, *size = side % 2 ? &extent.cols : &extent.rows;
    *start += side < 2 ? -outside : *size - !outside;
    *size = 1;
    return extent;
}

/* False if the board would be too large or too small. */
static bool move_side(Extent *extent, int side, int outward) {
    int *start = side % 2 ? &extent->col : &extent->row, *size = side % 2 ? &extent->cols : &extent->rows;
    *start -= side < 2 ? outward : 0;
    *size += outward;
    return *size >= LEAST_SIDE && *size <= MOST_SIDE && *start >= 0 && *start + *size <= LATTICE_SIDE;
}

/* Whether more than `allowed` of its cells are not plainly the board's. What lies round a board may have the
 * colour of an empty cell, but not its rim. */
static bool has_strangers(Lattice *lattice, Extent line, int allowed, bool needs_rims) {
    for (int nth = 0; nth < line.rows * line.cols && allowed >= 0; nth++) {
        const CellReading *cell = cell_of(lattice, line, nth);
        allowed -= !is_tile(cell) && !(is_empty(lattice, cell) && (!needs_rims || cell->rim >= LEAST_RIM));
    }
    return allowed < 0;
}

/* Two or more, since one alone may be a score or a title. */
static bool has_tiles(Lattice *lattice, Extent line) {
    int tiles = 0;
    for (int nth = 0; nth < line.rows * line.cols && tiles < 2; nth++)
        tiles += is_tile(cell_of(lattice, line, nth));
    return tiles == 2;
}

/* Tiles vouch for a line whose empty cells have too faint a rim. */
static bool grow_side(Lattice *lattice, int side) {
    Extent next = lattice->extent, line = line_of(next, side, true);
    int allowed = (line.rows * line.cols - 1) / 3;
    if (!move_side(&next, side, 1) || has_strangers(lattice, line, allowed, false) ||
        (has_strangers(lattice, line, allowed, true) && !has_tiles(lattice, line)))
        return false;
    lattice->extent = next;
    return true;
}

static void fit_extent(Lattice *lattice) {
    for (int side = 0; side < 4; side++)
        for (Extent next = lattice->extent; move_side(&next, side, -1); lattice->extent = next) {
            Extent line = line_of(lattice->extent, side, false);
            if (!has_strangers(lattice, line, line.rows * line.cols / 2, false))
                break;
        }
    for (int side = 0, refused = 0; refused < 4; side = (side + 1) % 4)
        refused = grow_side(lattice, side) ? 0 : refused + 1;
}

/* A slanted grid is fitted less well towards its sides. */
static bool is_slanted(const Grid *grid) {
    Point first = grid_corner(grid, 0), right = grid_corner(grid, 1), below = grid_corner(grid, 3);
    return fabs(right.y - first.y) + fabs(below.x - first.x) > 0.01 * (right.x - first.x);
}

/* Tiles just outside the board suggest that a part was left out, so the cells beside them are in doubt. */
static void doubt_sides(Lattice *lattice, Reading *reading) {
    Extent extent = lattice->extent;
    for (int side = 0; side < 4; side++) {
        Extent next = extent, inside = line_of(extent, side, false), outside = line_of(extent, side, true);
        if (!move_side(&next, side, 1) || !has_tiles(lattice, outside))
            continue;
        for (int nth = 0; nth < inside.rows * inside.cols; nth++) {
            if (!is_tile(cell_of(lattice, outside, nth)))
                continue;
            int row = inside.row + nth / inside.cols, col = inside.col + nth % inside.cols;
            reading->doubtful[(row - extent.row) * extent.cols + col - extent.col] = true;
            reading->is_final = false;
        }
    }
}

static bool is_hopeless(Lattice *lattice) {
    int count = cell_count(&lattice->grid), tiles = 0;
    for (int nth = 0, strangers = 0; nth < count; nth++) {
        const CellReading *cell = cell_of(lattice, lattice->extent, nth * SPREADING_STRIDE % count);
        tiles += is_tile(cell);
        strangers += !is_tile(cell) && !is_plain(cell);
        if (5 * strangers > 2 * nth + 12)
            return true;
    }
    return !tiles;
}

static void judge(Lattice *lattice, bool insist, Reading *reading) {
    Extent extent = lattice->extent;
    int count = extent.rows * extent.cols, doubtful = 0, tiles = 0;
    reading->grid = shifted(lattice->grid, extent.row, extent.col);
    reading->grid.rows = extent.rows;
    reading->grid.cols = extent.cols;
    for (int nth = 0; nth < count; nth++) {
        const CellReading *cell = cell_of(lattice, extent, nth);
        bool is_written = cell->chances[cell->likeliest] + cell->other > (is_plain(cell) ? 0.5 : 0.05);
        reading->cells[nth] = is_written ? 1U << cell->likeliest : 0;
        doubtful += reading->doubtful[nth] = !is_tile(cell) && !is_empty(lattice, cell);
        tiles += is_tile(cell);
    }
    bool is_board = tiles >= doubtful && doubtful <= count / 4;
    reading->merit = is_board || insist ? tiles + (count - 2.0 * doubtful) / 8 + MOST_CELLS : 0;
    reading->is_final = is_board && doubtful <= count / 8 && tiles >= 2;
}

void read_merge_numbers(CellReader *reader, bool insist, Reading *reading) {
    Lattice *lattice = calloc(1, sizeof *lattice);
    reader->failed |= !lattice;
    if (!lattice)
        return;
    lattice->reader = reader;
    lattice->grid = reading->grid;
    lattice->extent = (Extent){MOST_SIDE, MOST_SIDE, reading->grid.rows, reading->grid.cols, 0};
    if (insist || !is_hopeless(lattice)) {
        if (!reader->knows_size)
            fit_extent(lattice);
        judge(lattice, insist, reading);
        if (!reader->knows_size && is_slanted(&reading->grid))
            doubt_sides(lattice, reading);
    }
    free(lattice);
}
