#include "slide/proof/prover.h"

#include "base/error.h"
#include "slide/proof/iteration.h"
#include "slide/proof/resume.h"

tilesolve_code prover_begin(Prover *prover, Attempt *attempt, tilesolve_error *error) {
    *prover = (Prover){.attempt = attempt,
                       .proof = proof_state(attempt->solver),
                       .growth = bound_step(attempt) == 2 ? 6 : 3};
    prover->table_set = prover->proof ? proof_select_tables(prover->proof, &attempt->puzzle, attempt->problem,
                                                            attempt->metric)
                                      : NULL;
    if (!prover->table_set)
        return fail_no_memory(error);
    return prover->proof->checkpoint.path ? resume_progress(prover, error) : TILESOLVE_OK;
}

static void warn_of_missed_tables(const Prover *prover) {
    const Effort *effort = &prover->attempt->effort;
    if (prover->short_of_memory && !prover->stuck && effort->settings->optimal &&
        !attempt_is_proved(prover->attempt))
        effort_warn(effort, "the proof did without larger tables, which need more than %s",
                    memory_limit_name(effort));
}

tilesolve_code prover_end(Prover *prover, tilesolve_code code) {
    if (!code) {
        keep_progress(prover, !attempt_is_proved(prover->attempt));
        warn_of_missed_tables(prover);
    }
    if (prover->proof)
        proof_drop_perimeter(prover->proof);
    heuristic_free(&prover->heuristic);
    frontier_reset(&prover->open, 0);
    frontier_reset(&prover->set_aside.open, 0);
    return code;
}

void prover_start_listing(Prover *prover, bool every_path, TakeSolution take, void *context) {
    prover->listing.take = take;
    prover->listing.context = context;
    prover->listing.every_path = every_path;
    prover->listing.ended = false;
    prover->covers.inverse = false;
    prover->covers_width = 0;
    heuristic_free(&prover->heuristic);
    start_iteration(prover);
}

bool prover_goes_on(Prover *prover) {
    bool finished = prover->listing.take ? prover->listing.ended || !prover->open.count
                                         : attempt_is_proved(prover->attempt);
    return !finished && !prover->stuck && !effort_spent(&prover->attempt->effort);
}

Choice prover_forecast(Prover *prover, int iterations) {
    const Attempt *attempt = prover->attempt;
    bool near = iterations <= 2; /* as when tables are chosen */
    double iteration = iteration_forecast(prover), nodes = iteration - prover->iteration_nodes;
    for (uint64_t bound = attempt->lower_bound + bound_step(attempt);
         --iterations > 0 && bound < attempt->best_cost && nodes < 1e30; bound += bound_step(attempt))
        nodes += iteration *= prover->growth;
    const Settings *settings = attempt->effort.settings;
    Forecast forecast = {.seconds = nodes * node_seconds(prover),
                         .time_left = effort_seconds_left(&attempt->effort),
                         .threads = settings->threads,
                         .searchers = searcher_count(prover),
                         .eager = settings->optimal,
                         .repeatable = settings->optimal && settings->threads == 1 &&
                                       settings->seconds == 0 && !settings->width};
    if (!table_set_may_move_up(prover->table_set, &forecast))
        return (Choice){.level = prover->table_set->level, .seconds = forecast.seconds / forecast.searchers};
    forecast.memory = proof_table_memory(prover->proof);
    Choice choice = table_set_choose(prover->table_set, &prover->proof->cache, &forecast);
    prover->short_of_memory |= near && choice.short_of_memory;
    return choice;
}

void prover_load_level(Prover *prover, int level) {
    double strength = prover->table_set->plan.strength;
    keep_progress(prover, false);
    if (proof_load_level(prover->proof, level, &prover->attempt->effort))
        return;
    heuristic_free(&prover->heuristic);
    prover->heuristic.perimeter = NULL;
    prover->covers_width = 0;
    prover->tables_changed = prover->table_set->goal.graph.count || prover->table_set->plan.two_ended;
    prover->helpers_ready = false;
    prover->timed_nodes = prover->timed_seconds = prover->expected_nodes = prover->measured_at = 0;
    prover->iteration_nodes *= strength / prover->table_set->plan.strength;
    prover->last_iteration_nodes *= strength / prover->table_set->plan.strength;
}

tilesolve_code prover_step(Prover *prover, double most_nodes, tilesolve_error *error) {
    if (!prepare_iteration(prover))
        return fail_no_memory(error);
    tilesolve_code code = prover_goes_on(prover) ? search_iteration(prover, most_nodes, error) : TILESOLVE_OK;
    if (!code && checkpoint_is_due(&prover->proof->checkpoint))
        keep_progress(prover, true);
    return code;
}
