/* Plans the passes. Quick ones come first, so that a good solution exists early; one pass takes most of the
 * time; and whatever is left goes into solving segments of the best solution again. */
#include "slide/beam/passes.h"

#include <math.h>

#include "base/random.h"
#include "os/clock.h"
#include "slide/beam/lines.h"
#include "slide/beam/pass.h"
#include "slide/beam/segment.h"

/* Each early pass gets this fraction of the next one's time. Together they cost under a tenth of a percent
 * in length. */
#define EARLY_SHARE (1.0 / 24)

/* A pass is not worth starting with less than this for each move that it must make. */
#define LEAST_SECONDS_PER_MOVE 2e-7
#define LEAST_EARLY_SECONDS_PER_MOVE 3e-6

/* Kept in hand, for each move, to replay and spell the answer. */
#define CLOSING_SECONDS_PER_MOVE 1e-8

/* Even the narrowest beam halves the first solution. So a network may be unpacked, and used once, a little
 * past the deadline: these two, and the beam's own grace, stay under a millisecond. */
#define UNPACKING_GRACE_SECONDS 5e-4
#define NARROWEST_PASS_SECONDS 1e-4

/* No one pass gets more, so that an endless effort still reports. */
#define LONGEST_PASS_SECONDS 1e5

/* In the multi-tile metric, a turn is weighed against this much of the network's single-tile estimate. */
enum { SLIDE_COST = 2 * ONE_MOVE };

typedef struct {
    Attempt *attempt;
    NetworkCache *store;
    const Network *network; /* may be NULL */
    double deadline;
} Plan;

bool find_first_solution(Attempt *attempt) {
    Cornered start;
    Path path = {0};
    if (corner_puzzle(&start, &attempt->puzzle)) {
        solve_by_lines(&start.puzzle, &path);
        path_append(&path, start.way_home, start.way_home_length);
        if (!path.failed)
            attempt_offer(attempt, path.moves, path.length);
    }
    path_free(&path);
    puzzle_free(&start.puzzle);
    return attempt->best_cost != NO_SOLUTION;
}

static double seconds_left(const Plan *plan) {
    return plan->deadline - clock_seconds() - (double)plan->attempt->best.length * CLOSING_SECONDS_PER_MOVE;
}

/* Time is shared by the moves that each part will make. */
static bool run_engines(const Plan *plan, Pass *pass, double seconds) {
    const Puzzle *position = &pass->position;
    int side = plan->network ? plan->network->side : 2;
    double deadline = clock_seconds() + seconds;
    if (position->cols > side) {
        double inner =
            (double)MIN(position->rows, side) * side * side / (puzzle_cells(position) * position->cols);
        peel_with_drift(pass, side, seconds * (1 - inner));
    }
    return !plan->network || pass->path.failed ||
           search_with_network(pass, plan->network, deadline - clock_seconds());
}

/* A small `jitter` on the cost of turns makes the pass differ from earlier ones. False if the beam
 * stopped short of the goal. */
static bool run_pass(const Plan *plan, double seconds, Ends ends, int jitter) {
    Attempt *attempt = plan->attempt;
    bool by_slides = attempt->metric == TILESOLVE_MULTI;
    bool finished = true;
    Segment segment;
    if (segment_cut(&segment, attempt, ends) && moves_between(ends)) {
        /* The way home may cancel the pass's last moves. */
        size_t most_moves = moves_between(ends) + segment.cornered.way_home_length - 1;
        Pass pass = {.attempt = attempt,
                     .store = plan->store,
                     .position = segment.cornered.puzzle,
                     .fixed_width = attempt->effort.settings->width,
                     .turn_cost = (by_slides ? SLIDE_COST : 0) + jitter,
                     .most_moves = by_slides ? SIZE_MAX : most_moves};
        if (run_engines(plan, &pass, MIN(seconds, LONGEST_PASS_SECONDS))) {
            finished = !puzzle_manhattan(&pass.position);
            solve_by_lines(&pass.position, &pass.path);
            segment_offer(&segment, attempt, &pass.path);
        }
        path_free(&pass.path);
    }
    segment_free(&segment);
    return finished;
}

