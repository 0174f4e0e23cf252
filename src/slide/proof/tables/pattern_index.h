/* Numbers the states of a pattern: a few tiles, and the blank.
 *
 * The tiles' cells cut the other cells into regions, and within one the blank moves without moving any of the
 * tiles. So a state is a set of cells, the blank's region, and the order of the tiles on those cells. The
 * first two make a block, and a move takes a whole block to one other block. */
#ifndef PROOF_TABLES_PATTERN_INDEX_H
#define PROOF_TABLES_PATTERN_INDEX_H

#include "base/bit_instructions.h"
#include "slide/proof/tables/table.h"

enum { MAX_PATTERN_CELLS = 25, MAX_PATTERN_TILES = 8, LOW_CELLS = 12 };

typedef uint32_t CellSet;

typedef struct {
    int rows, cols, tiles;
} PatternShape;

typedef struct {
    uint8_t regions[(MAX_PATTERN_CELLS + 1) / 2]; /* four bits a cell; NO_REGION under a tile */
    uint32_t first_block : 24;
} SetInfo;
_Static_assert(sizeof(SetInfo) == 16, "table files hold this layout");

enum { NO_REGION = 15 };

/* Lies in a table's data, so it holds no pointers. */
typedef struct {
    PatternShape shape;
    uint32_t set_count, block_count;
    uint32_t block_bits; /* the orders, rounded up to whole words */
    /* By a tile's place in the order before a move, and after: where its map of orders starts. */
    uint32_t map_starts[MAX_PATTERN_TILES][MAX_PATTERN_TILES];
    /* A set's rank is the sum of one entry from each. */
    uint32_t high_ranks[1 << (MAX_PATTERN_CELLS - LOW_CELLS)];
    uint16_t low_ranks[1 << LOW_CELLS];
    _Alignas(64) SetInfo sets[]; /* by rank; the maps of orders follow */
} PatternIndex;

/* A TableMaker whose recipe is a PatternShape. */
tilesolve_code make_pattern_index(Table *table, const void *recipe, Build *build);

uint64_t pattern_index_bytes(PatternShape shape);

/* The states of a pattern, to within a few percent, from a sample of the sets. */
double estimate_pattern_states(PatternShape shape);

/* The cells that the blank can reach from `blank` without moving the tiles on `cells`. */
CellSet region_around(PatternShape shape, CellSet cells, int blank);

/* The next larger set of the same size, which is also the next in rank. */
static inline CellSet next_cell_set(CellSet cells) {
    CellSet carried = cells + (cells & -cells);
    return carried | (cells ^ carried) >> (__builtin_ctz(cells) + 2);
}

SPECIALISED const SetInfo *set_info(const PatternIndex *index, CellSet cells) {
    return &index->sets[index->high_ranks[cells >> LOW_CELLS] + index->low_ranks[cells % (1 << LOW_CELLS)]];
}

SPECIALISED unsigned region_of(const SetInfo *set, unsigned cell) {
    return set->regions[cell / 2] >> cell % 2 * 4 & 15;
}

SPECIALISED uint32_t block_of(const PatternIndex *index, CellSet cells, unsigned blank) {
    const SetInfo *set = set_info(index, cells);
    return set->first_block + region_of(set, blank);
}

SPECIALISED CellSet cells_after_move(CellSet cells, unsigned from, unsigned to) {
    return cells ^ 1U << from ^ 1U << to;
}

/* Where the map of orders starts for the move of the tile on `from`. 0 if the move keeps every order. */
SPECIALISED uint32_t map_start(const PatternIndex *index, CellSet cells, unsigned from, unsigned to) {
    CellSet others = cells ^ 1U << from;
    return index->map_starts[__builtin_popcount(others & ((1U << from) - 1))]
                            [__builtin_popcount(others & ((1U << to) - 1))];
}

SPECIALISED const uint16_t *order_maps(const PatternIndex *index) {
    return (const uint16_t *)(index->sets + index->set_count);
}

#endif
