/* A problem as tables see it: a graph of the cells that a shortest solution may use, numbered in reading
 * order. Such a solution never undoes a move, so it enters a dead end only to stop there. */
#ifndef PROOF_TABLES_GRAPH_H
#define PROOF_TABLES_GRAPH_H

#include "base/bit_instructions.h"
#include "slide/model/problem.h"

enum { MAX_GRAPH_CELLS = 64, OFF_GRAPH = UINT8_MAX, ANY_CLASS = UINT8_MAX };

/* A bit for each cell of a graph, or for each tile. */
typedef uint64_t Cells;
typedef uint64_t Tiles;

/* Tiles are numbered in the order of their classes, so the blank is 0. Equal goals have equal bytes. */
typedef struct {
    uint8_t count; /* of cells; 0 if there are too many for tables */
    bool walled;
    uint8_t next[MAX_GRAPH_CELLS][DIRECTIONS]; /* or OFF_GRAPH */
    uint8_t goal[MAX_GRAPH_CELLS];             /* by cell: a class, or ANY_CLASS */
    uint8_t classes[MAX_GRAPH_CELLS];          /* by tile */
} Graph;

typedef struct {
    uint8_t tiles[MAX_GRAPH_CELLS]; /* by cell */
} GraphBoard;

/* `problem` is NULL for a plain puzzle. */
void graph_from_board(Graph *graph, GraphBoard *board, const Puzzle *puzzle, const Problem *problem);

/* For a goal with no free cell: the graph whose goal is `board`, and the board that was the goal. */
void graph_reverse(const Graph *graph, const GraphBoard *board, Graph *reversed, GraphBoard *goal);

/* The cells whose goal is this class, or ANY_CLASS. */
Cells graph_homes(const Graph *graph, int tile_class);
Tiles graph_tiles(const Graph *graph, int tile_class);
Cells graph_neighbours(const Graph *graph, int cell);
bool graph_is_solved(const Graph *graph, const uint8_t *tiles);

/* For each cell, the moves to the nearest of `cells`. */
void graph_distances(const Graph *graph, Cells cells, uint8_t distances[MAX_GRAPH_CELLS]);

SPECIALISED uint64_t bit_at(unsigned index) {
    return (uint64_t)1 << index;
}

SPECIALISED int first_bit(uint64_t bits) {
    return __builtin_ctzll(bits);
}

SPECIALISED int bit_count(uint64_t bits) {
    return __builtin_popcountll(bits);
}

SPECIALISED int bits_below(uint64_t bits, unsigned index) {
    return bit_count(bits & (bit_at(index) - 1));
}

static inline Cells graph_cells(const Graph *graph) {
    return UINT64_MAX >> (MAX_GRAPH_CELLS - graph->count);
}

#endif
