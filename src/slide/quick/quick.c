/* Plans the passes. Quick ones come first, so that a good solution exists early; one pass takes most of the
 * time; and whatever it leaves goes into solving the end of the best solution again. */
#include "slide/quick/quick.h"

#include <math.h>

#include "base/random.h"
#include "host/clock.h"
#include "slide/quick/corner.h"
#include "slide/quick/lines.h"
#include "slide/quick/pass.h"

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
    QuickStore *store;
    const Network *network; /* may be NULL */
    Cornered start;
    double deadline;
} Plan;

static void finish_and_offer(Attempt *attempt, const Cornered *start, Puzzle *position, Path *path) {
    solve_by_lines(position, path);
    path_append(path, start->way_home, start->way_home_length);
    if (!path->failed)
        attempt_offer(attempt, path->moves, path->length);
}

bool find_first_solution(Attempt *attempt) {
    Cornered start;
    Path path = {0};
    if (corner_puzzle(&start, &attempt->puzzle))
        finish_and_offer(attempt, &start, &start.puzzle, &path);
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

/* Keeps the best solution's first `kept` moves. A small `jitter` on the cost of turns makes the pass differ
 * from earlier ones. */
static void run_pass(const Plan *plan, double seconds, size_t kept, int jitter) {
    Attempt *attempt = plan->attempt;
    bool by_slides = attempt->metric == TILESOLVE_MULTI;
    Pass pass = {.attempt = attempt,
                 .store = plan->store,
                 .fixed_width = attempt->effort.settings->width,
                 .turn_cost = (by_slides ? SLIDE_COST : 0) + jitter,
                 /* The way home may cancel the pass's last moves. */
                 .most_moves = by_slides ? SIZE_MAX : attempt->best.length + plan->start.way_home_length - 1};
    if (puzzle_copy(&pass.position, &plan->start.puzzle)) {
        puzzle_play(&pass.position, attempt->best.moves, kept);
        path_append(&pass.path, attempt->best.moves, kept);
        if (run_engines(plan, &pass, MIN(seconds, LONGEST_PASS_SECONDS)))
            finish_and_offer(attempt, &plan->start, &pass.position, &pass.path);
    }
    path_free(&pass.path);
    puzzle_free(&pass.position);
}

static bool can_afford(const Plan *plan, double moves) {
    return !attempt_is_over(plan->attempt) && seconds_left(plan) > moves * LEAST_SECONDS_PER_MOVE;
}

static void run_timed_passes(const Plan *plan) {
    double moves = puzzle_manhattan(&plan->start.puzzle) + 50,
           seconds = MIN(seconds_left(plan), LONGEST_PASS_SECONDS);
    int early = 0;
    while (seconds * pow(EARLY_SHARE, early + 1) > moves * LEAST_EARLY_SECONDS_PER_MOVE)
        early++;
    for (; early >= 0 && can_afford(plan, moves / 4); early--)
        run_pass(plan, fmin(seconds_left(plan), seconds * pow(EARLY_SHARE, early)), 0, 0);
    /* Less than a twentieth of the time would be too narrow to find anything new. */
    for (uint64_t seed = 0; plan->network && can_afford(plan, moves) && seconds_left(plan) > seconds / 20;) {
        size_t kept = random_below(&seed, (uint32_t)plan->attempt->best.length);
        run_pass(plan, seconds_left(plan), kept, (int)random_below(&seed, ONE_MOVE / 4) - ONE_MOVE / 8);
    }
}

void find_short_solutions(Attempt *attempt, double seconds) {
    bool by_width = attempt->effort.settings->width;
    double now = clock_seconds();
    Plan plan = {.attempt = attempt,
                 .deadline = by_width ? INFINITY : MIN(now + seconds, attempt->effort.deadline)};
    if (attempt_is_over(attempt) || !(plan.store = quick_store(attempt->solver)))
        return;
    if (corner_puzzle(&plan.start, &attempt->puzzle)) {
        plan.network = network_for(plan.store, attempt, plan.deadline + UNPACKING_GRACE_SECONDS);
        if (by_width)
            run_pass(&plan, INFINITY, 0, 0);
        else if (plan.network && attempt->puzzle.cols <= plan.network->side &&
                 seconds_left(&plan) < NARROWEST_PASS_SECONDS)
            run_pass(&plan, NARROWEST_PASS_SECONDS, 0, 0);
        else
            run_timed_passes(&plan);
    }
    workspace_trim(plan.store);
    puzzle_free(&plan.start.puzzle);
}
