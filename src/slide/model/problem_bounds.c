/* Each move takes one tile one step, so the classes' own bounds add up. */
#include "base/numbers.h"
#include "slide/model/board.h"
#include "slide/model/bounds.h"
#include "slide/model/problem.h"

/* Distances round the walls take a search for each class. Past this many cells in all, they are left out. */
enum { MOST_CELLS_SEARCHED = 1 << 20 };

/* Adds the least steps across `lines` parallel lines. A class's surplus on one side of a boundary must cross
 * it. For classes that have no spare tile. */
static void add_crossings(const Problem *problem, bool by_rows, int32_t *steps) {
    int lines = by_rows ? problem->rows : problem->cols, length = problem_cells(problem) / lines;
    int16_t surplus[MAX_CELLS + 1];
    for (int tile = 0; tile < problem->classes; tile++)
        surplus[tile] = 0;
    for (int line = 0; line < lines; line++)
        for (int i = 0; i < 2 * length; i++) {
            int cell = by_rows ? line * length + i / 2 : i / 2 * lines + line;
            int tile = i % 2 ? problem->goal[cell] : problem->tiles[cell];
            if (tile >= FREE_CELL || problem->held[tile] != problem->asked[tile])
                continue;
            int before = abs(surplus[tile]);
            surplus[tile] += i % 2 ? -1 : 1;
            steps[tile] += (before - abs(surplus[tile])) * line;
        }
}

/* The sum, over the cells that have the class in `to`, of the distance from the nearest that has it in
 * `from`. */
static int32_t steps_from_nearest(const Problem *problem, int tile, const uint16_t *from,
                                  const uint16_t *to) {
    uint16_t distances[MAX_CELLS];
    for (int cell = 0; cell < problem_cells(problem); cell++)
        distances[cell] = from[cell] == tile ? 0 : NO_WAY;
    distances_spread(problem, distances);
    int32_t sum = 0;
    for (int cell = 0; cell < problem_cells(problem); cell++)
        sum += to[cell] == tile && distances[cell] != NO_WAY ? distances[cell] : 0;
    return sum;
}

uint64_t problem_manhattan(const Problem *problem) {
    int32_t steps[MAX_CELLS + 1];
    for (int tile = 0; tile < problem->classes; tile++)
        steps[tile] = 0;
    add_crossings(problem, true, steps);
    add_crossings(problem, false, steps);
    uint64_t sum = 0;
    for (int tile = 1, searched = 0; tile < problem->classes; tile++) {
        int32_t least = steps[tile];
        bool exact = !problem->walls && problem->held[tile] == 1;
        if (problem->asked[tile] && !exact && (searched += problem_cells(problem)) <= MOST_CELLS_SEARCHED) {
            int32_t inward = steps_from_nearest(problem, tile, problem->tiles, problem->goal);
            bool all_go = problem->held[tile] > 1 && problem->held[tile] == problem->asked[tile];
            int32_t outward = all_go ? steps_from_nearest(problem, tile, problem->goal, problem->tiles) : 0;
            least = MAX(least, MAX(inward, outward));
        }
        sum += least;
    }
    return sum;
}

uint64_t problem_lower_bound(const Problem *problem, uint64_t steps, tilesolve_metric metric) {
    uint64_t walk = problem_wrong_cells(problem) > 0;
    if (problem->blank_home != NO_CELL)
        walk = MAX(walk, (uint64_t)cell_distance(problem->cols, problem->blank, problem->blank_home));
    uint64_t longest_slide = metric == TILESOLVE_MULTI ? MAX(problem->rows, problem->cols) - 1 : 1;
    return (MAX(steps, walk) + longest_slide - 1) / longest_slide;
}
