/* Moves single tiles about a two-connected set of cells. The blank can always get round a tile there, so any
 * tile can be carried to any cell. */
#ifndef SLIDE_GRAPH_MOVER_H
#define SLIDE_GRAPH_MOVER_H

#include "slide/model/problem.h"

typedef struct {
    int8_t row, col;
} Place;

typedef struct {
    const Problem *problem; /* for its shape and walls */
    Path *path;
    int blank;
    uint16_t *tile_on; /* by cell; a tile is named by the cell on which it began */
    uint16_t *cell_of; /* by tile */
    uint8_t *exits;    /* by cell: a bit for each direction that leads to a cell in use */
    Place *places;     /* by cell */
    /* For finding routes. */
    uint32_t *visited, visit;
    uint8_t *came_by, *blank_route, *tile_route;
    uint16_t *stacks[2];
} Mover;

/* No cell is in use at first. False when out of memory; free the mover either way. */
bool mover_begin(Mover *mover, const Problem *problem, Path *path);
void mover_free(Mover *mover);

void mover_use_cell(Mover *mover, int cell, bool in_use);

/* Out of memory, or past the longest solution that the library takes. */
static inline bool mover_has_failed(const Mover *mover) {
    return mover->path->failed || mover->path->length > TILESOLVE_MAX_MOVES;
}

static inline int mover_distance(const Mover *mover, int from, int to) {
    Place a = mover->places[from], b = mover->places[to];
    return abs(a.row - b.row) + abs(a.col - b.col);
}

/* Moves the blank to a cell next to it, and adds nothing to the path. */
static inline void mover_slide(Mover *mover, int to) {
    int from = mover->blank;
    uint16_t tile = mover->tile_on[to], blank_tile = mover->tile_on[from];
    mover->tile_on[to] = blank_tile;
    mover->cell_of[blank_tile] = (uint16_t)to;
    mover->tile_on[from] = tile;
    mover->cell_of[tile] = (uint16_t)from;
    mover->blank = to;
}

static inline void mover_move(Mover *mover, int direction) {
    mover_slide(mover, mover->blank + cell_step(direction, mover->problem->cols));
    path_push(mover->path, direction);
}

/* Moves the blank to a cell next to it, in use or not. */
void mover_step_to(Mover *mover, int cell);

void mover_play(Mover *mover, const Path *moves);
void mover_undo(Mover *mover, const Path *moves);

/* A shortest route over the cells in use, written backward to `route`. `avoid` may be NO_CELL. */
int mover_find_route(Mover *mover, int from, int to, int avoid, uint8_t *route);

void mover_walk(Mover *mover, int target, int avoid);
void mover_carry(Mover *mover, int tile, int target);

#endif
