/* An iteration's size is forecast from the last one's, which may be out by half, so near its end that says
 * little. But subtrees keep their proportions under a lower bound. So the frontier is searched in miniature,
 * and its part of the whole miniature is taken for its part of the iteration. */
#include "slide/proof/time_left.h"

#include <math.h>

#include "slide/proof/search/stack.h"

#define MINIATURE_SHARE 1e-3 /* of the iteration's nodes, at most */
#define LEAST_ITERATION 1e7  /* a smaller one is over before anyone reads its forecast */
#define MOST_MINIATURE 1e6
#define LEAST_SECONDS_LEFT 2.0 /* a miniature cannot be stopped, and may take a tenth of that */
#define WITH_OTHER_WORK 1.2    /* scouts, sampling and beams come before each iteration */
#define LEAST_PART_LEFT 0.02

/* 0 when out of memory. */
static double count_below(Stack *stack, const Trail *trail) {
    Frontier found = {.stride = stack->heuristic->trail_bytes};
    uint64_t nodes = 0;
    bool fits = stack_push_trail(stack, trail);
    while (fits && stack->count && (double)nodes < MOST_MINIATURE)
        fits = stack_expand(stack, &found, &nodes);
    stack->count = 0;
    frontier_reset(&found, 0);
    return fits ? (double)nodes : 0;
}

static double part_in_frontier(const Prover *prover, Heuristic *miniature) {
    Stack stack = {.heuristic = miniature, .most_bytes = LEAST_STACK_BYTES};
    double whole = count_below(&stack, &(Trail){0}), part = 0;
    for (size_t i = 0; i < prover->open.count && part < whole; i++)
        part += count_below(&stack, frontier_at(&prover->open, i));
    stack_free(&stack);
    return whole > 0 && whole < MOST_MINIATURE ? fmin(part / whole, 1) : NAN;
}

void measure_frontier(Prover *prover) {
    double forecast = expected_iteration(prover), nodes = forecast;
    Effort *effort = &prover->attempt->effort;
    if (!effort->settings->progress || effort_spent(effort) ||
        effort_seconds_left(effort) < LEAST_SECONDS_LEFT || prover->caution || prover->heuristic.perimeter ||
        forecast < LEAST_ITERATION || prover->iteration_nodes < prover->measured_at + forecast / MEASUREMENTS)
        return;
    prover->measured_at = prover->iteration_nodes;
    uint32_t bound = prover->bound, step = bound_step(prover->attempt);
    while (nodes > fmin(MINIATURE_SHARE * forecast, MOST_MINIATURE / 4) &&
           bound >= prover->heuristic.root_bound + step) {
        nodes /= prover->growth;
        bound -= step;
    }
    Heuristic miniature = prover->heuristic;
    heuristic_set_bound(&miniature, bound, 0);
    if (!heuristic_take_scratch(&miniature))
        return;
    double part = part_in_frontier(prover, &miniature);
    heuristic_drop_scratch(&miniature);
    if (!isnan(part))
        prover->expected_nodes = prover->iteration_nodes + part * (prover->iteration_nodes + part * forecast);
}

void forecast_time_left(Prover *prover, double nodes, double seconds) {
    Attempt *attempt = prover->attempt;
    double all_nodes = prover->timed_nodes + nodes,
           done = prover->iteration_nodes + (prover->caution ? 0 : nodes);
    if (!prover->last_iteration_nodes || all_nodes == 0)
        return;
    double iteration = fmax(expected_iteration(prover), done / (1 - LEAST_PART_LEFT)),
           left = iteration - done;
    for (uint64_t bound = prover->bound + bound_step(attempt); bound < attempt->best_cost && left < 1e30;
         bound += bound_step(attempt))
        left += WITH_OTHER_WORK * (iteration *= prover->growth);
    attempt->proof_seconds_left = left * (prover->timed_seconds + seconds) / all_nodes;
}
