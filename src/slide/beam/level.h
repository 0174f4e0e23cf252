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
    int32_t value;                   /* of the tiles, the windows clear of the blank, and the turns so far */
    int32_t next_values[DIRECTIONS]; /* the same after each move that has a score */
    uint16_t distance;               /* Manhattan */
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

/* Leaves room for the cost of crowding. */
enum { HIGHEST_SCORE = NO_SCORE - 32 * ONE_MOVE };

/* Scores are compared this many at a time, into one word of a bitmap. */
enum { SCORE_GROUP = 64, NODES_A_WORD = SCORE_GROUP / DIRECTIONS };

/* How many nodes, and how many copies, the words before this one make. */
typedef struct {
    uint32_t nodes, copies;
} WordStart;

/* Nodes lie in a pool, in no order. A node's last child takes its place, and so only the others are copied.
 */
typedef struct {
    const Network *network;
    const uint8_t *exits; /* by cell: a bit for each direction that stays on the board */
    int32_t turn_cost;
    int32_t score_origin;
    int most_distance; /* a move that leaves more Manhattan distance gets no score */
    char *pool;
    size_t node_bytes;

    /* The moves of the level before that are kept, as a bitmap over its scores. NULL at the root. */
    const uint64_t *kept;
    const WordStart *word_starts;
    size_t words;
    const uint32_t *parent_places, *free_places;
    bool spares_parents; /* every child is a copy */

    size_t count;     /* of nodes */
    uint32_t *places; /* in the pool, by node */
    uint64_t *keys;   /* by node */
    uint8_t *blanks;  /* by node */
    int16_t *scores;  /* [node][direction] */
} Level;

static inline Node *node_at(const Level *level, size_t place) {
    return (Node *)(level->pool + place * level->node_bytes);
}

static inline Node *level_node(const Level *level, size_t index) {
    return node_at(level, level->places[index]);
}

/* Of a word of kept moves, those that need a copy of their node: all but its last. */
static inline uint64_t copied_moves(const Level *level, uint64_t moves) {
    uint64_t followed = (moves >> 1 & 0x7777777777777777U) | (moves >> 2 & 0x3333333333333333U) |
                        (moves >> 3 & 0x1111111111111111U);
    return level->spares_parents ? moves : moves & followed;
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
    /* Makes the nodes of the words `from` to `to` - 1, and scores their moves. */
    void (*expand)(const Level *level, size_t from, size_t to);
    /* `count` is a multiple of SCORE_GROUP in both. */
    size_t (*count_below)(const int16_t *scores, size_t count, int16_t limit);
    void (*mark_below)(const int16_t *scores, size_t count, int16_t limit, uint64_t *bitmap);
} BeamKernel;

enum { MAX_BEAM_KERNELS = 3 };

/* Lists the kernels that this processor can run, from the portable one to the fastest. */
int beam_kernels(const BeamKernel *kernels[MAX_BEAM_KERNELS]);
const BeamKernel *fastest_beam_kernel(void);

#endif
