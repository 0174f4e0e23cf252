/* One level of the beam, as the vector kernels see it. */
#ifndef SLIDE_BEAM_LEVEL_H
#define SLIDE_BEAM_LEVEL_H

#include "slide/beam/network.h"
#include "slide/model/path.h"

/* Followed by a tile for each cell, the grid of pairs, and the inverse board's grid, in which the blank is a
 * wall; up to a multiple of 64 bytes. */
typedef struct {
    HiddenRow hidden;
    uint64_t key;
    int32_t value;     /* of the tiles, the windows clear of the blank, and the turns so far */
    uint16_t distance; /* Manhattan */
    uint16_t turns;
    uint8_t blank, last_move;
    uint8_t cells[];
} Node;

#define NODE_BYTES(side)                                                                                     \
    ROUND_UP(offsetof(Node, cells) + ROUND_UP((side) * (side), 2) +                                          \
                 2 * sizeof(uint16_t) * ((side) + 2) * ((side) + 1),                                         \
             64)

enum { MOST_NODE_BYTES = NODE_BYTES(LARGEST_NETWORK) };

/* Scores are relative to the level's `score_origin`, so that they fit 16 bits. */
enum { GOAL_SCORE = INT16_MIN, NO_SCORE = INT16_MAX };

/* Scores are compared this many at a time, into one word of a bitmap. */
enum { SCORE_GROUP = 64 };

/* Picks must be readable this far past the last, for prefetching. */
enum { PREFETCH_AHEAD = 6 };

/* The node that a move would make. */
typedef struct {
    uint64_t key;
    int32_t value;
} Move;

/* A move that was kept. */
typedef struct {
    uint32_t parent_and_move; /* parent * DIRECTIONS + direction */
    int32_t value;
} Pick;

typedef struct {
    const Network *network;
    size_t node_bytes;
    const uint8_t *exits; /* by cell: a bit for each direction that stays on the board */
    int32_t turn_cost;
    int32_t score_origin;
    int most_distance; /* a move that leaves more Manhattan distance gets no score */
    const char *parents;
    char *nodes;
    Pick *picks;  /* by node */
    size_t count; /* of nodes */
    /* A move and its score are at [direction * stride + node]. Grouping by direction makes the branches
     * on it predictable in the next level. */
    size_t stride;
    int16_t *scores;
    Move *moves;
} Level;

static inline Node *level_node(const Level *level, size_t index) {
    return (Node *)(level->nodes + index * level->node_bytes);
}

static inline size_t pairs_offset(int cells) {
    return offsetof(Node, cells) + ROUND_UP((size_t)cells, sizeof(uint16_t));
}

static inline uint16_t *node_pairs(const Node *node, int cells) {
    return (uint16_t *)((char *)node + pairs_offset(cells));
}

static inline uint16_t *inverse_pairs(const Node *node, int side) {
    return node_pairs(node, side * side) + pair_count(side);
}

/* Every instruction set's kernel gives exactly the same numbers. */
typedef struct {
    const char *name;
    /* Makes nodes `from` to `to` - 1 out of their picks, unless the level has no parents, and scores their
     * moves. Returns the lowest score. */
    int (*expand)(const Level *level, size_t from, size_t to);
    /* `count` is a multiple of SCORE_GROUP in both. */
    size_t (*count_below)(const int16_t *scores, size_t count, int16_t limit);
    void (*mark_below)(const int16_t *scores, size_t count, int16_t limit, uint64_t *bitmap);
} BeamKernel;

enum { MAX_BEAM_KERNELS = 3 };

/* Lists the kernels that this processor can run, from the portable one to the fastest. */
int beam_kernels(const BeamKernel *kernels[MAX_BEAM_KERNELS]);
const BeamKernel *fastest_beam_kernel(void);

#endif
