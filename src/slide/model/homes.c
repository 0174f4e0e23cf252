#include "slide/model/homes.h"

#include <limits.h>
#include <string.h>

#include "base/numbers.h"
#include "slide/model/assignment.h"
#include "slide/model/blocks.h"

/* How far along the list of tiles a partner for a swap is sought at first. */
enum { NEAR_PARTNERS = 128 };

typedef struct {
    const Problem *problem;
    uint16_t *homes;
    uint16_t *from, *to; /* the tiles' cells and the goal's, class after class; the free cells come last */
    uint16_t *ends;      /* by class, in one of those lists */
} Chooser;

static int squared_distance(int cols, int from, int to) {
    int down = from / cols - to / cols, right = from % cols - to % cols;
    return down * down + right * right;
}

static void sort_by_class(const Chooser *chooser, const uint16_t *classes, const uint16_t *counts,
                          uint16_t *sorted) {
    const Problem *problem = chooser->problem;
    chooser->ends[0] = 0;
    for (int tile = 0; tile < problem->classes; tile++)
        chooser->ends[tile + 1] = chooser->ends[tile] + counts[tile];
    for (int cell = 0; cell < problem_cells(problem); cell++)
        sorted[chooser->ends[MIN(classes[cell], problem->classes)]++] = (uint16_t)cell;
}

static void swap_cells(uint16_t *first, uint16_t *second) {
    uint16_t cell = *first;
    *first = *second;
    *second = cell;
}

/* Brings to the front the tiles that are to fill the class's cells: those already there, and then the
 * nearest.
 */
static void pick_tiles(const Problem *problem, uint16_t *from, int held, const uint16_t *to, int asked) {
    int picked = 0;
    for (int i = 0; i < held; i++)
        if (problem->goal[from[i]] == problem->tiles[from[i]])
            swap_cells(&from[picked++], &from[i]);
    for (const uint16_t *cell = to; cell < to + asked; cell++) {
        if (problem->tiles[*cell] == problem->goal[*cell])
            continue;
        int nearest = picked, least = INT_MAX;
        for (int i = picked; i < held && least > 1; i++) {
            int cost = squared_distance(problem->cols, from[i], *cell);
            if (cost < least)
                least = cost, nearest = i;
        }
        swap_cells(&from[picked++], &from[nearest]);
    }
}

static bool assign(const Chooser *chooser, uint16_t *from, uint16_t *to, int count) {
    if (!assign_least_squares(from, to, count, chooser->problem->cols))
        return false;
    for (int i = 0; i < count; i++)
        chooser->homes[from[i]] = to[i];
    return true;
}

/* The plain engines end in a corner, so a blank that is free takes a cell near one. Moves it to the front. */
static void pick_blank_home(const Problem *problem, uint16_t *free_cells) {
    int least = INT_MAX, best = 0;
    for (int i = 0; i < problem->free_cells; i++) {
        int row = free_cells[i] / problem->cols, col = free_cells[i] % problem->cols;
        int to_corner = MIN(row, problem->rows - 1 - row) + MIN(col, problem->cols - 1 - col);
        int cost = 2 * to_corner + cell_distance(problem->cols, problem->blank, free_cells[i]);
        if (cost < least)
            least = cost, best = i;
    }
    swap_cells(&free_cells[0], &free_cells[best]);
}

static bool assign_classes(const Chooser *chooser) {
    const Problem *problem = chooser->problem;
    uint16_t *from = chooser->from, *to = chooser->to;
    int spare = 0;
    for (int tile = 0; tile < problem->classes; tile++) {
        int held = problem->held[tile], asked = problem->asked[tile];
        if (asked && held > asked)
            pick_tiles(problem, from, held, to, asked);
        if (!assign(chooser, from, to, asked))
            return false;
        memmove(chooser->from + spare, from + asked, (held - asked) * sizeof *from);
        spare += held - asked, from += held, to += asked;
    }
    int blank_is_spare = problem->blank_home == NO_CELL;
    if (blank_is_spare) {
        pick_blank_home(problem, to);
        chooser->homes[problem->blank] = *to;
    }
    return assign(chooser, chooser->from + blank_is_spare, to + blank_is_spare, spare - blank_is_spare);
}

/* What exchanging two cells' homes adds to the squared distances; INT_MAX unless it mends the parity. */
static int swap_cost(const Chooser *chooser, int first, int second) {
    const Problem *problem = chooser->problem;
    int cols = problem->cols, first_home = chooser->homes[first], second_home = chooser->homes[second];
    if (!problem_accepts(problem, first_home, problem->tiles[second]) ||
        !problem_accepts(problem, second_home, problem->tiles[first]))
        return INT_MAX;
    if (first == problem->blank || second == problem->blank)
        return cell_distance(cols, first_home, second_home) % 2 ? INT_MAX : INT_MAX - 1;
    return squared_distance(cols, first, second_home) + squared_distance(cols, second, first_home) -
           squared_distance(cols, first, first_home) - squared_distance(cols, second, second_home);
}

static bool swap_cheapest(const Chooser *chooser, const uint16_t *cells, int count, int reach) {
    int least = INT_MAX, first = 0, second = 0;
    for (int i = 0; i < count && least > 0; i++)
        for (int j = i + 1; j < MIN(count, i + reach); j++) {
            int cost = swap_cost(chooser, cells[i], cells[j]);
            if (cost < least)
                least = cost, first = cells[i], second = cells[j];
        }
    swap_cells(&chooser->homes[first], &chooser->homes[second]);
    return least < INT_MAX;
}

static void mend_parity(const Chooser *chooser) {
    const Problem *problem = chooser->problem;
    int cells = problem_cells(problem), count = 0;
    uint16_t *listed = chooser->from;
    for (int cell = 0; cell < cells; cell++)
        listed[cell] = (uint16_t)cell;
    if (parity_allows(listed, cells, chooser->homes, problem->blank, problem->cols))
        return;
    for (int cell = 0; cell < cells; cell++)
        if (problem->held[problem->tiles[cell]] > 1 || problem->goal[chooser->homes[cell]] == FREE_CELL)
            listed[count++] = (uint16_t)cell;
    if (!swap_cheapest(chooser, listed, count, NEAR_PARTNERS))
        swap_cheapest(chooser, listed, count, count);
}

bool choose_near_homes(const Problem *problem, uint16_t *homes) {
    size_t cells = problem_cells(problem);
    uint16_t *lists = calloc(3 * cells + 2, sizeof *lists);
    if (!lists)
        return false;
    Chooser chooser = {problem, homes, lists, lists + cells, lists + 2 * cells};
    sort_by_class(&chooser, problem->tiles, problem->held, chooser.from);
    sort_by_class(&chooser, problem->goal, problem->asked, chooser.to);
    bool assigned = assign_classes(&chooser);
    if (assigned)
        mend_parity(&chooser);
    free(lists);
    return assigned;
}
