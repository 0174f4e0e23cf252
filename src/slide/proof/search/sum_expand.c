/* A batch goes through short loops, as in pattern_heuristic.c. */
#include "slide/proof/search/sum_expand.h"

enum { MAX_MOVES = SUM_BATCH * DIRECTIONS };

typedef struct {
    const SumNode *parent;
    uint8_t direction, blank, from, tile;
    uint16_t cost;
    uint16_t sums[SUMS]; /* the one behind is the most that it could be, until it is read */
    uint64_t hash;
} Move;

/* A move as one sum sees it. */
typedef struct {
    GroupState state;
    uint32_t offset;
} Outcome;

/* A table read on its way. */
typedef struct {
    const SumLookup *lookup;
    const SetRegions *set;
    const uint16_t *order;
    const uint8_t *entry;
} Probe;

typedef struct {
    Move moves[MAX_MOVES];
    Outcome outcomes[SUMS][MAX_MOVES]; /* by move */
    uint32_t live[MAX_MOVES + 1];      /* the moves that are not ruled out yet */
    Probe probes[MAX_MOVES];           /* in step with `live` */
} Batch;

SPECIALISED size_t list_moves(const Heuristic *heuristic, const char *parents, size_t count, Batch *batch) {
    const GraphMoves *moves = &((const SumLookups *)heuristic->lookups)->moves;
    size_t listed = 0, node_bytes = heuristic->node_bytes;
    for (size_t i = 0; i < count; i++) {
        const SumNode *parent = (const SumNode *)(parents + i * node_bytes);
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
        const SumNode *parent = (const SumNode *)(parents + batch->live[i] - direction);
        uint8_t from = moves->graph.next[parent->blank][direction];
        batch->moves[i] = (Move){.parent = parent,
                                 .direction = direction,
                                 .blank = parent->blank,
                                 .from = from,
                                 .tile = parent->tiles[from],
                                 .cost = node_trail(heuristic, parent)->length + 1,
                                 .sums[BEHIND] = parent->sums[BEHIND] + 1};
        batch->live[i] = (uint32_t)i;
    }
    return listed;
}

SPECIALISED void move_tiles(const SumLookups *lookups, int sum, size_t count, Batch *batch) {
    unsigned places = lookups->places;
    for (size_t i = 0; i < count; i++) {
        Move move = batch->moves[batch->live[i]];
        Probe *probe = &batch->probes[i];
        const SumLookup *lookup = probe->lookup = &lookups->by_tile[sum][move.tile];
        GroupState state = *state_at(move.parent, lookup->offset);
        if (lookup->blocks) {
            probe->order = order_map(lookup->orders, state.cells, move.from, move.blank) + state.order;
            state.cells ^= bit_at(move.from) | bit_at(move.blank);
            probe->set = set_regions(lookup->blocks, rank_of_cells(lookup->blocks, state.cells, places));
            __builtin_prefetch(probe->set);
        }
        batch->outcomes[sum][batch->live[i]] = (Outcome){state, lookup->offset};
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

SPECIALISED void read_sum(const SumLookups *lookups, int sum, size_t count, Batch *batch) {
    move_tiles(lookups, sum, count, batch);
    locate_entries(sum, count, batch);
    for (size_t i = 0; i < count; i++) {
        Move *move = &batch->moves[batch->live[i]];
        GroupState *state = &batch->outcomes[sum][batch->live[i]].state;
        uint16_t distance = (uint16_t)entry_distance(*batch->probes[i].entry);
        move->sums[sum] = move->parent->sums[sum] + distance - state->distance;
        state->distance = distance;
    }
}

SPECIALISED size_t keep_within_bound(uint32_t bound, size_t count, Batch *batch) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const Move *move = &batch->moves[batch->live[kept] = batch->live[i]];
        kept += (uint32_t)(move->cost + move->sums[AHEAD]) <= bound;
    }
    return kept;
}

SPECIALISED int64_t key_of(const Move *move) {
    return 2 * move->cost + move->sums[AHEAD] - move->sums[BEHIND];
}

SPECIALISED void hash_move(const SumLookups *lookups, Move *move) {
    move->hash =
        move->parent->hash ^ lookups->keys[move->tile][move->from] ^ lookups->keys[move->tile][move->blank];
}

SPECIALISED size_t keep_within_radius(uint32_t radius, size_t count, Batch *batch) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        kept += key_of(&batch->moves[batch->live[kept] = batch->live[i]]) <= radius;
    return kept;
}

/* Keeps the moves that are short of the perimeter or in it. Those short of it read its first word,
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
    const SumLookups *lookups = own.lookups;
    int sums = own.perimeter ? SUMS : 1;
    for (size_t i = 0; i < count; i++) {
        size_t live = batch->live[i];
        Move move = batch->moves[live];
        SumNode *child = (SumNode *)(children + i * own.node_bytes);
        copy_node(child, move.parent, own.node_bytes);
        child->blank = move.from;
        child->tiles[move.blank] = move.tile;
        child->tiles[move.from] = 0;
        child->hash = move.hash;
        child->allowed = automaton_step(own.automaton, move.parent->allowed, move.direction);
        for (int sum = 0; sum < sums; sum++) {
            const Outcome *outcome = &batch->outcomes[sum][live];
            *state_at(child, outcome->offset) = outcome->state;
            child->sums[sum] = move.sums[sum];
        }
        trail_branch(node_trail(&own, child), node_trail(&own, move.parent), move.direction);
        if (move.cost == own.bound && !lookups->backward)
            child->is_goal = graph_is_solved(&lookups->moves.graph, child->tiles);
    }
}

/* A key is first tested at the least that it could be, which spares most moves their second table. */
SPECIALISED size_t expand_backward(const Heuristic *heuristic, size_t live, Batch *batch, char *children) {
    const Perimeter perimeter = *heuristic->perimeter;
    live = keep_within_radius(perimeter.radius, live, batch);
    read_sum(heuristic->lookups, BEHIND, live, batch);
    live = keep_within_radius(perimeter.radius, live, batch);
    for (size_t i = 0; i < live; i++) {
        hash_move(heuristic->lookups, &batch->moves[batch->live[i]]);
        __builtin_prefetch((void *)perimeter_word(&perimeter, batch->moves[batch->live[i]].hash), 1);
    }
    write_children(heuristic, live, batch, children);
    for (size_t i = 0; i < live; i++)
        perimeter_add(&perimeter, batch->moves[batch->live[i]].hash);
    return live;
}

SPECIALISED size_t expand_batch(const Heuristic *heuristic, const char *parents, size_t count,
                                char *children) {
    const SumLookups *lookups = heuristic->lookups;
    Batch batch;
    size_t live = list_moves(heuristic, parents, count, &batch);
    read_sum(lookups, AHEAD, live, &batch);
    if (lookups->backward)
        return expand_backward(heuristic, live, &batch, children);
    live = keep_within_bound(heuristic->bound, live, &batch);
    if (heuristic->perimeter) {
        read_sum(lookups, BEHIND, live, &batch);
        live = meet_perimeter(heuristic, live, &batch);
    }
    write_children(heuristic, live, &batch, children);
    return live;
}

static size_t expand_portably(const Heuristic *heuristic, const char *parents, size_t count, char *children) {
    return expand_batch(heuristic, parents, count, children);
}

WITH_BIT_INSTRUCTIONS static size_t expand_quickly(const Heuristic *heuristic, const char *parents,
                                                   size_t count, char *children) {
    return expand_batch(heuristic, parents, count, children);
}

Expand sum_expander(void) {
    return has_bit_instructions() ? expand_quickly : expand_portably;
}