static bool run_forward_pass(const Plan *plan, double seconds) {
    return run_pass(plan, seconds, (Ends){0, plan->attempt->best.length}, 0);
}

static void run_backward_pass(const Plan *plan, double seconds) {
    run_pass(plan, seconds, (Ends){plan->attempt->best.length, next_corner_visit(plan->attempt, 0)}, 0);
}

static bool can_afford(const Plan *plan, double moves) {
    return !attempt_is_over(plan->attempt) && seconds_left(plan) > moves * LEAST_SECONDS_PER_MOVE;
}

static bool fits_network(const Plan *plan) {
    return plan->network && plan->attempt->puzzle.cols <= plan->network->side;
}

static void run_early_passes(const Plan *plan, double seconds, double moves) {
    int early = 0;
    while (seconds * pow(EARLY_SHARE, early + 1) > moves * LEAST_EARLY_SECONDS_PER_MOVE)
        early++;
    for (; early > 0 && can_afford(plan, moves / 4); early--)
        run_forward_pass(plan, fmin(seconds_left(plan), seconds * pow(EARLY_SHARE, early)));
}

/* Long segments, in each direction by turns. A board that is peeled has only its end solved again, where the
 * outer lines are already in place. */
static Ends choose_ends(const Plan *plan, int round, uint64_t *seed) {
    const Attempt *attempt = plan->attempt;
    uint32_t length = (uint32_t)attempt->best.length;
    if (!fits_network(plan))
        return (Ends){random_below(seed, length), length};
    size_t early = random_below(seed, length / 2 + 1), late = length - random_below(seed, length / 2 + 1);
    return round % 2 ? (Ends){early, next_corner_visit(attempt, late)}
                     : (Ends){late, next_corner_visit(attempt, early)};
}

/* Less than a twentieth of the whole time would be too narrow to find anything new. */
static bool can_try_again(const Plan *plan, double seconds, double moves) {
    return plan->network && can_afford(plan, moves) && seconds_left(plan) > seconds / 20;
}

static void run_timed_passes(const Plan *plan) {
    const Attempt *attempt = plan->attempt;
    double moves = puzzle_manhattan(&attempt->puzzle) + 50,
           seconds = MIN(seconds_left(plan), LONGEST_PASS_SECONDS);
    run_early_passes(plan, seconds, moves);
    bool wanted = !attempt_is_proved(attempt) && !attempt->effort.interrupted;
    if (wanted && (fits_network(plan) || can_afford(plan, moves / 4)))
        run_forward_pass(plan, fmax(seconds_left(plan), NARROWEST_PASS_SECONDS));
    if (fits_network(plan) && can_try_again(plan, seconds, moves))
        run_backward_pass(plan, seconds_left(plan));
    uint64_t seed = 0;
    for (int round = 0; can_try_again(plan, seconds, moves); round++) {
        Ends ends = choose_ends(plan, round, &seed);
        run_pass(plan, seconds_left(plan), ends, (int)random_below(&seed, ONE_MOVE / 4) - ONE_MOVE / 8);
    }
}

bool find_short_solutions(Attempt *attempt, double seconds) {
    bool by_width = attempt->effort.settings->width;
    double now = clock_seconds();
    Plan plan = {.attempt = attempt,
                 .deadline = by_width ? INFINITY : MIN(now + seconds, attempt->effort.deadline)};
    if (attempt_is_over(attempt) || !(plan.store = network_cache(attempt->solver)))
        return attempt_is_over(attempt);
    plan.store->fell_short = false;
    plan.network = network_for(plan.store, attempt, plan.deadline + UNPACKING_GRACE_SECONDS);
    if (!by_width)
        run_timed_passes(&plan);
    else if (!run_forward_pass(&plan, INFINITY) && fits_network(&plan) && !attempt_is_over(attempt))
        run_backward_pass(&plan, INFINITY);
    workspace_trim(plan.store);
    return !plan.store->fell_short;
}
