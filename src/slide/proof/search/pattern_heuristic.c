/* The heuristic of additive pattern tables.
 *
 * A table read may miss every cache, and a mispredicted branch would throw away the reads behind it. So a
 * batch of nodes goes through short loops with no branches: list the moves; for each partition, prefetch
 * every move's entry and then drop the moves that it rules out; last, write the children that are left. */
#include "slide/proof/search/batch_moves.h"

typedef struct {
    NodeHead head;
    uint8_t half_totals[MAX_PARTITIONS]; /* moves so far plus the partition's bound, halved: its parity is
                                            fixed */
    PatternState patterns[];
} Node;

typedef struct {
    int partitions;
    BlankMoves moves;
    Placement by_tile[][MAX_PATTERN_CELLS]; /* by partition and tile */
} Lookups;

/* A move as one partition sees it. */
typedef struct {
    PatternState state;
    uint8_t slot, half_total;
} Outcome;

typedef struct {
    Move moves[MAX_MOVES];
    Outcome outcomes[MAX_PARTITIONS][MAX_MOVES]; /* by move */
    uint32_t live[MAX_MOVES + 1];                /* the moves that no partition has ruled out yet */
    PatternRead reads[MAX_MOVES];                /* in step with `live` */
} Batch;

static inline const Node *parent_of(Move move) {
    return (const Node *)move.parent;
}

SPECIALISED void move_tile(const Lookups *lookups, int partition, size_t i, Batch *batch) {
    Move move = batch->moves[batch->live[i]];
    const Placement *placement = &lookups->by_tile[partition][move.tile];
    PatternState state = parent_of(move)->patterns[placement->slot];
    begin_read(&batch->reads[i], placement, move.from, move.blank, &state);
    batch->outcomes[partition][batch->live[i]] =
        (Outcome){state, placement->slot, parent_of(move)->half_totals[partition]};
}

SPECIALISED void locate(int partition, size_t i, Batch *batch) {
    locate_entry(&batch->reads[i], &batch->outcomes[partition][batch->live[i]].state);
}

/* Prefetches that come in a burst queue up for address translation, so they are spread among the moving. */
SPECIALISED void start_reads(const Lookups *lookups, int partition, size_t count, Batch *batch) {
    for (size_t i = 0; i < count; i++) {
        move_tile(lookups, partition, i, batch);
        if (i >= INDEX_LAG)
            locate(partition, i - INDEX_LAG, batch);
    }
    for (size_t i = count - MIN(count, INDEX_LAG); i < count; i++)
        locate(partition, i, batch);
}

SPECIALISED size_t read_entries(int partition, size_t count, Batch *batch) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        Outcome *outcome = &batch->outcomes[partition][batch->live[i]];
        outcome->half_total += finish_read(&batch->reads[i], &outcome->state);
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t move = batch->live[kept] = batch->live[i];
        kept += batch->outcomes[partition][move].half_total <= batch->moves[move].half_bound;
    }
    return kept;
}

SPECIALISED void write_children(const Heuristic *heuristic, int partitions, size_t count, const Batch *batch,
                                char *children) {
    const Heuristic own = *heuristic; /* a copy that the stores below cannot alias */
    for (size_t i = 0; i < count; i++) {
        size_t live = batch->live[i];
        Move move = batch->moves[live];
        Node *child = (Node *)(children + i * own.node_bytes);
        copy_node(child, move.parent, own.node_bytes);
        move_head(&own, &child->head, move);
        for (int partition = 0; partition < partitions; partition++) {
            const Outcome *outcome = &batch->outcomes[partition][live];
            child->patterns[outcome->slot] = outcome->state;
            child->half_totals[partition] = outcome->half_total;
        }
    }
}

SPECIALISED size_t expand_batch(const Heuristic *heuristic, const char *parents, size_t count,
                                char *children) {
    const Lookups *lookups = heuristic->lookups;
    Batch batch;
    size_t live = list_moves(heuristic, &lookups->moves, parents, count, batch.live, batch.moves);
    for (int partition = 0; partition < lookups->partitions; partition++) {
        start_reads(lookups, partition, live, &batch);
        live = read_entries(partition, live, &batch);
    }
    write_children(heuristic, lookups->partitions, live, &batch, children);
    return live;
}

static size_t expand_portably(const Heuristic *heuristic, const char *parents, size_t count, char *children) {
    return expand_batch(heuristic, parents, count, children);
}

WITH_BIT_INSTRUCTIONS static size_t expand_quickly(const Heuristic *heuristic, const char *parents,
                                                   size_t count, char *children) {
    return expand_batch(heuristic, parents, count, children);
}

bool open_pattern_heuristic(Heuristic *heuristic, const TableSet *table_set) {
    const Plan *plan = &table_set->plan;
    heuristic->state_bytes = sizeof(Node) + plan->group_count * sizeof(PatternState);
    Lookups *lookups = heuristic->lookups =
        calloc(1, sizeof *lookups + plan->partition_count * sizeof *lookups->by_tile);
    Node *root = heuristic->root = calloc(1, heuristic->state_bytes);
    if (!lookups || !root)
        return false;
    lookups->partitions = plan->partition_count;
    lookups->moves = blank_moves(heuristic->puzzle);
    root->head = head_of_root(heuristic->puzzle);
    uint32_t totals[MAX_PARTITIONS] = {0};
    for (int slot = 0; slot < plan->group_count; slot++) {
        const PlannedGroup *group = &plan->groups[slot];
        Placement placement = place_pattern(table_set, group->table, group->homes, group->cell_map);
        placement.slot = (uint8_t)slot;
        for (CellSet rest = group->homes; rest; rest &= rest - 1)
            lookups->by_tile[group->partition][__builtin_ctz(rest)] = placement;
        root->patterns[slot] = placement_state(&placement, heuristic->puzzle);
        totals[group->partition] += root->patterns[slot].distance;
        root->half_totals[group->partition] = (uint8_t)(totals[group->partition] / 2);
        heuristic->root_bound = MAX(heuristic->root_bound, totals[group->partition]);
    }
    root->head.is_goal = heuristic->root_bound == 0;
    heuristic->expand = has_bit_instructions() ? expand_quickly : expand_portably;
    /* A smaller batch strays less from depth-first order, which matters more where the trees are small. */
    heuristic->batch = puzzle_cells(heuristic->puzzle) > 16 ? BATCH : BATCH / 2;
    heuristic->fanout = DIRECTIONS + 1;
    return true;
}
