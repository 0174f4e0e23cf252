/* The heuristic of additive pattern tables.
 *
 * A table read may miss every cache, and a mispredicted branch would throw away the reads behind it. So a
 * batch of nodes goes through short loops with no branches: list the moves; for each partition, prefetch
 * every move's entry and then drop the moves that it rules out; last, write the children that are left. */
#include <string.h>

#include "slide/proof/search/heuristic.h"
#include "slide/proof/tables/orders.h"

typedef struct {
    bool is_goal;
    uint8_t blank;
    uint8_t tiles[MAX_PATTERN_CELLS];
    uint8_t half_totals[MAX_PARTITIONS]; /* moves so far plus the partition's bound, halved: its parity is
                                            fixed */
    AutomatonState allowed;
    PatternState patterns[];
} Node;

/* What a move of one tile means to one partition. */
typedef struct {
    Pattern pattern;
    const uint16_t *maps;
    uint32_t row_words;
    uint8_t cell_map[MAX_PATTERN_CELLS];
    uint8_t slot; /* in a node's patterns */
} Lookup;

typedef struct {
    int partitions;
    uint8_t on_board[MAX_PATTERN_CELLS]; /* a bit for each direction that the blank can take from a cell */
    int8_t steps[DIRECTIONS];
    Lookup by_tile[][MAX_PATTERN_CELLS]; /* by partition and tile */
} Lookups;

enum {
    MAX_MOVES = BATCH * DIRECTIONS,
    INDEX_LAG = 16 /* moves between the prefetch of an index and its use */
};

typedef struct {
    const Node *parent;
    uint8_t direction, blank, from, tile;
    uint32_t half_bound;
} Move;

/* A move as one partition sees it. */
typedef struct {
    PatternState state;
    uint8_t slot, half_total;
} Outcome;

/* A table read on its way. */
typedef struct {
    const Lookup *lookup;
    const SetInfo *set;
    const uint16_t *order;
    const uint64_t *word;
    uint32_t from, bit;
} Probe;

typedef struct {
    Move moves[MAX_MOVES];
    Outcome outcomes[MAX_PARTITIONS][MAX_MOVES]; /* by move */
    uint32_t live[MAX_MOVES + 1];                /* the moves that no partition has ruled out yet */
    Probe probes[MAX_MOVES];                     /* in step with `live` */
} Batch;

SPECIALISED size_t list_moves(const Heuristic *heuristic, const char *parents, size_t count, Batch *batch) {
    const Lookups *lookups = heuristic->lookups;
    size_t listed = 0, node_bytes = heuristic->node_bytes;
    for (size_t i = 0; i < count; i++) {
        const Node *parent = (const Node *)(parents + i * node_bytes);
        unsigned allowed = parent->allowed & lookups->on_board[parent->blank];
        __builtin_prefetch(automaton_row(heuristic->automaton, parent->allowed));
        for (unsigned direction = 0; direction < DIRECTIONS; direction++) {
            batch->live[listed] = (uint32_t)(i * node_bytes + direction);
            listed += allowed >> direction & 1;
        }
    }
    uint32_t half_bound = heuristic->bound / 2;
    for (size_t i = 0; i < listed; i++) {
        uint8_t direction = batch->live[i] % DIRECTIONS;
        const Node *parent = (const Node *)(parents + batch->live[i] - direction);
        uint8_t from = (uint8_t)(parent->blank + lookups->steps[direction]);
        batch->moves[i] = (Move){parent, direction, parent->blank, from, parent->tiles[from], half_bound};
        batch->live[i] = (uint32_t)i;
    }
    return listed;
}

/* The slack to keep falls with the square of the moves left, which suited solutions better than a line. */
static void tighten_bounds(const Heuristic *heuristic, size_t count, Move *moves) {
    uint64_t bound = heuristic->bound, slack = bound - heuristic->root_bound;
    uint64_t scale = (slack * heuristic->caution << 32) / (2 * bound * MOST_CAUTION * bound);
    for (size_t i = 0; i < count; i++) {
        uint64_t moves_left = bound - node_trail(heuristic, moves[i].parent)->length;
        moves[i].half_bound -= (uint32_t)(scale * moves_left * moves_left >> 32);
    }
}

SPECIALISED void move_tile(const Lookups *lookups, int partition, size_t i, Batch *batch) {
    Move move = batch->moves[batch->live[i]];
    const Lookup *lookup = &lookups->by_tile[partition][move.tile];
    const PatternIndex *index = lookup->pattern.index;
    unsigned from = lookup->cell_map[move.from], to = lookup->cell_map[move.blank];
    PatternState state = move.parent->patterns[lookup->slot];
    Probe *probe = &batch->probes[i];
    probe->lookup = lookup;
    probe->from = from;
    probe->order = lookup->maps + map_start(index, state.cells, from, to) + state.order;
    state.cells = cells_after_move(state.cells, from, to);
    probe->set = set_info(index, state.cells);
    batch->outcomes[partition][batch->live[i]] =
        (Outcome){state, lookup->slot, move.parent->half_totals[partition]};
    __builtin_prefetch(probe->order);
    __builtin_prefetch(probe->set);
}

