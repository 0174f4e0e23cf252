#include "slide/model/problem.h"

#include <string.h>

#include "slide/model/board.h"

/* One block holds the arrays, `tiles` first. There is at most a class a cell, and the blank's. */
static size_t block_bytes(int cells) {
    return (4 * (size_t)cells + 2) * sizeof(uint16_t) + cells;
}

static bool allocate_arrays(Problem *problem) {
    int cells = problem_cells(problem);
    problem->tiles = calloc(1, block_bytes(cells));
    if (!problem->tiles)
        return false;
    problem->goal = problem->tiles + cells;
    problem->held = problem->goal + cells;
    problem->asked = problem->held + cells + 1;
    problem->exits = (uint8_t *)(problem->asked + cells + 1);
    return true;
}

bool problem_allocate(Problem *problem, int rows, int cols) {
    *problem = (Problem){.rows = rows, .cols = cols};
    return allocate_arrays(problem);
}

bool problem_copy(Problem *copy, const Problem *problem) {
    *copy = *problem;
    if (!allocate_arrays(copy))
        return false;
    memcpy(copy->tiles, problem->tiles, block_bytes(problem_cells(problem)));
    return true;
}

void problem_free(Problem *problem) {
    free(problem->tiles);
    problem->tiles = NULL;
}

static void number_classes(Problem *problem) {
    int cells = problem_cells(problem), named = 1;
    uint16_t *numbers = problem->held;
    memset(numbers, 0, (cells + 1) * sizeof *numbers);
    for (uint16_t *wanted = problem->goal; wanted < problem->goal + cells; wanted++) {
        if (*wanted == BLANK_CLASS || *wanted >= FREE_CELL)
            continue;
        if (!numbers[*wanted])
            numbers[*wanted] = (uint16_t)named++;
        *wanted = numbers[*wanted];
    }
    problem->classes = named;
    for (uint16_t *tile = problem->tiles; tile < problem->tiles + cells; tile++) {
        if (*tile == BLANK_CLASS || *tile == WALL_CELL)
            continue;
        *tile = numbers[*tile] ? numbers[*tile] : (uint16_t)named;
        if (*tile == named)
            problem->classes = named + 1;
    }
}

static uint8_t open_exits(const Problem *problem, int cell) {
    int cols = problem->cols;
    uint8_t exits = exits_at(problem->rows, cols, cell / cols, cell % cols);
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (exits >> direction & 1 && problem->tiles[cell + cell_step(direction, cols)] == WALL_CELL)
            exits ^= 1 << direction;
    return exits;
}

void problem_index(Problem *problem) {
    number_classes(problem);
    int cells = problem_cells(problem);
    memset(problem->held, 0, (cells + 1) * sizeof *problem->held);
    memset(problem->asked, 0, (cells + 1) * sizeof *problem->asked);
    problem->walls = problem->free_cells = 0;
    problem->blank_home = NO_CELL;
    for (int cell = 0; cell < cells; cell++) {
        int tile = problem->tiles[cell], wanted = problem->goal[cell];
        problem->exits[cell] = tile == WALL_CELL ? 0 : open_exits(problem, cell);
        if (tile == WALL_CELL) {
            problem->walls++;
            continue;
        }
        problem->held[tile]++;
        if (wanted == FREE_CELL)
            problem->free_cells++;
        else
            problem->asked[wanted]++;
        if (tile == BLANK_CLASS)
            problem->blank = cell;
        if (wanted == BLANK_CLASS)
            problem->blank_home = cell;
    }
}

void problem_play(Problem *problem, const uint8_t *moves, size_t count) {
    for (size_t i = 0; i < count; i++)
        problem_move(problem, moves[i]);
}

static int is_wrong(const Problem *problem, int cell) {
    return !problem_accepts(problem, cell, problem->tiles[cell]);
}

int problem_wrong_cells(const Problem *problem) {
    int wrong = 0;
    for (int cell = 0; cell < problem_cells(problem); cell++)
        wrong += is_wrong(problem, cell);
    return wrong;
}

size_t problem_first_arrival(const Problem *problem, const uint8_t *moves, size_t count) {
    uint16_t tiles[MAX_CELLS];
    memcpy(tiles, problem->tiles, problem_cells(problem) * sizeof *tiles);
    const int steps[DIRECTIONS] = {[UP] = -problem->cols, [DOWN] = problem->cols, [LEFT] = -1, [RIGHT] = 1};
    /* The blank can fill no cell but its own, so only the tiles are counted. */
    int home = problem->blank_home, blank = problem->blank;
    int missing = problem_wrong_cells(problem) - (home != NO_CELL && blank != home);
    size_t done = 0;
    for (; missing || (home != NO_CELL && blank != home); done++) {
        if (done == count)
            return SIZE_MAX;
        int from = blank + steps[moves[done]], tile = tiles[blank] = tiles[from];
        missing += (problem->goal[from] == tile) - (problem->goal[blank] == tile);
        blank = from;
    }
    return done;
}

void distances_spread(const Problem *problem, uint16_t *distances) {
    uint16_t queue[MAX_CELLS];
    int tail = 0;
    for (int cell = 0; cell < problem_cells(problem); cell++)
        if (!distances[cell])
            queue[tail++] = (uint16_t)cell;
    for (int head = 0; head < tail; head++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int cell = queue[head], next = cell + cell_step(direction, problem->cols);
            if (problem_can_move(problem, cell, direction) && distances[next] == NO_WAY) {
                distances[next] = distances[cell] + 1;
                queue[tail++] = (uint16_t)next;
            }
        }
}

void distances_to_cell(const Problem *problem, int cell, uint16_t *distances) {
    memset(distances, 0xff, problem_cells(problem) * sizeof *distances);
    distances[cell] = 0;
    distances_spread(problem, distances);
}

void distances_to_goal(const Problem *problem, int wanted, uint16_t *distances) {
    for (int cell = 0; cell < problem_cells(problem); cell++)
        distances[cell] = problem->goal[cell] == wanted ? 0 : NO_WAY;
    distances_spread(problem, distances);
}

int direction_downhill(const Problem *problem, const uint16_t *distances, int cell) {
    int direction = 0;
    while (!problem_can_move(problem, cell, direction) ||
           distances[cell + cell_step(direction, problem->cols)] >= distances[cell])
        direction++;
    return direction;
}

bool problem_is_permutation(const Problem *problem) {
    return problem->classes == problem_cells(problem) && problem->free_cells <= 1;
}

void permutation_homes(const Problem *problem, uint16_t *homes) {
    uint16_t class_homes[MAX_CELLS], free_cell = 0;
    for (int cell = 0; cell < problem_cells(problem); cell++)
        *(problem->goal[cell] == FREE_CELL ? &free_cell : &class_homes[problem->goal[cell]]) = (uint16_t)cell;
    for (int cell = 0; cell < problem_cells(problem); cell++)
        homes[cell] = problem->asked[problem->tiles[cell]] ? class_homes[problem->tiles[cell]] : free_cell;
}
