#include "slide/graph/plan.h"

#include <math.h>

#include "slide/graph/construct.h"
#include "slide/graph/crop.h"
#include "slide/graph/one_way.h"
#include "slide/graph/two_way.h"

enum {
    OVERRUN = 4,        /* times its share, after which a sweep is cut short */
    FIRST_STRETCH = 36, /* moves */
    FIXED_ROUNDS = 2,   /* of stretches */
    MOST_ROUNDS = 12,
    WIDEST_BEAM = 200000
};

/* The least that a sweep needs for each move; and what it keeps in hand, to finish if it is cut short. */
#define SWEEPING_SECONDS_PER_MOVE 5e-7
#define CONSTRUCTING_SECONDS_PER_MOVE 3e-8
#define SECONDS_PER_CHOICE 1.5e-9 /* of a tile for a cell */

bool plan_goes_on(Plan *plan) {
    return (plan->fits || !plan->by_width) && !attempt_is_over(plan->attempt);
}

/* The beams' memory is taken only when one is to run. */
static bool can_search(Plan *plan) {
    if (plan_goes_on(plan) && !plan->search.attempt) {
        double width =
            plan_seconds_left(plan) / NODE_SECONDS / ((double)plan->attempt->steps + FIRST_STRETCH);
        plan->fits &=
            search_begin(&plan->search, plan->attempt, plan->weights, (size_t)fmin(2 * width, WIDEST_BEAM));
    }
    return plan->search.beam && plan_goes_on(plan);
}

/* ---- Sweeps ---- */

/* At most, for the tiles that a sweep leaves when it is cut short. */
static double constructing_seconds(const Plan *plan) {
    const Problem *problem = plan->attempt->problem;
    double choices = 0;
    for (int tile = 0; tile < problem->classes; tile++)
        choices += (double)problem->asked[tile] * problem->held[tile];
    return (double)plan->attempt->best.length * CONSTRUCTING_SECONDS_PER_MOVE + choices * SECONDS_PER_CHOICE;
}

double plan_least_sweep_seconds(const Plan *plan) {
    double moves = 2 * (double)plan->attempt->steps + 4 * problem_wrong_cells(plan->attempt->problem);
    return moves * SWEEPING_SECONDS_PER_MOVE + constructing_seconds(plan);
}

void plan_sweep(Plan *plan, double share) {
    Attempt *attempt = plan->attempt;
    if (plan_seconds_left(plan) < plan_least_sweep_seconds(plan) || !can_search(plan))
        return;
    Effort whole = attempt->effort;
    double seconds = plan_seconds_left(plan) - constructing_seconds(plan);
    attempt->effort = effort_child(&whole, seconds * fmin(OVERRUN * share, 1));
    search_allow(&plan->search, seconds * share);
    plan->search.expected_levels = plan->sweep_levels;
    Path path = {0};
    Problem cropped;
    Verdict verdict;
    if (crop_problem(&cropped, &verdict, attempt->problem))
        construct_solution(&cropped, &verdict, &plan->search, &path);
    else
        path.failed = true;
    if (!path.failed && path.length <= TILESOLVE_MAX_MOVES)
        attempt_offer_until_goal(attempt, path.moves, path.length);
    plan->fits &= !path.failed;
    path_free(&path);
    verdict_free(&verdict);
    problem_free(&cropped);
    plan->sweep_levels = plan->search.out_of_time ? 0 : plan->search.levels;
    attempt->effort = whole;
}

void plan_sweep_twice(Plan *plan, double share) {
    if (!plan->by_width && plan_seconds_left(plan) > 20 * plan_least_sweep_seconds(plan))
        plan_sweep(plan, share / 10);
    plan_sweep(plan, share);
}

/* ---- Stretches ---- */

static bool suits_two_ways(const Plan *plan, Stretch stretch) {
    const Attempt *attempt = plan->attempt;
    return problem_cells(attempt->problem) <= MOST_FLAT_CELLS && attempt->metric == TILESOLVE_SINGLE &&
           (!attempt->problem->free_cells || stretch.to < attempt->best.length);
}

/* True if nothing shorter is to be found. */
static bool solve_stretch(Plan *plan, Stretch stretch, bool backward, double seconds) {
    bool exhausted = false;
    search_allow(&plan->search, seconds);
    plan->fits &= suits_two_ways(plan, stretch) ? search_two_ways(&plan->search, stretch, seconds, &exhausted)
                                                : search_one_way(&plan->search, stretch, backward);
    return exhausted;
}

void plan_solve_stretches(Plan *plan) {
    const Path *best = &plan->attempt->best;
    size_t length = FIRST_STRETCH;
    for (int round = 0; round < (plan->by_width ? FIXED_ROUNDS : MOST_ROUNDS) && can_search(plan);
         round++, length += length / 4) {
        /* Cutting a stretch out replays the solution, so a stretch is worth no less time than this. */
        double least = 10 * CLOSING_SECONDS_PER_MOVE *
                       (double)(best->length + 20 * (size_t)problem_cells(plan->attempt->problem));
        double seconds =
            fmax(plan_seconds_left(plan) * (double)length / (double)(5 * MAX(best->length, length)), least);
        for (size_t to = best->length; to > 0 && plan_seconds_left(plan) > least && plan_goes_on(plan);) {
            size_t from = to - MIN(to, length);
            solve_stretch(plan, (Stretch){from, to}, round % 2, fmin(seconds, plan_seconds_left(plan)));
            to = from ? MIN(from + length / 2, best->length) : 0;
        }
    }
}

bool plan_search_whole(Plan *plan, double share) {
    const Path *best = &plan->attempt->best;
    if (!can_search(plan))
        return false;
    if (suits_two_ways(plan, (Stretch){0, best->length}))
        return solve_stretch(plan, (Stretch){0, best->length}, false, share * plan_seconds_left(plan));
    for (int backward = 0; backward < 2 && plan_goes_on(plan); backward++)
        solve_stretch(plan, (Stretch){0, best->length}, backward, share * plan_seconds_left(plan) / 2);
    return false;
}
