/* The heuristics' values for one board. No first solution is made, since boards come here in millions. */
#include <math.h>

#include "base/error.h"
#include "core/solver.h"
#include "slide/beam/estimate.h"
#include "slide/model/board.h"
#include "slide/model/bounds.h"
#include "slide/model/problem.h"
#include "slide/model/problem_board.h"
#include "slide/model/solvable.h"
#include "slide/proof/bound.h"
#include "tilesolve_learn.h"

static tilesolve_code take_best_bound(Attempt *attempt, tilesolve_estimates *estimates,
                                      tilesolve_error *error) {
    tilesolve_code code = proof_bound_at_hand(attempt, error);
    estimates->lower_bound = attempt->lower_bound;
    return code;
}

static tilesolve_code estimate_puzzle(Attempt *attempt, tilesolve_estimates *estimates,
                                      tilesolve_error *error) {
    const Puzzle *puzzle = &attempt->puzzle;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        estimates->misplaced += cell != puzzle->blank && puzzle->tiles[cell] != cell;
    estimates->manhattan = puzzle_manhattan(puzzle);
    estimates->linear_conflict = simple_lower_bound(puzzle, TILESOLVE_SINGLE);
    estimates->solvable = puzzle_is_solvable(puzzle);
    if (!estimates->solvable)
        return TILESOLVE_OK;
    double moves;
    if (network_estimate(attempt->solver, puzzle, &moves))
        estimates->network = moves;
    attempt->lower_bound = attempt->metric == TILESOLVE_SINGLE ? estimates->linear_conflict
                                                               : simple_lower_bound(puzzle, attempt->metric);
    return take_best_bound(attempt, estimates, error);
}

static tilesolve_code estimate_permutation(Attempt *attempt, Problem *problem, tilesolve_estimates *estimates,
                                           tilesolve_error *error) {
    uint16_t homes[MAX_CELLS];
    permutation_homes(problem, homes);
    bool ready =
        puzzle_from_homes(&attempt->puzzle, NULL, problem->rows, problem->cols, problem->blank, homes);
    return ready ? estimate_puzzle(attempt, estimates, error) : fail_no_memory(error);
}

static tilesolve_code estimate_problem(Attempt *attempt, Problem *problem, tilesolve_estimates *estimates,
                                       tilesolve_error *error) {
    for (int cell = 0; cell < problem_cells(problem); cell++)
        estimates->misplaced +=
            problem->goal[cell] != BLANK_CLASS && !problem_accepts(problem, cell, problem->tiles[cell]);
    estimates->linear_conflict = estimates->manhattan = problem_manhattan(problem);
    Verdict verdict;
    bool reached = verdict_reach(&verdict, problem, NULL, NULL);
    estimates->solvable = reached && verdict.solvable;
    if (estimates->solvable)
        wall_off_unreachable(problem, &verdict.blocks);
    verdict_free(&verdict);
    if (!estimates->solvable)
        return reached ? TILESOLVE_OK : fail_no_memory(error);
    attempt->problem = problem;
    attempt->puzzle = (Puzzle){.rows = problem->rows, .cols = problem->cols};
    attempt->lower_bound = problem_lower_bound(problem, attempt->metric);
    return take_best_bound(attempt, estimates, error);
}

static tilesolve_code estimate_given(Attempt *attempt, const tilesolve_problem *given,
                                     tilesolve_estimates *estimates, tilesolve_error *error) {
    if (!puzzle_from_board(&attempt->puzzle, NULL, &given->board, given_goal(given), NULL))
        return estimate_puzzle(attempt, estimates, error);
    Problem problem;
    tilesolve_code code = problem_from_boards(&problem, given, error);
    if (!code)
        code = (problem_is_permutation(&problem) ? estimate_permutation : estimate_problem)(attempt, &problem,
                                                                                            estimates, error);
    problem_free(&problem);
    return code;
}

tilesolve_code tilesolve_estimate(tilesolve_solver *solver, const tilesolve_problem *problem,
                                  tilesolve_estimates *estimates, tilesolve_error *error) {
    if (!solver || !problem)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no %s was given", solver ? "board" : "solver");
    *estimates = (tilesolve_estimates){.network = -1};
    Attempt attempt = {.solver = solver,
                       .metric = solver->settings.metric,
                       .effort = effort_begin(&solver->settings, INFINITY),
                       .best_cost = NO_SOLUTION};
    tilesolve_code code = estimate_given(&attempt, problem, estimates, error);
    puzzle_free(&attempt.puzzle);
    return code;
}
