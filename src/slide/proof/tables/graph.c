#include "slide/proof/tables/graph.h"

#include <string.h>

/* Dead ends are looked for only where the open cells are few enough for it to matter. */
enum { MAX_OPEN_CELLS = 2 * MAX_GRAPH_CELLS };

typedef struct {
    int cell, tile, goal; /* as a Problem has them */
    int next[DIRECTIONS]; /* in the list, or NO_CELL */
    bool dropped;
} OpenCell;

static OpenCell open_cell(const Puzzle *puzzle, const Problem *problem, int cell) {
    if (problem)
        return (OpenCell){.cell = cell, .tile = problem->tiles[cell], .goal = problem->goal[cell]};
    return (OpenCell){.cell = cell,
                      .tile = cell == puzzle->blank ? BLANK_CLASS : puzzle->tiles[cell] + 1,
                      .goal = cell == puzzle->blank_home ? BLANK_CLASS : cell + 1};
}

static int list_open_cells(const Puzzle *puzzle, const Problem *problem, OpenCell *open) {
    int count = 0;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++) {
        if (problem && problem->tiles[cell] == WALL_CELL)
            continue;
        open[count] = open_cell(puzzle, problem, cell);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int next = neighbour_cell(puzzle->rows, puzzle->cols, cell, direction), place = count - 1;
            while (place >= 0 && open[place].cell > next)
                place--;
            bool listed = place >= 0 && open[place].cell == next;
            open[count].next[direction] = listed ? place : NO_CELL;
            if (listed)
                open[place].next[opposite(direction)] = count;
        }
        count++;
    }
    return count;
}

static bool is_idle_dead_end(const OpenCell *open, const OpenCell *cell, bool blank_has_home) {
    int exits = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        exits += cell->next[direction] != NO_CELL && !open[cell->next[direction]].dropped;
    bool stays_right = cell->goal == FREE_CELL ? blank_has_home : cell->goal == cell->tile;
    return exits <= 1 && cell->tile != BLANK_CLASS && stays_right;
}

/* Returns the number of cells that are left. */
static int drop_dead_ends(OpenCell *open, int count, bool blank_has_home) {
    int left = count;
    for (int before = 0; left != before;) {
        before = left;
        for (OpenCell *cell = open; cell < open + count; cell++)
            if (!cell->dropped && is_idle_dead_end(open, cell, blank_has_home)) {
                cell->dropped = true;
                left--;
            }
    }
    return left;
}

/* A class is numbered by its first home; one with no home comes last. */
static uint8_t class_number(const OpenCell *open, int count, int problem_class) {
    if (problem_class == BLANK_CLASS || problem_class == FREE_CELL)
        return problem_class == BLANK_CLASS ? BLANK_CLASS : ANY_CLASS;
    int home = 0;
    while (home < count && open[home].goal != problem_class)
        home++;
    return (uint8_t)(home + 1);
}

static void number_tiles(Graph *graph, const uint8_t *classes, GraphBoard *board) {
    for (int cell = 0; cell < graph->count; cell++) {
        int tile = 0;
        for (int other = 0; other < graph->count; other++)
            tile += classes[other] < classes[cell] || (classes[other] == classes[cell] && other < cell);
        board->tiles[cell] = (uint8_t)tile;
        graph->classes[tile] = classes[cell];
    }
}

static void fill_graph(Graph *graph, GraphBoard *board, OpenCell *open, int count) {
    uint8_t numbers[MAX_OPEN_CELLS] = {0}, classes[MAX_GRAPH_CELLS];
    for (int i = 0; i < count; i++) {
        numbers[i] = open[i].dropped ? OFF_GRAPH : graph->count;
        if (!open[i].dropped)
            open[graph->count++] = open[i];
    }
    for (int cell = 0; cell < graph->count; cell++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int next = open[cell].next[direction];
            graph->next[cell][direction] = next == NO_CELL ? OFF_GRAPH : numbers[next];
        }
        graph->goal[cell] = class_number(open, graph->count, open[cell].goal);
        classes[cell] = class_number(open, graph->count, open[cell].tile);
    }
    number_tiles(graph, classes, board);
}

void graph_from_board(Graph *graph, GraphBoard *board, const Puzzle *puzzle, const Problem *problem) {
    *graph = (Graph){.walled = problem && problem->walls};
    if (puzzle_cells(puzzle) - (problem ? problem->walls : 0) > MAX_OPEN_CELLS)
        return;
    OpenCell open[MAX_OPEN_CELLS] = {0};
    int count = list_open_cells(puzzle, problem, open);
    if (drop_dead_ends(open, count, !problem || problem->blank_home != NO_CELL) <= MAX_GRAPH_CELLS)
        fill_graph(graph, board, open, count);
}

void graph_reverse(const Graph *graph, const GraphBoard *board, Graph *reversed, GraphBoard *goal) {
    *reversed = *graph;
    number_tiles(reversed, graph->goal, goal);
    for (int cell = 0; cell < graph->count; cell++)
        reversed->goal[cell] = graph->classes[board->tiles[cell]];
}

static uint64_t places_of(const uint8_t *values, int count, int value) {
    uint64_t places = 0;
    for (int i = 0; i < count; i++)
        places |= (uint64_t)(values[i] == value) << i;
    return places;
}

Cells graph_homes(const Graph *graph, int tile_class) {
    return places_of(graph->goal, graph->count, tile_class);
}

Tiles graph_tiles(const Graph *graph, int tile_class) {
    return places_of(graph->classes, graph->count, tile_class);
}

Cells graph_neighbours(const Graph *graph, int cell) {
    Cells cells = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (graph->next[cell][direction] != OFF_GRAPH)
            cells |= bit_at(graph->next[cell][direction]);
    return cells;
}

bool graph_is_solved(const Graph *graph, const uint8_t *tiles) {
    for (int cell = 0; cell < graph->count; cell++)
        if (graph->goal[cell] != graph->classes[tiles[cell]] && graph->goal[cell] != ANY_CLASS)
            return false;
    return true;
}

void graph_distances(const Graph *graph, Cells cells, uint8_t distances[MAX_GRAPH_CELLS]) {
    uint8_t queue[MAX_GRAPH_CELLS];
    int count = 0;
    memset(distances, OFF_GRAPH, MAX_GRAPH_CELLS);
    for (; cells; cells &= cells - 1)
        distances[queue[count++] = (uint8_t)first_bit(cells)] = 0;
    for (int done = 0; done < count; done++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            uint8_t next = graph->next[queue[done]][direction];
            if (next != OFF_GRAPH && distances[next] == OFF_GRAPH) {
                distances[next] = distances[queue[done]] + 1;
                queue[count++] = next;
            }
        }
}
