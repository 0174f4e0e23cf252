/* A class table: for each state of a group of tiles on a graph, the moves to the nearest state that the goal
 * allows. Tiles of one class are not told apart, so the distance holds for every way of matching them to
 * cells. A goal may allow many states, of either parity, so an entry is a whole byte. */
#ifndef PROOF_TABLES_CLASS_TABLE_H
#define PROOF_TABLES_CLASS_TABLE_H

#include "slide/proof/tables/class_index.h"

typedef enum {
    COUNT_OWN_MOVES, /* so the distances of disjoint groups add up */
    COUNT_ALL_MOVES,
    COUNT_SLIDES
} Counting;

typedef struct {
    const Graph *graph;
    Tiles tiles;
    Counting counting;
    const BlockIndex *blocks;
    const OrderIndex *orders;
    const uint8_t *entries;
} ClassTable;

typedef struct __attribute__((packed, aligned(4))) {
    Cells cells;
    uint16_t order, distance;
} GroupState;

/* A TableMaker whose recipe is a ClassTable without its entries. */
tilesolve_code make_class_table(Table *table, const void *recipe, Build *build);

/* What the maker needs besides the table. */
double class_work_bytes(double blocks, double orders);

/* The group's classes, in the order of its tiles. */
Order first_order(const Graph *graph, Tiles tiles);

GroupState group_state(const ClassTable *table, const GraphBoard *board);

SPECIALISED const uint8_t *class_entry(const ClassTable *table, uint32_t block, unsigned order) {
    return table->entries + (size_t)block * table->orders->count + order;
}

/* Entries start as zeros, which so stand for the states that are too far to count. */
SPECIALISED unsigned entry_distance(uint8_t entry) {
    return UINT8_MAX - entry;
}

#endif
