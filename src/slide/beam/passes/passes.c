/* Plans the passes. Quick ones come first, so that a good solution exists early; one pass takes most of the
 * time; and whatever is left goes into solving segments of the best solution again. */
#include "slide/beam/passes/passes.h"

#include <math.h>

#include "slide/beam/box.h"
#include "slide/beam/corner.h"
#include "slide/beam/large/large_pass.h"
#include "slide/beam/large/roam.h"
#include "slide/beam/lines.h"
#include "slide/beam/network_cache.h"
#include "slide/beam/network_search.h"
#include "slide/beam/segment.h"

/* Each early pass gets this fraction of the next one's time. Together they cost under a tenth of a percent
 * in length. */
#define EARLY_SHARE (1.0 / 24)

/* A pass is not worth starting with less than this for each move that it must make. */
#define LEAST_SECONDS_PER_MOVE 2e-7
#define LEAST_EARLY_SECONDS_PER_MOVE 3e-6

/* No one pass gets more, so that an endless effort still reports. */
#define LONGEST_PASS_SECONDS 1e5

/* In the multi-tile metric, a turn is weighed against this much of the network's single-tile estimate. */
enum { SLIDE_COST = 2 * ONE_MOVE };

enum {
    CELLS_A_WIDTH = 12,
    MOST_CELLS_NEVER_ROAMED = 8 * 8,
    MOST_CELLS_SELDOM_ROAMED = 14 * 15,
    WIDEST_ROAMED = 64
};

typedef struct {
    Attempt *attempt;
    NetworkCache *cache;
    Searcher searcher;
    Puzzle work; /* the part of the board that has work to do */
    int distance;
    const Network *network; /* may be NULL */
    double deadline;
} Plan;

