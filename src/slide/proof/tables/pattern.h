/* A pattern table: for each state of a pattern, how many moves of its own tiles bring them home. No move is
 * counted in two patterns, so the distances of disjoint patterns add up to a lower bound.
 *
 * A move changes a distance by exactly one, and d + 1 and d - 1 differ in bit 1. So that bit is all that the
 * table stores, and a search carries the distance along (Clausecker and Reinefeld, 2019). */
#ifndef PROOF_TABLES_PATTERN_H
#define PROOF_TABLES_PATTERN_H

#include "slide/proof/tables/pattern_index.h"

typedef struct {
    const PatternIndex *index;
    const uint64_t *bits;
    CellSet homes;
    int blank_home; /* any cell of the blank's region in the goal */
} Pattern;

/* Tiles are named by their homes, so the goal's order is 0. */
typedef struct {
    CellSet cells;
    uint16_t order;
    uint16_t distance;
} PatternState;

/* A TableMaker whose recipe is a Pattern without its bits. It needs as much memory again while it works. */
tilesolve_code make_pattern_table(Table *table, const void *recipe, Build *build);

/* Finds a state's distance from nothing, by walking downhill to the goal. */
int pattern_distance(const Pattern *pattern, CellSet cells, uint16_t order, int blank);

/* The table has a row for each order and a bit in it for each block. Most moves keep the order and change the
 * block by little, so they stay on one page. */
SPECIALISED uint32_t row_words(const PatternIndex *index) {
    return (index->block_count + 63) / 64;
}

SPECIALISED uint64_t pattern_entry(const PatternIndex *index, PatternState state, unsigned blank) {
    return (uint64_t)state.order * row_words(index) * 64 + block_of(index, state.cells, blank);
}

/* Moves the tile on `from`, and leaves the distance to the caller. */
SPECIALISED PatternState pattern_move(const PatternIndex *index, PatternState state, unsigned from,
                                      unsigned to) {
    state.order = order_maps(index)[map_start(index, state.cells, from, to) + state.order];
    state.cells = cells_after_move(state.cells, from, to);
    return state;
}

/* 1 if a move from a state at `distance` to the entry at bit `bit` of `word` leads away from the goal. */
SPECIALISED unsigned leads_away(uint64_t word, unsigned bit, unsigned distance) {
    return (word >> bit ^ (distance - 1) >> 1) & 1;
}

#endif
