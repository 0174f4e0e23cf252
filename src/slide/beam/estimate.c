#include "slide/beam/estimate.h"

#include "slide/beam/beam.h"
#include "slide/beam/corner.h"
#include "slide/beam/network_cache.h"

bool network_estimate(tilesolve_solver *solver, const Puzzle *puzzle, double *moves) {
    NetworkCache *cache = network_cache(solver);
    const Network *network = cache ? network_holding(cache, puzzle->cols) : NULL;
    Cornered cornered = {.puzzle = *puzzle};
    bool at_corner = puzzle->blank_home == puzzle_cells(puzzle) - 1;
    if (!network || (!at_corner && !corner_puzzle(&cornered, puzzle, AS_GIVEN)))
        return false;
    int distance = puzzle_manhattan(puzzle);
    double estimate = (double)puzzle_estimate(&cornered.puzzle, network) / ONE_MOVE;
    *moves = distance ? MAX(estimate, distance) : 0;
    if (!at_corner)
        puzzle_free(&cornered.puzzle);
    return true;
}
