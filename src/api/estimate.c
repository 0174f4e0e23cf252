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
#include "slide/proof/proof_state.h"
#include "tilesolve.h"

static void estimate_puzzle(Attempt *attempt, tilesolve_estimates *estimates) {
    const Puzzle *puzzle = &attempt->puzzle;
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        estimates->misplaced += cell != puzzle->blank && puzzle->tiles[cell] != cell;
    estimates->manhattan = puzzle_manhattan(puzzle);
    estimates->linear_conflict = simple_lower_bound(puzzle, TILESOLVE_SINGLE);
    estimates->solvable = puzzle_is_solvable(puzzle);
    if (!estimates->solvable)
        return;
    double moves;
    if (network_estimate(attempt->solver, puzzle, &moves))
        estimates->network = moves;
    attempt->lower_bound = attempt->metric == TILESOLVE_SINGLE ? estimates->linear_conflict
                                                               : simple_lower_bound(puzzle, attempt->metric);
}

/* These two return false when out of memory. */
static bool estimate_permutation(Attempt *attempt, const Problem *problem, tilesolve_estimates *estimates) {
    uint16_t homes[MAX_CELLS];
    permutation_homes(problem, homes);
    if (!puzzle_from_homes(&attempt->puzzle, NULL, problem->rows, problem->cols, problem->blank, homes))
        return false;
    estimate_puzzle(attempt, estimates);
    return true;
}

static bool estimate_problem(Attempt *attempt, Problem *problem, tilesolve_estimates *estimates) {
    attempt->problem = problem;
    attempt->puzzle = (Puzzle){.rows = problem->rows, .cols = problem->cols};
    for (int cell = 0; cell < problem_cells(problem); cell++)
        estimates->misplaced +=
            problem->goal[cell] != BLANK_CLASS && !problem_accepts(problem, cell, problem->tiles[cell]);
    estimates->linear_conflict = estimates->manhattan = problem_manhattan(problem);
    Verdict verdict;
    bool reached = verdict_reach(&verdict, problem, NULL, NULL);
    estimates->solvable = reached && verdict.solvable;
    if (estimates->solvable) {
        wall_off_unreachable(problem, &verdict.blocks);
        attempt->lower_bound = problem_lower_bound(problem, problem_manhattan(problem), attempt->metric);
    }
    verdict_free(&verdict);
    return reached;
}

/* A plain board goes straight to the normal form, and leaves `classed` alone. */
static tilesolve_code estimate_given(Attempt *attempt, const tilesolve_problem *given, Problem *classed,
                                     tilesolve_estimates *estimates, tilesolve_error *error) {
    if (!puzzle_from_board(&attempt->puzzle, NULL, &given->board, given_goal(given), NULL)) {
        estimate_puzzle(attempt, estimates);
        return TILESOLVE_OK;
    }
    tilesolve_code code = problem_from_boards(classed, given, error);
    if (code)
        return code;
    bool done = problem_is_permutation(classed) ? estimate_permutation(attempt, classed, estimates)
                                                : estimate_problem(attempt, classed, estimates);
    return done ? TILESOLVE_OK : fail_no_memory(error);
}

tilesolve_code tilesolve_estimate(tilesolve_solver *solver, const tilesolve_problem *problem, bool use_tables,
                                  tilesolve_estimates *estimates, tilesolve_error *error) {
    if (!solver || !problem)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no %s was given", solver ? "board" : "solver");
    *estimates = (tilesolve_estimates){.network = -1};
    Attempt attempt = {.solver = solver,
                       .metric = solver->settings.metric,
                       .effort = effort_begin(&solver->settings, INFINITY),
                       .best_cost = NO_SOLUTION};
    Problem classed = {0};
    tilesolve_code code = estimate_given(&attempt, problem, &classed, estimates, error);
    if (!code && estimates->solvable && use_tables) {
        code = proof_bound_at_hand(&attempt, error);
        estimates->from_tables = !code && proof_state(solver)->table_sets->level > 0;
    }
    estimates->lower_bound = attempt.lower_bound;
    puzzle_free(&attempt.puzzle);
    problem_free(&classed);
    return code;
}
