#include "slide/proof/search/heuristic.h"

bool space_open(Space *space, const Puzzle *puzzle, tilesolve_metric metric, const Kit *kit,
                bool every_path) {
    bool prunes = kit && !every_path && kit->plan.automaton_table != NO_TABLE;
    *space = (Space){.puzzle = puzzle,
                     .metric = metric,
                     .automaton = prunes ? kit->tables[kit->plan.automaton_table].data : NO_UNDOING};
    if (kit && kit->plan.partition_count)
        return open_pattern_space(space, kit);
    if (kit && kit->plan.colour_tables[0] != NO_TABLE)
        return open_colour_space(space, kit);
    return open_conflict_space(space);
}

void space_free(Space *space) {
    free(space->guide);
    free(space->root);
    space->guide = space->root = NULL;
}

uint64_t most_moves(const Puzzle *puzzle, tilesolve_metric metric, uint64_t bound) {
    return metric == TILESOLVE_MULTI ? bound * (puzzle->cols - 1) : bound;
}

void space_set_bound(Space *space, uint32_t bound, uint32_t caution) {
    space->bound = bound;
    space->caution = caution;
    space->trail_bytes = trail_bytes(most_moves(space->puzzle, space->metric, bound));
    space->node_bytes = ROUND_UP(space->state_bytes + space->trail_bytes, NODE_STEP);
}