SPECIALISED void locate_entry(int partition, size_t i, Batch *batch) {
    Probe *probe = &batch->probes[i];
    size_t order = batch->outcomes[partition][batch->live[i]].state.order = *probe->order;
    probe->bit = probe->set->first_block + region_of(probe->set, probe->from);
    probe->word = probe->lookup->pattern.bits + order * probe->lookup->row_words + probe->bit / 64;
    __builtin_prefetch(probe->word);
}

/* Prefetches that come in a burst queue up for address translation, so they are spread among the moving. */
SPECIALISED void start_reads(const Lookups *lookups, int partition, size_t count, Batch *batch) {
    for (size_t i = 0; i < count; i++) {
        move_tile(lookups, partition, i, batch);
        if (i >= INDEX_LAG)
            locate_entry(partition, i - INDEX_LAG, batch);
    }
    for (size_t i = count - MIN(count, INDEX_LAG); i < count; i++)
        locate_entry(partition, i, batch);
}

SPECIALISED size_t read_entries(int partition, size_t count, Batch *batch) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        Outcome *outcome = &batch->outcomes[partition][batch->live[i]];
        unsigned away =
            leads_away(*batch->probes[i].word, batch->probes[i].bit % 64, outcome->state.distance);
        outcome->state.distance += 2 * away - 1;
        outcome->half_total += away;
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
        child->is_goal = node_trail(&own, move.parent)->length + 1U == own.bound;
        child->blank = move.from;
        child->tiles[move.blank] = move.tile;
        child->allowed = automaton_step(own.automaton, move.parent->allowed, move.direction);
        for (int partition = 0; partition < partitions; partition++) {
            const Outcome *outcome = &batch->outcomes[partition][live];
            child->patterns[outcome->slot] = outcome->state;
            child->half_totals[partition] = outcome->half_total;
        }
        trail_branch(node_trail(&own, child), node_trail(&own, move.parent), move.direction);
    }
}

SPECIALISED size_t expand_batch(const Heuristic *heuristic, const char *parents, size_t count,
                                char *children) {
    const Lookups *lookups = heuristic->lookups;
    Batch batch;
    size_t live = list_moves(heuristic, parents, count, &batch);
    if (heuristic->caution)
        tighten_bounds(heuristic, live, batch.moves);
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

static Lookup lookup_for(const TableSet *table_set, int slot) {
    const PlannedGroup *group = &table_set->plan.groups[slot];
    const PlannedTable *table = &table_set->plan.tables[group->table];
    Lookup lookup = {.pattern = table->recipe.pattern, .slot = (uint8_t)slot};
    lookup.pattern.index = table_set->tables[table->index_table].data;
    lookup.pattern.bits = table_set->tables[group->table].data;
    lookup.maps = order_maps(lookup.pattern.index);
    lookup.row_words = row_words(lookup.pattern.index);
    memcpy(lookup.cell_map, group->cell_map, sizeof lookup.cell_map);
    return lookup;
}

static PatternState state_of(const Lookup *lookup, CellSet homes, const Puzzle *puzzle) {
    uint8_t homes_by_cell[MAX_PATTERN_CELLS] = {0}, names[MAX_PATTERN_TILES];
    CellSet cells = 0;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        if (homes >> puzzle->tiles[cell] & 1) {
            cells |= 1U << lookup->cell_map[cell];
            homes_by_cell[lookup->cell_map[cell]] = lookup->cell_map[puzzle->tiles[cell]];
        }
    int count = 0;
    for (CellSet rest = cells; rest; rest &= rest - 1)
        names[count++] = homes_by_cell[__builtin_ctz(rest)];
    uint16_t order = (uint16_t)order_number(names, count);
    int distance = pattern_distance(&lookup->pattern, cells, order, lookup->cell_map[puzzle->blank]);
    return (PatternState){cells, order, (uint16_t)distance};
}

static void describe_board(Lookups *lookups, Node *root, const Puzzle *puzzle) {
    root->blank = (uint8_t)puzzle->blank;
    root->allowed = AUTOMATON_START;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        root->tiles[cell] = (uint8_t)puzzle->tiles[cell];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        lookups->steps[direction] = (int8_t)cell_step(direction, puzzle->cols);
        for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
            lookups->on_board[cell] |= (neighbour_cell(puzzle->rows, puzzle->cols, cell, direction) >= 0)
                                       << direction;
    }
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
    describe_board(lookups, root, heuristic->puzzle);
    uint32_t totals[MAX_PARTITIONS] = {0};
    for (int slot = 0; slot < plan->group_count; slot++) {
        const PlannedGroup *group = &plan->groups[slot];
        Lookup lookup = lookup_for(table_set, slot);
        for (CellSet rest = group->homes; rest; rest &= rest - 1)
            lookups->by_tile[group->partition][__builtin_ctz(rest)] = lookup;
        root->patterns[slot] = state_of(&lookup, group->homes, heuristic->puzzle);
        totals[group->partition] += root->patterns[slot].distance;
        root->half_totals[group->partition] = (uint8_t)(totals[group->partition] / 2);
        heuristic->root_bound = MAX(heuristic->root_bound, totals[group->partition]);
    }
    root->is_goal = heuristic->root_bound == 0;
    heuristic->expand = has_bit_instructions() ? expand_quickly : expand_portably;
    /* A smaller batch strays less from depth-first order, which matters more where the trees are small. */
    heuristic->batch = puzzle_cells(heuristic->puzzle) > 16 ? BATCH : BATCH / 2;
    heuristic->fanout = DIRECTIONS + 1;
    return true;
}
