#include "slide/proof/iteration.h"

#include <math.h>

#include "slide/proof/cluster/leader.h"
#include "slide/proof/own_covers.h"
#include "slide/proof/time_left.h"
#include "slide/proof/two_ends.h"

#define REPORT_SECONDS 0.1
#define PAUSE_SECONDS 0.5 /* about the longest that a listed solution or a due save waits */
#define LEAST_GROWTH 2.0  /* from one iteration's nodes to the next's; small iterations give wild ratios */
#define MOST_GROWTH 9.0

enum {
    LEAST_STEP_NODES = 1000,
    NODES_FOR_SCOUTS = 100000,  /* in smaller iterations they save no more than they cost */
    NODES_A_THREAD = 4000,      /* the least that repays starting one */
    NODES_FOR_HELPERS = 100000, /* likewise for the messages */
    LISTED_AT_ONCE = 256
};

/* On 5x5 these three scouts cost about a tenth of an iteration, and find most last iterations' solutions. */
enum { CAUTION_STEP = 25, LEAST_CAUTION = 50 };

/* A 4x4 has so little slack that a bolder scout would search much of the iteration. */
enum { SMALL_CELLS = 16, LEAST_SMALL_CAUTION = MOST_CAUTION };

bool set_iteration_bound(Prover *prover, uint64_t bound) {
    uint64_t moves = most_moves(&prover->attempt->puzzle, prover->attempt->metric, bound);
    if (moves > MAX_TRAIL_MOVES)
        return false;
    prover->bound = (uint32_t)bound;
    prover->iteration_nodes = prover->forward_nodes = prover->expected_nodes = prover->measured_at = 0;
    frontier_reset(&prover->open, trail_bytes(moves));
    frontier_reset(&prover->set_aside.open, 0);
    return true;
}

static bool scouts_pay(const Prover *prover) {
    return prover->table_set->plan.partition_count && !prover->repeatable && !prover->listing.take &&
           grown_nodes(prover) > NODES_FOR_SCOUTS;
}

void start_iteration(Prover *prover) {
    prover->caution = scouts_pay(prover) ? MOST_CAUTION : 0;
    prover->stuck |=
        !set_iteration_bound(prover, prover->attempt->lower_bound) || !frontier_grow(&prover->open, 1);
}

static bool open_heuristic(Prover *prover) {
    Attempt *attempt = prover->attempt;
    const Perimeter *perimeter = prover->heuristic.perimeter;
    heuristic_free(&prover->heuristic);
    prover->heuristic =
        (Heuristic){&attempt->puzzle, attempt->problem,
                    attempt->metric,  prover->listing.every_path,
                    perimeter,        .covers = prover->covers_width ? &prover->covers : NULL};
    return heuristic_open(&prover->heuristic, prover->repeatable ? NULL : prover->table_set);
}

bool prepare_iteration(Prover *prover) {
    Attempt *attempt = prover->attempt;
    if (!prover->heuristic.root && !open_heuristic(prover))
        return false;
    uint64_t least = possible_length(attempt->problem, attempt->metric,
                                     MAX(prover->heuristic.root_bound, attempt->lower_bound));
    if (least > attempt->lower_bound) {
        attempt_report_bound(attempt, least);
        prover->last_iteration_nodes = 0;
    }
    /* A scout resumed without patterns would search the whole iteration, and prove nothing. */
    if (prover->bound != attempt->lower_bound ||
        (prover->caution && !prover->table_set->plan.partition_count && !prover->covers.inverse))
        start_iteration(prover);
    if (!prover->stuck && (prepare_perimeter(prover) || prepare_covers(prover)) && !open_heuristic(prover))
        return false;
    heuristic_set_bound(&prover->heuristic, prover->bound, prover->caution);
    return true;
}

typedef struct {
    Prover *prover;
    uint64_t nodes_before;
    double start, most_nodes, pause_time;
    bool pauses_to_save;
} Step;

