/* The heuristic of class tables that count every move or slide: the greatest of their distances. It suits
 * goals that care about few tiles or few classes, where most moves are of tiles that no sum would count.
 * With many tiles astray, their distances to their nearest homes add up to more, so that is a bound too. */
#include <string.h>

#include "slide/proof/search/group_moves.h"
#include "slide/proof/tables/groups.h"

enum { MAX_CHILDREN = 256 };

typedef struct {
    bool is_goal;
    uint8_t blank;
    uint16_t cost;
    uint16_t nearest; /* the sum of the tiles' distances */
    AutomatonState allowed;
    GroupState groups[]; /* the tiles follow, by cell */
} Node;

typedef struct {
    GraphMoves moves;
    int count;
    unsigned step; /* the most tiles that move for a cost of 1 */
    ClassTable tables[MAX_WHOLE_GROUPS];
    uint8_t nearest[MAX_GRAPH_CELLS][MAX_GRAPH_CELLS]; /* by tile and cell */
} Lookups;

/* Children are written before their entries are read, and those out of bounds are dropped afterwards. */
typedef struct {
    char *children;
    size_t count;
    const uint8_t *entries[MAX_CHILDREN][MAX_WHOLE_GROUPS];
} Batch;

SPECIALISED uint8_t *tiles_of(const Lookups *lookups, const Node *node) {
    return (uint8_t *)(node->groups + lookups->count);
}

/* Adds a copy of `node` with the blank moved one cell, and starts the reads of its entries. */
SPECIALISED Node *add_child(const Heuristic *heuristic, const Node *node, int direction, Batch *batch) {
    const Lookups *lookups = heuristic->lookups;
    Node *child = (Node *)(batch->children + batch->count * heuristic->node_bytes);
    const uint8_t **entries = batch->entries[batch->count++];
    unsigned to = node->blank, from = lookups->moves.graph.next[to][direction];
    copy_node(child, node, heuristic->node_bytes);
    for (int i = 0; i < lookups->count; i++) {
        const ClassTable *table = &lookups->tables[i];
        GroupState state = node->groups[i];
        if (state.cells >> from & 1) {
            state.order = order_map(table->orders, state.cells, from, to)[state.order];
            state.cells ^= bit_at(from) | bit_at(to);
            child->groups[i] = state;
        }
        entries[i] = class_entry(table, class_block(table->blocks, state.cells, from), state.order);
        __builtin_prefetch(entries[i]);
    }
    uint8_t tile = tiles_of(lookups, child)[to] = tiles_of(lookups, node)[from];
    child->nearest = node->nearest + lookups->nearest[tile][to] - lookups->nearest[tile][from];
    tiles_of(lookups, child)[from] = 0;
    child->blank = (uint8_t)from;
    trail_branch(node_trail(heuristic, child), node_trail(heuristic, node), direction);
    return child;
}

SPECIALISED void add_moves(const Heuristic *heuristic, const Node *parent, Batch *batch) {
    const Lookups *lookups = heuristic->lookups;
    unsigned allowed = parent->allowed & useful_moves(&lookups->moves, tiles_of(lookups, parent),
                                                      parent->blank, node_trail(heuristic, parent));
    for (; allowed; allowed &= allowed - 1) {
        Node *child = add_child(heuristic, parent, first_bit(allowed), batch);
        child->cost = parent->cost + 1;
        child->allowed = automaton_step(heuristic->automaton, parent->allowed, first_bit(allowed));
    }
}

SPECIALISED void add_slides(const Heuristic *heuristic, const Node *parent, Batch *batch) {
    const uint8_t *exits = ((const Lookups *)heuristic->lookups)->moves.exits;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        for (const Node *node = parent; (parent->allowed & exits[node->blank]) >> direction & 1;) {
            Node *child = add_child(heuristic, node, direction, batch);
            child->cost = parent->cost + 1;
            child->allowed = turns_after(direction);
            node = child;
        }
}

