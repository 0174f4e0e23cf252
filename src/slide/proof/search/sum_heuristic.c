/* The heuristic of additive class tables: a sum over disjoint groups. The search that fills a perimeter is
 * the same search with the ends exchanged. */
#include <string.h>

#include "base/random.h"
#include "slide/proof/search/sum_expand.h"

/* The tiles in no group share a state that stays empty. */
static void place_ungrouped_tiles(Heuristic *heuristic, SumLookup *by_tile, int count) {
    uint32_t offset = (uint32_t)heuristic->state_bytes;
    for (int tile = 1; tile < count; tile++)
        if (!by_tile[tile].blocks) {
            by_tile[tile].offset = offset;
            heuristic->state_bytes = offset + sizeof(GroupState);
        }
}

/* The groups' states go after the node's present end. */
static void add_sum(Heuristic *heuristic, int sum, const TableSet *table_set, const GraphBoard *board) {
    const Plan *plan = &table_set->plan;
    SumLookups *lookups = heuristic->lookups;
    SumNode *root = heuristic->root;
    for (const PlannedGroup *group = plan->groups; group < plan->groups + plan->group_count; group++) {
        ClassTable table = table_set_class_table(table_set, group->table);
        SumLookup lookup = {table.blocks, table.orders, table.entries, table.orders->count,
                            (uint32_t)heuristic->state_bytes};
        for (Tiles rest = table.tiles; rest; rest &= rest - 1)
            lookups->by_tile[sum][first_bit(rest)] = lookup;
        *state_at(root, lookup.offset) = group_state(&table, board);
        root->sums[sum] += state_at(root, lookup.offset)->distance;
        lookups->places = MAX(lookups->places, table.blocks->tiles);
        heuristic->state_bytes += sizeof(GroupState);
    }
    place_ungrouped_tiles(heuristic, lookups->by_tile[sum], lookups->moves.graph.count);
}

/* The hash is of the board's difference from the goal, whose own hash is thus 0, which every perimeter has.
 */
static void hash_root(SumLookups *lookups, SumNode *root) {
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
    heuristic->state_bytes = sizeof(SumNode) + ROUND_UP(graph->count, 4);
    SumLookups *lookups = heuristic->lookups =
        calloc(1, sizeof *lookups + (reversed ? graph->count : 0) * sizeof *lookups->keys);
    SumNode *root = heuristic->root =
        calloc(1, heuristic->state_bytes + sizeof(GroupState) * SUMS * (MAX_GROUPS + 1));
    if (!lookups || !root)
        return false;
    graph_moves_open(&lookups->moves, graph, heuristic->every_path);
    lookups->backward = backward;
    *root = (SumNode){.is_goal = !backward && graph_is_solved(graph, board->tiles),
                      .blank = blank_of(board),
                      .allowed = AUTOMATON_START};
    memcpy(root->tiles, board->tiles, graph->count);
    add_sum(heuristic, backward ? BEHIND : AHEAD, table_set, board);
    if (reversed) {
        add_sum(heuristic, backward ? AHEAD : BEHIND, reversed, board);
        hash_root(lookups, root);
    }
    heuristic->root_bound = root->sums[AHEAD];
    heuristic->expand = sum_expander();
    heuristic->batch = SUM_BATCH;
    heuristic->fanout = DIRECTIONS + 1;
    return true;
}
