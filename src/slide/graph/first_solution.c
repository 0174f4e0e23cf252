#include "slide/graph/first_solution.h"

#include "base/error.h"
#include "slide/graph/as_permutation.h"
#include "slide/graph/construct.h"

/* From here, placing lines beats filling ears. */
enum { FAR_STEPS_A_CELL = 12 };

tilesolve_code find_first_problem_solution(Attempt *attempt, const Verdict *verdict, tilesolve_error *error) {
    const Problem *problem = attempt->problem;
    if (!problem->walls && attempt->steps > FAR_STEPS_A_CELL * (uint64_t)problem_cells(problem))
        return offer_first_permutation(attempt) ? TILESOLVE_OK : fail_no_memory(error);
    Path path = {0};
    construct_solution(problem, verdict, NULL, &path);
    bool too_long = path.length > TILESOLVE_MAX_MOVES;
    if (!path.failed && !too_long)
        attempt_offer_until_goal(attempt, path.moves, path.length);
    path_free(&path);
    if (too_long)
        return fail_with(
            error, TILESOLVE_TOO_LARGE,
            "the board can be solved, but its corridors are so long that the solution found would "
            "pass the limit of %d moves",
            TILESOLVE_MAX_MOVES);
    return attempt->best_cost == NO_SOLUTION ? fail_no_memory(error) : TILESOLVE_OK;
}