static DfsOrder poll_step(void *context, uint64_t nodes) {
    Step *step = context;
    Prover *prover = step->prover;
    Attempt *attempt = prover->attempt;
    double now = effort_now(&attempt->effort);
    if (now >= MAX(prover->last_report, attempt->effort.start) + REPORT_SECONDS) {
        prover->last_report = now;
        attempt->nodes = step->nodes_before + nodes;
        forecast_time_left(prover, (double)nodes, now - step->start);
        attempt_report_bound(attempt, 0);
    }
    bool pause = (double)nodes >= step->most_nodes || (nodes && now >= step->pause_time) ||
                 (nodes && step->pauses_to_save && checkpoint_is_due(&prover->proof->checkpoint));
    return pause || effort_spent(&attempt->effort) ? DFS_PAUSE : DFS_CONTINUE;
}

/* A pause changes the order of the search, so a lone thread pauses by its count of nodes, not by the clock.
 */
static Step plan_step(Prover *prover, double most_nodes) {
    const Attempt *attempt = prover->attempt;
    Step step = {prover,
                 attempt->nodes,
                 effort_now(&attempt->effort),
                 MIN(most_nodes, 2 * iteration_forecast(prover) + LEAST_STEP_NODES),
                 INFINITY,
                 false};
    step.most_nodes =
        MIN(step.most_nodes, MAX(grown_nodes(prover) / MEASUREMENTS,
                                 searcher_count(prover) * PAUSE_SECONDS / node_seconds(prover)));
    bool saves = prover->proof->checkpoint.path && !prover->repeatable;
    if (!saves && !prover->listing.take)
        return step;
    if (searcher_count(prover) == 1)
        step.most_nodes = MIN(step.most_nodes, PAUSE_SECONDS / node_seconds(prover));
    else if (prover->listing.take)
        step.pause_time = effort_now(&attempt->effort) + PAUSE_SECONDS;
    else
        step.pauses_to_save = true;
    return step;
}

/* Asking what is free reads files, which a step that cannot outgrow the least stack does without. */
static uint64_t stack_memory(const Prover *prover, double nodes) {
    const Heuristic *heuristic = &prover->heuristic;
    double most_bytes = nodes * (double)(heuristic->fanout * heuristic->node_bytes);
    return 4 * most_bytes < LEAST_STACK_BYTES ? 0 : solver_memory_left(prover->attempt->solver);
}

static tilesolve_code search_with_helpers(Prover *prover, ParallelDfs *dfs, tilesolve_error *error) {
    Attempt *attempt = prover->attempt;
    const tilesolve_cluster *cluster = &prover->proof->cluster;
    const Perimeter *perimeter = prover->heuristic.perimeter;
    Job job = {.puzzle = attempt->puzzle,
               .problem = attempt->problem ? *attempt->problem : (Problem){0},
               .metric = attempt->metric,
               .level = prover->table_set->level,
               .fingerprint = table_set_fingerprint(prover->table_set),
               .every_path = prover->listing.every_path,
               .bound = prover->bound,
               .caution = prover->caution,
               .wanted = dfs->wanted};
    job.has_covers = prover->heuristic.covers;
    job.covers = prover->covers;
    if (perimeter)
        job.perimeter =
            (JobPerimeter){perimeter->toward_start->level, perimeter->radius, perimeter->word_count};
    if (prover->helpers_ready)
        return leader_search(cluster, &job, dfs, error);
    tilesolve_code code = leader_prepare(cluster, &job, &attempt->effort, error);
    prover->helpers_ready = !effort_spent(&attempt->effort);
    return code;
}

