/* board -> normal form -> parity -> first solution -> shorter solutions and proof -> replay -> result */
#include "api/solve.h"

#include <math.h>

#include "api/schedule.h"
#include "base/error.h"
#include "core/solver.h"
#include "slide/beam/passes.h"
#include "slide/model/bounds.h"

#define DEFAULT_SECONDS 1.0

static double seconds_allowed(const Settings *settings, bool optimal) {
    if (settings->width)
        return INFINITY;
    return settings->seconds > 0 ? settings->seconds : optimal ? INFINITY : DEFAULT_SECONDS;
}

tilesolve_code attempt_begin(Attempt *attempt, tilesolve_solver *solver, const tilesolve_board *board,
                             const tilesolve_board *goal, bool optimal, tilesolve_error *error) {
    *attempt = (Attempt){.solver = solver, .best_cost = NO_SOLUTION};
    if (!solver)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no solver was given");
    attempt->metric = solver->settings.metric;
    attempt->effort = effort_begin(&solver->settings, seconds_allowed(&solver->settings, optimal));
    tilesolve_code code = puzzle_from_board(&attempt->puzzle, &attempt->orientation, board, goal, error);
    if (code || !puzzle_is_solvable(&attempt->puzzle))
        return code;
    attempt->lower_bound = simple_lower_bound(&attempt->puzzle, attempt->metric);
    return find_first_solution(attempt) ? TILESOLVE_OK : fail_no_memory(error);
}

tilesolve_code attempt_conclude(Attempt *attempt, const tilesolve_board *board, const tilesolve_board *goal,
                                const tilesolve_result **result, tilesolve_error *error) {
    tilesolve_result answer = {.status = TILESOLVE_UNSOLVABLE};
    if (attempt->best_cost != NO_SOLUTION) {
        char *letters = solver_moves_buffer(attempt->solver, attempt->best.length);
        if (!letters)
            return fail_no_memory(error);
        spell_moves(&attempt->orientation, attempt->best.moves, attempt->best.length, letters);
        tilesolve_error cause;
        tilesolve_code code = tilesolve_verify(board, goal, letters, &cause);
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

void attempt_free(Attempt *attempt) {
    puzzle_free(&attempt->puzzle);
    path_free(&attempt->best);
}

tilesolve_code tilesolve_solve(tilesolve_solver *solver, const tilesolve_board *board,
                               const tilesolve_board *goal, const tilesolve_result **result,
                               tilesolve_error *error) {
    Attempt attempt;
    tilesolve_code code =
        attempt_begin(&attempt, solver, board, goal, solver && solver->settings.optimal, error);
    if (!code && attempt.best_cost != NO_SOLUTION)
        code = schedule_engines(&attempt, error);
    if (!code)
        code = attempt_conclude(&attempt, board, goal, result, error);
    attempt_free(&attempt);
    return code;
}
