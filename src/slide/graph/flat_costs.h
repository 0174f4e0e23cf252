/* The heuristic of a small board, as tables. Each tile has a weight, so that a search can be made to see to
 * the hard tiles first. */
#ifndef SLIDE_GRAPH_FLAT_COSTS_H
#define SLIDE_GRAPH_FLAT_COSTS_H

#include "base/arena.h"
#include "slide/graph/pair_moves.h"
#include "slide/graph/part.h"

enum { MOST_FLAT_CELLS = MOST_PAIR_CELLS };

/* A score holds the cost above the tiles' steps. */
enum { STEP_BITS = 9, STEP_MASK = (1 << STEP_BITS) - 1 };

/* What counts most. Each has false valleys of its own. */
typedef enum {
    BY_DISTANCE,
    BY_PAIR_MOVES, /* the best on most boards, but it takes milliseconds to prepare */
    BY_ORDER       /* for long loops, round which tiles in the right order must travel far */
} Emphasis;

typedef struct {
    int32_t scores[MOST_FLAT_CELLS];  /* by cell */
    const uint8_t *pairs[DIRECTIONS]; /* by the partner's cell times the board's cells, plus this tile's */
    uint16_t pair_weights[DIRECTIONS];
    uint8_t partners[DIRECTIONS];
    int weight;
} FlatTile;

typedef struct {
    const Part *part;
    FlatTile *tiles;
    uint8_t *pairs;
    Emphasis emphasis;
} FlatCosts;

void flat_costs_lay_out(FlatCosts *costs, Arena *arena, const Part *part);
void flat_costs_fill(FlatCosts *costs, Emphasis emphasis, PairSearch *search);

/* Adds to the weights of the tiles that are not home on this board. */
void flat_costs_stress(FlatCosts *costs, const uint8_t *cell_of);

#endif