static tilesolve_code search_frontier(Prover *prover, Frontier *found, double most_nodes,
                                      tilesolve_error *error) {
    Attempt *attempt = prover->attempt;
    double forecast = iteration_forecast(prover);
    Step step = plan_step(prover, most_nodes);
    int threads = prover->repeatable ? 1 : attempt->effort.settings->threads;
    ParallelDfs dfs = {.heuristic = &prover->heuristic,
                       .threads = (int)CLAMP(forecast / NODES_A_THREAD, 1, threads),
                       .memory = stack_memory(prover, MAX(step.most_nodes, LEAST_STEP_NODES)),
                       .open = &prover->open,
                       .found = found,
                       .wanted = prover->listing.take ? LISTED_AT_ONCE : 1,
                       .poll = poll_step,
                       .context = &step};
    tilesolve_code code = TILESOLVE_OK;
    bool backward = perimeter_is_filling(prover);
    if (backward)
        prover->stuck = !backward_run(&prover->proof->backward, &prover->heuristic, prover->table_set, &dfs);
    else if (prover->proof->cluster.ranks > 1 && !prover->repeatable && forecast > NODES_FOR_HELPERS)
        code = search_with_helpers(prover, &dfs, error);
    else
        prover->stuck = !parallel_dfs_run(&dfs);
    attempt->nodes = step.nodes_before + dfs.nodes;
    if (!prover->caution)
        prover->iteration_nodes += (double)dfs.nodes;
    prover->forward_nodes += backward ? 0 : (double)dfs.nodes;
    prover->timed_nodes += (double)dfs.nodes;
    prover->timed_seconds += effort_now(&attempt->effort) - step.start;
    prover->table_set->searched += (double)dfs.nodes * node_seconds(prover);
    return code;
}

/* False when out of memory. */
static bool take_solutions(Prover *prover, const Frontier *found) {
    if (!found->count)
        return true;
    uint8_t *moves = malloc(4 * found->stride);
    if (!moves)
        return false;
    for (size_t i = 0; i < found->count && !prover->listing.ended; i++) {
        const Trail *trail = frontier_at(found, i);
        for (unsigned move = 0; move < trail->length; move++)
            moves[move] = (uint8_t)trail_move(trail, move);
        if (prover->covers.inverse)
            path_reverse(&(Path){.moves = moves, .length = trail->length});
        if (prover->listing.take)
            prover->listing.ended = !prover->listing.take(moves, trail->length, prover->listing.context);
        else
            attempt_offer(prover->attempt, moves, trail->length);
    }
    free(moves);
    return attempt_is_proved(prover->attempt);
}

static void end_pass(Prover *prover) {
    if (prover->caution) {
        uint32_t least =
            puzzle_cells(&prover->attempt->puzzle) > SMALL_CELLS ? LEAST_CAUTION : LEAST_SMALL_CAUTION;
        prover->caution = prover->caution > least ? prover->caution - CAUTION_STEP : 0;
        prover->stuck |= !frontier_grow(&prover->open, 1);
        return;
    }
    balance_ends(prover);
    if (prover->last_iteration_nodes > 0 && !prover->tables_changed)
        prover->growth =
            CLAMP(prover->iteration_nodes / prover->last_iteration_nodes, LEAST_GROWTH, MOST_GROWTH);
    prover->last_iteration_nodes = prover->iteration_nodes;
    prover->tables_changed = false;
    attempt_report_bound(prover->attempt, prover->bound + bound_step(prover->attempt));
    start_iteration(prover);
}

tilesolve_code search_iteration(Prover *prover, double most_nodes, tilesolve_error *error) {
    Frontier found = {.stride = prover->open.stride};
    tilesolve_code code = search_frontier(prover, &found, most_nodes, error);
    if (!code && (!take_solutions(prover, &found) || prover->stuck)) {
        prover->stuck = true;
        effort_warn(&prover->attempt->effort, "the proof has stopped: it needs more than %s",
                    memory_limit_name(&prover->attempt->effort));
    } else if (!code && !prover->open.count && !attempt_is_proved(prover->attempt)) {
        end_pass(prover);
    } else if (!code) {
        measure_frontier(prover);
    }
    frontier_reset(&found, 0);
    return code;
}
