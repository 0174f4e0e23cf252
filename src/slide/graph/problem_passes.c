/* Plans the passes. Without walls the plain engines are best, unless few tiles have far to go. With walls, a
 * small board is searched whole and a large one is swept. What time is left goes into stretches. */
#include "slide/graph/problem_passes.h"

#include <math.h>

#include "base/error.h"
#include "slide/graph/as_permutation.h"
#include "slide/graph/construct.h"
#include "slide/graph/crop.h"
#include "slide/graph/one_way.h"
#include "slide/graph/two_way.h"

enum {
    MOST_CELLS_SEARCHED_WHOLE = 36,
    MOST_CELLS_REASSIGNED = 256, /* on a larger board, one pass with all the time does better */
    FAR_STEPS_A_CELL = 12,       /* from here, placing lines beats filling ears as a first solution */
    MOST_CELLS_PROVED = 16,      /* where a whole beam soon leaves nothing out */
    OVERRUN = 4,                 /* times its share, after which a sweep is cut short */
    REASSIGNMENTS = 10,
    FIRST_STRETCH = 36, /* moves */
    FIXED_ROUNDS = 2,   /* of stretches */
    MOST_ROUNDS = 12,
    WIDEST_BEAM = 200000
};

/* Kept in hand, for each move of the best solution: to replay it, and to finish a sweep that is cut short. */
#define CLOSING_SECONDS_PER_MOVE 1e-8
#define CONSTRUCTING_SECONDS_PER_MOVE 3e-8
#define SECONDS_PER_CHOICE 1.5e-9 /* of a tile for a cell */

/* To assign the tiles and find the plain engines' first solution, at most. */
#define ASSIGNING_SECONDS_PER_CELL 8e-6

/* With less for each move, a sweep is not begun, and tiles are assigned only once. */
#define SWEEPING_SECONDS_PER_MOVE 5e-7
#define REASSIGNING_SECONDS_PER_MOVE 2e-5

/* No plan is made for longer, so that an endless effort still reports. */
#define LONGEST_SECONDS 1e4

typedef struct {
    Attempt *attempt;
    const GraphWeights *weights;
    Search search;
    bool by_width;
    bool fits;           /* memory has not narrowed anything */
    size_t sweep_levels; /* of the last sweep that ran to its end */
} Plan;

/* Returns the path's length. */
static size_t offer_construction(Attempt *attempt, const Problem *problem, const Verdict *verdict,
                                 Search *search, bool *fits) {
    Path path = {0};
    construct_solution(problem, verdict, search, &path);
    *fits &= !path.failed;
    size_t length = path.length;
    if (!path.failed && length <= TILESOLVE_MAX_MOVES)
        attempt_offer_until_goal(attempt, path.moves, length);
    path_free(&path);
    return length;
}

tilesolve_code find_first_problem_solution(Attempt *attempt, const Verdict *verdict, tilesolve_error *error) {
    const Problem *problem = attempt->problem;
    if (!problem->walls && attempt->steps > FAR_STEPS_A_CELL * (uint64_t)problem_cells(problem))
        return offer_first_permutation(attempt) ? TILESOLVE_OK : fail_no_memory(error);
    bool fits = true;
    if (offer_construction(attempt, problem, verdict, NULL, &fits) > TILESOLVE_MAX_MOVES)
        return fail_with(
            error, TILESOLVE_TOO_LARGE,
            "the board can be solved, but its corridors are so long that the solution found would "
            "pass the limit of %d moves",
            TILESOLVE_MAX_MOVES);
    return attempt->best_cost == NO_SOLUTION ? fail_no_memory(error) : TILESOLVE_OK;
}

static double seconds_left(const Plan *plan) {
    return effort_seconds_left(&plan->attempt->effort);
}

static bool goes_on(Plan *plan) {
    return (plan->fits || !plan->by_width) && !attempt_is_over(plan->attempt);
}

