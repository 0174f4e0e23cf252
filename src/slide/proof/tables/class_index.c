#include "slide/proof/tables/class_index.h"

#include "base/numbers.h"
#include "base/random.h"

enum { SETS_BETWEEN_POLLS = 1024, SAMPLED_SETS = 48 };

typedef struct {
    Cells all, neighbours[MAX_GRAPH_CELLS];
} Adjacency;

static void list_neighbours(Adjacency *adjacency, const Graph *graph) {
    adjacency->all = graph_cells(graph);
    for (int cell = 0; cell < graph->count; cell++)
        adjacency->neighbours[cell] = graph_neighbours(graph, cell);
}

static void label_cells(uint8_t *labels, Cells cells, int label) {
    for (; labels && label && cells; cells &= cells - 1)
        labels[first_bit(cells) / 2] |= label << first_bit(cells) % 2 * 4;
}

/* Returns the number of regions. `labels` starts zeroed, or is NULL. */
static int label_regions(const Adjacency *adjacency, Cells cells, uint8_t *labels) {
    label_cells(labels, cells, UNDER_A_TILE);
    int count = 0;
    for (Cells empty = adjacency->all & ~cells; empty; count++) {
        Cells region = 0;
        for (Cells fresh = empty & -empty; fresh; fresh &= empty & ~region) {
            region |= fresh & -fresh;
            fresh |= adjacency->neighbours[first_bit(fresh)];
        }
        empty ^= region;
        label_cells(labels, region, MIN(count, UNDER_A_TILE - 1));
    }
    return MIN(count, UNDER_A_TILE);
}

double count_sets(int cells, int tiles) {
    double count = 1;
    for (int i = 0; i < tiles; i++)
        count = count * (cells - i) / (i + 1);
    return count;
}

double estimate_blocks(BlockRecipe recipe) {
    double sets = count_sets(recipe.graph->count, recipe.tiles);
    if (!recipe.by_region)
        return sets * (recipe.graph->count - recipe.tiles);
    Adjacency adjacency;
    list_neighbours(&adjacency, recipe.graph);
    uint64_t seed = 0;
    int regions = 0;
    for (int sample = 0; sample < SAMPLED_SETS; sample++) {
        Cells cells = 0;
        while (bit_count(cells) < recipe.tiles)
            cells |= bit_at(random_below(&seed, recipe.graph->count));
        regions += label_regions(&adjacency, cells, NULL);
    }
    return sets * regions / SAMPLED_SETS;
}

static uint32_t set_bytes(BlockRecipe recipe) {
    return recipe.by_region ? sizeof(SetRegions) + ROUND_UP(recipe.graph->count, 8) / 2 : 0;
}

double block_index_bytes(BlockRecipe recipe) {
    return sizeof(BlockIndex) + count_sets(recipe.graph->count, recipe.tiles) * set_bytes(recipe);
}

static bool list_regions(BlockIndex *index, const Graph *graph, Build *build) {
    Adjacency adjacency;
    list_neighbours(&adjacency, graph);
    Cells cells = bit_at(index->tiles) - 1;
    for (uint32_t rank = 0; rank < index->set_count; rank++, cells = next_cells(cells)) {
        if (rank % SETS_BETWEEN_POLLS == 0 && !build_goes_on(build, 0))
            return false;
        SetRegions *set = (SetRegions *)set_regions(index, rank);
        set->first_block = index->block_count;
        index->block_count += label_regions(&adjacency, cells, set->regions);
    }
    return true;
}

tilesolve_code make_block_index(Table *table, const void *recipe, Build *build) {
    BlockRecipe own = *(const BlockRecipe *)recipe;
    if (!table_allocate(table, build, (uint64_t)block_index_bytes(own)))
        return TILESOLVE_NO_MEMORY;
    BlockIndex *index = table->data;
    index->tiles = own.tiles;
    index->empty_cells = own.graph->count - own.tiles;
    index->set_count = (uint32_t)count_sets(own.graph->count, own.tiles);
    index->set_bytes = set_bytes(own);
    for (int place = 0; place < own.tiles; place++)
        for (int cell = 1; cell < own.graph->count; cell++)
            index->binomials[place][cell] =
                index->binomials[place][cell - 1] + (place ? index->binomials[place - 1][cell - 1] : 1);
    if (own.by_region)
        return list_regions(index, own.graph, build) ? TILESOLVE_OK : TILESOLVE_STOPPED;
    index->block_count = index->set_count * index->empty_cells;
    return TILESOLVE_OK;
}

double order_index_bytes(double orders, int tiles) {
    return sizeof(OrderIndex) +
           orders * (double)(sizeof(Order) + (1 + tiles * (tiles - 1)) * sizeof(uint16_t));
}

/* Fills the lower `places` with the tiles that are left of each class. `orders` may be NULL. Returns the
 * count of orders so far. */
static uint32_t list_orders(uint8_t *left, int places, Order upper, Order *orders, uint32_t count) {
    if (!places && orders)
        orders[count] = upper;
    for (int number = 0; number < MAX_GROUP_TILES && places; number++)
        if (left[number]) {
            left[number]--;
            count = list_orders(left, places - 1, upper << 4 | number, orders, count);
            left[number]++;
        }
    return count + !places;
}

uint16_t order_rank(const OrderIndex *index, Order order) {
    uint32_t rank = 0;
    for (uint32_t count = index->count; count > 1; count -= count / 2)
        rank += index->orders[rank + count / 2] <= order ? count / 2 : 0;
    return (uint16_t)rank;
}

static Order order_after_move(Order order, int from, int to) {
    Order moved = order >> 4 * from & 15, below = bit_at(4 * from) - 1;
    Order others = (order & below) | (order >> 4 & ~below);
    below = bit_at(4 * to) - 1;
    return (others & below) | moved << 4 * to | (others & ~below) << 4;
}

static void map_move(OrderIndex *index, int from, int to, uint32_t start) {
    uint16_t *map = (uint16_t *)identity_map(index) + start;
    for (uint32_t rank = 0; rank < index->count; rank++)
        map[rank] = order_rank(index, order_after_move(index->orders[rank], from, to));
    index->map_starts[from][to] = start;
}

tilesolve_code make_order_index(Table *table, const void *recipe, Build *build) {
    OrderRecipe own = *(const OrderRecipe *)recipe;
    uint8_t left[MAX_GROUP_TILES + 1] = {0};
    for (int place = 0; place < own.tiles; place++)
        left[own.first >> 4 * place & 15]++;
    uint32_t count = list_orders(left, own.tiles, 0, NULL, 0), start = 0;
    if (!table_allocate(table, build, (uint64_t)order_index_bytes(count, own.tiles)))
        return TILESOLVE_NO_MEMORY;
    OrderIndex *index = table->data;
    index->count = list_orders(left, own.tiles, 0, index->orders, 0);
    map_move(index, 0, 0, start);
    for (int from = 0; from < own.tiles && count > 1; from++)
        for (int to = 0; to < own.tiles; to++) {
            if (!build_goes_on(build, 0))
                return TILESOLVE_STOPPED;
            if (from != to)
                map_move(index, from, to, start += count);
        }
    return TILESOLVE_OK;
}
