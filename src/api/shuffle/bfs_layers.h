/* Breadth-first search from the solved board, a layer at a time and only as far as it is asked to go. It
 * lists every board of a small puzzle, and those near the goal of any other. */
#ifndef API_SHUFFLE_BFS_LAYERS_H
#define API_SHUFFLE_BFS_LAYERS_H

#include "api/shuffle/key_map.h"
#include "api/shuffle/scramble.h"

enum { MOST_LAYERS = 1024 };

/* A board is kept as the move that first led to it, so that its size does not matter. */
typedef struct {
    uint32_t parent;
    uint8_t direction, tiles;
} LayerNode;

typedef struct {
    const Origin *origin;
    LayerNode *nodes; /* by depth */
    size_t capacity;
    KeyMap depths;                    /* of every node, by its board's key */
    uint32_t count;                   /* whole layers */
    uint32_t starts[MOST_LAYERS + 1]; /* each layer's first node, and the end of the last */
    bool complete;                    /* there is no further board */
    bool full;                        /* the next layer would be too large */
    bool failed;                      /* memory ran out, so `full` may have come early */

    Scramble board;             /* that of the node in view */
    uint32_t path[MOST_LAYERS]; /* the nodes on the way to it, by depth */
    uint32_t depth;
} Layers;

/* False when out of memory. Free the layers either way. */
bool layers_open(Layers *layers, const Origin *origin, uint64_t memory);
void layers_free(Layers *layers);

/* Adds layers until there is one at `depth`, if that can be. Returns whether there is. */
bool layers_reach(Layers *layers, uint32_t depth, uint64_t memory);

/* The board of a node in a whole layer, valid until the next call. */
const Scramble *layers_board(Layers *layers, uint32_t node);

static inline uint32_t layers_nodes(const Layers *layers) {
    return layers->starts[layers->count];
}

#endif
