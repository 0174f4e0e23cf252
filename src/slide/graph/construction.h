/* What the steps of construct_solution share. */
#ifndef SLIDE_GRAPH_CONSTRUCTION_H
#define SLIDE_GRAPH_CONSTRUCTION_H

#include "slide/graph/sweep.h"
#include "slide/model/solvable.h"

/* One block is worked on at a time. Its free cells and spare tiles share a kind, so that each kind has as
 * many tiles as cells. */
typedef struct {
    const Problem *problem;
    const Verdict *verdict;
    Search *search; /* may be NULL */
    Sweep sweep;
    int spare_kind, spare_ears; /* for the sweep: it leaves the first ears, which want only spare tiles */
    Mover mover;
    Ears ears;
    uint16_t *kind_of; /* by tile */
    uint16_t *wanted;  /* by cell: a kind */
    uint16_t *pool;    /* the tiles that have no home yet, kind after kind */
    uint16_t *place;   /* by tile: among those of its kind there */
    uint16_t *first;   /* by kind: where it begins in the pool */
    uint16_t *left;    /* by kind: how many it has there; all 0 between blocks */
    uint16_t *chosen;  /* beside `ears.cells`: the tile for each */
    uint16_t *homes;   /* by tile or by cell, for a moment */
    uint8_t *way;      /* for the blank, from the core to its last cell */
} Construction;

/* For a block that is no ring and holds the blank, which ends on `last_cell`. */
void solve_open_block(Construction *work, const Block *block, int last_cell);

#endif
