/* The given solution becomes the one to beat. It is repaired locally, and then the usual engines try for
 * better. */
#include <math.h>
#include <string.h>

#include "api/engines.h"
#include "api/solve.h"
#include "base/error.h"
#include "core/solver.h"
#include "slide/beam/shortcuts.h"
#include "slide/model/board.h"
#include "slide/model/problem_board.h"

/* Repair finds most of what it can at once, and a fresh search usually beats it. */
#define REPAIR_SHARE 0.1
#define LONGEST_REPAIR_SECONDS 10.0

/* The repair's reach under a fixed width, and on boards where a proof will soon do better. */
enum { SHORT_REACH = 6 };

static void repair(Attempt *attempt) {
    bool by_width = attempt->effort.settings->width;
    double seconds = fmin(REPAIR_SHARE * effort_seconds_left(&attempt->effort), LONGEST_REPAIR_SECONDS);
    double deadline = by_width ? INFINITY : effort_now(&attempt->effort) + seconds;
    int longest = by_width || puzzle_cells(&attempt->puzzle) <= 16 ? SHORT_REACH : LONGEST_REACH;
    for (int reach = 0; reach <= longest; reach += 2)
        if (attempt_is_over(attempt) || !take_shortcuts(attempt, reach, deadline))
            return;
}

tilesolve_code tilesolve_problem_shorten(tilesolve_solver *solver, const tilesolve_problem *problem,
                                         const char *moves, const tilesolve_result **result,
                                         tilesolve_error *error) {
    tilesolve_code code = tilesolve_problem_verify(problem, moves, error);
    if (code)
        return code;
    Attempt attempt;
    code = attempt_begin_problem(&attempt, solver, problem, solver && solver->settings.optimal, error);
    if (!code && !attempt_offer_letters(&attempt, moves))
        code = fail_no_memory(error);
    if (!code) {
        if (!attempt.problem)
            repair(&attempt);
        code = schedule_engines(&attempt, error);
    }
    if (!code)
        code = attempt_conclude(&attempt, problem, result, error);
    attempt_free(&attempt);
    return code;
}

tilesolve_code tilesolve_shorten(tilesolve_solver *solver, const tilesolve_board *board,
                                 const tilesolve_board *goal, const char *moves,
                                 const tilesolve_result **result, tilesolve_error *error) {
    tilesolve_code code = check_board_and_goal(board, goal, error);
    return code ? code : tilesolve_problem_shorten(solver, &PLAIN_PROBLEM(board, goal), moves, result, error);
}