/* The beams' memory is taken only when one is to run. */
static bool can_search(Plan *plan) {
    if (goes_on(plan) && !plan->search.attempt) {
        double width = seconds_left(plan) / NODE_SECONDS / ((double)plan->attempt->steps + FIRST_STRETCH);
        plan->fits &=
            search_begin(&plan->search, plan->attempt, plan->weights, (size_t)fmin(2 * width, WIDEST_BEAM));
    }
    return plan->search.beam && goes_on(plan);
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

static double least_sweep_seconds(const Plan *plan) {
    double moves = 2 * (double)plan->attempt->steps + 4 * problem_wrong_cells(plan->attempt->problem);
    return moves * SWEEPING_SECONDS_PER_MOVE + constructing_seconds(plan);
}

/* A sweep that is cut short is of little use, so it may run well over its share of the time left. */
static void sweep(Plan *plan, double share) {
    Attempt *attempt = plan->attempt;
    if (seconds_left(plan) < least_sweep_seconds(plan) || !can_search(plan))
        return;
    Effort whole = attempt->effort;
    double seconds = seconds_left(plan) - constructing_seconds(plan);
    attempt->effort = effort_child(&whole, seconds * fmin(OVERRUN * share, 1));
    search_allow(&plan->search, seconds * share);
    plan->search.expected_levels = plan->sweep_levels;
    Problem cropped;
    Verdict verdict;
    if (crop_problem(&cropped, &verdict, attempt->problem))
        offer_construction(attempt, &cropped, &verdict, &plan->search, &plan->fits);
    else
        plan->fits = false;
    verdict_free(&verdict);
    problem_free(&cropped);
    plan->sweep_levels = plan->search.out_of_time ? 0 : plan->search.levels;
    attempt->effort = whole;
}

/* A quick sweep tells the main one how far it has to go. */
static void sweep_twice(Plan *plan, double share) {
    if (!plan->by_width && seconds_left(plan) > 20 * least_sweep_seconds(plan))
        sweep(plan, share / 10);
    sweep(plan, share);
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

/* Overlapping stretches, from the end, where most is to be gained. Each round takes longer ones. */
static void solve_stretches(Plan *plan) {
    const Path *best = &plan->attempt->best;
    size_t length = FIRST_STRETCH;
    for (int round = 0; round < (plan->by_width ? FIXED_ROUNDS : MOST_ROUNDS) && can_search(plan);
         round++, length += length / 4) {
        /* Cutting a stretch out replays the solution, so a stretch is worth no less time than this. */
        double least = 10 * CLOSING_SECONDS_PER_MOVE *
                       (double)(best->length + 20 * (size_t)problem_cells(plan->attempt->problem));
        double seconds =
            fmax(seconds_left(plan) * (double)length / (double)(5 * MAX(best->length, length)), least);
        for (size_t to = best->length; to > 0 && seconds_left(plan) > least && goes_on(plan);) {
            size_t from = to - MIN(to, length);
            solve_stretch(plan, (Stretch){from, to}, round % 2, fmin(seconds, seconds_left(plan)));
            to = from ? MIN(from + length / 2, best->length) : 0;
        }
    }
}

/* True if nothing shorter is to be found. */
static bool search_whole(Plan *plan, double share) {
    const Path *best = &plan->attempt->best;
    if (!can_search(plan))
        return false;
    if (suits_two_ways(plan, (Stretch){0, best->length}))
        return solve_stretch(plan, (Stretch){0, best->length}, false, share * seconds_left(plan));
    for (int backward = 0; backward < 2 && goes_on(plan); backward++)
        solve_stretch(plan, (Stretch){0, best->length}, backward, share * seconds_left(plan) / 2);
    return false;
}

/* ---- The plans ---- */

static bool is_small(const Problem *problem) {
    return problem_cells(problem) - problem->walls <= MOST_CELLS_SEARCHED_WHOLE;
}

static bool is_near_goal(const Plan *plan) {
    return plan->attempt->steps < (uint64_t)problem_cells(plan->attempt->problem);
}

static void plan_for_walls(Plan *plan) {
    if (!is_small(plan->attempt->problem)) {
        if (is_near_goal(plan) && search_whole(plan, 0.3))
            return;
        sweep_twice(plan, 0.7);
    } else {
        sweep(plan, 0.02);
        if (search_whole(plan, 0.85))
            return;
    }
    solve_stretches(plan);
}

/* The plain engines take all the memory that is allowed, so the beams give theirs back. */
static void solve_assigned(Plan *plan, size_t kept, double seconds) {
    int unassigned = plan->attempt->assigned ? 0 : problem_cells(plan->attempt->problem);
    if (!goes_on(plan) || seconds_left(plan) < ASSIGNING_SECONDS_PER_CELL * unassigned)
        return;
    search_free(&plan->search);
    plan->fits &= solve_as_permutation(plan->attempt, kept, seconds);
}

/* Homes that were near at the start are not the nearest later on. */
static void reassign(Plan *plan, double share) {
    double spared = plan->by_width ? 0 : (1 - share) * seconds_left(plan);
    for (int left = REASSIGNMENTS; left > 0; left--)
        solve_assigned(plan, plan->attempt->best.length * (REASSIGNMENTS + 1 - left) / (REASSIGNMENTS + 1),
                       (seconds_left(plan) - spared) * 2 / (left + 1));
}

static bool can_reassign(const Plan *plan) {
    int cells = problem_cells(plan->attempt->problem);
    return cells <= MOST_CELLS_REASSIGNED &&
           seconds_left(plan) > ((double)plan->attempt->steps + cells) * REASSIGNING_SECONDS_PER_MOVE;
}

/* A sweep pays nothing for the tiles that may stay anywhere, or that only change places with their like. */
static bool may_be_swept(const Plan *plan) {
    const Problem *problem = plan->attempt->problem;
    return !is_small(problem) &&
           (is_near_goal(plan) || 4 * problem->free_cells > 3 * problem_cells(problem)) &&
           seconds_left(plan) > 3 * least_sweep_seconds(plan);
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
        sweep(plan, 0.1);
    uint64_t swept_cost = attempt->best_cost;
    bool nearly_plain = has_few_choices(attempt->problem) && !is_near_goal(plan);
    double first_share = swept ? 0.35 : 1;
    if (small || again)
        first_share = nearly_plain ? 0.85 : small ? 0.1 : 0.2;
    solve_assigned(plan, 0, seconds_left(plan) * first_share);
    if (swept && attempt->best_cost == swept_cost && !plan->by_width)
        sweep(plan, 0.7);
    else if (swept && !again && !plan->by_width)
        solve_assigned(plan, 0, seconds_left(plan));
    if (again)
        reassign(plan, small && !nearly_plain ? 0.3 : 0.95);
    if (!(small && search_whole(plan, 0.8)) && (small || !plan->by_width))
        solve_stretches(plan);
}

bool find_short_problem_solutions(Attempt *attempt, const GraphWeights *weights, double seconds) {
    Plan plan = {attempt, weights, .by_width = attempt->effort.settings->width, .fits = true};
    Effort whole = attempt->effort;
    /* The plain engines' solution will be far shorter than their first. */
    double moves = attempt->assigned ? 2 * (double)attempt->steps : INFINITY;
    double closing = fmin((double)attempt->best.length, moves) * CLOSING_SECONDS_PER_MOVE;
    seconds = fmin(fmin(seconds, effort_seconds_left(&whole)), LONGEST_SECONDS) - closing;
    attempt->effort = effort_child(&whole, plan.by_width ? INFINITY : seconds);
    if (goes_on(&plan))
        (attempt->problem->walls ? plan_for_walls : plan_without_walls)(&plan);
    search_free(&plan.search);
    attempt->effort = whole;
    return plan.fits;
}
