#include "api/engines.h"
#include "api/solve.h"
#include "base/error.h"
#include "slide/model/board.h"
#include "slide/model/problem_board.h"

typedef struct {
    Attempt *attempt;
    const tilesolve_problem *problem;
    tilesolve_solution_fn each;
    void *context;
    tilesolve_error *error;
    tilesolve_code code;
} Listing;

/* Each solution is replayed, like any other answer. */
static bool pass_on(const uint8_t *moves, size_t count, void *context) {
    Listing *listing = context;
    Attempt one = *listing->attempt;
    one.best = (Path){.moves = (uint8_t *)moves, .length = count};
    const tilesolve_result *solution;
    listing->code = attempt_conclude(&one, listing->problem, &solution, listing->error);
    return !listing->code && listing->each(solution, listing->context);
}

tilesolve_code tilesolve_problem_solve_all(tilesolve_solver *solver, const tilesolve_problem *problem,
                                           tilesolve_solution_fn each, void *context,
                                           const tilesolve_result **result, bool *complete,
                                           tilesolve_error *error) {
    if (!each)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no function was given to take the solutions");
    Attempt attempt;
    Listing listing = {&attempt, problem, each, context, error, TILESOLVE_OK};
    tilesolve_code code = attempt_begin_problem(&attempt, solver, problem, true, error);
    *complete = !code && attempt.best_cost == NO_SOLUTION;
    if (!code && !*complete)
        code = schedule_listing(&attempt, pass_on, &listing, complete, error);
    if (!code)
        code = listing.code ? listing.code : attempt_conclude(&attempt, problem, result, error);
    attempt_free(&attempt);
    return code;
}

tilesolve_code tilesolve_solve_all(tilesolve_solver *solver, const tilesolve_board *board,
                                   const tilesolve_board *goal, tilesolve_solution_fn each, void *context,
                                   const tilesolve_result **result, bool *complete, tilesolve_error *error) {
    *complete = false;
    tilesolve_code code = check_board_and_goal(board, goal, error);
    return code ? code
                : tilesolve_problem_solve_all(solver, &PLAIN_PROBLEM(board, goal), each, context, result,
                                              complete, error);
}
