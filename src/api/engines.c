#include "api/engines.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#include "api/schedule.h"
#include "base/error.h"
#include "slide/beam/passes/passes.h"
#include "slide/graph/problem_passes.h"
#include "slide/model/problem.h"

typedef struct {
    Attempt *attempt;
    Prover prover;
    Situation situation;
    uint64_t beam_cost; /* of the last solution that did not come from the prover */
    bool beam_was_narrowed;
} Engines;

static void observe(Engines *engines) {
    Attempt *attempt = engines->attempt;
    Situation *situation = &engines->situation;
    situation->left = isinf(situation->total) ? INFINITY : effort_seconds_left(&attempt->effort);
    situation->proved = attempt_is_proved(attempt);
    situation->proof_goes_on = prover_goes_on(&engines->prover);
    situation->has_forecast = prover_has_forecast(&engines->prover);
    if (!situation->proof_goes_on || !needs_forecasts(situation))
        return;
    Effort whole = attempt->effort;
    attempt->effort = effort_child(&whole, proof_budget(situation));
    situation->iteration_seconds = prover_forecast(&engines->prover, 1).seconds;
    if (situation->stage == STAGE_LIKELY_PROOF)
        situation->proof_seconds = prover_forecast(&engines->prover, INT_MAX).seconds;
    attempt->effort = whole;
}

static bool run_short_engine(Attempt *attempt, double seconds) {
    return attempt->problem ? find_short_problem_solutions(attempt, &tuned_graph_weights, seconds)
                            : find_short_solutions(attempt, seconds);
}

static tilesolve_code run_beam(Engines *engines, const Step *step, tilesolve_error *error) {
    Attempt *attempt = engines->attempt;
    const Settings *asked = attempt->effort.settings;
    Settings settings = *asked;
    settings.width = step->width;
    uint64_t cost = attempt->best_cost;
    attempt->effort.settings = &settings;
    bool fits = attempt_is_over(attempt) || run_short_engine(attempt, step->seconds);
    attempt->effort.settings = asked;
    engines->situation.last_beam = step->seconds;
    if (attempt->best_cost < cost)
        engines->beam_cost = attempt->best_cost;
    engines->beam_was_narrowed |= !fits && asked->memory;
    if (fits || !asked->width)
        return TILESOLVE_OK;
    return fail_with(error, TILESOLVE_NO_MEMORY,
                     "the memory allowed is too little for a width of %u on this board; allow more, or "
                     "lower the width",
                     asked->width);
}

/* Tables are chosen for two iterations alone, since any iteration may be the last. */
static tilesolve_code run_prover(Engines *engines, const Step *step, tilesolve_error *error) {
    Prover *prover = &engines->prover;
    int level = step->engine == PROVER_WITH_TABLES ? prover_forecast(prover, 2).level : prover_level(prover);
    if (level != prover_level(prover))
        prover_load_level(prover, level);
    return prover_step(prover, step->nodes, error);
}

static tilesolve_code take_step(Engines *engines, const Step *step, tilesolve_error *error) {
    Attempt *attempt = engines->attempt;
    uint64_t nodes = attempt->nodes;
    Effort whole = attempt->effort;
    if (!isinf(step->seconds) && !step->width)
        attempt->effort = effort_child(&whole, step->seconds);
    tilesolve_code code = (step->engine == BEAM ? run_beam : run_prover)(engines, step, error);
    if (attempt->effort.parent == &whole)
        attempt->effort = whole;
    engines->situation.stage_nodes += attempt->nodes - nodes;
    return code;
}

static tilesolve_code take_next_step(Engines *engines, tilesolve_error *error) {
    Situation *situation = &engines->situation;
    Step step = next_step(situation);
    tilesolve_code code = step.engine == NO_ENGINE ? TILESOLVE_OK : take_step(engines, &step, error);
    if (step.stage != situation->stage)
        situation->stage_nodes = 0;
    situation->stage = step.stage;
    return code;
}

/* A listing has the rest of the effort to itself. */
static tilesolve_code list_solutions(Engines *engines, bool every_path, TakeSolution take, void *context,
                                     tilesolve_error *error) {
    const Step step = {PROVER_WITH_TABLES, .seconds = INFINITY, .nodes = INFINITY};
    tilesolve_code code = TILESOLVE_OK;
    prover_start_listing(&engines->prover, every_path, take, context);
    while (!code && prover_goes_on(&engines->prover))
        code = take_step(engines, &step, error);
    return code;
}

static bool keep_earliest(const uint8_t *moves, size_t count, void *context) {
    Path *best = context;
    int order = memcmp(moves, best->moves, MIN(count, best->length));
    if (order < 0 && path_reserve(best, count + 1)) {
        memcpy(best->moves, moves, count);
        best->length = count;
    }
    return true;
}

/* Which solution a proof meets first depends on its tables and threads. So under a fixed width, a proof that
 * was asked for goes on to the earliest solution, and any other does without tables and threads. */
static tilesolve_code run_engines(Engines *engines, bool optimal, tilesolve_error *error) {
    Attempt *attempt = engines->attempt;
    const Settings *settings = attempt->effort.settings;
    double total = effort_seconds_left(&attempt->effort);
    int walls = attempt->problem ? attempt->problem->walls : 0;
    engines->situation = (Situation){.cells = puzzle_cells(&attempt->puzzle) - walls,
                                     .optimal = optimal,
                                     .repeatable = optimal && isinf(total) && settings->threads == 1,
                                     .width = settings->width,
                                     .total = total};
    engines->beam_cost = attempt->best_cost;
    attempt_report_bound(attempt, attempt->lower_bound);
    /* A checkpoint's solution comes after the first step, so that it cannot change a fixed width's beam. */
    Step first = next_step(&engines->situation);
    tilesolve_code code = first.engine == BEAM ? take_step(engines, &first, error) : TILESOLVE_OK;
    engines->situation.stage = first.stage;
    engines->situation.stage_nodes = 0;
    if (!code)
        code = prover_begin(&engines->prover, attempt, error);
    engines->prover.repeatable = settings->width && !optimal;
    while (!code && engines->situation.stage != STAGE_END) {
        observe(engines);
        code = take_next_step(engines, error);
    }
    if (code || !settings->width || !optimal || !attempt_is_proved(attempt) ||
        attempt->best_cost == engines->beam_cost)
        return code;
    return list_solutions(engines, false, keep_earliest, &attempt->best, error);
}

tilesolve_code schedule_engines(Attempt *attempt, tilesolve_error *error) {
    Engines engines = {.attempt = attempt};
    tilesolve_code code = run_engines(&engines, attempt->effort.settings->optimal, error);
    if (!code && engines.beam_was_narrowed && !attempt_is_proved(attempt))
        effort_warn(&attempt->effort, "the memory cap narrowed the search; more may give a shorter solution");
    return prover_end(&engines.prover, code);
}

tilesolve_code schedule_listing(Attempt *attempt, TakeSolution take, void *context, bool *complete,
                                tilesolve_error *error) {
    Engines engines = {.attempt = attempt};
    tilesolve_code code = run_engines(&engines, true, error);
    if (!code && attempt_is_proved(attempt)) {
        code = list_solutions(&engines, true, take, context, error);
        *complete = !code && prover_listed_all(&engines.prover);
    }
    return prover_end(&engines.prover, code);
}
