#include "slide/proof/search/backward.h"

#include "base/random.h"
#include "os/pages.h"

static void reverse_board(const Heuristic *forward, Graph *reversed, GraphBoard *goal) {
    Graph graph;
    GraphBoard board;
    graph_from_board(&graph, &board, forward->puzzle, forward->problem);
    graph_reverse(&graph, &board, reversed, goal);
}

TableSet *backward_tables(BackwardSearch *search, const Heuristic *forward, const TableSet *table_set) {
    GoalKind start = table_set->goal;
    GraphBoard goal;
    start.one_off = true;
    reverse_board(forward, &start.graph, &goal);
    if (search->perimeter.toward_start &&
        !goal_kinds_are_equal(&search->perimeter.toward_start->goal, &start))
        backward_free(search);
    if (!search->perimeter.toward_start)
        search->perimeter.toward_start = table_set_new(&start);
    return search->perimeter.toward_start;
}

static uint64_t fingerprint_of(const BackwardSearch *search, const TableSet *table_set) {
    return mix_bits(table_set_fingerprint(table_set)) + table_set_fingerprint(search->perimeter.toward_start);
}

bool backward_is_current(const BackwardSearch *search, const TableSet *table_set) {
    return search->perimeter.words && search->fingerprint == fingerprint_of(search, table_set);
}

uint32_t backward_least_radius(const BackwardSearch *search, const Heuristic *forward) {
    const TableSet *table_set = search->perimeter.toward_start;
    Graph reversed;
    GraphBoard goal;
    reverse_board(forward, &reversed, &goal);
    uint32_t radius = 0;
    for (int i = 0; i < table_set->plan.group_count; i++) {
        ClassTable table = table_set_class_table(table_set, table_set->plan.groups[i].table);
        radius += group_state(&table, &goal).distance;
    }
    return radius;
}

bool backward_begin(BackwardSearch *search, const TableSet *table_set, uint32_t radius, uint64_t words) {
    backward_clear(search);
    Perimeter *perimeter = &search->perimeter;
    perimeter->words =
        words <= MIN(UINT32_MAX, SIZE_MAX / 16) ? pages_allocate(words * sizeof *perimeter->words) : NULL;
    perimeter->word_count = words;
    perimeter->radius = radius;
    search->fingerprint = fingerprint_of(search, table_set);
    search->open.stride = trail_bytes(radius);
    if (perimeter->words && frontier_grow(&search->open, 1))
        return true;
    backward_clear(search);
    return false;
}

bool backward_run(BackwardSearch *search, const Heuristic *forward, const TableSet *table_set,
                  ParallelDfs *dfs) {
    Heuristic heuristic = {forward->puzzle, forward->problem, forward->metric,
                           .perimeter = &search->perimeter};
    ParallelDfs own = *dfs;
    own.heuristic = &heuristic;
    own.open = &search->open;
    bool searched = heuristic_open_backward(&heuristic, table_set);
    if (searched) {
        heuristic_set_bound(&heuristic, search->perimeter.radius, 0);
        searched = parallel_dfs_run(&own);
    }
    heuristic_free(&heuristic);
    search->nodes += (double)(dfs->nodes = own.nodes);
    if (!searched)
        backward_clear(search);
    return searched;
}

uint64_t backward_bytes(const BackwardSearch *search) {
    const Perimeter *perimeter = &search->perimeter;
    return (perimeter->toward_start ? table_set_bytes(perimeter->toward_start) : 0) +
           perimeter->word_count * sizeof *perimeter->words;
}

void backward_clear(BackwardSearch *search) {
    pages_free((void *)search->perimeter.words,
               search->perimeter.word_count * sizeof *search->perimeter.words);
    frontier_reset(&search->open, 0);
    *search = (BackwardSearch){.perimeter.toward_start = search->perimeter.toward_start};
}

void backward_free(BackwardSearch *search) {
    if (!search->perimeter.toward_start)
        return;
    backward_clear(search);
    table_set_free(search->perimeter.toward_start);
    search->perimeter.toward_start = NULL;
}
