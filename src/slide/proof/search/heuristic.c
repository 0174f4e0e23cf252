#include "slide/proof/search/heuristic.h"

bool heuristic_open(Heuristic *heuristic, const Puzzle *puzzle, tilesolve_metric metric,
                    const TableSet *table_set, bool every_path) {
    bool prunes = table_set && !every_path && table_set->plan.automaton_table != NO_TABLE;
    *heuristic = (Heuristic){.puzzle = puzzle,
                             .metric = metric,
                             .automaton = prunes ? table_set->tables[table_set->plan.automaton_table].data
                                                 : NO_UNDOING};
    if (table_set && table_set->plan.partition_count)
        return open_pattern_heuristic(heuristic, table_set);
    if (table_set && table_set->plan.colour_tables[0] != NO_TABLE)
        return open_colour_heuristic(heuristic, table_set);
    return open_conflict_heuristic(heuristic);
}

void heuristic_free(Heuristic *heuristic) {
    free(heuristic->lookups);
    free(heuristic->root);
    heuristic->lookups = heuristic->root = NULL;
}

uint64_t most_moves(const Puzzle *puzzle, tilesolve_metric metric, uint64_t bound) {
    return metric == TILESOLVE_MULTI ? bound * (puzzle->cols - 1) : bound;
}

void heuristic_set_bound(Heuristic *heuristic, uint32_t bound, uint32_t caution) {
    heuristic->bound = bound;
    heuristic->caution = caution;
    heuristic->trail_bytes = trail_bytes(most_moves(heuristic->puzzle, heuristic->metric, bound));
    heuristic->node_bytes = ROUND_UP(heuristic->state_bytes + heuristic->trail_bytes, NODE_STEP);
}
