#include "slide/graph/problem_passes.h"

#include "base/error.h"
#include "slide/graph/construct.h"

tilesolve_code find_first_problem_solution(Attempt *attempt, const Verdict *verdict, tilesolve_error *error) {
    Path path = {0};
    construct_solution(attempt->problem, verdict, &path);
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

bool find_short_problem_solutions(Attempt *attempt, double seconds) {
    (void)attempt, (void)seconds;
    return true;
}
