/* Plans the passes. Without walls the plain engines are best, unless few tiles have far to go. With walls, a
 * small board is searched whole and a large one is swept. What time is left goes into stretches. */
#include "slide/graph/problem_passes.h"

#include <math.h>

#include "base/numbers.h"
#include "slide/graph/as_permutation.h"
#include "slide/graph/plan.h"

enum {
    MOST_CELLS_SEARCHED_WHOLE = 36,
    MOST_CELLS_REASSIGNED = 256, /* on a larger board, one pass with all the time does better */
    MOST_CELLS_PROVED = 16,      /* where a whole beam soon leaves nothing out */
    REASSIGNMENTS = 10
};

/* To assign the tiles and find the plain engines' first solution, at most. */
#define ASSIGNING_SECONDS_PER_CELL 8e-6

/* With less for each move, tiles are assigned only once. */
#define REASSIGNING_SECONDS_PER_MOVE 2e-5

/* No plan is made for longer, so that an endless effort still reports. */
#define LONGEST_SECONDS 1e4

static bool is_small(const Problem *problem) {
    return problem_cells(problem) - problem->walls <= MOST_CELLS_SEARCHED_WHOLE;
}

static bool is_near_goal(const Plan *plan) {
    return plan->attempt->steps < (uint64_t)problem_cells(plan->attempt->problem);
}

static void plan_for_walls(Plan *plan) {
    if (!is_small(plan->attempt->problem)) {
        if (is_near_goal(plan) && plan_search_whole(plan, 0.3))
            return;
        plan_sweep_twice(plan, 0.7);
    } else {
        plan_sweep(plan, 0.02);
        if (plan_search_whole(plan, 0.85))
            return;
    }
    plan_solve_stretches(plan);
}

/* The plain engines take all the memory that is allowed, so the beams give theirs back. */
static void solve_assigned(Plan *plan, size_t kept, double seconds) {
    int unassigned = plan->attempt->assigned ? 0 : problem_cells(plan->attempt->problem);
    if (!plan_goes_on(plan) || plan_seconds_left(plan) < ASSIGNING_SECONDS_PER_CELL * unassigned)
        return;
    search_free(&plan->search);
    plan->fits &= solve_as_permutation(plan->attempt, kept, seconds);
}

/* Homes that were near at the start are not the nearest later on. */
static void reassign(Plan *plan, double share) {
    double spared = plan->by_width ? 0 : (1 - share) * plan_seconds_left(plan);
    for (int left = REASSIGNMENTS; left > 0; left--)
        solve_assigned(plan, plan->attempt->best.length * (REASSIGNMENTS + 1 - left) / (REASSIGNMENTS + 1),
                       (plan_seconds_left(plan) - spared) * 2 / (left + 1));
}

static bool can_reassign(const Plan *plan) {
    int cells = problem_cells(plan->attempt->problem);
    return cells <= MOST_CELLS_REASSIGNED &&
           plan_seconds_left(plan) > ((double)plan->attempt->steps + cells) * REASSIGNING_SECONDS_PER_MOVE;
}

/* A sweep pays nothing for the tiles that may stay anywhere, or that only change places with their like. */
static bool may_be_swept(const Plan *plan) {
    const Problem *problem = plan->attempt->problem;
    return !is_small(problem) &&
           (is_near_goal(plan) || 4 * problem->free_cells > 3 * problem_cells(problem)) &&
           plan_seconds_left(plan) > 3 * plan_least_sweep_seconds(plan);
}

/* Then other homes gain less than a wider beam does. */
static bool has_few_choices(const Problem *problem) {
    int choices = problem->free_cells;
    for (int tile = 1; tile < problem->classes; tile++)
        choices += MAX(problem->asked[tile] - 1, 0);
    return problem_cells(problem) > MOST_CELLS_PROVED && 2 * choices < problem_cells(problem);
}

static void plan_without_walls(Plan *plan) {
    Attempt *attempt = plan->attempt;
    bool small = is_small(attempt->problem), again = can_reassign(plan), swept = may_be_swept(plan);
    if (swept)
        plan_sweep(plan, 0.1);
    uint64_t swept_cost = attempt->best_cost;
    bool nearly_plain = has_few_choices(attempt->problem) && !is_near_goal(plan);
    double first_share = swept ? 0.35 : 1;
    if (small || again)
        first_share = nearly_plain ? 0.85 : small ? 0.1 : 0.2;
    solve_assigned(plan, 0, plan_seconds_left(plan) * first_share);
    if (swept && attempt->best_cost == swept_cost && !plan->by_width)
        plan_sweep(plan, 0.7);
    else if (swept && !again && !plan->by_width)
        solve_assigned(plan, 0, plan_seconds_left(plan));
    if (again)
        reassign(plan, small && !nearly_plain ? 0.3 : 0.95);
    if (!(small && plan_search_whole(plan, 0.8)) && (small || !plan->by_width))
        plan_solve_stretches(plan);
}

bool find_short_problem_solutions(Attempt *attempt, const GraphWeights *weights, double seconds) {
    Plan plan = {attempt, weights, .by_width = attempt->effort.settings->width, .fits = true};
    Effort whole = attempt->effort;
    /* The plain engines' solution will be far shorter than their first. */
    double moves = attempt->assigned ? 2 * (double)attempt->steps : INFINITY;
    double closing = fmin((double)attempt->best.length, moves) * CLOSING_SECONDS_PER_MOVE;
    seconds = fmin(fmin(seconds, effort_seconds_left(&whole)), LONGEST_SECONDS) - closing;
    attempt->effort = effort_child(&whole, plan.by_width ? INFINITY : seconds);
    if (plan_goes_on(&plan))
        (attempt->problem->walls ? plan_for_walls : plan_without_walls)(&plan);
    search_free(&plan.search);
    attempt->effort = whole;
    return plan.fits;
}