SPECIALISED size_t keep_within_bound(const Heuristic *heuristic, const Batch *batch) {
    const Lookups *lookups = heuristic->lookups;
    size_t kept = 0, bytes = heuristic->node_bytes;
    for (size_t i = 0; i < batch->count; i++) {
        Node *child = (Node *)(batch->children + i * bytes);
        unsigned rest = 0;
        for (int group = 0; group < lookups->count; group++)
            rest = MAX(rest, entry_distance(*batch->entries[i][group]));
        if (child->cost + rest > heuristic->bound ||
            child->nearest > (heuristic->bound - child->cost) * lookups->step)
            continue;
        if (child->cost == heuristic->bound)
            child->is_goal = graph_is_solved(&lookups->moves.graph, tiles_of(lookups, child));
        if (kept++ < i)
            copy_node(batch->children + (kept - 1) * bytes, child, bytes);
    }
    return kept;
}

SPECIALISED size_t expand_batch(const Heuristic *heuristic, const char *parents, size_t count,
                                char *children) {
    Batch batch;
    batch.children = children;
    batch.count = 0;
    for (size_t i = 0; i < count; i++) {
        const Node *parent = (const Node *)(parents + i * heuristic->node_bytes);
        if (parent->cost == heuristic->bound)
            continue;
        if (heuristic->metric == TILESOLVE_MULTI)
            add_slides(heuristic, parent, &batch);
        else
            add_moves(heuristic, parent, &batch);
    }
    return keep_within_bound(heuristic, &batch);
}

static size_t expand_portably(const Heuristic *heuristic, const char *parents, size_t count, char *children) {
    return expand_batch(heuristic, parents, count, children);
}

WITH_BIT_INSTRUCTIONS static size_t expand_quickly(const Heuristic *heuristic, const char *parents,
                                                   size_t count, char *children) {
    return expand_batch(heuristic, parents, count, children);
}

/* A tile of a class with tiles to spare may also end on a free cell. */
static void find_nearest_homes(const Graph *graph, int tile, uint8_t *nearest) {
    Cells homes = graph_homes(graph, graph->classes[tile]);
    if (bit_count(graph_tiles(graph, graph->classes[tile])) > bit_count(homes))
        homes |= graph_homes(graph, ANY_CLASS);
    graph_distances(graph, homes, nearest);
}

static void add_nearest_homes(Heuristic *heuristic, const GraphBoard *board) {
    Lookups *lookups = heuristic->lookups;
    Node *root = heuristic->root;
    for (int cell = 0; cell < lookups->moves.graph.count; cell++) {
        uint8_t tile = board->tiles[cell];
        if (tile) {
            find_nearest_homes(&lookups->moves.graph, tile, lookups->nearest[tile]);
            root->nearest += lookups->nearest[tile][cell];
        }
    }
    lookups->step = (unsigned)most_moves(heuristic->puzzle, heuristic->metric, 1);
    heuristic->root_bound = (root->nearest + lookups->step - 1) / lookups->step;
}

bool open_greatest_heuristic(Heuristic *heuristic, const TableSet *table_set, const GraphBoard *board) {
    const Plan *plan = &table_set->plan;
    const Graph *graph = &table_set->goal.graph;
    heuristic->state_bytes =
        sizeof(Node) + plan->group_count * sizeof(GroupState) + ROUND_UP(graph->count, 2);
    Lookups *lookups = heuristic->lookups = malloc(sizeof *lookups);
    Node *root = heuristic->root = calloc(1, heuristic->state_bytes);
    if (!lookups || !root)
        return false;
    graph_moves_open(&lookups->moves, graph, heuristic->every_path);
    lookups->count = plan->group_count;
    *root = (Node){.is_goal = graph_is_solved(graph, board->tiles),
                   .blank = blank_of(board),
                   .allowed = AUTOMATON_START};
    memcpy(tiles_of(lookups, root), board->tiles, graph->count);
    add_nearest_homes(heuristic, board);
    for (int i = 0; i < lookups->count; i++) {
        lookups->tables[i] = table_set_class_table(table_set, plan->groups[i].table);
        root->groups[i] = group_state(&lookups->tables[i], board);
        heuristic->root_bound = MAX(heuristic->root_bound, root->groups[i].distance);
    }
    heuristic->expand = has_bit_instructions() ? expand_quickly : expand_portably;
    heuristic->fanout = MIN(most_children(heuristic), graph->count);
    heuristic->batch = MIN(MAX_CHILDREN / heuristic->fanout, BATCH / 4);
    return true;
}
