/* The heuristic of additive class tables: the greatest of a few sums, each over disjoint groups. A batch goes
 * through short loops, as in pattern_heuristic.c.
 *
 * With a perimeter, further sums bound the moves back to the root. The search that fills the perimeter is the
 * same search with the ends exchanged. */
#include <string.h>

#include "base/random.h"
#include "slide/proof/search/group_moves.h"

enum { MAX_SUMS = 2 * MAX_CLASS_SUMS, SUM_BATCH = BATCH / 2, MAX_MOVES = SUM_BATCH * DIRECTIONS };

typedef struct {
    bool is_goal;
    uint8_t blank;
    AutomatonState allowed;
    uint16_t sums[MAX_SUMS];
    uint64_t hash;
    uint8_t tiles[]; /* by cell; the groups' states follow */
} Node;

/* What a move of one tile means to one sum. */
typedef struct {
    const BlockIndex *blocks; /* NULL for a tile in no group */
    const OrderIndex *orders;
    const uint8_t *entries;
    uint32_t order_count;
    uint32_t offset; /* of the group's state in a node */
} Lookup;

typedef struct {
    GraphMoves moves;
    int ahead, count; /* of the sums: those that bound the moves to come are first */
    unsigned places;  /* the most tiles of a group */
    bool backward;
    Lookup by_tile[MAX_SUMS][MAX_GRAPH_CELLS];
    uint64_t keys[][MAX_GRAPH_CELLS]; /* with a perimeter: by tile and cell */
} Lookups;

typedef struct {
    const Node *parent;
    uint8_t direction, blank, from, tile;
    uint16_t cost;
    uint16_t bounds[2]; /* ahead and behind */
    uint64_t hash;
} Move;

/* A move as one sum sees it. */
typedef struct {
    GroupState state;
    uint16_t offset, sum;
} Outcome;

/* A table read on its way. */
typedef struct {
    const Lookup *lookup;
    const SetRegions *set;
    const uint16_t *order;
    const uint8_t *entry;
} Probe;

typedef struct {
    Move moves[MAX_MOVES];
    Outcome outcomes[MAX_SUMS][MAX_MOVES]; /* by move */
    uint32_t live[MAX_MOVES + 1];          /* the moves that are not ruled out yet */
    Probe probes[MAX_MOVES];               /* in step with `live` */
} Batch;

SPECIALISED GroupState *state_at(const Node *node, size_t offset) {
    return (GroupState *)((char *)node + offset);
}

SPECIALISED size_t list_moves(const Heuristic *heuristic, const char *parents, size_t count, Batch *batch) {
    const GraphMoves *moves = &((const Lookups *)heuristic->lookups)->moves;
    size_t listed = 0, node_bytes = heuristic->node_bytes;
    for (size_t i = 0; i < count; i++) {
        const Node *parent = (const Node *)(parents + i * node_bytes);
        unsigned allowed = parent->allowed &
                           useful_moves(moves, parent->tiles, parent->blank, node_trail(heuristic, parent));
        __builtin_prefetch(automaton_row(heuristic->automaton, parent->allowed));
        for (unsigned direction = 0; direction < DIRECTIONS; direction++) {
            batch->live[listed] = (uint32_t)(i * node_bytes + direction);
            listed += allowed >> direction & 1;
        }
    }
    for (size_t i = 0; i < listed; i++) {
        uint8_t direction = batch->live[i] % DIRECTIONS;
        const Node *parent = (const Node *)(parents + batch->live[i] - direction);
        uint8_t from = moves->graph.next[parent->blank][direction];
        batch->moves[i] =
            (Move){parent, direction,           parent->blank,
                   from,   parent->tiles[from], .cost = node_trail(heuristic, parent)->length + 1};
        batch->live[i] = (uint32_t)i;
    }
    return listed;
}

SPECIALISED void move_tiles(const Lookups *lookups, int sum, size_t count, Batch *batch) {
    unsigned places = lookups->places;
    for (size_t i = 0; i < count; i++) {
        Move move = batch->moves[batch->live[i]];
        Probe *probe = &batch->probes[i];
        const Lookup *lookup = probe->lookup = &lookups->by_tile[sum][move.tile];
        GroupState state = *state_at(move.parent, lookup->offset);
        if (lookup->blocks) {
            probe->order = order_map(lookup->orders, state.cells, move.from, move.blank) + state.order;
            state.cells ^= bit_at(move.from) | bit_at(move.blank);
            probe->set = set_regions(lookup->blocks, rank_of_cells(lookup->blocks, state.cells, places));
            __builtin_prefetch(probe->set);
        }
        batch->outcomes[sum][batch->live[i]] =
            (Outcome){state, (uint16_t)lookup->offset, move.parent->sums[sum]};
    }
}

