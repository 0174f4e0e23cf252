#include "slide/graph/refine_homes.h"

#include <math.h>

#include "slide/beam/estimate.h"

enum { MOST_CELLS = LONGEST_SIDE_REFINED * LONGEST_SIDE_REFINED, MOST_ROUNDS = 4, FURTHEST_EXCHANGE = 2 };

typedef struct {
    tilesolve_solver *solver;
    Effort *effort;
    const Problem *problem;
    uint16_t *homes;
    uint16_t cell_for[MOST_CELLS]; /* by home */
    double moves;
    int exchanges, last[2];
    bool fits;
} Climb;

static double estimate(Climb *climb) {
    const Problem *problem = climb->problem;
    Puzzle puzzle;
    double moves = INFINITY;
    climb->fits &=
        puzzle_from_homes(&puzzle, NULL, problem->rows, problem->cols, problem->blank, climb->homes) &&
        network_estimate(climb->solver, &puzzle, &moves);
    puzzle_free(&puzzle);
    return moves;
}

static void exchange(Climb *climb, int first, int second) {
    uint16_t cell = climb->cell_for[first];
    climb->homes[climb->cell_for[first] = climb->cell_for[second]] = (uint16_t)first;
    climb->homes[climb->cell_for[second] = cell] = (uint16_t)second;
}

static bool may_exchange(const Climb *climb, int first, int second) {
    const Problem *problem = climb->problem;
    int one = problem->tiles[climb->cell_for[first]], other = problem->tiles[climb->cell_for[second]];
    return one != BLANK_CLASS && other != BLANK_CLASS && problem_accepts(problem, first, other) &&
           problem_accepts(problem, second, one) &&
           cell_distance(problem->cols, first, second) <= FURTHEST_EXCHANGE;
}

/* Tries each exchange, and notes the best in `last`. With `keep`, each that gains is kept. */
static void try_exchanges(Climb *climb, bool keep) {
    int cells = problem_cells(climb->problem);
    for (int first = 0; first < cells && climb->fits && !effort_spent(climb->effort); first++)
        for (int second = first + 1; second < cells; second++) {
            if (!may_exchange(climb, first, second))
                continue;
            exchange(climb, first, second);
            double moves = estimate(climb);
            bool gains = moves < climb->moves;
            if (gains)
                climb->moves = moves, climb->last[0] = first, climb->last[1] = second;
            if (gains && keep)
                climb->exchanges++;
            else
                exchange(climb, first, second);
        }
}

/* The network takes little notice of parity, so it is mended only at the end. */
bool refine_homes(tilesolve_solver *solver, Effort *effort, const Problem *problem, uint16_t *homes) {
    Climb climb = {solver, effort, problem, homes, .fits = true};
    for (int cell = 0; cell < problem_cells(problem); cell++)
        climb.cell_for[homes[cell]] = (uint16_t)cell;
    climb.moves = estimate(&climb);
    for (int round = 0, before = -1; round < MOST_ROUNDS && climb.exchanges > before; round++) {
        before = climb.exchanges;
        try_exchanges(&climb, true);
    }
    if (climb.exchanges % 2) {
        climb.moves = INFINITY;
        try_exchanges(&climb, false);
        exchange(&climb, climb.last[0], climb.last[1]);
    }
    return climb.fits;
}
