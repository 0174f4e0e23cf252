#include "slide/graph/as_permutation.h"

#include <math.h>

#include "base/numbers.h"
#include "slide/beam/passes/passes.h"
#include "slide/graph/refine_homes.h"
#include "slide/model/bounds.h"
#include "slide/model/homes.h"

/* With less time, even unpacking the network may take too long. */
#define REFINING_SECONDS_PER_CELL 3e-5
#define REFINING_SHARE 0.3

static bool refine(Attempt *plain, const Problem *problem, uint16_t *homes) {
    double seconds = effort_seconds_left(&plain->effort);
    if (MAX(problem->rows, problem->cols) > LONGEST_SIDE_REFINED ||
        seconds < REFINING_SECONDS_PER_CELL * problem_cells(problem))
        return true;
    Effort share = effort_child(&plain->effort, REFINING_SHARE * seconds);
    return refine_homes(plain->solver, &share, problem, homes) || !plain->effort.settings->width;
}

static bool assign_after(const Attempt *attempt, size_t kept, Attempt *plain) {
    Problem rest;
    uint16_t *homes = malloc(problem_cells(attempt->problem) * sizeof *homes);
    bool ready = problem_copy(&rest, attempt->problem) && homes;
    if (ready) {
        problem_play(&rest, attempt->best.moves, kept);
        ready =
            choose_near_homes(&rest, homes) && refine(plain, &rest, homes) &&
            puzzle_from_homes(&plain->puzzle, &plain->orientation, rest.rows, rest.cols, rest.blank, homes);
    }
    problem_free(&rest);
    free(homes);
    return ready;
}

static bool offer_after(Attempt *attempt, size_t kept, const Attempt *plain) {
    Path whole = {0};
    int directions[DIRECTIONS];
    for (int direction = 0; direction < DIRECTIONS; direction++)
        directions[direction] = direction_of_letter(plain->orientation.letters[direction]);
    path_append(&whole, attempt->best.moves, kept);
    for (size_t i = 0; i < plain->best.length; i++)
        path_push(&whole, directions[plain->best.moves[i]]);
    bool complete = !whole.failed;
    if (complete)
        attempt_offer_until_goal(attempt, whole.moves, whole.length);
    path_free(&whole);
    return complete;
}

static Attempt plain_attempt(Attempt *attempt, const Settings *unreported, double seconds) {
    Attempt plain = {.solver = attempt->solver,
                     .metric = attempt->metric,
                     .effort = effort_child(&attempt->effort, seconds),
                     .best_cost = NO_SOLUTION};
    plain.effort.settings = unreported;
    return plain;
}

static Settings without_progress(const Attempt *attempt) {
    Settings settings = *attempt->effort.settings;
    settings.progress = NULL;
    return settings;
}

bool offer_first_permutation(Attempt *attempt) {
    Settings unreported = without_progress(attempt);
    Attempt *plain = attempt->assigned = malloc(sizeof *plain);
    if (!plain)
        return false;
    *plain = plain_attempt(attempt, &unreported, INFINITY);
    bool fits =
        assign_after(attempt, 0, plain) && find_first_solution(plain) && offer_after(attempt, 0, plain);
    plain->effort = (Effort){0};
    return fits;
}

static void take_over_first(Attempt *attempt, Attempt *plain) {
    Effort effort = plain->effort;
    *plain = *attempt->assigned;
    plain->effort = effort;
    free(attempt->assigned);
    attempt->assigned = NULL;
}

bool solve_as_permutation(Attempt *attempt, size_t kept, double seconds) {
    Settings unreported = without_progress(attempt);
    Attempt plain = plain_attempt(attempt, &unreported, seconds);
    bool fits = true;
    if (attempt->assigned && !kept)
        take_over_first(attempt, &plain);
    else
        fits = assign_after(attempt, kept, &plain) && find_first_solution(&plain);
    if (fits) {
        plain.lower_bound = simple_lower_bound(&plain.puzzle, plain.metric);
        fits = find_short_solutions(&plain, effort_seconds_left(&plain.effort));
        fits &= offer_after(attempt, kept, &plain);
    }
    attempt->nodes += plain.nodes;
    attempt_free(&plain);
    return fits;
}