SPECIALISED void locate_entries(int sum, size_t count, Batch *batch) {
    static const uint8_t no_moves = UINT8_MAX;
    for (size_t i = 0; i < count; i++) {
        Probe *probe = &batch->probes[i];
        probe->entry = &no_moves;
        if (!probe->lookup->blocks)
            continue;
        size_t order = batch->outcomes[sum][batch->live[i]].state.order = *probe->order;
        size_t block = block_by_region(probe->set, batch->moves[batch->live[i]].from);
        probe->entry = probe->lookup->entries + block * probe->lookup->order_count + order;
        __builtin_prefetch(probe->entry);
    }
}

SPECIALISED void read_entries(int sum, bool behind, size_t count, Batch *batch) {
    for (size_t i = 0; i < count; i++) {
        Outcome *outcome = &batch->outcomes[sum][batch->live[i]];
        uint16_t distance = (uint16_t)entry_distance(*batch->probes[i].entry),
                 *bound = &batch->moves[batch->live[i]].bounds[behind];
        outcome->sum += distance - outcome->state.distance;
        outcome->state.distance = distance;
        *bound = MAX(*bound, outcome->sum);
    }
}

SPECIALISED size_t keep_within_bound(uint32_t bound, size_t count, Batch *batch) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const Move *move = &batch->moves[batch->live[kept] = batch->live[i]];
        kept += (uint32_t)(move->cost + move->bounds[0]) <= bound;
    }
    return kept;
}

SPECIALISED int64_t key_of(const Move *move) {
    return 2 * move->cost + move->bounds[0] - move->bounds[1];
}

SPECIALISED void hash_move(const Lookups *lookups, Move *move) {
    move->hash =
        move->parent->hash ^ lookups->keys[move->tile][move->from] ^ lookups->keys[move->tile][move->blank];
}

/* Backward: keeps the moves within the radius, and adds their boards. */
SPECIALISED size_t fill_perimeter(const Heuristic *heuristic, size_t count, Batch *batch) {
    const Perimeter perimeter = *heuristic->perimeter;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        kept += key_of(&batch->moves[batch->live[kept] = batch->live[i]]) <= perimeter.radius;
    for (size_t i = 0; i < kept; i++) {
        hash_move(heuristic->lookups, &batch->moves[batch->live[i]]);
        __builtin_prefetch((void *)perimeter_word(&perimeter, batch->moves[batch->live[i]].hash), 1);
    }
    return kept;
}

/* Forward: keeps the moves that are short of the perimeter or in it. Those short of it read its first word,
 * which is quicker than a branch. */
SPECIALISED size_t meet_perimeter(const Heuristic *heuristic, size_t count, Batch *batch) {
    const Perimeter perimeter = *heuristic->perimeter;
    int64_t reach = 2 * (int64_t)heuristic->bound - perimeter.radius;
    uint64_t hashes[MAX_MOVES];
    for (size_t i = 0; i < count; i++) {
        Move *move = &batch->moves[batch->live[i]];
        hash_move(heuristic->lookups, move);
        hashes[i] = move->hash & -(uint64_t)(key_of(move) >= reach);
        __builtin_prefetch((void *)perimeter_word(&perimeter, hashes[i]));
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        batch->live[kept] = batch->live[i];
        kept += !hashes[i] | perimeter_has(&perimeter, hashes[i]);
    }
    return kept;
}

SPECIALISED void write_children(const Heuristic *heuristic, size_t count, const Batch *batch,
                                char *children) {
    const Heuristic own = *heuristic; /* a copy that the stores below cannot alias */
    const Lookups *lookups = own.lookups;
    int sums = lookups->count;
    for (size_t i = 0; i < count; i++) {
        size_t live = batch->live[i];
        Move move = batch->moves[live];
        Node *child = (Node *)(children + i * own.node_bytes);
        copy_node(child, move.parent, own.node_bytes);
        child->blank = move.from;
        child->tiles[move.blank] = move.tile;
        child->tiles[move.from] = 0;
        child->hash = move.hash;
        child->allowed = automaton_step(own.automaton, move.parent->allowed, move.direction);
        for (int sum = 0; sum < sums; sum++) {
            const Outcome *outcome = &batch->outcomes[sum][live];
            *state_at(child, outcome->offset) = outcome->state;
            child->sums[sum] = outcome->sum;
        }
        trail_branch(node_trail(&own, child), node_trail(&own, move.parent), move.direction);
        if (move.cost == own.bound && !lookups->backward)
            child->is_goal = graph_is_solved(&lookups->moves.graph, child->tiles);
    }
}

SPECIALISED size_t expand_batch(const Heuristic *heuristic, const char *parents, size_t count,
                                char *children) {
    const Lookups *lookups = heuristic->lookups;
    Batch batch;
    size_t live = list_moves(heuristic, parents, count, &batch);
    for (int sum = 0; sum < lookups->count; sum++) {
        move_tiles(lookups, sum, live, &batch);
        locate_entries(sum, live, &batch);
        read_entries(sum, sum >= lookups->ahead, live, &batch);
        if (sum < lookups->ahead && !lookups->backward)
            live = keep_within_bound(heuristic->bound, live, &batch);
    }
    if (heuristic->perimeter)
        live = lookups->backward ? fill_perimeter(heuristic, live, &batch)
                                 : meet_perimeter(heuristic, live, &batch);
    write_children(heuristic, live, &batch, children);
    for (size_t i = 0; i < live && lookups->backward; i++)
        perimeter_add(heuristic->perimeter, batch.moves[batch.live[i]].hash);
    return live;
}

