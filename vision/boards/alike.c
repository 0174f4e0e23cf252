#include "vision/boards/alike.h"

#include <math.h>

#include "base/numbers.h"

/* Tiles closer than this many levels look the same, and so do those that the picture's own noise could
 * confuse. */
#define SAME_LEVELS 1.5
#define MOST_SAME_LEVELS 5.0

static double own_difference(const Comparison *both, int cell) {
    return cell_difference(both, cell, both->tile_on[cell]);
}

static double tile_difference(const Comparison *both, int a, int b) {
    return difference_of(both->tiles.tiles[both->tile_on[a]], both->tiles.tiles[both->tile_on[b]],
                         both->tiles.size);
}

static bool look_the_same(const Comparison *both, int a, int b) {
    double noise = fmax(sqrt(fmin(own_difference(both, a), own_difference(both, b))), both->shading);
    return sqrt(tile_difference(both, a, b)) < CLAMP(noise, SAME_LEVELS, MOST_SAME_LEVELS);
}

static uint32_t class_of(const Reading *reading, int cell) {
    uint32_t tile = reading->cells[cell];
    return reading->first_alike[tile] ? reading->first_alike[tile] : tile;
}

/* A tile joins a class only if it looks like every member, so that a gradient does not become one class. */
static void find_classes(const Comparison *both, const int *cell_of, Reading *reading) {
    int count = both->cells.count;
    for (int tile = 1; tile <= count; tile++)
        for (int first = 1; first < tile && !reading->first_alike[tile]; first++) {
            bool joins = cell_of[tile] >= 0 && cell_of[first] >= 0 && !reading->first_alike[first];
            for (int member = first; joins && member < tile; member++)
                if (member == first || reading->first_alike[member] == (uint32_t)first)
                    joins = look_the_same(both, cell_of[tile], cell_of[member]);
            reading->first_alike[tile] = joins ? (uint32_t)first : 0;
        }
}

static bool can_reach_goal(const Reading *reading, int blank) {
    int count = cell_count(&reading->grid), cols = reading->grid.cols, homes[MOST_CELLS];
    int parity = blank / cols + blank % cols + reading->missing / cols + reading->missing % cols;
    for (int cell = 0; cell < count; cell++) {
        homes[cell] = cell == blank ? reading->missing : (int)reading->cells[cell] - 1;
        for (int earlier = 0; earlier < cell; earlier++)
            parity += homes[earlier] > homes[cell];
    }
    return parity % 2 == 0;
}

static double rise_by_exchange(const Comparison *both, int a, int b) {
    return cell_difference(both, a, both->tile_on[b]) + cell_difference(both, b, both->tile_on[a]) -
           own_difference(both, a) - own_difference(both, b);
}

/* Exchanges the two alike tiles that it harms least. */
static void mend_parity(const Comparison *both, int blank, Reading *reading) {
    int first = -1, second = -1;
    double least = INFINITY;
    for (int a = 0; a < both->cells.count; a++)
        for (int b = 0; b < a; b++)
            if (a != blank && b != blank && class_of(reading, a) == class_of(reading, b) &&
                rise_by_exchange(both, a, b) < least) {
                least = rise_by_exchange(both, a, b);
                first = a;
                second = b;
            }
    if (first < 0)
        return;
    uint32_t tile = reading->cells[first];
    reading->cells[first] = reading->cells[second];
    reading->cells[second] = tile;
}

/* Were both cells read exactly, exchanging their tiles would cost twice the tiles' difference. */
static bool could_exchange(const Comparison *both, int a, int b) {
    double apart = tile_difference(both, a, b);
    return !look_the_same(both, a, b) &&
           (rise_by_exchange(both, a, b) < 0.6 * apart || sqrt(apart) < both->shading);
}

static bool is_doubtful(const Comparison *both, int cell, int blank, double levels) {
    double own = own_difference(both, cell);
    bool doubtful =
        sqrt(own) > 4 * levels + 12 || cell_difference(both, blank, both->tile_on[cell]) < 1.5 * own + NOISE;
    for (int other = 0; other < both->cells.count; other++)
        doubtful |= other != cell && other != blank && could_exchange(both, cell, other);
    return doubtful;
}

int number_tiles(const Comparison *both, double levels, Reading *reading) {
    int count = both->cells.count, cell_of[MOST_CELLS + 1], doubtful = 0;
    reading->missing = both->tile_on[count];
    for (int tile = 0; tile <= MOST_CELLS; tile++)
        cell_of[tile] = -1;
    for (int cell = 0; cell < count; cell++) {
        reading->cells[cell] = (uint32_t)(both->tile_on[cell] + 1);
        cell_of[reading->cells[cell]] = cell;
    }
    int blank = MAX(cell_of[0], 0);
    find_classes(both, cell_of, reading);
    for (int cell = 0; cell < count; cell++)
        doubtful += reading->doubtful[cell] = cell != blank && is_doubtful(both, cell, blank, levels);
    if (!can_reach_goal(reading, blank))
        mend_parity(both, blank, reading);
    return doubtful;
}
