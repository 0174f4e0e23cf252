#include "slide/proof/search/backward.h"

#include <string.h>

#include "base/random.h"
#include "os/pages.h"

static void reverse_board(const Heuristic *forward, Graph *reversed, GraphBoard *goal) {
    Graph graph;
    GraphBoard board;
    graph_from_board(&graph, &board, forward->puzzle, forward->problem);
    graph_reverse(&graph, &board, reversed, goal);
}

/* Colour tables serve every start whose blank is as far from the edges. */
static GoalKind kind_of_start(const Heuristic *forward, const TableSet *table_set) {
    const Puzzle *puzzle = forward->puzzle;
    GoalKind start = table_set->goal;
    if (!table_set->plan.colouring_count) {
        GraphBoard goal;
        start.one_off = true;
        reverse_board(forward, &start.graph, &goal);
        return start;
    }
    int row = puzzle->blank / puzzle->cols, col = puzzle->blank % puzzle->cols;
    start.blank_home = MAX(row, puzzle->rows - 1 - row) * puzzle->cols + MAX(col, puzzle->cols - 1 - col);
    return start;
}

/* Colour tables serve many starts, and a perimeter only its own. */
static void note_start(BackwardSearch *search, const Puzzle *puzzle) {
    size_t bytes = puzzle_cells(puzzle) * sizeof *puzzle->tiles;
    if (memcmp(search->start, puzzle->tiles, bytes) != 0)
        backward_clear(search);
    memcpy(search->start, puzzle->tiles, bytes);
}

TableSet *backward_tables(BackwardSearch *search, const Heuristic *forward, const TableSet *table_set) {
    GoalKind start = kind_of_start(forward, table_set);
    if (table_set->plan.colouring_count)
        note_start(search, forward->puzzle);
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

uint32_t backward_least_radius(const BackwardSearch *search, const Heuristic *forward,
                               const TableSet *table_set) {
    Heuristic heuristic = {forward->puzzle, forward->problem, forward->metric,
                           .perimeter = &search->perimeter};
    bool opened = heuristic_open_backward(&heuristic, table_set);
    heuristic_free(&heuristic);
    return opened ? heuristic.root_bound : NO_RADIUS;
}

bool backward_begin(BackwardSearch *search, const TableSet *table_set, uint32_t radius, uint64_t words) {
    backward_clear(search);
    const GoalKind *goal = &table_set->goal;
    Perimeter *perimeter = &search->perimeter;
    perimeter->words =
        words <= MIN(UINT32_MAX, SIZE_MAX / 16) ? pages_allocate(words * sizeof *perimeter->words) : NULL;
    perimeter->word_count = words;
    perimeter->radius = radius;
    search->fingerprint = fingerprint_of(search, table_set);
    search->open.stride =
        trail_bytes(most_moves(&(Puzzle){.rows = goal->rows, .cols = goal->cols}, goal->metric, radius));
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
    search->perimeter = (Perimeter){.toward_start = search->perimeter.toward_start};
    search->fingerprint = 0;
    search->nodes = 0;
}

void backward_free(BackwardSearch *search) {
    if (!search->perimeter.toward_start)
        return;
    backward_clear(search);
    table_set_free(search->perimeter.toward_start);
    search->perimeter.toward_start = NULL;
}
