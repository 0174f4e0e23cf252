#include "slide/quick/quick.h"

#include "slide/quick/corner.h"
#include "slide/quick/lines.h"

bool find_first_solution(Attempt *attempt) {
    Cornered cornered;
    Path path = {0};
    if (corner_puzzle(&cornered, &attempt->puzzle)) {
        solve_by_lines(&cornered.puzzle, &path);
        path_append(&path, cornered.way_home, cornered.way_home_length);
        if (!path.failed)
            attempt_offer(attempt, path.moves, path.length);
    }
    path_free(&path);
    puzzle_free(&cornered.puzzle);
    return attempt->best_cost != NO_SOLUTION;
}

void find_short_solutions(Attempt *attempt, double seconds) {
    (void)attempt;
    (void)seconds;
}
