#include "base/error.h"
#include "slide/model/problem_board.h"

tilesolve_code tilesolve_problem_is_solvable(const tilesolve_problem *problem, bool *solvable,
                                             tilesolve_error *reason, tilesolve_error *error) {
    describe_error(reason, TILESOLVE_OK, -1, "two tiles would have to be swapped");
    return tilesolve_is_solvable(&problem->board, given_goal(problem), solvable, error);
}

tilesolve_code tilesolve_problem_shuffle(const tilesolve_board *start, uint64_t *seed, uint32_t *cells,
                                         tilesolve_error *error) {
    return tilesolve_shuffle(start, seed, cells, error);
}
