/* Numbers the states of a few tiles and the blank on a graph. As on a plain board (pattern_index.h), a state
 * is a block and an order. A block is a set of cells with the blank's region, or with the blank's own cell
 * where every move counts. An order is the sequence of classes on those cells. */
#ifndef PROOF_TABLES_CLASS_INDEX_H
#define PROOF_TABLES_CLASS_INDEX_H

#include "slide/proof/tables/graph.h"
#include "slide/proof/tables/table.h"

enum { MAX_GROUP_TILES = 15, MAX_CLASS_ORDERS = 40320, UNDER_A_TILE = 15 };

typedef struct {
    const Graph *graph;
    int tiles;
    bool by_region;
} BlockRecipe;

/* Four bits a cell. Regions past the fifteenth are taken for one, which can only shorten distances. */
typedef struct {
    uint32_t first_block;
    uint8_t regions[];
} SetRegions;

typedef struct {
    uint32_t tiles, empty_cells, set_count, block_count;
    uint32_t set_bytes;                                       /* of a SetRegions; 0 if there are none */
    uint32_t binomials[MAX_GROUP_TILES][MAX_GRAPH_CELLS + 1]; /* by place and cell; 0 past the last cell */
    _Alignas(64) char sets[];                                 /* by rank */
} BlockIndex;

/* An order is written with four bits a place, each the number of a class among the group's. */
typedef uint64_t Order;

/* A table of orders has the first order as its recipe. */
typedef struct {
    Order first;
    int tiles;
} OrderRecipe;

typedef struct {
    uint32_t count;
    uint32_t map_starts[MAX_GROUP_TILES][MAX_GROUP_TILES]; /* by a tile's place before a move, and after */
    Order orders[]; /* ascending; the maps follow, the identity first */
} OrderIndex;

/* TableMakers. */
tilesolve_code make_block_index(Table *table, const void *recipe, Build *build);
tilesolve_code make_order_index(Table *table, const void *recipe, Build *build);

double count_sets(int cells, int tiles);

/* Exact for blocks by the blank's cell; from a sample for regions. */
double estimate_blocks(BlockRecipe recipe);
double block_index_bytes(BlockRecipe recipe);
double order_index_bytes(double orders, int tiles);

uint16_t order_rank(const OrderIndex *index, Order order);

/* The next larger set of the same size, which is also the next in rank. */
static inline Cells next_cells(Cells cells) {
    Cells carried = cells + (cells & -cells);
    return carried | (cells ^ carried) >> first_bit(cells) >> 2;
}

/* `places` is at least the set's size, so that groups of several sizes can share one loop. */
SPECIALISED uint32_t rank_of_cells(const BlockIndex *index, Cells cells, unsigned places) {
    uint32_t rank = 0;
    for (unsigned place = 0; place < places; place++, cells &= cells - 1)
        rank += index->binomials[place][cells ? first_bit(cells) : MAX_GRAPH_CELLS];
    return rank;
}

SPECIALISED const SetRegions *set_regions(const BlockIndex *index, uint32_t rank) {
    return (const SetRegions *)(index->sets + (size_t)rank * index->set_bytes);
}

SPECIALISED unsigned region_at(const SetRegions *set, unsigned cell) {
    return set->regions[cell / 2] >> cell % 2 * 4 & 15;
}

SPECIALISED uint32_t block_by_region(const SetRegions *set, unsigned blank) {
    return set->first_block + region_at(set, blank);
}

SPECIALISED uint32_t block_by_cell(const BlockIndex *index, uint32_t rank, Cells cells, unsigned blank) {
    return rank * index->empty_cells + bits_below(~cells, blank);
}

SPECIALISED uint32_t class_block(const BlockIndex *index, Cells cells, unsigned blank) {
    uint32_t rank = rank_of_cells(index, cells, index->tiles);
    return index->set_bytes ? block_by_region(set_regions(index, rank), blank)
                            : block_by_cell(index, rank, cells, blank);
}

SPECIALISED const uint16_t *identity_map(const OrderIndex *index) {
    return (const uint16_t *)(index->orders + index->count);
}

/* What the move of the tile on `from` does to each order. */
SPECIALISED const uint16_t *order_map(const OrderIndex *index, Cells cells, unsigned from, unsigned to) {
    Cells others = cells ^ bit_at(from);
    return identity_map(index) + index->map_starts[bits_below(others, from)][bits_below(others, to)];
}

#endif