static size_t expand_portably(const Heuristic *heuristic, const char *parents, size_t count, char *children) {
    return expand_batch(heuristic, parents, count, children);
}

WITH_BIT_INSTRUCTIONS static size_t expand_quickly(const Heuristic *heuristic, const char *parents,
                                                   size_t count, char *children) {
    return expand_batch(heuristic, parents, count, children);
}

/* Adds a table set's sums, and returns the greatest at the root. The groups' states go after the node's
 * present end, and the tiles in no group share one that stays empty. */
static uint32_t add_sums(Heuristic *heuristic, const TableSet *table_set, const GraphBoard *board) {
    const Plan *plan = &table_set->plan;
    Lookups *lookups = heuristic->lookups;
    Node *root = heuristic->root;
    uint32_t greatest = 0;
    for (const PlannedGroup *group = plan->groups; group < plan->groups + plan->group_count; group++) {
        ClassTable table = table_set_class_table(table_set, group->table);
        int sum = lookups->count + group->partition;
        Lookup lookup = {table.blocks, table.orders, table.entries, table.orders->count,
                         (uint32_t)heuristic->state_bytes};
        for (Tiles rest = table.tiles; rest; rest &= rest - 1)
            lookups->by_tile[sum][first_bit(rest)] = lookup;
        *state_at(root, lookup.offset) = group_state(&table, board);
        root->sums[sum] += state_at(root, lookup.offset)->distance;
        greatest = MAX(greatest, root->sums[sum]);
        lookups->places = MAX(lookups->places, table.blocks->tiles);
        heuristic->state_bytes += sizeof(GroupState);
    }
    lookups->count += plan->class_sums;
    return greatest;
}

static void place_ungrouped_tiles(Heuristic *heuristic) {
    Lookups *lookups = heuristic->lookups;
    uint32_t offset = (uint32_t)heuristic->state_bytes;
    for (int sum = 0; sum < lookups->count; sum++)
        for (int tile = 1; tile < lookups->moves.graph.count; tile++)
            if (!lookups->by_tile[sum][tile].blocks) {
                lookups->by_tile[sum][tile].offset = offset;
                heuristic->state_bytes = offset + sizeof(GroupState);
            }
}

/* The hash is of the board's difference from the goal, whose own hash is thus 0, which every perimeter has.
 */
static void hash_root(Lookups *lookups, Node *root) {
    const Graph *graph = &lookups->moves.graph;
    for (int tile = 1; tile < graph->count; tile++)
        for (int cell = 0; cell < graph->count; cell++)
            lookups->keys[tile][cell] = mix_bits(graph->classes[tile] * MAX_GRAPH_CELLS + cell);
    for (int cell = 0; cell < graph->count; cell++) {
        root->hash ^= lookups->keys[root->tiles[cell]][cell];
        root->hash ^= lookups->keys[first_bit(graph_tiles(graph, graph->goal[cell]))][cell];
    }
}

bool open_sum_heuristic(Heuristic *heuristic, const TableSet *table_set, const GraphBoard *board,
                        bool backward) {
    const Graph *graph = &table_set->goal.graph;
    const TableSet *reversed = heuristic->perimeter ? heuristic->perimeter->toward_start : NULL;
    heuristic->state_bytes = sizeof(Node) + ROUND_UP(graph->count, 4);
    Lookups *lookups = heuristic->lookups =
        calloc(1, sizeof *lookups + (reversed ? graph->count : 0) * sizeof *lookups->keys);
    Node *root = heuristic->root =
        calloc(1, heuristic->state_bytes + (2 * MAX_GROUPS + 1) * sizeof(GroupState));
    if (!lookups || !root)
        return false;
    graph_moves_open(&lookups->moves, graph, heuristic->every_path);
    lookups->backward = backward;
    *root = (Node){.is_goal = !backward && graph_is_solved(graph, board->tiles),
                   .blank = blank_of(board),
                   .allowed = AUTOMATON_START};
    memcpy(root->tiles, board->tiles, graph->count);
    heuristic->root_bound = add_sums(heuristic, backward ? reversed : table_set, board);
    lookups->ahead = lookups->count;
    if (reversed) {
        add_sums(heuristic, backward ? table_set : reversed, board);
        hash_root(lookups, root);
    }
    place_ungrouped_tiles(heuristic);
    heuristic->expand = has_bit_instructions() ? expand_quickly : expand_portably;
    heuristic->batch = SUM_BATCH;
    heuristic->fanout = DIRECTIONS + 1;
    return true;
}
