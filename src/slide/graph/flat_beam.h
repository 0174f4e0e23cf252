/* A beam on a small board, whose nodes are whole boards. It is twice as fast as a tree beam. */
#ifndef SLIDE_GRAPH_FLAT_BEAM_H
#define SLIDE_GRAPH_FLAT_BEAM_H

#include "slide/graph/flat_costs.h"
#include "slide/graph/sightings.h"

/* Followed by the tile on each cell, and the cell of each tile. */
typedef struct {
    uint64_t key;
    int32_t score;
    uint8_t blank, exits;
} FlatNode;

static inline uint8_t *tiles_of(FlatNode *node) {
    return (uint8_t *)(node + 1);
}

typedef struct {
    const Part *part;
    FlatCosts costs;
    int side; /* among the sightings */
    size_t capacity, node_bytes;
    uint64_t (*keys_on)[MOST_FLAT_CELLS]; /* by tile and cell */
    uint8_t *nodes, *next_nodes;
    int32_t *scores;
    uint32_t *moves, *chosen;
    uint64_t *keys;
    uint64_t root_key;
    size_t count, depth;
    size_t whole_depth; /* to which no board was left out */
    FlatNode *best;     /* of the round */
    size_t best_depth;
    FlatNode *meeting; /* the node of this level that joins the other side in the fewest moves, or NULL */
    size_t meeting_moves;
} FlatBeam;

/* Further from the goal, a score might overflow. */
enum { MOST_FLAT_STEPS = 300 };

void flat_beam_lay_out(FlatBeam *beam, Arena *arena, const Part *part, size_t capacity);
void flat_beam_prepare(FlatBeam *beam, int side);

/* Goes back to the root. */
void flat_beam_begin(FlatBeam *beam, Sightings *sightings, int round);

/* Makes the next level from at most `width` moves, which may lead to a path of at most `most_moves`. */
void flat_beam_advance(FlatBeam *beam, Sightings *sightings, int round, size_t width, size_t most_moves);

/* Appends the moves from the board that `beam` met to the root of `toward`, which may be the same beam. False
 * if two boards were taken for one, or memory ran out. */
bool flat_beam_trace(const FlatBeam *beam, const FlatBeam *toward, const Sightings *sightings, Path *path);

#endif
