#include "slide/proof/tables/pattern_index.h"

#include <string.h>

#include "base/numbers.h"
#include "base/random.h"
#include "slide/proof/tables/orders.h"

enum { SETS_BETWEEN_POLLS = 1024, SAMPLED_SETS = 64 };

typedef struct {
    int cols;
    CellSet all, first_column;
} Grid;

static Grid grid_of(PatternShape shape) {
    CellSet all = (1U << shape.rows * shape.cols) - 1;
    return (Grid){shape.cols, all, all / ((1U << shape.cols) - 1)};
}

static CellSet flood(const Grid *grid, CellSet free_cells, CellSet region) {
    for (CellSet before = 0; region != before;) {
        before = region;
        CellSet sideways = (region << 1 & ~grid->first_column) | (region & ~grid->first_column) >> 1;
        region |= (sideways | region << grid->cols | region >> grid->cols) & free_cells;
    }
    return region;
}

CellSet region_around(PatternShape shape, CellSet cells, int blank) {
    Grid grid = grid_of(shape);
    return flood(&grid, grid.all & ~cells, 1U << blank);
}

/* Returns the number of regions. */
static int label_regions(const Grid *grid, CellSet cells, SetInfo *set) {
    memset(set->regions, 0, sizeof set->regions);
    for (CellSet rest = cells; rest; rest &= rest - 1)
        set->regions[__builtin_ctz(rest) / 2] |= NO_REGION << __builtin_ctz(rest) % 2 * 4;
    int count = 0;
    for (CellSet free_cells = grid->all & ~cells; free_cells; count++) {
        CellSet region = flood(grid, free_cells, free_cells & -free_cells);
        free_cells ^= region;
        for (; count && region; region &= region - 1)
            set->regions[__builtin_ctz(region) / 2] |= count << __builtin_ctz(region) % 2 * 4;
    }
    return count;
}

static uint32_t set_count(PatternShape shape) {
    uint64_t count = 1;
    for (int i = 0; i < shape.tiles; i++)
        count = count * (shape.rows * shape.cols - i) / (i + 1);
    return (uint32_t)count;
}

double estimate_pattern_states(PatternShape shape) {
    Grid grid = grid_of(shape);
    uint64_t seed = 0;
    int regions = 0;
    for (int sample = 0; sample < SAMPLED_SETS; sample++) {
        CellSet cells = 0;
        while (__builtin_popcount(cells) < shape.tiles)
            cells |= 1U << random_below(&seed, shape.rows * shape.cols);
        SetInfo set;
        regions += label_regions(&grid, cells, &set);
    }
    return (double)regions / SAMPLED_SETS * set_count(shape) * order_count(shape.tiles);
}

uint64_t pattern_index_bytes(PatternShape shape) {
    uint64_t maps = 1;
    for (int passed = 1; passed < MIN(shape.cols, shape.tiles); passed++)
        maps += 2 * (shape.tiles - passed);
    return sizeof(PatternIndex) + set_count(shape) * sizeof(SetInfo) +
           maps * order_count(shape.tiles) * sizeof(uint16_t);
}

static bool list_sets(PatternIndex *index, Build *build) {
    Grid grid = grid_of(index->shape);
    CellSet cells = (1U << index->shape.tiles) - 1, high = UINT32_MAX;
    for (uint32_t rank = 0; rank < index->set_count; rank++, cells = next_cell_set(cells)) {
        if (rank % SETS_BETWEEN_POLLS == 0 && !build_goes_on(build, 0))
            return false;
        if (cells >> LOW_CELLS != high) {
            high = cells >> LOW_CELLS;
            index->high_ranks[high] = rank;
        }
        index->low_ranks[cells % (1 << LOW_CELLS)] = (uint16_t)(rank - index->high_ranks[high]);
        index->sets[rank].first_block = index->block_count;
        index->block_count += label_regions(&grid, cells, &index->sets[rank]);
    }
    return true;
}

/* Passing one tile is a swap, and passing more is a shorter pass followed by a swap. */
static void map_pass(PatternIndex *index, int from, int to, uint32_t start) {
    uint16_t *maps = (uint16_t *)order_maps(index);
    int tiles = index->shape.tiles, last_but_one = to > from ? to - 1 : to + 1;
    const uint16_t *shorter = maps + index->map_starts[from][last_but_one];
    const uint16_t *swap = maps + index->map_starts[last_but_one][to];
    for (uint32_t order = 0, count = order_count(tiles); order < count; order++)
        maps[start + order] = last_but_one == from ? (uint16_t)order_after_swap(order, tiles, MIN(from, to))
                                                   : swap[shorter[order]];
    index->map_starts[from][to] = start;
}

static bool map_orders(PatternIndex *index, Build *build) {
    uint16_t *identity = (uint16_t *)order_maps(index);
    uint32_t orders = order_count(index->shape.tiles), start = 0;
    for (uint32_t order = 0; order < orders; order++)
        identity[order] = (uint16_t)order;
    for (int passed = 1; passed < index->shape.cols; passed++)
        for (int place = 0; place + passed < index->shape.tiles; place++) {
            if (!build_goes_on(build, 0))
                return false;
            map_pass(index, place, place + passed, start += orders);
            map_pass(index, place + passed, place, start += orders);
        }
    return true;
}

tilesolve_code make_pattern_index(Table *table, const void *recipe, Build *build) {
    PatternShape shape = *(const PatternShape *)recipe;
    if (!table_allocate(table, build, pattern_index_bytes(shape)))
        return TILESOLVE_NO_MEMORY;
    PatternIndex *index = table->data;
    index->shape = shape;
    index->set_count = set_count(shape);
    index->block_bits = ROUND_UP(order_count(shape.tiles), 64);
    return list_sets(index, build) && map_orders(index, build) ? TILESOLVE_OK : TILESOLVE_STOPPED;
}