bool find_first_solution(Attempt *attempt) {
    Cornered start;
    Path path = {0};
    if (corner_puzzle(&start, &attempt->puzzle, AS_GIVEN)) {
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
    const Attempt *attempt = plan->attempt;
    double moves = (double)MIN(attempt->best.length, 2 * (size_t)plan->distance);
    return plan->deadline - effort_now(&attempt->effort) - moves * CLOSING_SECONDS_PER_MOVE;
}

static void offer(Plan *plan, Path *path) {
    plan->attempt->nodes += plan->searcher.nodes;
    plan->searcher.nodes = 0;
    network_cache_settle(plan->cache);
    if (!path->failed)
        attempt_offer(plan->attempt, path->moves, path->length);
    path_free(path);
}

/* Frees the pieces. False if the beam stalled on one. */
static bool run_pieces(Plan *plan, Pieces *pieces, int view, double seconds) {
    Path path = {0};
    bool stalled = false;
    pieces_solve(pieces, &plan->searcher, plan->network, view, MIN(seconds, LONGEST_PASS_SECONDS));
    pieces_join(pieces, &path);
    for (size_t i = 0; i < pieces->count; i++)
        stalled |= pieces->pieces[i].stalled;
    pieces_free(pieces);
    offer(plan, &path);
    return !stalled;
}

static bool fits_network(const Plan *plan) {
    return plan->network && MAX(plan->work.rows, plan->work.cols) <= plan->network->side;
}

/* A very narrow beam does worse than a roam, whose nodes are cheaper; the more so the larger the board. The
 * largest boards gain by a short roam a little beyond that. 0 if there is to be none. */
static int spread_to_roam_to(const Plan *plan, double seconds) {
    size_t width = affordable_network_width(&plan->searcher, 1.5 * plan->distance, seconds);
    size_t cells = puzzle_cells(&plan->work);
    if (plan->searcher.fixed_width || cells <= MOST_CELLS_NEVER_ROAMED)
        return 0;
    if (cells > width * CELLS_A_WIDTH)
        return SPREAD_FOR_BLOCKS;
    return cells > MOST_CELLS_SELDOM_ROAMED && width < WIDEST_ROAMED ? 4 * ONE_SPREAD : 0;
}

/* False if the beam stalled. */
static bool run_whole_pass(Plan *plan, int view, double seconds) {
    int spread = fits_network(plan) ? spread_to_roam_to(plan, seconds) : 0;
    if (!fits_network(plan) && seconds_left(plan) < plan->distance * LINES_SECONDS_PER_DISTANCE)
        return true;
    if (spread || !fits_network(plan)) {
        LargePass pass = {plan->network, &tuned_roam_weights, &plan->work, view, spread};
        Path path = run_large_pass(&plan->searcher, &pass, MIN(seconds, LONGEST_PASS_SECONDS));
        offer(plan, &path);
        return true;
    }
    Pieces whole = {0};
    Piece *piece = pieces_add(&whole);
    if (piece) {
        whole.failed = !puzzle_copy(&piece->puzzle, &plan->work);
        path_append(&piece->moves, plan->attempt->best.moves, plan->attempt->best.length);
    }
    return run_pieces(plan, &whole, view, seconds);
}

static bool can_afford(const Plan *plan, double moves) {
    return !attempt_is_over(plan->attempt) && seconds_left(plan) > moves * LEAST_SECONDS_PER_MOVE;
}

static void run_early_passes(Plan *plan, double seconds, double moves) {
    int early = 0;
    while (seconds * pow(EARLY_SHARE, early + 1) > moves * LEAST_EARLY_SECONDS_PER_MOVE)
        early++;
    for (; early > 0 && can_afford(plan, moves / 4); early--)
        run_whole_pass(plan, AS_GIVEN, fmin(seconds_left(plan), seconds * pow(EARLY_SHARE, early)));
}

static void run_segments(Plan *plan, int round) {
    Attempt *attempt = plan->attempt;
    Path path = {0};
    path_append(&path, attempt->best.moves, attempt->best.length);
    if (!path.failed)
        solve_segments_again(&plan->searcher, plan->network, &attempt->puzzle, &path, round,
                             MIN(seconds_left(plan), LONGEST_PASS_SECONDS));
    offer(plan, &path);
}

/* Less than a twentieth of the whole time would be too narrow to find anything new. */
static bool can_try_again(const Plan *plan, double seconds, double moves) {
    return plan->network && can_afford(plan, moves) && seconds_left(plan) > seconds / 20;
}

static void run_timed_passes(Plan *plan) {
    double moves = plan->distance + 50, seconds = MIN(seconds_left(plan), LONGEST_PASS_SECONDS);
    run_early_passes(plan, seconds, moves);
    if (can_afford(plan, moves / 4))
        run_whole_pass(plan, AS_GIVEN, seconds_left(plan));
    if (fits_network(plan) && can_try_again(plan, seconds, moves))
        run_whole_pass(plan, FROM_THE_GOAL, seconds_left(plan));
    for (int round = 0; can_try_again(plan, seconds, moves); round++)
        run_segments(plan, round);
}

static void run_passes(Plan *plan) {
    Attempt *attempt = plan->attempt;
    NetworkCache *cache = plan->cache;
    const Settings *settings = attempt->effort.settings;
    if (puzzle_cells(&attempt->puzzle) > MOST_CELLS_WITHOUT_NETWORK)
        plan->network = network_for(cache, tilesolve_network_side(attempt->puzzle.rows, attempt->puzzle.cols),
                                    &attempt->effort, plan->deadline - effort_now(&attempt->effort));
    network_cache_settle(cache);
    double *node_seconds = &cache->node_seconds[plan->network ? plan->network->side : 0];
    plan->searcher = (Searcher){.effort = &attempt->effort,
                                .workspace = &cache->workspace,
                                .kernel = cache->kernel,
                                .threads = settings->threads,
                                .fixed_width = settings->width,
                                .turn_cost = attempt->metric == TILESOLVE_MULTI ? SLIDE_COST : 0,
                                .metric = attempt->metric,
                                .node_seconds = *node_seconds};
    if (!settings->width)
        run_timed_passes(plan);
    else if (!run_whole_pass(plan, AS_GIVEN, INFINITY) && !attempt_is_over(attempt))
        run_whole_pass(plan, FROM_THE_GOAL, INFINITY);
    *node_seconds = plan->searcher.node_seconds;
}

bool find_short_solutions(Attempt *attempt, double seconds) {
    const Effort *effort = &attempt->effort;
    Plan plan = {.attempt = attempt,
                 .distance = puzzle_manhattan(&attempt->puzzle),
                 .deadline = effort->settings->width ? INFINITY
                                                     : MIN(effort_now(effort) + seconds, effort->deadline)};
    if (attempt_is_over(attempt) || !(plan.cache = network_cache(attempt->solver)))
        return attempt_is_over(attempt);
    plan.cache->workspace.fell_short = !crop_puzzle(&plan.work, &attempt->puzzle, TILESOLVE_MAX_SIDE);
    if (plan.work.tiles)
        run_passes(&plan);
    puzzle_free(&plan.work);
    network_cache_trim(plan.cache);
    return !plan.cache->workspace.fell_short;
}
