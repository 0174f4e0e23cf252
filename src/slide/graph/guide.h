/* The heuristic that guides the beams; it is no bound. Each tile pays for its distance from home, round the
 * walls, and more than in proportion, so that none is left behind. Tiles whose homes touch pay for being
 * apart. */
#ifndef SLIDE_GRAPH_GUIDE_H
#define SLIDE_GRAPH_GUIDE_H

#include "base/numbers.h"
#include "slide/graph/tree_beam.h"
#include "slide/graph/weights.h"

typedef struct {
    const uint16_t *nearest; /* for a tile of a large kind: its home by the cell that it is on; else NULL */
    uint16_t home;           /* otherwise; NO_WAY for a tile that may stay anywhere */
    uint8_t partner_count;
    uint16_t partners[DIRECTIONS];         /* the tiles whose homes touch this one's */
    const int16_t *pair_costs[DIRECTIONS]; /* for each, by the offset from this tile to it */
} Target;

typedef struct {
    const Mover *board;
    const uint16_t *distances; /* between any two cells, or NULL */
    int cells;
    const GraphWeights *weights;
    TileWeights tile_weights;
    const uint16_t *kind_of;          /* by tile; the blank's is BLANK_CLASS */
    const uint16_t *wanted;           /* by cell: a kind or FREE_CELL */
    Target *targets;                  /* by tile */
    uint16_t *members, *first_member; /* the tiles, kind after kind, and where each kind begins */
    int16_t *offsets;                 /* by cell; a difference of two tells how the cells lie */
    int16_t *pair_costs;
    uint16_t *maps;
    void *memory;
} Guide;

/* Cells that are not listed are left out of account. The arrays stay the caller's. */
typedef struct {
    const uint16_t *cells;
    int count;
    const uint16_t *kind_of, *wanted;
    int spare_kind; /* its tiles are drawn to no cell */
} Region;

/* False when out of memory; free the guide either way. */
bool guide_begin(Guide *guide, const Mover *board, const uint16_t *distances, const Region *region,
                 const GraphWeights *weights, TileWeights tile_weights);
void guide_free(Guide *guide);

/* Of the board as it stands, over these cells. Costs are counted from 0. */
Rating guide_start(const Guide *guide, const uint16_t *cells, int count);

/* What a change of direction should cost in the multi-tile metric, where `count` tiles have this rating. */
int guide_turn_cost(const Guide *guide, Rating rating, int count);

/* A guess, for pacing. */
static inline double expected_moves(Rating rating) {
    return 1.5 * rating.steps + 25;
}

static inline int steps_between(const Guide *guide, int from, int to) {
    return guide->distances ? guide->distances[from * guide->cells + to]
                            : mover_distance(guide->board, from, to);
}

static inline bool is_wrong_on(const Guide *guide, int cell, int kind) {
    return (guide->wanted[cell] != kind) & (guide->wanted[cell] != FREE_CELL);
}

typedef struct {
    int cost, steps;
} TileCost;

static inline TileCost tile_cost(const Guide *guide, int tile, int cell) {
    const Target *target = &guide->targets[tile];
    int home = target->nearest ? target->nearest[cell] : target->home;
    if (home == NO_WAY)
        return (TileCost){0, 0};
    Place here = guide->board->places[cell], there = guide->board->places[home];
    int down = abs(there.row - here.row), right = abs(there.col - here.col);
    int steps = guide->distances ? guide->distances[home * guide->cells + cell] : down + right;
    /* A detour counts as steps in a straight line would; the cap keeps a maze's costs within 32 bits. */
    int square = down * down + right * right + (steps - down - right) * MIN(steps, 100);
    return (TileCost){guide->tile_weights.step * steps + guide->tile_weights.square * square, steps};
}

/* Leaves the score to the caller. */
static inline void guide_move(const Guide *guide, int cell, Rating *rating) {
    const Mover *board = guide->board;
    int blank = board->blank, tile = board->tile_on[cell], kind = guide->kind_of[tile];
    TileCost before = tile_cost(guide, tile, cell), after = tile_cost(guide, tile, blank);
    int wrong_tiles = is_wrong_on(guide, blank, kind) - is_wrong_on(guide, cell, kind);
    int change = after.cost - before.cost + guide->tile_weights.wrong * wrong_tiles;
    const Target *target = &guide->targets[tile];
    for (int i = 0; i < target->partner_count; i++) {
        const int16_t *costs = target->pair_costs[i] + guide->offsets[board->cell_of[target->partners[i]]];
        change += costs[-guide->offsets[blank]] - costs[-guide->offsets[cell]];
    }
    rating->cost += change;
    rating->steps += after.steps - before.steps;
    rating->wrong +=
        wrong_tiles + is_wrong_on(guide, cell, BLANK_CLASS) - is_wrong_on(guide, blank, BLANK_CLASS);
}

#endif
