#include "slide/proof/prover.h"

#include "base/error.h"
#include "slide/proof/iteration.h"
#include "slide/proof/resume.h"

tilesolve_code prover_begin(Prover *prover, Attempt *attempt, tilesolve_error *error) {
    *prover = (Prover){.attempt = attempt,
                       .store = proof_store(attempt->solver),
                       .growth = attempt->metric == TILESOLVE_SINGLE ? 6 : 3};
    prover->kit = prover->store ? store_take_kit(prover->store, &attempt->puzzle, attempt->metric) : NULL;
    if (!prover->kit)
        return fail_no_memory(error);
    return prover->store->checkpoint.path ? resume_progress(prover, error) : TILESOLVE_OK;
}

tilesolve_code prover_end(Prover *prover, tilesolve_code code) {
    if (!code)
        keep_progress(prover, !attempt_is_proved(prover->attempt));
    space_free(&prover->space);
    frontier_reset(&prover->open, 0);
    return code;
}

void prover_start_listing(Prover *prover, bool every_path, TakeSolution take, void *context) {
    prover->listing.take = take;
    prover->listing.context = context;
    prover->listing.every_path = every_path;
    prover->listing.ended = false;
    space_free(&prover->space);
    start_round(prover);
}

bool prover_goes_on(Prover *prover) {
    bool finished = prover->listing.take ? prover->listing.ended || !prover->open.count
                                         : attempt_is_proved(prover->attempt);
    return !finished && !prover->stuck && !effort_spent(&prover->attempt->effort);
}

Choice prover_forecast(Prover *prover, int rounds) {
    const Attempt *attempt = prover->attempt;
    double round = round_forecast(prover), nodes = round - prover->round_nodes;
    for (uint64_t bound = attempt->lower_bound + bound_step(attempt);
         --rounds > 0 && bound < attempt->best_cost && nodes < 1e30; bound += bound_step(attempt))
        nodes += round *= prover->growth;
    const Settings *settings = attempt->effort.settings;
    Outlook outlook = {.seconds = nodes * prover->kit->plan.node_seconds,
                       .time_left = effort_seconds_left(&attempt->effort),
                       .threads = settings->threads,
                       .searchers = settings->threads * (int)MAX(prover->store->cluster.ranks, 1),
                       .eager = settings->optimal};
    if (!kit_may_move_up(prover->kit, &outlook))
        return (Choice){prover->kit->level, outlook.seconds / outlook.searchers};
    outlook.memory = store_table_memory(prover->store);
    return kit_choose(prover->kit, &prover->store->cache, &outlook);
}

void prover_equip(Prover *prover, int level) {
    double strength = prover->kit->plan.strength;
    keep_progress(prover, false);
    if (store_equip(prover->store, level, &prover->attempt->effort))
        return;
    space_free(&prover->space);
    prover->helpers_ready = false;
    prover->round_nodes *= strength / prover->kit->plan.strength;
    prover->last_round_nodes *= strength / prover->kit->plan.strength;
}

tilesolve_code prover_step(Prover *prover, double most_nodes, tilesolve_error *error) {
    if (!prepare_round(prover))
        return fail_no_memory(error);
    tilesolve_code code = prover_goes_on(prover) ? search_round(prover, most_nodes, error) : TILESOLVE_OK;
    if (!code && checkpoint_is_due(&prover->store->checkpoint))
        keep_progress(prover, true);
    return code;
}
