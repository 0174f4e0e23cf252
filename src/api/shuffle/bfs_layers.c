#include "api/shuffle/bfs_layers.h"

/* The limits are fixed, since they decide how a seed's boards are drawn. */
enum {
    SMALL_CELLS = 10,
    MOST_SMALL_NODES = 1 << 21, /* every board of 2x5, in 60 MB */
    MOST_NODES = 1 << 18
};

static uint32_t depth_of(const Layers *layers, uint32_t node) {
    uint32_t depth = layers->depth;
    while (node < layers->starts[depth])
        depth--;
    while (node >= layers->starts[depth + 1])
        depth++;
    return depth;
}

static void slide(Layers *layers, int direction, int tiles) {
    while (tiles-- > 0)
        scramble_move(&layers->board, layers->origin, direction);
}

static void back_up_to(Layers *layers, uint32_t depth) {
    for (; layers->depth > depth; layers->depth--) {
        const LayerNode *node = &layers->nodes[layers->path[layers->depth]];
        slide(layers, opposite(node->direction), node->tiles);
    }
}

/* Neighbours in a layer share most of their path, so only the rest is played. */
const Scramble *layers_board(Layers *layers, uint32_t node) {
    uint32_t depth = depth_of(layers, node), shared = depth;
    for (; shared > layers->depth || layers->path[shared] != node; node = layers->nodes[node].parent) {
        back_up_to(layers, shared - 1);
        layers->path[shared--] = node;
    }
    back_up_to(layers, shared);
    while (layers->depth < depth) {
        const LayerNode *next = &layers->nodes[layers->path[++layers->depth]];
        slide(layers, next->direction, next->tiles);
    }
    return &layers->board;
}

/* Adds the board in view to the layer in the making. */
static bool add_node(Layers *layers, LayerNode node, uint64_t memory) {
    size_t count = layers->depths.count;
    if (count == layers->capacity) {
        size_t capacity = 2 * count + 64;
        LayerNode *nodes = realloc(layers->nodes, capacity * sizeof *nodes);
        if (!nodes)
            return false;
        layers->nodes = nodes;
        layers->capacity = capacity;
    }
    layers->nodes[count] = node;
    uint64_t held = layers->capacity * sizeof node;
    return held < memory && key_map_add(&layers->depths, layers->board.key, layers->count, memory - held);
}

static void expand(Layers *layers, uint32_t node, uint64_t memory) {
    const Problem *problem = &layers->origin->classed;
    const Scramble *board = layers_board(layers, node);
    int longest = layers->origin->metric == TILESOLVE_MULTI ? TILESOLVE_MAX_SIDE : 1;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (direction == opposite(layers->nodes[node].direction))
            continue;
        int tiles = 0;
        while (tiles < longest && problem_can_move(problem, board->blank, direction)) {
            slide(layers, direction, 1);
            tiles++;
            if (key_map_find(&layers->depths, board->key) == NO_VALUE)
                layers->failed |=
                    !add_node(layers, (LayerNode){node, (uint8_t)direction, (uint8_t)tiles}, memory);
        }
        slide(layers, opposite(direction), tiles);
    }
}

static void add_layer(Layers *layers, uint64_t memory) {
    const Origin *origin = layers->origin;
    size_t most = origin->cells - origin->classed.walls <= SMALL_CELLS ? MOST_SMALL_NODES : MOST_NODES;
    uint32_t end = layers_nodes(layers);
    for (uint32_t node = layers->starts[layers->count - 1]; node < end && !layers->full; node++) {
        expand(layers, node, memory);
        layers->full = layers->failed || layers->depths.count > most;
    }
    layers->complete = !layers->full && layers->depths.count == end;
    layers->full |= !layers->complete && layers->count == MOST_LAYERS;
    if (!layers->full && !layers->complete)
        layers->starts[++layers->count] = (uint32_t)layers->depths.count;
}

bool layers_open(Layers *layers, const Origin *origin, uint64_t memory) {
    *layers = (Layers){.origin = origin};
    if (!scramble_open(&layers->board, origin) ||
        !add_node(layers, (LayerNode){.direction = NO_DIRECTION}, memory))
        return false;
    layers->starts[++layers->count] = 1;
    return true;
}

void layers_free(Layers *layers) {
    key_map_free(&layers->depths);
    free(layers->nodes);
    free(layers->board.cells);
}

bool layers_reach(Layers *layers, uint32_t depth, uint64_t memory) {
    while (layers->count <= depth && !layers->complete && !layers->full)
        add_layer(layers, memory);
    return depth < layers->count;
}
