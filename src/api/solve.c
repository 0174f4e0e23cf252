/* board -> normal form -> parity -> first solution -> shorter solutions and proof -> replay -> result */
#include "api/solve.h"

#include <math.h>
#include <string.h>

#include "api/engines.h"
#include "api/lookup.h"
#include "base/error.h"
#include "core/solver.h"
#include "slide/beam/passes/passes.h"
#include "slide/graph/first_solution.h"
#include "slide/model/board.h"
#include "slide/model/bounds.h"
#include "slide/model/problem.h"
#include "slide/model/problem_board.h"

#define DEFAULT_SECONDS 1.0

static double seconds_allowed(const Settings *settings, bool optimal) {
    if (settings->width)
        return INFINITY;
    return settings->seconds > 0 ? settings->seconds : optimal ? INFINITY : DEFAULT_SECONDS;
}

static tilesolve_code start_clock(Attempt *attempt, tilesolve_solver *solver, bool optimal,
                                  tilesolve_error *error) {
    *attempt = (Attempt){.solver = solver, .best_cost = NO_SOLUTION};
    if (!solver)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no solver was given");
    attempt->metric = solver->settings.metric;
    attempt->effort = effort_begin(&solver->settings, seconds_allowed(&solver->settings, optimal));
    return TILESOLVE_OK;
}

static tilesolve_code begin_puzzle(Attempt *attempt, tilesolve_error *error) {
    if (!puzzle_is_solvable(&attempt->puzzle) || look_up_solution(attempt))
        return TILESOLVE_OK;
    attempt->lower_bound = simple_lower_bound(&attempt->puzzle, attempt->metric);
    return find_first_solution(attempt) ? TILESOLVE_OK : fail_no_memory(error);
}

static tilesolve_code begin_permutation(Attempt *attempt, const Problem *problem, tilesolve_error *error) {
    uint16_t *homes = malloc(problem_cells(problem) * sizeof *homes);
    if (homes)
        permutation_homes(problem, homes);
    bool ready = homes && puzzle_from_homes(&attempt->puzzle, &attempt->orientation, problem->rows,
                                            problem->cols, problem->blank, homes);
    free(homes);
    return ready ? begin_puzzle(attempt, error) : fail_no_memory(error);
}

static tilesolve_code begin_problem(Attempt *attempt, const Problem *problem, tilesolve_error *error) {
    attempt->problem = malloc(sizeof *attempt->problem);
    if (!attempt->problem || !problem_copy(attempt->problem, problem))
        return fail_no_memory(error);
    attempt->puzzle = (Puzzle){.rows = problem->rows, .cols = problem->cols};
    memcpy(attempt->orientation.letters, MOVE_LETTERS, DIRECTIONS);
    Verdict verdict;
    tilesolve_code code = verdict_reach(&verdict, problem, NULL, NULL) ? TILESOLVE_OK : fail_no_memory(error);
    if (!code && verdict.solvable) {
        wall_off_unreachable(attempt->problem, &verdict.blocks);
        attempt->steps = problem_manhattan(attempt->problem);
        attempt->lower_bound = problem_lower_bound(attempt->problem, attempt->steps, attempt->metric);
        code = find_first_problem_solution(attempt, &verdict, error);
    }
    verdict_free(&verdict);
    return code;
}

tilesolve_code attempt_begin(Attempt *attempt, tilesolve_solver *solver, const tilesolve_board *board,
                             const tilesolve_board *goal, bool optimal, tilesolve_error *error) {
    tilesolve_code code = start_clock(attempt, solver, optimal, error);
    if (!code)
        code = puzzle_from_board(&attempt->puzzle, &attempt->orientation, board, goal, error);
    return code ? code : begin_puzzle(attempt, error);
}

tilesolve_code attempt_begin_problem(Attempt *attempt, tilesolve_solver *solver,
                                     const tilesolve_problem *problem, bool optimal, tilesolve_error *error) {
    if (is_plain(problem))
        return attempt_begin(attempt, solver, &problem->board, given_goal(problem), optimal, error);
    tilesolve_code code = start_clock(attempt, solver, optimal, error);
    if (code)
        return code;
    Problem classed;
    code = problem_from_boards(&classed, problem, error);
    if (!code)
        code =
            (problem_is_permutation(&classed) ? begin_permutation : begin_problem)(attempt, &classed, error);
    problem_free(&classed);
    return code;
}

bool attempt_offer_letters(Attempt *attempt, const char *letters) {
    size_t count = strlen(letters);
    uint8_t *moves = malloc(count + 1);
    if (!moves || !path_reserve(&attempt->best, count + 1)) {
        free(moves);
        return false;
    }
    const char *spelling = attempt->orientation.letters;
    for (size_t i = 0; i < count; i++)
        moves[i] = (uint8_t)((const char *)memchr(spelling, letters[i], DIRECTIONS) - spelling);
    (attempt->problem ? attempt_offer_until_goal : attempt_offer)(attempt, moves, count);
    free(moves);
    return true;
}

tilesolve_code attempt_conclude(Attempt *attempt, const tilesolve_problem *problem,
                                const tilesolve_result **result, tilesolve_error *error) {
    tilesolve_result answer = {.status = TILESOLVE_UNSOLVABLE};
    if (attempt->best_cost != NO_SOLUTION) {
        char *letters = solver_moves_buffer(attempt->solver, attempt->best.length);
        if (!letters)
            return fail_no_memory(error);
        spell_moves(&attempt->orientation, attempt->best.moves, attempt->best.length, letters);
        tilesolve_error cause;
        tilesolve_code code = tilesolve_problem_verify(problem, letters, &cause);
        if (code == TILESOLVE_NO_MEMORY)
            return fail_no_memory(error);
        if (code)
            return fail_with(error, TILESOLVE_INTERNAL_ERROR, "a solution failed its replay: %s",
                             cause.message);
        if (attempt->lower_bound > attempt->best_cost)
            return fail_with(error, TILESOLVE_INTERNAL_ERROR, "a solution is shorter than its proved bound");
        answer =
            (tilesolve_result){.status = attempt_is_proved(attempt) ? TILESOLVE_OPTIMAL : TILESOLVE_SOLVED,
                               .moves = letters,
                               .length = attempt->best_cost,
                               .lower_bound = attempt->lower_bound,
                               .nodes = attempt->nodes};
    }
    answer.seconds = effort_search_seconds(&attempt->effort);
    attempt->solver->result = answer;
    *result = &attempt->solver->result;
    return TILESOLVE_OK;
}

tilesolve_code tilesolve_problem_solve(tilesolve_solver *solver, const tilesolve_problem *problem,
                                       const tilesolve_result **result, tilesolve_error *error) {
    Attempt attempt;
    tilesolve_code code =
        attempt_begin_problem(&attempt, solver, problem, solver && solver->settings.optimal, error);
    if (!code && attempt.best_cost != NO_SOLUTION)
        code = schedule_engines(&attempt, error);
    if (!code)
        code = attempt_conclude(&attempt, problem, result, error);
    attempt_free(&attempt);
    return code;
}

tilesolve_code tilesolve_solve(tilesolve_solver *solver, const tilesolve_board *board,
                               const tilesolve_board *goal, const tilesolve_result **result,
                               tilesolve_error *error) {
    tilesolve_code code = check_board_and_goal(board, goal, error);
    return code ? code : tilesolve_problem_solve(solver, &PLAIN_PROBLEM(board, goal), result, error);
}
